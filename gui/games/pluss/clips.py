"""How the table of Pluss og minus moves from one view to the next."""

from collections.abc import Iterator
from dataclasses import replace

from engine.moves import Answer, Move, Reveal, Score, Throw
from engine.pluss.moves import Aside
from engine.pluss.turn import PlussTurn
from engine.questions import Question
from engine.strategies import best_strategy
from gui.games.pluss import compose
from gui.games.pluss.view import EveryoneView, PlussEffect, PlussView
from gui.kit.i18n import number, tr
from gui.kit.number_line import arcs, is_counted
from gui.table import answering, choreography
from gui.table.motion import Clip, Effect, Sounds
from gui.table.view import Die, Spot, View
from gui.words.sums import expression

HOP_MS = 210
LEAP_MS = 750
LINE_UP_MS = 450
CHEER_MS = 1500


def after_move(before: PlussView, after: View, move: Move) -> Iterator[Clip]:
    """The clips that show `move`."""
    if isinstance(move, Answer | Reveal):
        yield from _answer(before, after)
    elif not isinstance(after, PlussView):
        return
    elif isinstance(move, Throw):
        yield from _throw(before, after, move)
    elif isinstance(move, Aside):
        sliding = replace(before, dice=after.dice, prompt="")
        yield Clip(sliding, 420, start=before, sounds=((0, "keep"),))
        yield from _hops_of_last_sum(after)
    elif isinstance(move, Score):
        yield from choreography.clear_away(before, after)


def _throw(before: PlussView, after: PlussView, move: Throw) -> Iterator[Clip]:
    flying = replace(
        choreography.in_flight(before, after, move),
        equation=before.equation,
        prompt="",
        answered_right=False,
        frames=None,
        method="",
    )
    if isinstance(flying, EveryoneView):
        flying = replace(flying, at_work=False)
    yield from choreography.throw(before, flying, after, move)
    if isinstance(flying, EveryoneView) and flying.landing:
        yield Clip(replace(flying, lined_up=True), LINE_UP_MS, start=flying)
    if after.dice[move.places[0]].spot is Spot.SLOT:
        yield from _hops(after)


def _hops_of_last_sum(view: PlussView) -> Iterator[Clip]:
    """The hops of the sum that is shown. After a start, the first sum has two steps."""
    turn = view.state.turn
    if isinstance(turn, PlussTurn) and view.line and view.line.hops:
        if len(turn.last_sum) > 2:
            yield from _hops(_earlier(view, turn, 1))
        yield from _hops(view)


def _earlier(view: PlussView, turn: PlussTurn, count: int) -> PlussView:
    """`view` at one of the steps that led to it. A right answer stays on the board meanwhile."""
    earlier = compose.worked_out(view, turn, count)
    return replace(view, line=earlier.line) if view.answered_right else earlier


def _hops(view: PlussView) -> Iterator[Clip]:
    """The animal hops along the line. Unless a pupil has given the result, it is written last."""
    step = view.line.hops if view.line else None
    if step is None:
        return
    hopping = replace(view.untouchable(), verdict="", preview=None, stars=None)
    if not view.answered_right:
        hopping = replace(
            hopping,
            equation=f"{expression(step.terms)} =",
            answer="?",
            steps=view.steps[:-1],
            prompt="",
            method="",
        )
    strategy = best_strategy(step)
    count = len(arcs(strategy))
    milliseconds = count * (HOP_MS if is_counted(strategy) else LEAP_MS)
    sounds = tuple(((hop + 0.9) / count, "hop") for hop in range(count))
    yield Clip(hopping, milliseconds, PlussEffect.HOPS, sounds=sounds)


def _answer(before: PlussView, after: View) -> Iterator[Clip]:
    question = after.state.seats[before.state.seat].questions[-1]
    if question.open:
        return
    ding = ((0.0, "ding"),) if question.solved else ()
    turn = after.state.turn
    if not (isinstance(turn, PlussTurn) and isinstance(after, PlussView)):
        told = _total_told(before, question)
        if question.solved:
            yield _cheer(told, ding)
        yield Clip(told, 1500 if question.solved else 2200, Effect.PAUSE, to_read=True)
        return
    if question.solved:
        yield _cheer(after, ding)
    elif len(question.terms) > len(turn.last_sum):
        # A round that was missed is gone through from its first step.
        for count in range(1, len(turn.steps)):
            yield from _hops(_earlier(after, turn, count))
    yield from _hops_of_last_sum(after)


def _cheer(praising: PlussView, sounds: Sounds) -> Clip:
    """The animal's joy at a right answer, before it hops to show why."""
    line = praising.line
    view = replace(
        praising.untouchable(),
        dice=tuple(die if die.spot is Spot.SLOT else Die() for die in praising.dice),
        line=line and replace(line, marker=None),
        prompt=tr("Right!"),
        verdict="",
        preview=None,
        stars=None,
        frames=None,
        pad=(),
    )
    if view.calm:
        return Clip(view, CHEER_MS // 3, Effect.PAUSE, sounds=sounds)
    return Clip(replace(view, dancing=True), CHEER_MS, PlussEffect.CHEER, sounds=sounds)


def _total_told(asking: PlussView, question: Question) -> PlussView:
    """The question about a player's total, with the right answer in its box."""
    return replace(
        asking.untouchable(),
        answer=number(question.answer),
        answered_right=question.solved,
        prompt=answering.feedback(question),
        verdict="",
        method="",
        pad=(),
    )
