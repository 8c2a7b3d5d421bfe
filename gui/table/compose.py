"""A game's view of a moment, with what every game adds to it."""

from dataclasses import replace
from typing import Any

from gui.kit.i18n import tr
from gui.table.command import Command
from gui.table.game_table import GameTable
from gui.table.turns import Moment
from gui.table.view import Action, Role, View


def compose(game: GameTable, moment: Moment[Any]) -> View:
    state, view = moment.state, game.compose(moment)
    if state.player.computer:
        hurry = Action(Role.STEP, tr("Hurry up"), Command.HURRY)
        view = replace(view.untouchable(), actions=(hurry,))
    if state.turn and not state.turn.begun:
        opening = (view.headline, view.title, view.prompt, view.rule, view.spoken.strip(". "))
        view = replace(view, spoken=" ".join(_sentence(part) for part in opening if part))
    return view


def _sentence(text: str) -> str:
    return text if text[-1] in ".!?" else text + "."
