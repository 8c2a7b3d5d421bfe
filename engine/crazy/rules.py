"""Crazy as the referee sees it: its rounds, and how turns fill a column of the protocol."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from engine.crazy.rows import SNURR, SUMMA, CrazyRulings, Row, rows
from engine.crazy.scoring import Reckoning, Verdict, reversed_digits
from engine.crazy.turn import CrazyTurn


@dataclass(frozen=True)
class CrazyRules(CrazyRulings):
    game: ClassVar[str] = "crazy"
    title: ClassVar[str] = "Crazy"
    lowest_wins: ClassVar[bool] = False

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        return rows(self)

    @property
    def rounds(self) -> int:
        return len(self.rows)

    @cached_property
    def upper_rounds(self) -> int:
        """How many rounds are played before Summa is written."""
        return sum(row.upper for row in self.rows)

    @cached_property
    def row_names(self) -> tuple[str, ...]:
        """Every row of the protocol, the derived ones too."""
        names = [name for row in self.rows for name in (row.name, row.bid_row) if name]
        return (*names[: self.upper_rounds], SUMMA, SNURR, *names[self.upper_rounds :])

    def row_name(self, round_: int) -> str:
        return self.rows[round_].name

    def new_turn(self, round_: int) -> CrazyTurn:
        return CrazyTurn(self.rows[round_])

    def reckonings(
        self, turns: Sequence[CrazyTurn], current: CrazyTurn | None = None
    ) -> dict[str, Reckoning]:
        """A player's filled rows, each with its reasoning. A bid is written as it is made."""
        filled: dict[str, Reckoning] = {}
        for played, turn in enumerate(turns, 1):
            filled[turn.row.name] = turn.reckoning
            filled |= _written_bid(turn)
            if played == self.upper_rounds:
                upper = tuple(each.points for each in turns[:played])
                filled[SUMMA] = Reckoning(sum(upper), Verdict.COLUMN, upper)
                filled[SNURR] = Reckoning(
                    reversed_digits(sum(upper)), Verdict.REVERSED, (sum(upper),)
                )
        return filled | _written_bid(current) if current else filled

    def column(
        self, turns: Sequence[CrazyTurn], current: CrazyTurn | None = None
    ) -> dict[str, int]:
        return {name: each.points for name, each in self.reckonings(turns, current).items()}

    def total(self, column: Mapping[str, int]) -> int:
        """The rows from Summa down; until there is a Summa, the rows so far."""
        first = self.upper_rounds if SUMMA in column else 0
        return sum(column.get(name, 0) for name in self.row_names[first:])


def _written_bid(turn: CrazyTurn) -> dict[str, Reckoning]:
    if turn.bid is None:
        return {}
    return {turn.row.bid_row: Reckoning(turn.bid, Verdict.BID, target=turn.bid)}
