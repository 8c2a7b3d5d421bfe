"""The score sheet. Every screen, printout and file that shows scores draws them from here."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from engine.players import told_apart
from engine.record import Record
from engine.standings import Standing, standings
from engine.state import State


@dataclass(frozen=True)
class Scoresheet:
    """It has a column for each seat in `state.order`, worked out when it is first asked for."""

    state: State
    hide_ranking: bool = False
    _columns: dict[int, dict[str, int]] = field(default_factory=dict, init=False, compare=False)

    @staticmethod
    def of(record: Record, state: State | None = None) -> "Scoresheet":
        """The sheet of `record` at `state`; by default, at its end."""
        hidden = bool(record.lesson and record.lesson.hide_ranking)
        return Scoresheet(state or record.replay(), hidden)

    @cached_property
    def rows(self) -> tuple[str, ...]:
        """Those that this game fills: fewer than the rules have, if it finishes early."""
        state = self.state
        if state.rounds == state.rules.rounds:
            return state.rules.row_names
        # Someone who has left may have come further than those who stayed.
        return state.rules.rows_of(max(state.rounds, *(len(seat.turns) for seat in state.seats)))

    @cached_property
    def names(self) -> list[str]:
        return names(self.state)

    def cells(self, seat: int) -> dict[str, int]:
        """The filled rows, by name."""
        if seat not in self._columns:
            self._columns[seat] = self.state.column(seat)
        return self._columns[seat]

    def terms(self, seat: int) -> list[int]:
        """The cells that add up to the total."""
        return self.state.rules.terms(self.cells(seat))

    def total(self, seat: int) -> int | None:
        """None while it is for the player to work out."""
        state = self.state
        computer = state.seats[seat].player.computer
        owed = state.own_totals and not computer and (state.turn or seat in state.waiting)
        return None if owed else sum(self.terms(seat))

    def round_of(self, seat: int, row: str) -> int | None:
        """The scored round in which a row was thrown for."""
        played = range(len(self.state.seats[seat].turns))
        return next((each for each in played if self.state.rules.row_name(each) == row), None)

    @cached_property
    def in_play(self) -> tuple[int, int] | None:
        """The row and the column of the turn, from 0. The totals are the row after the last."""
        state = self.state
        if state.finished:
            return None
        row = self.rows.index(state.rules.row_name(state.round)) if state.turn else len(self.rows)
        return row, state.order.index(state.seat)

    @cached_property
    def ranking(self) -> list[Standing]:
        """Best first. Empty until the game is over, and if the ranking is hidden."""
        return standings(self.state) if self.state.finished and not self.hide_ranking else []

    @property
    def listed(self) -> list[int]:
        """The seats by `ranking`, or else in playing order."""
        return [each.seat for each in self.ranking] or list(self.state.order)

    @cached_property
    def places(self) -> dict[int, int | None]:
        """By seat. Someone who plays alone gets none."""
        return {each.seat: each.place for each in self.ranking} if self.ranking[1:] else {}

    @property
    def winners(self) -> list[int]:
        return [each.seat for each in self.ranking if each.place == 1]

    @cached_property
    def written(self) -> object:
        """Stays equal for as long as the sheet reads the same, as it does through a throw."""
        state = self.state
        current = [(seat, self.cells(seat)) for seat in state.waiting[:1]]
        hidden = state.own_totals, self.hide_ranking
        return state.seats, state.order, state.rules, state.rounds, current, hidden


def names(state: State) -> list[str]:
    """What each seat is called, with namesakes numbered."""
    return _told_apart(tuple([seat.player.name for seat in state.seats]))


_told_apart = lru_cache(maxsize=4)(told_apart)


def sheet(state: State) -> dict[str, Any]:
    """What `omkast show --json` prints. It is for programs, so it hides nothing."""
    scores = Scoresheet(state)
    possible = [turn.possible for turn in state.seats[0].turns] if state.everyone else None
    return {
        "game": state.rules.game,
        "finished": state.finished,
        "players": [
            {
                "name": state.seats[seat].player.name,
                "rows": scores.cells(seat),
                "total": sum(scores.terms(seat)),
                **({"left": True} if state.seats[seat].left else {}),
            }
            for seat in state.order
        ],
        "winners": [state.seats[seat].player.name for seat in scores.winners],
        **({} if possible is None else {"possible": possible}),
    }
