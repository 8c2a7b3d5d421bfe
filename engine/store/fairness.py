"""“These dice are rigged!”: how often each face came up, and what fair dice would give."""

import math
from dataclasses import dataclass

from engine.dice import FACES
from engine.store.store import Store

TAIL = 0.05 / len(FACES) / 2
"""Left out at each end, so that fair dice keep all six faces in range 19 times in 20."""


@dataclass(frozen=True)
class Fairness:
    counts: tuple[int, ...]
    """Ones first."""
    fair: range
    """The counts that are no surprise for any one face."""

    @property
    def outside(self) -> list[int]:
        return [face for face in FACES if self.counts[face - 1] not in self.fair]


def fairness(store: Store, real_dice: bool) -> Fairness:
    """Count the faces thrown in all saved games: those typed in, or else the program's."""
    store.refresh()
    query = (
        "SELECT total(ones), total(twos), total(threes), total(fours), total(fives), total(sixes)"
        " FROM faces WHERE real_dice = ?"
    )
    sums = store.database.read(lambda db: db.execute(query, (real_dice,)).fetchone())
    counts = tuple(map(int, sums))
    return Fairness(counts, fair_range(sum(counts)))


def fair_range(dice: int) -> range:
    """The counts of one face that are no surprise among so many dice.

    They come from the binomial distribution: an evening's throws are too few for a bell curve.
    """
    mean, reach = dice // len(FACES), 3 * math.isqrt(dice) + 1  # Eight standard deviations.
    possible = range(max(0, mean - reach), min(dice, mean + reach) + 1)
    return range(_end_of_tail(dice, possible), _end_of_tail(dice, possible[::-1]) + 1)


def _end_of_tail(dice: int, counts: range) -> int:
    tail, index = _chance(dice, counts[0]), 0
    while tail <= TAIL:
        index += 1
        tail += _chance(dice, counts[index])
    return counts[index]


def _chance(dice: int, count: int) -> float:
    ways = math.lgamma(dice + 1) - math.lgamma(count + 1) - math.lgamma(dice - count + 1)
    others = len(FACES) - 1
    return math.exp(ways + (dice - count) * math.log(others) - dice * math.log(len(FACES)))
