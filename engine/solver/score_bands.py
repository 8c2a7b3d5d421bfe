"""Which scores are great and which are poor, measured against a round played as well as can be."""

from typing import NamedTuple

from engine.odds.distribution import Distribution
from engine.rules import Rules
from engine.solver.games import SOLVERS, solver_for

GREAT = 0.3
POOR = 0.1
"""The shares of perfect turns that do as well, and as badly. Children fall short more often."""
USUAL = 0.6
"""The worst score is poor too, unless it is as common as this."""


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
    solver, sign = solver_for(rules), -1 if rules.lowest_wins else 1
    return tuple(_bands(solver.round_scores(round_), sign) for round_ in range(rules.rounds))


def _bands(scores: Distribution, sign: int) -> ScoreBands:
    chances = (scores if sign > 0 else -scores).by_score()
    worst, best = min(chances), max(chances)

    def chance_between(low: int, high: int) -> float:
        return sum(chance for score, chance in chances.items() if low <= score <= high)

    great = [score for score in chances if chance_between(score, best) <= GREAT]
    poor = [score for score in chances if chance_between(worst, score) <= POOR]
    if not poor:
        poor = [worst - 1 if chances[worst] > USUAL else worst]
    return ScoreBands(sign, min(great, default=best), max(poor))
