"""The rows that a game of Crazy will be played on, and the running totals that they allow."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from engine.crazy.rules import CrazyRules
from engine.crazy.scoring import reversed_digits
from engine.crazy.solver.spaces import TurnSpace, space_of
from engine.odds.lattice import Ints, distinct


@dataclass(frozen=True)
class Schedule:
    """The first `rounds` rows under `rules`. The solver's tables are cached for each schedule."""

    rules: CrazyRules
    rounds: int
    """Fewer than the rules have, if the table finishes early."""

    @property
    def turns_to_snurr(self) -> int:
        """How many turns are played before Snurr is written; 0 if the game has no Snurr.

        After that many turns a point is just a point, and each row can be played for itself.
        """
        upper = self.rules.upper_rounds
        return upper if upper <= self.rounds else 0

    def space(self, round_: int) -> TurnSpace:
        return space_of(self.rules.rows[round_])

    def next_totals(self, round_: int, totals: Ints) -> Ints:
        """The total after a round: a line for each of its outcomes, a column for each total."""
        sums = self.space(round_).outcomes[:, None] + totals
        if round_ + 1 != self.turns_to_snurr:
            return sums
        low = int(sums.min())
        with_snurr = [summa + reversed_digits(summa) for summa in range(low, int(sums.max()) + 1)]
        return np.array(with_snurr).take(sums - low)


@cache
def possible_totals(schedule: Schedule, played: int) -> Ints:
    """Every total that is possible after `played` turns, ascending."""
    if played == 0:
        return np.zeros(1, np.intp)
    return distinct(schedule.next_totals(played - 1, possible_totals(schedule, played - 1)))
