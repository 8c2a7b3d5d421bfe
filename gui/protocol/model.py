"""The protocol as a Qt table: a column for each player, and the totals as its last row."""

import sys
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from engine.correction import typed_dice
from engine.sheet import Scoresheet
from engine.state import State
from gui.kit.i18n import number, tr
from gui.words.game import Explanation, GameWords
from gui.words.sums import equation, total_name

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_DISPLAY = Qt.ItemDataRole.DisplayRole.value
_SPOKEN = Qt.ItemDataRole.AccessibleTextRole.value
_DESCRIBED = Qt.ItemDataRole.AccessibleDescriptionRole.value


class ProtocolModel(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.sheet: Scoresheet | None = None
        self.row_names: tuple[str, ...] = ()
        self.order: tuple[int, ...] = ()
        self.names: list[str] = []
        self.places: dict[int, int | None] = {}
        self.active = (-1, -1)
        """The row and the column of the turn in play."""
        self.preview: int | None = None
        """What would be written there now."""

    @property
    def state(self) -> State:
        assert self.sheet
        return self.sheet.state

    def show(
        self, sheet: Scoresheet, words: GameWords, preview: int | None, active: tuple[int, int]
    ) -> bool:
        """Takes a new sheet. Returns whether the rows, columns or their names have changed."""
        shape = sheet.rows, sheet.state.order, sheet.names
        reshaped = shape != (self.row_names, self.order, self.names)
        moved_on = (self.sheet and self.sheet.written, self.active) != (sheet.written, active)
        if reshaped:
            self.beginResetModel()
        self.sheet, self._words, self.preview = sheet, words, preview
        self.row_names, self.order, self.names = shape
        self.places, self.active = sheet.places, active
        if reshaped:
            self.endResetModel()
        elif moved_on:
            last = self.index(len(self.row_names), len(self.order) - 1)
            self.dataChanged.emit(self.index(0, 0), last)
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, last.column())
            self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, last.row())
        elif (cell := self.index(*active)).isValid():  # A throw changes only the preview.
            self.dataChanged.emit(cell, cell)
        return reshaped

    def points(self, row: int, column: int) -> int | None:
        assert self.sheet
        seat = self.order[column]
        if row == len(self.row_names):
            return self.sheet.total(seat)
        return self.sheet.cells(seat).get(self.row_names[row])

    def title(self, row: int) -> str:
        return self.row_names[row] if row < len(self.row_names) else total_name(self.state.rules)

    def is_sum(self, row: int) -> bool:
        """Whether a row is worked out from other rows."""
        return self.title(row) in self.state.rules.sum_rows

    def explanation(self, row: int, column: int) -> Explanation | None:
        if not self.sheet or self.points(row, column) is None:
            return None
        seat, name = self.order[column], self.title(row)
        if row == len(self.row_names):
            return Explanation((equation(self.sheet.terms(seat)),))
        round_ = self.sheet.round_of(seat, name)
        lines, throws = self._words.explain(self.state, seat, name, round_)
        if round_ is not None and typed_dice(self.state, seat, round_):
            lines += (tr("Wrong dice? Double-click, or press F2."),)
        return Explanation(tuple(filter(None, lines)), throws)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() or not self.sheet else len(self.row_names) + 1

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.order)

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role not in (_DISPLAY, _SPOKEN, _DESCRIBED) or not index.isValid():
            return None
        if role == _DESCRIBED:
            explanation = self.explanation(index.row(), index.column())
            return "; ".join(explanation.lines) if explanation else ""
        points = self.points(index.row(), index.column())
        text = "" if points is None else number(points)
        # Orca reads a new row from end to end, but leaves its header out.
        if role == _SPOKEN and sys.platform == "linux" and not index.column():
            return f"{self.title(index.row())}: {text}".rstrip(": ")
        return text

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if role not in (_DISPLAY, _SPOKEN):
            return None
        if orientation == Qt.Orientation.Vertical:
            return self.title(section)
        return self.names[self.order[section]] if section < len(self.order) else None
