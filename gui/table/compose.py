"""Completes a game's own view with what is the same in every game."""

from dataclasses import replace
from typing import Any

from engine.players import Level
from gui.kit.i18n import tr
from gui.table.command import Command
from gui.table.game_table import GameTable
from gui.table.turns import Moment, sentence
from gui.table.view import Action, Role, View

# A button keeps its place all through a game. So none that ends something, by writing a score or
# giving an answer away, can turn up under a pointer that has just pressed another.
_BUTTON_SPANS = {Role.STEP: (0.0, 0.58), Role.WRITE: (0.58, 1.0)}
_BUTTON_SPANS_WITH_SUMS = {
    Role.STEP: (0.0, 0.52),
    Role.OTHER: (0.52, 0.76),
    Role.WRITE: (0.76, 1.0),
}


def compose(game: GameTable, moment: Moment[Any]) -> View:
    """The game's view, with Hurry up for a computer, a turn's opening words, and placed buttons."""
    state, view = moment.state, game.compose(moment)
    if view.by_computer:
        hurry = Action(Role.STEP, tr("Hurry up"), Command.HURRY)
        view = replace(view.untouchable(), actions=(hurry,))
    if state.turn and not state.turn.begun:
        opening = (view.headline, view.title, view.prompt, view.rule, view.spoken.strip(". "))
        view = replace(view, spoken=" ".join(sentence(part) for part in opening if part))
    if state.turn and game.always_shows_write and not view.action(Role.WRITE):
        view = replace(view, actions=(*view.actions, Action(Role.WRITE, tr("Write"), None)))
    return _with_fixed_buttons(view)


def _with_fixed_buttons(view: View) -> View:
    state, actions = view.state, view.actions
    # A sum can still be owed after the player's level has been changed.
    does_sums = state.player.level is not Level.SHOW or state.own_totals or view.action(Role.OTHER)
    spans = _BUTTON_SPANS_WITH_SUMS if does_sums else _BUTTON_SPANS
    return replace(view, actions=tuple(replace(each, span=spans[each.role]) for each in actions))
