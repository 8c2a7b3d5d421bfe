"""Rounds of Pluss og minus to work out on paper. The same number gives the same sheet."""

from enum import Enum, auto
from itertools import count

from engine.dice import PLACES, deal
from engine.pluss.turn import PlussTurn
from engine.questions import Kind, step_kinds

EXERCISES = 5
SHEET_NUMBERS = range(1, 10_000)


class Practice(Enum):
    """What a worksheet trains. The values seed its dice, so new ones go last."""

    UP_TO_TEN = auto()
    CROSSING_TEN = auto()
    BELOW_ZERO = auto()
    MIXED = auto()
    UP_TO_TWENTY = auto()


_MIXES = {
    Practice.UP_TO_TWENTY: [Practice.UP_TO_TEN] * 2 + [Practice.CROSSING_TEN] * 3,
    Practice.MIXED: [Practice.UP_TO_TEN, *[Practice.CROSSING_TEN] * 2, *[Practice.BELOW_ZERO] * 2],
}


def worksheet(number: int, practice: Practice) -> list[PlussTurn]:
    """A sheet's rounds, all different and the easiest first, with their dice already picked."""
    wanted = _MIXES.get(practice, [practice] * EXERCISES)
    rounds = (
        PlussTurn(deal(number, practice.value, attempt, 0, PLACES), slots=tuple(PLACES))
        for attempt in count()
    )
    chosen: list[PlussTurn] = []
    for kind in wanted:
        chosen.append(next(turn for turn in rounds if _trains(turn) is kind and turn not in chosen))
    return chosen


def _trains(turn: PlussTurn) -> Practice | None:
    """The hardest thing that a round practises, or None if it is above 10 but crosses no ten."""
    kinds = {kind for step in turn.steps for kind in step_kinds(step)}
    if Kind.BELOW_ZERO in kinds:
        return Practice.BELOW_ZERO
    if Kind.CROSSING_TEN in kinds:
        return Practice.CROSSING_TEN
    return Practice.UP_TO_TEN if all(step.result <= 10 for step in turn.steps) else None
