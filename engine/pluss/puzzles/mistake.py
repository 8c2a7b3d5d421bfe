"""The troll's mistake: a round worked out with exactly one slip, of a kind that children make."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from engine.pluss.puzzles.deal import Deal, Way
from engine.questions import Step


class Blunder(Enum):
    """What the troll does wrong, the easiest to spot first."""

    ADDED = auto()
    """11 − 3 = 14."""
    COUNTED_THE_START = auto()
    """8 + 5 counted as 8, 9, 10, 11, 12."""
    ONE_TOO_FAR = auto()
    """8 + 5 by way of ten, with 5 split into 2 and 4."""


class Line(NamedTuple):
    """A sum, and the answer that the troll wrote."""

    step: Step
    written: int


@dataclass(frozen=True)
class TrollsMistake:
    way: Way
    lines: tuple[Line, ...]
    """Each goes on from what the one before it wrote, so that only one is false."""
    wrong: int
    """Which line that is."""
    blunder: Blunder

    @property
    def trolls_hops(self) -> tuple[Step, ...]:
        """How the troll got from the false line's start to what he wrote."""
        step, written = self.lines[self.wrong]
        taken = Step(step.start, written - step.start)
        if self.blunder is Blunder.COUNTED_THE_START:
            return taken.in_ones
        return taken.hops if self.blunder is Blunder.ONE_TOO_FAR else (taken,)


@lru_cache(maxsize=1)
def trolls_mistake(deal: Deal) -> TrollsMistake | None:
    """Each round has the next `Blunder`, if the dice allow it.

    There is none if every way goes below zero, with a slip or without.
    """
    wanted = list(Blunder)[deal.level]

    def merit(puzzle: TrollsMistake) -> tuple[int, ...]:
        step = puzzle.lines[puzzle.wrong].step
        needs_thought = min(abs(step.change), abs(step.result)) > 2
        return puzzle.blunder is wanted, not deal.is_on_board(step), needs_thought

    puzzles = (puzzle for way in deal.ways for puzzle in _mistakes(deal, way))
    return deal.choose(puzzles, merit)


def _mistakes(deal: Deal, way: Way) -> Iterator[TrollsMistake]:
    """Every slip that can be made along one way."""
    steps = deal.steps(way)
    for wrong, slipped in enumerate(steps):
        for blunder, error in _errors(slipped).items():
            lines = (
                *(Line(step, step.result) for step in steps[:wrong]),
                Line(slipped, slipped.result + error),
                *(
                    Line(Step(step.start + error, step.change), step.result + error)
                    for step in steps[wrong + 1 :]
                ),
            )
            if deal.may_ask(line.step for line in lines):
                yield TrollsMistake(way, lines, wrong, blunder)


def _errors(step: Step) -> dict[Blunder, int]:
    """How far off the answer would be, for each blunder that the sum allows."""
    errors = {}
    if step.change < 0:
        errors[Blunder.ADDED] = -2 * step.change
    if abs(step.change) > 1:
        errors[Blunder.COUNTED_THE_START] = -step.direction
    if step.ten_crossed not in (None, 0):
        errors[Blunder.ONE_TOO_FAR] = step.direction
    return errors
