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
    way: int
    """−1 if lowest wins."""
    great: int
    poor: int

    def is_great(self, points: int) -> bool:
        return self.way * points >= self.great

    def is_poor(self, points: int) -> bool:
        return self.way * points <= self.poor


def score_bands(rules: Rules) -> tuple[ScoreBands, ...]:
    """For each round; none for a game that has no solver."""
    if rules.game not in SOLVERS:
        return ()
    solver, way = solver_for(rules), -1 if rules.lowest_wins else 1
    return tuple(_bands(solver.round_scores(round_), way) for round_ in range(rules.rounds))


def _bands(scores: Distribution, way: int) -> ScoreBands:
    chances = (scores if way > 0 else -scores).by_score()
    worst, best = min(chances), max(chances)
    great = (s for s in chances if sum(p for t, p in chances.items() if t >= s) <= GREAT)
    poor = (s for s in chances if sum(p for t, p in chances.items() if t <= s) <= POOR)
    return ScoreBands(
        way, min(great, default=best), max(poor, default=worst - (chances[worst] > USUAL))
    )
