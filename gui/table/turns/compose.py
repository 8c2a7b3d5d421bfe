"""Which view a moment calls for."""

from dataclasses import replace

from engine.crazy.turn import CrazyTurn
from gui.kit.i18n import tr
from gui.table.command import Command
from gui.table.scenes.table import scene_for
from gui.table.turns import answering, common, crazy, pluss, result, typed
from gui.table.turns.common import Moment
from gui.table.view import Action, Role, View


def compose(moment: Moment) -> View:
    state = moment.state
    if state.finished:
        return result.result_view(moment)
    if isinstance(state.turn, CrazyTurn):
        view = _crazy(moment, state.turn)
    elif state.turn:
        view = pluss.pluss_view(moment, state.turn)
    else:
        assert state.question
        view = answering.asking(common.whose_turn(state), moment, state.question)
    if state.player.computer:
        hurry = Action(Role.STEP, tr("Hurry up"), Command.HURRY)
        view = replace(view.untouchable(), actions=(hurry,))
    if state.turn and not state.turn.begun:
        opening = (view.headline, view.title, view.call, view.rule, view.spoken.strip(". "))
        view = replace(view, spoken=" ".join(_sentence(part) for part in opening if part))
    return view


def _sentence(text: str) -> str:
    return text if text[-1] in ".!?" else text + "."


def _crazy(moment: Moment, turn: CrazyTurn) -> View:
    if turn.needs_bid:
        view = crazy.bidding(moment, turn)
    elif moment.state.typed_in and not turn.thrown:
        view = typed.crazy_view(moment, turn)
    else:
        view = crazy.throwing(moment, turn)
    return scene_for(turn).stage(view, moment, turn)
