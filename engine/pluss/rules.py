"""Pluss og minus as the referee sees it: numbered rounds that add up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import accumulate
from typing import ClassVar, Self

from engine.players import Level
from engine.pluss.goals import MOST_STARS, NO_TARGET, Goal
from engine.pluss.moves import Aside
from engine.pluss.turn import PlussTurn
from engine.rules import Feat, Rules, house_rule
from engine.state import State

ROUNDS = range(1, 100)
STARTS = range(81)
TARGETS = range(100)
LOWEST_RESULT = 1 + 1 - 6 + 1 - 6
"""No round, and no step on the way, goes further below zero."""
HIGHEST_RESULT = 6 + 6 - 1 + 6 - 1
SUGGESTED_PLAYERS = range(2, 7)
_TURN_SECONDS = {Level.SHOW: 25, Level.HEAD: 40, Level.PAPER: 50, Level.TOGETHER: 90}


class PlussFeat(Enum):
    ALWAYS_BEST_DICE = auto()
    BEST_DICE = auto()
    ON_TARGET = auto()
    """Its numbers are how many rounds landed on the target, and the target."""


@dataclass(frozen=True)
class PlussRules(Rules):
    game: ClassVar[str] = "pluss-og-minus"
    title: ClassVar[str] = "Pluss og minus"
    own_moves = (Aside,)
    asks_sums: ClassVar[bool] = True
    takes_levels: ClassVar[bool] = True
    for_everyone: ClassVar[bool] = True

    rounds: int = house_rule(5, ROUNDS)
    winner: str = house_rule("highest", ("highest", "lowest"))
    target: int | str = house_rule(NO_TARGET, (NO_TARGET, *TARGETS))
    start: int = house_rule(0, STARTS)

    @property
    def goal(self) -> Goal:
        return Goal(self.winner, self.target, self.start)

    def with_goal(self, goal: Goal) -> Self:
        return replace(self, **goal._asdict())

    @property
    def land_on(self) -> int | None:
        """The target as a number, or None if a round scores its result."""
        return self.target if isinstance(self.target, int) else None

    @property
    def results(self) -> range:
        """Every result that a round can have."""
        return range(self.start + LOWEST_RESULT, self.start + HIGHEST_RESULT + 1)

    @property
    def scores_stars(self) -> bool:
        return self.land_on is not None

    @property
    def lowest_wins(self) -> bool:
        return self.winner == "lowest"

    @property
    def good_points(self) -> int:
        if self.scores_stars:
            return 0 if self.lowest_wins else MOST_STARS
        return self.start + (-3 if self.lowest_wins else 10)

    def new_turn(self, round_: int) -> PlussTurn:
        return PlussTurn(start=self.start, target=self.land_on)

    def running_totals(self, turns: Sequence[PlussTurn]) -> list[int]:
        """The total at the start and after each turn, in one pass: there may be 99 rounds."""
        return [0, *accumulate(turn.points for turn in turns)]

    def feats(self, turns: Sequence[PlussTurn]) -> Iterator[Feat]:
        if self.land_on is None:
            yield from self._best_dice(turns)
        elif not self.lowest_wins and (hits := sum(turn.result == turn.target for turn in turns)):
            yield Feat(PlussFeat.ON_TARGET, (hits, self.land_on))

    def _best_dice(self, turns: Sequence[PlussTurn]) -> Iterator[Feat]:
        """Only without a target are the best dice in hindsight also the wisest to pick."""
        best = sum(turn.points == turn.best_points(self.lowest_wins) for turn in turns)
        if best == len(turns):
            yield Feat(PlussFeat.ALWAYS_BEST_DICE, ())
        elif best > 1:
            yield Feat(PlussFeat.BEST_DICE, (best,))

    def turn_seconds(self, level: Level) -> int:
        return _TURN_SECONDS[level]


def rules_of(state: State) -> PlussRules:
    """The rules of a state that is known to be one of Pluss og minus."""
    assert isinstance(state.rules, PlussRules)
    return state.rules
