"""The protocol as a Qt table: a column for each player, and the totals as its last row."""

from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from engine.crazy.turn import CrazyTurn
from engine.standings import standings
from engine.state import State
from gui.kit.i18n import number, tr
from gui.protocol.explanation import Explanation, explanation
from gui.words.players import names

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_DISPLAY = Qt.ItemDataRole.DisplayRole.value
_SPOKEN = Qt.ItemDataRole.AccessibleTextRole.value
_DESCRIBED = Qt.ItemDataRole.AccessibleDescriptionRole.value


@dataclass(frozen=True)
class Sheet:
    """What the protocol may show."""

    state: State
    preview: int | None = None
    hide_ranking: bool = False

    @property
    def written(self) -> object:
        """Stays equal for as long as nothing is written: a throw changes only the preview."""
        state = self.state
        bid = state.turn.bid if isinstance(state.turn, CrazyTurn) else None
        totals = state.own_totals, self.hide_ranking
        return state.seats, state.order, state.waiting[:1], state.rules, bid, totals

    def total(self, seat: int) -> int | None:
        """None while it is for the player to work out."""
        state = self.state
        computer = state.seats[seat].player.computer
        owed = state.own_totals and not computer and (state.turn or seat in state.waiting)
        return None if owed else state.total(seat)

    def places(self) -> dict[int, int | None]:
        if not self.state.finished or self.hide_ranking:
            return {}
        return {each.seat: each.place for each in standings(self.state)}


class ProtocolModel(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.sheet: Sheet | None = None
        self.row_names: tuple[str, ...] = ()
        self.order: tuple[int, ...] = ()
        self.names: list[str] = []
        self.places: dict[int, int | None] = {}
        self.active = (-1, -1)
        """The row and the column of the turn in play."""
        self._columns: dict[int, dict[str, int]] = {}

    @property
    def state(self) -> State:
        assert self.sheet
        return self.sheet.state

    def show(self, sheet: Sheet) -> bool:
        """Returns whether the rows, the columns or their names have changed."""
        state = sheet.state
        rows, called = state.rules.row_names, names(state)
        reshaped = (rows, state.order, called) != (self.row_names, self.order, self.names)
        if reshaped:
            self.beginResetModel()
        self.sheet, self.row_names, self.order, self.names = sheet, rows, state.order, called
        self.places, self._columns = sheet.places(), {}
        self.active = (-1, -1)
        if not state.finished:
            row = rows.index(state.rules.row_name(state.round)) if state.turn else len(rows)
            self.active = row, state.order.index(state.seat)
        if reshaped:
            self.endResetModel()
        else:
            self.dataChanged.emit(self.index(0, 0), self.index(len(rows), len(self.order) - 1))
        return reshaped

    def points(self, row: int, column: int) -> int | None:
        assert self.sheet
        seat = self.order[column]
        if row == len(self.row_names):
            return self.sheet.total(seat)
        if seat not in self._columns:
            self._columns[seat] = self.state.column(seat)
        return self._columns[seat].get(self.row_names[row])

    def title(self, row: int) -> str:
        return self.row_names[row] if row < len(self.row_names) else tr("Total")

    def explanation(self, row: int, column: int) -> Explanation | None:
        if self.points(row, column) is None:
            return None
        name = self.row_names[row] if row < len(self.row_names) else None
        return explanation(self.state, self.order[column], name)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() or not self.sheet else len(self.row_names) + 1

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.order)

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role not in (_DISPLAY, _SPOKEN, _DESCRIBED) or not index.isValid():
            return None
        if role == _DESCRIBED:
            told = self.explanation(index.row(), index.column())
            return " ".join(told.lines) if told else ""
        points = self.points(index.row(), index.column())
        return "" if points is None else number(points)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if role not in (_DISPLAY, _SPOKEN):
            return None
        if orientation == Qt.Orientation.Vertical:
            return self.title(section)
        return self.names[self.order[section]] if section < len(self.order) else None
