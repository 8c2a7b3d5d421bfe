"""Pluss og minus as the referee sees it: numbered rounds that add up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import accumulate
from typing import ClassVar

from engine.players import Level
from engine.pluss.moves import Aside
from engine.pluss.turn import PlussTurn
from engine.rules import Feat, Rules, house_rule

ROUNDS = range(1, 100)
LOWEST_RESULT = 1 + 1 - 6 + 1 - 6
"""No round, and no step on the way, goes further below zero."""
SUGGESTED_PLAYERS = range(2, 7)
_TURN_SECONDS = {Level.SHOW: 25, Level.HEAD: 40, Level.PAPER: 50, Level.TOGETHER: 90}


class PlussFeat(Enum):
    ALWAYS_BEST_DICE = auto()
    BEST_DICE = auto()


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

    @property
    def lowest_wins(self) -> bool:
        return self.winner == "lowest"

    def new_turn(self, round_: int) -> PlussTurn:
        return PlussTurn()

    def running_totals(self, turns: Sequence[PlussTurn]) -> list[int]:
        """The total at the start and after each turn, in one pass: there may be 99 rounds."""
        return [0, *accumulate(turn.points for turn in turns)]

    def feats(self, turns: Sequence[PlussTurn]) -> Iterator[Feat]:
        best = sum(turn.points == turn.best_points(self.lowest_wins) for turn in turns)
        if best == len(turns):
            yield Feat(PlussFeat.ALWAYS_BEST_DICE, ())
        elif best > 1:
            yield Feat(PlussFeat.BEST_DICE, (best,))

    def turn_seconds(self, level: Level) -> int:
        return _TURN_SECONDS[level]
