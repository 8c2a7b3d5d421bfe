"""Crazy as the referee sees it: its rounds, and how turns fill a column of the protocol."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import ClassVar

from engine.crazy.moves import Bid, FloorThrow, SpoiledFinal
from engine.crazy.rows import SNURR, SUMMA, Row, rows
from engine.crazy.scoring import ExplainedScore, Verdict, reversed_digits
from engine.crazy.turn import CrazyTurn
from engine.players import Level
from engine.rules import Feat, Rules, house_rule


class CrazyFeat(Enum):
    LUCKY_SNURR = auto()
    BID_HIT = auto()
    STRAIGHT = auto()


@dataclass(frozen=True)
class CrazyRules(Rules):
    """Crazy, with its house rules. docs/rules.md explains each of them, and each row's name."""

    game: ClassVar[str] = "crazy"
    title: ClassVar[str] = "Crazy"
    own_moves = (Bid, FloorThrow, SpoiledFinal)
    numbered: ClassVar[bool] = False
    takes_levels: ClassVar[bool] = True
    sum_rows: ClassVar[tuple[str, ...]] = (SUMMA, SNURR)
    length_rule: ClassVar[str] = "half"

    whomp: str = house_rule("sum", ("sum", "triple"))
    floor_die: str = house_rule("pick-up", ("pick-up", "stays"))
    bwap: str = house_rule("final", ("final", "rerolls"))
    gluten_twenty: int = house_rule(1, (1, 40))
    crazy_reroll: str = house_rule("required", ("required", "optional"))
    half: str = house_rule("both", ("both", "first", "second"))

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        whole = rows(self.whomp, self.floor_die, self.bwap, self.gluten_twenty, self.crazy_reroll)
        if self.half == "both":
            return whole
        return tuple(row for row in whole if row.upper == (self.half == "first"))

    @property
    def rounds(self) -> int:
        return len(self.rows)

    @cached_property
    def upper_rounds(self) -> int:
        """How many rounds are played before Summa is written; 0 if it never is."""
        return sum(row.upper for row in self.rows)

    def rows_of(self, rounds: int) -> tuple[str, ...]:
        names = [name for row in self.rows[:rounds] for name in (row.name, row.bid_row) if name]
        upper = self.upper_rounds
        reaches_summa = upper > 0 and rounds >= upper
        sum_rows = self.sum_rows if reaches_summa else ()
        return (*names[:upper], *sum_rows, *names[upper:])

    def row_name(self, round_: int) -> str:
        return self.rows[round_].name

    def new_turn(self, round_: int) -> CrazyTurn:
        return CrazyTurn(self.rows[round_])

    def explained_column(
        self, turns: Sequence[CrazyTurn], current: CrazyTurn | None = None
    ) -> dict[str, ExplainedScore]:
        """A player's filled rows, each with its reasoning. A bid is written as it is made."""
        filled: dict[str, ExplainedScore] = {}
        for played, turn in enumerate(turns, 1):
            filled[turn.row.name] = turn.explained_score
            filled |= _written_bid(turn)
            if played == self.upper_rounds:
                upper = tuple(each.points for each in turns[:played])
                filled[SUMMA] = ExplainedScore(sum(upper), Verdict.COLUMN, upper)
                filled[SNURR] = ExplainedScore(
                    reversed_digits(sum(upper)), Verdict.REVERSED, (sum(upper),)
                )
        if current:
            filled |= _written_bid(current)
        return filled

    def column(
        self, turns: Sequence[CrazyTurn], current: CrazyTurn | None = None
    ) -> dict[str, int]:
        return {name: each.points for name, each in self.explained_column(turns, current).items()}

    def terms(self, column: Mapping[str, int]) -> list[int]:
        """The cells that add up to the total: from Summa down, or all until there is a Summa."""
        first = list(column).index(SUMMA) if SUMMA in column else 0
        return list(column.values())[first:]

    def turn_seconds(self, level: Level) -> int:
        return 30 if level is Level.SHOW else 45

    def feats(self, turns: Sequence[CrazyTurn]) -> Iterator[Feat]:
        column = self.column(turns)
        summa, snurr = column.get(SUMMA, 0), column.get(SNURR, 0)
        if snurr > summa:
            yield Feat(CrazyFeat.LUCKY_SNURR, (summa, snurr))
        for points, verdict, terms, *_ in (turn.explained_score for turn in turns):
            if verdict is Verdict.HIT:
                yield Feat(CrazyFeat.BID_HIT, (points,))
            elif verdict is Verdict.STRAIGHT:
                yield Feat(CrazyFeat.STRAIGHT, terms)


def _written_bid(turn: CrazyTurn) -> dict[str, ExplainedScore]:
    """The Kashlitz cell, if a bid has been made in this turn."""
    if turn.bid is None:
        return {}
    return {turn.row.bid_row: ExplainedScore(turn.bid, Verdict.BID, target=turn.bid)}
