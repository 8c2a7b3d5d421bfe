"""The score sheet at the table. It follows the turn, with names, titles and totals pinned."""

import math
from collections.abc import Callable

from PySide6.QtCore import QMargins, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QHideEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QScrollBar, QWidget

from engine.sheet import Scoresheet
from gui.kit.canvas import Canvas, text_width
from gui.kit.i18n import tr
from gui.kit.style import scroll_bars
from gui.kit.theme import grown_px, px, theme
from gui.protocol.bubble import Bubble
from gui.protocol.grid import Grid
from gui.protocol.model import ProtocolModel
from gui.words.game import GameWords

PADDING = 8
NAMES_HEIGHT = 66
LEAST_ROW, TALLEST_ROW = 29, 84


class ProtocolCard(QWidget):
    """Two grids on one model: the rows, which scroll, and the totals under them."""

    correction_wanted = Signal(int, int)
    """A seat and a round."""
    reshaped = Signal()
    """The rows or the columns have changed, so it may want another width."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.model = ProtocolModel()
        self.rows, self.totals = Grid(self.model), Grid(self.model)
        self.across = QScrollBar(Qt.Orientation.Horizontal, self)
        self.down = QScrollBar(Qt.Orientation.Vertical, self)
        self.bubble: Bubble | None = None
        self._paper = QRect()
        self.totals.horizontalHeader().hide()
        for grid in (self.rows, self.totals):
            grid.setParent(self)
            grid.pointed.connect(lambda row, column, grid=grid: self._explain(grid, row, column))
            grid.edit_wanted.connect(self._correct)
            _couple(grid.horizontalScrollBar(), self.across)
        _couple(self.rows.verticalScrollBar(), self.down)

    def show_sheet(
        self,
        sheet: Scoresheet,
        words: GameWords,
        preview: int | None = None,
        marked: tuple[int, int] | None = None,
    ) -> None:
        """Shows a sheet. `marked` is a row and a column to pick out, if not the turn in play."""
        model, had_places = self.model, bool(self.model.places)
        active = marked or sheet.in_play or (-1, -1)
        if (model.sheet, model.preview, model.active) == (sheet, preview, active):
            return
        if model.show(sheet, words, preview, active) or had_places != bool(model.places):
            self.restyle()
            self.reshaped.emit()
        self._explain(self.rows, -1, -1)
        self._follow()

    def wanted_width(self, scale: Callable[[float], int] = grown_px) -> int:
        """The width that shows every column. With `px`, as if Large text were off."""
        columns = (self._least_column_width(scale) + scale(22)) * len(self.model.order)
        return self._titles_width(scale) + columns + scale(2 * PADDING + 12)

    def restyle(self) -> None:
        """Follows a change of size, theme or language."""
        self.rows.setAccessibleName(tr("Protocol"))
        self.totals.setAccessibleName(tr("Total"))
        for bar in (self.across, self.down):
            bar.setStyleSheet(scroll_bars(grown_px(12)))
        self._arrange()

    def _least_column_width(self, scale: Callable[[float], int]) -> int:
        # By the median name: one of forty letters must not push the other players out of view.
        names = sorted(self.model.names, key=len) or [""]
        median = text_width(names[(len(names) - 1) // 2], scale(13), True)
        return round(min(max(median * 0.85 + scale(6), scale(56)), scale(76)))

    def _titles_width(self, scale: Callable[[float], int]) -> int:
        titles = [self.model.title(row) for row in range(self.model.rowCount())] or [""]
        widest = max(text_width(t, scale(22 if len(titles) < 14 else 17), True) for t in titles)
        return round(min(widest, scale(104))) + scale(12)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def hideEvent(self, event: QHideEvent) -> None:
        self._explain(self.rows, -1, -1)

    def _arrange(self) -> None:
        model = self.model
        if not model.sheet:
            return
        inner = self.rect().marginsRemoved(self.contentsMargins()) - QMargins(
            *[grown_px(PADDING)] * 4
        )
        count, bar, names = len(model.row_names), grown_px(12), grown_px(NAMES_HEIGHT)
        total, least_column = (
            grown_px(74 if model.places else 48),
            self._least_column_width(grown_px),
        )
        # Large text widens the titles only as far as it leaves room for two players.
        spare = inner.width() - bar - least_column * min(2, len(model.order))
        titles = max(min(self._titles_width(grown_px), spare), self._titles_width(px))
        scrolls_across = titles + least_column * len(model.order) > inner.width()
        room = inner.height() - names - total - bar * scrolls_across
        row = max(grown_px(LEAST_ROW), min(grown_px(TALLEST_ROW), room // count))
        scrolls_down = row * count > room
        width = inner.width() - bar * scrolls_down
        # Whole columns only, so that following the turn never leaves half a number in view.
        in_view = min(len(model.order), max(1, (width - titles) // max(1, least_column)))
        for grid in (self.rows, self.totals):
            grid.horizontalHeader().setDefaultSectionSize(max(1, (width - titles) // in_view))
            grid.verticalHeader().setFixedWidth(titles + (width - titles) % in_view)
            height = row if grid is self.rows else total
            grid.verticalHeader().setDefaultSectionSize(height)
            for each in range(count + 1):
                grid.setRowHidden(each, (each == count) == (grid is self.rows))
                grid.setRowHeight(each, height)
        self.rows.horizontalHeader().setFixedHeight(names)
        body = min(room, row * count)
        self.rows.setGeometry(inner.left(), inner.top(), width, names + body)
        self.totals.setGeometry(inner.left(), inner.top() + names + body, width, total)
        bottom = inner.top() + names + body + total
        self.across.setGeometry(inner.left() + titles, bottom, width - titles, bar)
        self.down.setGeometry(inner.left() + width, inner.top() + names, bar, body)
        self.across.setVisible(in_view < len(model.order))
        self.down.setVisible(scrolls_down)
        self._paper = QRect(0, 0, self.width(), bottom + bar * scrolls_across + grown_px(PADDING))
        for grid in (self.rows, self.totals):
            grid.updateGeometries()
        self._follow()
        self.update()

    def _follow(self) -> None:
        """Keep the turn in view, with the next player and the next row where there is room."""
        row, column = self.model.active
        if column < 0:
            first = next((seat for seat, place in self.model.places.items() if place == 1), None)
            if first is None:
                return
            row, column = len(self.model.row_names), self.model.order.index(first)
        viewport = self.rows.viewport()
        _bring_into_view(self.across, column, self.rows.columnWidth(0), viewport.width())
        _bring_into_view(self.down, row, self.rows.rowHeight(0), viewport.height())

    def _explain(self, grid: Grid, row: int, column: int) -> None:
        """Shows the bubble for a cell, or hides it if there is nothing to explain."""
        explanation = self.model.explanation(row, column) if row >= 0 and column >= 0 else None
        if explanation:
            self.bubble = self.bubble or Bubble(self.window())
            cell = grid.visualRect(self.model.index(row, column))
            cell.moveTopLeft(grid.viewport().mapTo(self.window(), cell.topLeft()))
            title = f"{self.model.names[self.model.order[column]]} · {self.model.title(row)}"
            self.bubble.explain(title, explanation, cell)
        elif self.bubble:
            self.bubble.hide()

    def _correct(self, row: int, column: int) -> None:
        if self.model.sheet and row >= 0 and column >= 0:
            seat = self.model.order[column]
            round_ = self.model.sheet.round_of(seat, self.model.title(row))
            if round_ is not None:
                self.correction_wanted.emit(seat, round_)

    def paintEvent(self, event: QPaintEvent) -> None:
        with Canvas(self) as canvas:
            paper = QRectF(self._paper).adjusted(1, 1, -1, -1)
            canvas.box(paper, grown_px(16), theme.palette.paper, theme.palette.line, 1)


def _couple(inner: QScrollBar, outer: QScrollBar) -> None:
    """Makes a scroll bar of the card's drive a grid's own hidden one."""

    def adopt_range(low: int, high: int) -> None:
        outer.setRange(low, high)
        outer.setPageStep(inner.pageStep())
        outer.setSingleStep(inner.singleStep())

    inner.rangeChanged.connect(adopt_range)
    inner.valueChanged.connect(outer.setValue)
    outer.valueChanged.connect(inner.setValue)


def _bring_into_view(bar: QScrollBar, section: int, size: int, room: int) -> None:
    """Scrolls as little as will show a section, and to a section's edge, so no number is cut."""
    ahead = 2 if room >= 3 * size else 1
    least = max(bar.value(), (section + ahead) * size - room)
    bar.setValue(min(math.ceil(least / max(1, size)), section) * size)
