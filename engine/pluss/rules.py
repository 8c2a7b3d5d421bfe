"""Pluss og minus as the referee sees it: numbered rounds that add up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from engine.house_rules import HouseRules, house_rule
from engine.pluss.turn import PlussTurn

SUGGESTED_PLAYERS = range(2, 7)


@dataclass(frozen=True)
class PlussRules(HouseRules):
    game: ClassVar[str] = "pluss-og-minus"
    title: ClassVar[str] = "Pluss og minus"

    rounds: int = house_rule(5, range(1, 100))
    winner: str = house_rule("highest", ("highest", "lowest"))

    @property
    def lowest_wins(self) -> bool:
        return self.winner == "lowest"

    @property
    def row_names(self) -> tuple[str, ...]:
        return tuple(map(self.row_name, range(self.rounds)))

    def row_name(self, round_: int) -> str:
        return str(round_ + 1)

    def new_turn(self, round_: int) -> PlussTurn:
        return PlussTurn()

    def column(
        self, turns: Sequence[PlussTurn], current: PlussTurn | None = None
    ) -> dict[str, int]:
        return {self.row_name(round_): turn.points for round_, turn in enumerate(turns)}

    def total(self, column: Mapping[str, int]) -> int:
        return sum(column.values())
