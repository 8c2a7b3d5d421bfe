"""The paper protocol: it scrolls both ways and follows the turn, with names, titles and totals
pinned."""

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QHideEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QScrollBar, QWidget

from engine.sheet import Scoresheet
from gui.kit.canvas import Canvas, text_width
from gui.kit.i18n import tr
from gui.kit.style import scroll_bars
from gui.kit.theme import grown_px, theme
from gui.protocol.bubble import Bubble
from gui.protocol.grid import Grid
from gui.protocol.model import ProtocolModel
from gui.words.game import GameWords

PADDING = 8
NAMES_HEIGHT = 66
LEAST_ROW, TALLEST_ROW = 29, 84


class ProtocolCard(QWidget):
    correction_wanted = Signal(int, int)
    """A seat and a round."""
    reshaped = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.model = ProtocolModel()
        self.rows, self.totals = Grid(self.model), Grid(self.model)
        self.across = QScrollBar(Qt.Orientation.Horizontal, self)
        self.down = QScrollBar(Qt.Orientation.Vertical, self)
        self.bubble: Bubble | None = None
        self._paper = QRect()
        self._least_column = 0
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
        """`marked` is the row and the column to pick out, if not those of the turn in play."""
        model, had_places = self.model, bool(self.model.places)
        active = marked or sheet.in_play or (-1, -1)
        if (model.sheet, model.preview, model.active) == (sheet, preview, active):
            return
        if model.show(sheet, words, preview, active) or had_places != bool(model.places):
            self.restyle()
            self.reshaped.emit()
        self._explain(self.rows, -1, -1)
        self._follow()

    def wanted_width(self) -> int:
        """Room for every column."""
        columns = (self._least_column + grown_px(22)) * len(self.model.order)
        return self._titles_width() + columns + grown_px(2 * PADDING + 12)

    def restyle(self) -> None:
        """After a change of size, theme or language."""
        self.rows.setAccessibleName(tr("Protocol"))
        self.totals.setAccessibleName(tr("Total"))
        for bar in (self.across, self.down):
            bar.setStyleSheet(scroll_bars(grown_px(12)))
        # Not the longest name: one of forty letters must not push the other players out of view.
        lengths = sorted(self.model.names, key=len) or [""]
        usual = text_width(lengths[(len(lengths) - 1) // 2], grown_px(13), True)
        self._least_column = round(min(max(usual * 0.85 + grown_px(6), grown_px(56)), grown_px(76)))
        self._arrange()

    def _titles_width(self) -> int:
        titles = (*self.model.row_names, tr("Total"))
        widest = max(text_width(t, grown_px(22 if len(titles) < 14 else 17), True) for t in titles)
        return round(min(widest, grown_px(104))) + grown_px(12)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def hideEvent(self, event: QHideEvent) -> None:
        self._explain(self.rows, -1, -1)

    def _arrange(self) -> None:
        model = self.model
        if not model.sheet:
            return
        inner = (
            self.rect().marginsRemoved(self.contentsMargins()).adjusted(*_inset(grown_px(PADDING)))
        )
        count, bar, names = len(model.row_names), grown_px(12), grown_px(NAMES_HEIGHT)
        titles, total = self._titles_width(), grown_px(74 if model.places else 48)
        wide = titles + self._least_column * len(model.order) > inner.width()
        room = inner.height() - names - total - bar * wide
        row = max(grown_px(LEAST_ROW), min(grown_px(TALLEST_ROW), room // count))
        tall = row * count > room
        width = inner.width() - bar * tall
        # Whole columns only, so that following the turn never leaves half a number in view.
        in_view = min(len(model.order), max(1, (width - titles) // max(1, self._least_column)))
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
        self.down.setVisible(tall)
        self._paper = QRect(0, 0, self.width(), bottom + bar * wide + grown_px(PADDING))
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
        told = self.model.explanation(row, column) if row >= 0 and column >= 0 else None
        if told:
            self.bubble = self.bubble or Bubble(self.window())
            cell = grid.visualRect(self.model.index(row, column))
            cell.moveTopLeft(grid.viewport().mapTo(self.window(), cell.topLeft()))
            title = f"{self.model.names[self.model.order[column]]} · {self.model.title(row)}"
            self.bubble.tell(title, told, cell)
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


def _inset(margin: int) -> tuple[int, int, int, int]:
    return margin, margin, -margin, -margin


def _couple(inner: QScrollBar, outer: QScrollBar) -> None:
    def adopt_range(low: int, high: int) -> None:
        outer.setRange(low, high)
        outer.setPageStep(inner.pageStep())
        outer.setSingleStep(inner.singleStep())

    inner.rangeChanged.connect(adopt_range)
    inner.valueChanged.connect(outer.setValue)
    outer.valueChanged.connect(inner.setValue)


def _bring_into_view(bar: QScrollBar, section: int, size: int, room: int) -> None:
    ahead = 2 if room >= 3 * size else 1
    bar.setValue(min(max(bar.value(), (section + ahead) * size - room), section * size))
