"""Rounds of Pluss og minus to work out on paper. The same number gives the same sheet."""

from enum import Enum, auto
from itertools import count

from engine.dice import PLACES, deal
from engine.pluss.turn import PlussTurn
from engine.questions import Kind, step_kinds

EXERCISES = 5
SHEET_NUMBERS = range(1, 10_000)


class Practice(Enum):
    UP_TO_TEN = auto()
    CROSSING_TEN = auto()
    BELOW_ZERO = auto()
    MIXED = auto()


def worksheet(number: int, practice: Practice) -> list[PlussTurn]:
    """Different rounds, each with its five dice in the slots."""
    wanted = [practice] * EXERCISES
    if practice is Practice.MIXED:
        ladder = (Practice.UP_TO_TEN, Practice.CROSSING_TEN, Practice.BELOW_ZERO)
        wanted = sorted((ladder * EXERCISES)[1 : EXERCISES + 1], key=ladder.index)
    rounds = (
        PlussTurn(deal(number, practice.value, attempt, 0, PLACES), slots=tuple(PLACES))
        for attempt in count()
    )
    chosen: list[PlussTurn] = []
    for kind in wanted:
        chosen.append(next(turn for turn in rounds if _trains(turn) is kind and turn not in chosen))
    return chosen


def _trains(turn: PlussTurn) -> Practice | None:
    kinds = {kind for step in turn.steps for kind in step_kinds(step)}
    if Kind.BELOW_ZERO in kinds:
        return Practice.BELOW_ZERO
    if Kind.CROSSING_TEN in kinds:
        return Practice.CROSSING_TEN
    return Practice.UP_TO_TEN if all(step.result <= 10 for step in turn.steps) else None
