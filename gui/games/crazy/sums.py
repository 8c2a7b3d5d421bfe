"""Lets a pupil add the dice up before the score is written."""

from dataclasses import replace

from engine.crazy.turn import CrazyTurn
from engine.moves import Final, Stop
from engine.players import Level
from gui.games.crazy.view import CrazyMoment, CrazyView
from gui.kit.i18n import tr
from gui.table import answering, turns
from gui.table.view import Role, Spot
from gui.words.sums import expression


def with_sum_owed(view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """Ask for the sum, if the player does sums, and hide whatever would give it away."""
    state, write = moment.state, view.action(Role.WRITE)
    if state.player.level is Level.SHOW or state.player.computer or view.dark:
        return view
    if turn.stopped and not state.question:
        asked = state.seats[state.seat].questions[-1:]
        feedback = "".join(map(answering.feedback, asked))
        right = any(question.solved for question in asked)
        return replace(_lined_up(view), prompt=feedback, answered_right=right)
    if state.question:
        sum_ = f"{expression(state.question.terms)} = {answering.in_the_box(moment.draft)}"
        view = replace(_without_sum(_lined_up(view)), equation=sum_)
        return answering.with_answer_pad(view, moment.draft, state.question, signed=False)
    # Real dice that are typed in become a move only with this press.
    moves = write.intent if write and isinstance(write.intent, tuple) else ()
    typed = [move for move in moves if isinstance(move, Final)]
    terms = (turn.apply(typed[0]) if typed else turn).sum_to_do
    if not (terms and write):
        return view
    undersides_hidden = view.preview is None
    label = write.label if undersides_hidden else tr("Add them up")
    add_up = replace(write, label=label, intent=write.intent and (*typed, Stop()))
    return replace(
        view if undersides_hidden else _without_sum(view),
        equation="" if undersides_hidden else expression(terms),
        spoken=turns.spoken_faces([die.face for die in view.dice if die.face]),
        actions=tuple(add_up if each is write else each for each in view.actions),
    )


def _without_sum(view: CrazyView) -> CrazyView:
    """Take out everything that tells what the dice add up to."""
    gauge = view.gauge and replace(view.gauge, value=None)
    return replace(view, verdict="", preview=None, gauge=gauge)


def _lined_up(view: CrazyView) -> CrazyView:
    """Put the dice in a row on the cloth, which leaves the shelf to the pad."""
    dice = tuple(
        replace(die, spot=Spot.TABLE) if die.spot is Spot.SHELF else die for die in view.dice
    )
    return replace(view, dice=dice, landing=None, shelf=False)
