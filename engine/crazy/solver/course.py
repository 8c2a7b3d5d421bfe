"""The rows that a game of Crazy runs through, and the tallies that a player can have on the way.

A tally is the protocol's running total after so many scored turns.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from engine.crazy.rules import CrazyRules
from engine.crazy.scoring import reversed_digits
from engine.crazy.solver.spaces import Space, space_of
from engine.odds.lattice import Ints, distinct


@dataclass(frozen=True)
class Course:
    rules: CrazyRules
    rounds: int
    """Fewer than the rules have, if the table finishes early."""

    @property
    def settled(self) -> int:
        """From this many turns on, a point is just a point: there is no Snurr to come."""
        upper = self.rules.upper_rounds
        return upper if upper <= self.rounds else 0

    def space(self, round_: int) -> Space:
        return space_of(self.rules.rows[round_])

    def after(self, round_: int, tallies: Ints) -> Ints:
        """For each outcome of the round and each of `tallies`, the next tally."""
        sums = self.space(round_).outcomes[:, None] + tallies
        if round_ + 1 != self.settled:
            return sums
        low = int(sums.min())
        totals = [summa + reversed_digits(summa) for summa in range(low, int(sums.max()) + 1)]
        return np.array(totals).take(sums - low)


@cache
def tallies(course: Course, played: int) -> Ints:
    """Every tally that is possible after `played` turns, ascending."""
    if not played:
        return np.zeros(1, np.intp)
    return distinct(course.after(played - 1, tallies(course, played - 1)))
