"""The score sheet. Every screen, printout and file that shows scores draws them from here."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from engine.players import told_apart
from engine.record import Record
from engine.standings import Standing, standings
from engine.state import State


@dataclass(frozen=True)
class Scoresheet:
    """The rows, cells, totals and places of a state, with a column for each seat."""

    state: State
    hide_ranking: bool = False
    of_a_lesson: bool = False
    _columns: dict[int, dict[str, int]] = field(default_factory=dict, init=False, compare=False)

    @staticmethod
    def of(record: Record, state: State | None = None) -> "Scoresheet":
        """The sheet of `record` at `state`; by default, at its end."""
        hidden = bool(record.lesson and record.lesson.hide_ranking)
        return Scoresheet(state or record.replay(), hidden, record.lesson is not None)

    @cached_property
    def rows(self) -> tuple[str, ...]:
        """The names of the rows. There are fewer than the rules have if the game finishes early."""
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
        """A seat's total, or None while the player has yet to add it up."""
        state = self.state
        adds_it_up = state.own_totals and not state.seats[seat].player.computer
        has_finished = state.turn is None and seat not in state.waiting
        if adds_it_up and not has_finished:
            return None
        return sum(self.terms(seat))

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
        """The standings, best first. Empty until the game is over, or if the ranking is hidden."""
        return standings(self.state) if self.state.finished and not self.hide_ranking else []

    @property
    def listed(self) -> list[int]:
        """The seats by `ranking`, or else in playing order."""
        return [each.seat for each in self.ranking] or list(self.state.order)

    @cached_property
    def places(self) -> dict[int, int | None]:
        """Each seat's place. Someone who plays alone gets none."""
        if len(self.ranking) < 2:
            return {}
        return {each.seat: each.place for each in self.ranking}

    @property
    def winners(self) -> list[int]:
        return [each.seat for each in self.ranking if each.place == 1]

    @cached_property
    def written(self) -> object:
        """A key that stays equal for as long as the sheet reads the same, as through a throw."""
        state = self.state
        current = None if state.finished else (state.seat, self.cells(state.seat))
        hidden = state.own_totals, self.hide_ranking
        return state.seats, state.order, state.rules, state.rounds, current, hidden


def names(state: State) -> list[str]:
    """What each seat is called, with namesakes numbered."""
    return told_apart(seat.player.name for seat in state.seats)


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
