"""The exact distribution of a score, and who wins among independent ones."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from math import ceil, sqrt

import numpy as np

from engine.odds.lattice import Floats, Ints

NEVER = 1e-18
"""Too small a chance to change any sum that it is part of."""


@dataclass(frozen=True, eq=False)
class Distribution:
    """The chance of each whole-number score. Adding two gives the distribution of their sum."""

    low: int
    chances: Floats
    """The chance of `low`, `low + 1` and so on."""

    @staticmethod
    def certain(score: int) -> "Distribution":
        return Distribution(score, np.ones(1))

    @staticmethod
    def of(scores: Ints, chances: Floats) -> "Distribution":
        """Builds one from scores and their chances. A score may be listed more than once."""
        low = int(scores.min())
        return Distribution(low, np.bincount(scores - low, chances).astype(float))

    @staticmethod
    def mix(chances: Iterable[float], scores: Iterable["Distribution"]) -> "Distribution":
        """One of `scores`, picked with the given chances."""
        parts = [(chance, part) for chance, part in zip(chances, scores, strict=True) if chance > 0]
        low = min(part.low for _, part in parts)
        mixed = np.zeros(max(part.stop for _, part in parts) - low)
        for chance, part in parts:
            mixed[part.low - low : part.stop - low] += chance * part.chances
        return Distribution(low, mixed)

    @property
    def stop(self) -> int:
        """One more than the highest score."""
        return self.low + len(self.chances)

    @property
    def mean(self) -> float:
        return float((np.arange(self.low, self.stop) * self.chances).sum())

    def by_score(self) -> dict[int, float]:
        """The scores that can happen, ascending, with their chances."""
        return {score: each for score, each in enumerate(self.chances.tolist(), self.low) if each}

    def __add__(self, other: "Distribution | int") -> "Distribution":
        if isinstance(other, int):
            return Distribution(self.low + other, self.chances)
        return Distribution(
            self.low + other.low, np.convolve(self.chances, other.chances).astype(float)
        )

    def __neg__(self) -> "Distribution":
        return Distribution(1 - self.stop, self.chances[::-1])


def win_shares(scores: Sequence[Distribution]) -> list[float]:
    """Each one's chance of the highest score, a win shared by n counting 1/n.

    Sharing is the same as breaking ties by a uniform lot t. Given a player's score and lot, each
    rival is beaten with chance P(less) + t P(equal). The product of these is a polynomial in t,
    which Gauss–Legendre quadrature integrates.
    """
    low = max(part.low for part in scores)
    equal = np.zeros((len(scores), max(part.stop for part in scores) - low))
    below = np.zeros((len(scores), 1))
    for line, part in enumerate(scores):
        in_reach = part.chances[low - part.low :]
        equal[line, : len(in_reach)] = in_reach
        below[line] = part.chances[: low - part.low].sum()
    at_most = below + equal.cumsum(axis=1)
    may_win = (at_most.prod(axis=0) > NEVER) & (equal.max(axis=0) > NEVER)
    equal, at_most = equal[:, may_win], at_most[:, may_win]
    # n/2 points are exact for n players; where few can tie, fewer leave only rounding error.
    expected_ties = float((equal / at_most).sum(axis=0).max())
    shares = np.zeros(len(scores))
    for lot, weight in _quadrature(min(ceil(len(scores) / 2), 4 + ceil(3 * sqrt(expected_ties)))):
        beaten = at_most - (1 - lot) * equal
        shares += weight * np.einsum("ps,s->p", equal / beaten, beaten.prod(axis=0))
    return [min(share, 1.0) for share in shares.tolist()]


@cache
def _quadrature(count: int) -> list[tuple[float, float]]:
    """Gauss–Legendre points between 0 and 1, with their weights."""
    points, weights = np.polynomial.legendre.leggauss(count)
    return list(zip(((points + 1) / 2).tolist(), (weights / 2).tolist(), strict=True))
