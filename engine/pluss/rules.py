"""Pluss og minus as the referee sees it: numbered rounds that add up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar

from engine.players import Level
from engine.pluss.turn import PlussTurn
from engine.rules import Feat, Rules, house_rule

ROUNDS = range(1, 100)
SUGGESTED_PLAYERS = range(2, 7)
_TURN_SECONDS = {Level.SHOW: 25, Level.HEAD: 40, Level.PAPER: 50, Level.TOGETHER: 90}


class PlussFeat(Enum):
    BEST_ROUND = auto()
    BELOW_ZERO = auto()


@dataclass(frozen=True)
class PlussRules(Rules):
    game: ClassVar[str] = "pluss-og-minus"
    title: ClassVar[str] = "Pluss og minus"
    asks_sums: ClassVar[bool] = True

    rounds: int = house_rule(5, ROUNDS)
    winner: str = house_rule("highest", ("highest", "lowest"))

    @property
    def lowest_wins(self) -> bool:
        return self.winner == "lowest"

    def new_turn(self, round_: int) -> PlussTurn:
        return PlussTurn()

    def feats(self, turns: Sequence[PlussTurn]) -> Iterator[Feat]:
        for points in (turn.points for turn in turns):
            yield Feat(PlussFeat.BEST_ROUND, -points if self.lowest_wins else points, (points,))
            if points < 0 and not self.lowest_wins:
                yield Feat(PlussFeat.BELOW_ZERO, -points, (points,))

    def turn_seconds(self, level: Level) -> int:
        return _TURN_SECONDS[level]
