"""Which scores are great and which are poor, measured against a round played as well as can be."""

from typing import NamedTuple

from engine.odds.distribution import Distribution
from engine.rules import Rules
from engine.solver.games import SOLVERS, solver_for

GREAT_CHANCE = 0.3
"""A score is great if best play does as well or better at most this often."""
POOR_CHANCE = 0.1
"""A score is poor if best play does as badly or worse at most this often. It is the smaller
chance, since children fall short more often than best play does."""
COMMON_CHANCE = 0.6
"""The worst score is poor too, unless best play gets it more often than this."""


class ScoreBands(NamedTuple):
    """The limits of a great and of a poor score in one round, each multiplied by `sign`."""

    sign: int
    """1 if the highest total wins, and −1 if the lowest does."""
    great: int
    poor: int

    def is_great(self, points: int) -> bool:
        return self.sign * points >= self.great

    def is_poor(self, points: int) -> bool:
        return self.sign * points <= self.poor


def score_bands(rules: Rules) -> tuple[ScoreBands, ...]:
    """The bands of each round. A game with no solver has none."""
    if rules.game not in SOLVERS:
        return ()
    solver, sign = solver_for(rules), rules.sign
    return tuple(_bands(solver.round_scores(round_), sign) for round_ in range(rules.rounds))


def _bands(scores: Distribution, sign: int) -> ScoreBands:
    chances = (scores if sign > 0 else -scores).by_score()
    worst, best = min(chances), max(chances)

    def chance_between(low: int, high: int) -> float:
        return sum(chance for score, chance in chances.items() if low <= score <= high)

    great = [score for score in chances if chance_between(score, best) <= GREAT_CHANCE]
    poor = [score for score in chances if chance_between(worst, score) <= POOR_CHANCE]
    if not poor:
        poor = [worst - 1 if chances[worst] > COMMON_CHANCE else worst]
    return ScoreBands(sign, min(great, default=best), max(poor))
