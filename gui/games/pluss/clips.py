"""How the table of Pluss og minus moves from one view to the next."""

from collections.abc import Iterator
from dataclasses import replace

from engine.moves import Answer, Move, Reveal, Score, Throw
from engine.pluss.moves import Aside
from engine.pluss.turn import PlussTurn
from engine.questions import Topic
from gui.games.pluss import views
from gui.games.pluss.view import EveryoneView, Line, PlussEffect, PlussView
from gui.kit.i18n import number
from gui.kit.number_line import arcs
from gui.table import answering, choreography
from gui.table.motion import Clip, Effect
from gui.table.view import Spot, View
from gui.words.sums import expression

HOP_MS = 210
LEAP_MS = 750


def after_move(before: PlussView, after: View, move: Move) -> Iterator[Clip]:
    if isinstance(move, Answer | Reveal):
        yield from _answer(before, after)
    elif not isinstance(after, PlussView):
        return
    elif isinstance(move, Throw):
        flying = replace(choreography.in_flight(before, after, move), equation=before.equation)
        flying = replace(flying, frames=None, method="")
        if isinstance(flying, EveryoneView):
            flying = replace(flying, at_work=False, prompt="")
        yield from choreography.throw(before, flying, after, move)
        if after.dice[move.places[0]].spot is Spot.SLOT:
            yield from _hops(after)
    elif isinstance(move, Aside):
        yield Clip(
            replace(before, dice=after.dice, prompt=""), 420, start=before, sounds=((0, "keep"),)
        )
        yield from _hops(after)
    elif isinstance(move, Score):
        yield from choreography.clear_away(before, after)


def _hops(view: PlussView) -> Iterator[Clip]:
    """The marker hops along the line, and only then is the result written."""
    if view.line and (step := view.line.hops):
        count = len(arcs(step))
        milliseconds = count * (LEAP_MS if step.hops[1:] else HOP_MS)
        hopping = replace(
            view.untouchable(),
            equation=f"{expression(step.terms)} =",
            answer="?",
            steps=view.steps[:-1],
            prompt="",
            verdict="",
            preview=None,
        )
        sounds = tuple(((hop + 0.9) / count, "hop") for hop in range(count))
        yield Clip(hopping, milliseconds, PlussEffect.HOPS, sounds=sounds)


def _answer(before: PlussView, after: View) -> Iterator[Clip]:
    question = after.state.seats[before.state.seat].questions[-1]
    if question.open:
        return
    right = ((0.0, "ding"),) if question.solved else ()
    turn = after.state.turn
    if not (isinstance(turn, PlussTurn) and isinstance(after, PlussView)):
        told = replace(
            before.untouchable(),
            answer=number(question.answer),
            prompt="",
            verdict=answering.feedback(question),
        )
        yield Clip(told, 2200, Effect.PAUSE, sounds=right, to_read=True)
        return
    whole_round = question.topic is Topic.ROUND and not question.solved
    blank = replace(after, line=Line())
    for count in range(1 if whole_round else len(turn.steps), len(turn.steps) + 1):
        for clip in _hops(views.worked_out(blank, turn, count)):
            yield replace(clip, sounds=right + clip.sounds)
