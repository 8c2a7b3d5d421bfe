"""The protocol's views. They paint their own cells: Qt would ask Python for each role of each."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPaintEvent, QPixmap
from PySide6.QtWidgets import QAbstractButton, QFrame, QHeaderView, QTableView, QWidget

from gui.kit.badges import colour_of, draw_badge
from gui.kit.canvas import LEFT, RIGHT, Canvas, square, text_width
from gui.kit.i18n import number, tr
from gui.kit.stars import draw_star, star_boxes
from gui.kit.theme import MEDALS, faded, grown_px, px, theme
from gui.kit.widgets import own_viewport
from gui.protocol.model import ProtocolModel
from gui.words.players import halves, hyphenated

_MOVES = {Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down}
_MOVES |= {Qt.Key.Key_Home, Qt.Key.Key_End}


class _PaintCache:
    """A widget's last painting, used again for as long as its key stays the same."""

    def __init__(self) -> None:
        self._key: object = None
        self._picture = QPixmap()

    def paint(self, widget: QWidget, key: object, draw: Callable[[Canvas], None]) -> None:
        ratio = widget.devicePixelRatioF()
        key = (key, widget.size(), ratio, theme.palette, grown_px(100), tr("Total"))
        if key != self._key:
            self._key = key
            if self._picture.size() != widget.size() * ratio:
                self._picture = QPixmap(widget.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(QColor(theme.palette.paper))
            with Canvas(self._picture) as canvas:
                draw(canvas)
        with Canvas(widget) as canvas:
            canvas.drawPixmap(0, 0, self._picture)


def _sections_in_view(header: QHeaderView, length: int) -> range:
    first, last = header.logicalIndexAt(0), header.logicalIndexAt(length - 1)
    return range(max(0, first), header.count() if last < 0 else last + 1)


def _draw_row_background(canvas: Canvas, model: ProtocolModel, row: int, rect: QRect) -> None:
    palette, total = theme.palette, row == len(model.row_names)
    if row == model.active[0]:
        canvas.fillRect(rect, QColor(palette.active))
    elif model.is_sum(row):
        canvas.fillRect(rect, QColor(palette.band))
    rule = QRect(rect.left(), rect.top(), rect.width(), max(2, grown_px(2.5)) if total else 1)
    canvas.fillRect(rule, QColor(palette.ink if total else palette.line))


def _draw_name(canvas: Canvas, rect: QRectF, name: str) -> None:
    """Draws a player's name: on one line if that stays readable, or else on two."""
    lines, size = [name], grown_px(17)
    if text_width(name, grown_px(13), True) * 0.8 > rect.width():
        lines = halves(name) if len(halves(name)) > 1 else hyphenated(name)
    half = rect.height() / 2
    if len(lines) > 1:
        size, rect = grown_px(14), rect.adjusted(0, 0, 0, -half)
    for index, line in enumerate(lines):
        box = rect.translated(0, index * half)
        canvas.text(box, line, size, theme.palette.ink, bold=True, least=grown_px(13))


class _Header(QHeaderView):
    """The players' names along the top, or the rows' titles down the side."""

    def __init__(self, orientation: Qt.Orientation, model: ProtocolModel) -> None:
        super().__init__(orientation)
        own_viewport(self)
        self._model, self._cache = model, _PaintCache()
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(1)
        self.setFrameShape(QFrame.Shape.NoFrame)

    def paintEvent(self, event: QPaintEvent) -> None:
        model = self._model
        if not model.sheet:
            return
        across = self.orientation() == Qt.Orientation.Horizontal
        contents = (model.state.seats, model.order) if across else model.row_names
        key = (contents, model.active[across], self.offset(), self.defaultSectionSize())
        self._cache.paint(self.viewport(), key, self._draw_names if across else self._draw_titles)

    def _draw_names(self, canvas: Canvas) -> None:
        model, palette = self._model, theme.palette
        for column in _sections_in_view(self, self.width()):
            seat_number, left = model.order[column], self.sectionViewportPosition(column)
            seat = model.state.seats[seat_number]
            rect = QRectF(left + 2, 2, self.sectionSize(column) - 4, self.height() - 4)
            active = column == model.active[1]
            if active:
                canvas.box(rect, grown_px(10), palette.active, palette.ink, grown_px(2))
            canvas.setOpacity(0.45 if seat.left else 1)
            badge = square(rect.center().x(), rect.top() + grown_px(18), grown_px(28))
            draw_badge(canvas, badge, model.state.look(seat_number))
            name = rect.adjusted(grown_px(3), grown_px(28), -grown_px(3), 0)
            _draw_name(canvas, name, model.names[seat_number])
            if seat.left:
                y = name.center().y()
                canvas.line(palette.ink, grown_px(2), (name.left(), y), (name.right(), y))
            canvas.setOpacity(1)

    def _draw_titles(self, canvas: Canvas) -> None:
        model, palette = self._model, theme.palette
        for row in _sections_in_view(self, self.height()):
            rect = QRect(0, self.sectionViewportPosition(row), self.width(), self.sectionSize(row))
            if rect.isEmpty():
                continue
            _draw_row_background(canvas, model, row, rect)
            title = model.title(row)
            bold = row in (model.active[0], len(model.row_names)) or model.is_sum(row)
            ink = palette.ink_soft if row > model.active[0] >= 0 and not bold else palette.ink
            size = min(grown_px(22), rect.height() * 0.57)
            canvas.text(QRectF(rect).adjusted(px(8), 0, -2, 0), title, size, ink, bold, LEFT)


class Grid(QTableView):
    """The protocol's cells. Arrow keys move through them; other keys are left to the table."""

    pointed = Signal(int, int)
    """The mouse or the focus is on this row and column; (−1, −1) when on none."""
    edit_wanted = Signal(int, int)

    def __init__(self, model: ProtocolModel) -> None:
        super().__init__()
        own_viewport(self)
        self._model, self._cache = model, _PaintCache()
        self.setHorizontalHeader(_Header(Qt.Orientation.Horizontal, model))
        self.setVerticalHeader(_Header(Qt.Orientation.Vertical, model))
        self.setModel(model)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setMouseTracking(True)
        # Never painted. By it a screen reader finds the cell, and is spared “not selected”.
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setCornerButtonEnabled(False)
        for corner in self.findChildren(QAbstractButton):
            corner.setMaximumSize(0, 0)
        self.entered.connect(lambda index: self.pointed.emit(index.row(), index.column()))
        self.doubleClicked.connect(lambda i: self.edit_wanted.emit(i.row(), i.column()))
        self.selectionModel().currentChanged.connect(self._point_at_focus)

    def _point_at_focus(self) -> None:
        index = self.currentIndex()
        self.pointed.emit(*((index.row(), index.column()) if self.hasFocus() else (-1, -1)))
        self.viewport().update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.MouseFocusReason:
            # Begin at the turn in play, so that the view does not leap away from it.
            row, column = self._model.active
            rows = [each for each in range(self._model.rowCount()) if not self.isRowHidden(each)]
            nearest = min(rows, key=lambda each: abs(each - row), default=0)
            self.setCurrentIndex(self._model.index(nearest, max(0, column)))
        super().focusInEvent(event)
        self._point_at_focus()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._point_at_focus()

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(-1, -1)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_F2:
            event.accept()  # Ahead of the window's shortcut: here it means this cell.
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _MOVES:
            super().keyPressEvent(event)
            event.accept()
        elif event.key() == Qt.Key.Key_F2:
            self.edit_wanted.emit(self.currentIndex().row(), self.currentIndex().column())
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        model = self._model
        if not model.sheet:
            return
        scroll = self.horizontalOffset(), self.verticalOffset()
        sizes = self.columnWidth(0), self.rowHeight(0)
        key = model.sheet.written, model.active, scroll, sizes
        self._cache.paint(self.viewport(), key, self._draw_cells)
        with Canvas(self.viewport()) as canvas:
            if model.preview is not None:
                cell = QRectF(self.visualRect(model.index(*model.active)))
                _draw_number(canvas, cell, number(model.preview), theme.palette.ink_soft)
            if self.hasFocus() and self.currentIndex().isValid():
                ring = QRectF(self.visualRect(self.currentIndex())).adjusted(2, 2, -2, -2)
                canvas.box(ring, grown_px(6), None, theme.palette.ink, grown_px(2), dashed=True)

    def _draw_cells(self, canvas: Canvas) -> None:
        model, size = self._model, self.viewport().size()
        columns = _sections_in_view(self.horizontalHeader(), size.width())
        lefts = {column: self.columnViewportPosition(column) for column in columns}
        width = self.columnWidth(0)
        for row in _sections_in_view(self.verticalHeader(), size.height()):
            line = QRect(0, self.rowViewportPosition(row), size.width(), self.rowHeight(row))
            if line.isEmpty():
                continue
            _draw_row_background(canvas, model, row, line)
            bold = row == len(model.row_names) or model.is_sum(row)
            for column, left in lefts.items():
                cell = QRectF(left, line.top(), width, line.height())
                self._draw_cell(canvas, row, column, cell, bold)

    def _draw_cell(self, canvas: Canvas, row: int, column: int, rect: QRectF, bold: bool) -> None:
        model, palette = self._model, theme.palette
        assert model.sheet
        points, seat = model.points(row, column), model.order[column]
        total = row == len(model.row_names)
        ink = palette.negative if points is not None and points < 0 else palette.ink
        if column == model.active[1]:
            colour = colour_of(model.state.look(seat))
            canvas.fillRect(rect, faded(colour, 0.1))
            if row == model.active[0]:
                canvas.box(
                    rect.adjusted(3, 2.5, -3, -1.5),
                    grown_px(7),
                    palette.paper,
                    palette.ink,
                    grown_px(2),
                )
        if points is None and not total:
            return
        if total and (place := model.places.get(seat)):
            medal = square(rect.center().x(), rect.bottom() - grown_px(15), grown_px(26)).adjusted(
                -6, 0, 6, 0
            )
            canvas.box(medal, grown_px(13), MEDALS.get(place, "#f0e6cc"))
            canvas.text(medal, f"{place}.", grown_px(17), "#1b1d22", bold=True)
            rect.setBottom(medal.top())
        if points and not total and model.state.rules.scores_stars:
            _draw_stars(canvas, rect, points)
            return
        _draw_number(canvas, rect, "?" if points is None else number(points), ink, bold)


def _draw_stars(canvas: Canvas, cell: QRectF, count: int) -> None:
    side = min(grown_px(26), cell.height() * 0.8, (cell.width() - grown_px(6)) / max(count, 3))
    row = QRectF(cell.left(), cell.center().y() - side / 2, cell.width(), side)
    for box in star_boxes(row, count):
        draw_star(canvas, box)


def _draw_number(canvas: Canvas, cell: QRectF, text: str, ink: str, bold: bool = False) -> None:
    if not cell.isEmpty():
        box = cell.adjusted(2, 1, -max(grown_px(10), cell.width() / 2 - grown_px(26)), 0)
        canvas.text(box, text, min(grown_px(28), box.height() * 0.66), ink, bold, RIGHT)
