"""A table of the report on the screen. Its headings and names stay put while the rest scrolls."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
)

from engine.classroom.report import RECENT_WEEKS
from gui.classroom.report_tables import Cell, Table
from gui.kit.canvas import pen, text_width
from gui.kit.theme import font, px, text_px, theme

_SIZE, _SMALL, _BAR = 16, 14, 46
_WRAPPED = Qt.AlignmentFlag.AlignVCenter.value | Qt.TextFlag.TextWordWrap.value


class ReportGrid(QTableWidget):
    def __init__(self, name: str, table: Table) -> None:
        super().__init__(len(table.lines), len(table.headings) + 1)
        self.table = table
        self._text_width: int | None = None
        self.setAccessibleName(name)
        self.setStyleSheet(_style(table.has_class_line))
        self.setItemDelegate(_CellDelegate(table, self))
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setShowGrid(False)
        self.setMinimumHeight(px(160) + text_px(130))  # Never more than the page shows at once.
        self._fill()
        self._size_columns()

    def _fill(self) -> None:
        """Make the items. A screen reader reads them, and `_CellDelegate` draws them."""
        self.setHorizontalHeaderLabels([*self.table.headings, self.table.text_heading])
        if last := self.horizontalHeaderItem(len(self.table.headings)):
            last.setTextAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        for row, line in enumerate(self.table.lines):
            name = QTableWidgetItem(line.name)
            name.setForeground(QColor(theme.palette.negative if line.marked else theme.palette.ink))
            self.setVerticalHeaderItem(row, name)
            for place, text in enumerate([*(cell.text for cell in line.cells), line.text]):
                self.setItem(row, place, QTableWidgetItem(text))

    def _size_columns(self) -> None:
        names, headings = self.verticalHeader(), self.horizontalHeader()
        for header, size in ((names, _SIZE), (headings, _SMALL)):
            header.setFont(font(text_px(size), bold=True))
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setSectionsClickable(False)
            header.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        names.setMaximumWidth(px(90) + text_px(110))
        for place, heading in enumerate(self.table.headings):
            texts = {heading, *(line.cells[place].text for line in self.table.lines)}
            widest = max(text_width(text, text_px(_SMALL + 1), True) for text in texts)
            self.setColumnWidth(place, max(round(widest) + px(16), text_px(_BAR) + px(22)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The text takes the width that is left, and each line the height that its text needs."""
        last, room = len(self.table.headings), self.viewport().width()
        width, least = room, min(text_px(300), room)
        # Only whole columns beside it: 17 of 20, cut short, reads as 7 of 20.
        for place in reversed(range(last)):
            if width - self.columnWidth(place) < least:
                break
            width -= self.columnWidth(place)
        if width != self._text_width:
            self._wrap_text(width)
        super().resizeEvent(event)
        if last > RECENT_WEEKS:  # Of a whole year, the latest weeks are wanted first.
            latest = self.horizontalHeader().sectionPosition(last - RECENT_WEEKS)
            self.horizontalScrollBar().setValue(latest)

    def _wrap_text(self, width: int) -> None:
        self._text_width = width
        self.setColumnWidth(len(self.table.headings), width)
        metrics, box = QFontMetrics(font(text_px(_SMALL))), QRect(0, 0, width - px(20), 9999)
        for row, line in enumerate(self.table.lines):
            needed = metrics.boundingRect(box, _WRAPPED, line.text).height() + px(8)
            self.setRowHeight(row, max(text_px(36), needed))


class _CellDelegate(QStyledItemDelegate):
    def __init__(self, table: Table, grid: QTableWidget) -> None:
        super().__init__(grid)
        self._table = table

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        palette, rect, line = theme.palette, QRectF(option.rect), self._table.lines[index.row()]
        painter.save()
        if index.row() == 0 and self._table.has_class_line:
            painter.fillRect(rect, QColor(palette.band))
        painter.fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), QColor(palette.line))
        if index.column() < len(line.cells):
            _draw_cell(painter, rect, line.cells[index.column()])
        else:
            painter.setFont(font(text_px(_SMALL)))
            painter.setPen(QColor(palette.ink))
            painter.drawText(rect.adjusted(px(10), 0, -px(10), 0), _WRAPPED, line.text)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(pen(palette.ink, px(2)))
            painter.drawRect(rect.adjusted(px(1), px(1), -px(1), -px(1)))
        painter.restore()


def _draw_cell(painter: QPainter, rect: QRectF, cell: Cell) -> None:
    """The figure, over a bar of the share that was right."""
    palette, middle = theme.palette, rect.center()
    painter.setFont(font(text_px(_SMALL + 1), cell.marked))
    painter.setPen(QColor(palette.negative if cell.marked else palette.ink))
    painter.drawText(rect.translated(0, -text_px(4)), Qt.AlignmentFlag.AlignCenter, cell.text)
    if cell.tally.asked:
        bar = QRectF(0, middle.y() + text_px(7), text_px(_BAR), text_px(5))
        bar.moveLeft(middle.x() - bar.width() / 2)
        painter.fillRect(bar, QColor(palette.line))
        bar.setWidth(bar.width() * cell.tally.share)
        painter.fillRect(bar, QColor(palette.negative if cell.marked else palette.positive))


def _style(has_class_line: bool) -> str:
    c = theme.palette
    first_line = c.band if has_class_line else c.paper
    return f"""
QHeaderView {{ background: {c.paper}; border: none; border-radius: 0; padding: 0; }}
QHeaderView::section, QTableCornerButton::section {{
    background: {c.paper}; border: none; border-bottom: 1px solid {c.line}; }}
QHeaderView::section:horizontal {{ color: {c.ink_soft}; padding: {px(4)}px 0; }}
QHeaderView::section:horizontal:last, QHeaderView::section:horizontal:only-one {{
    padding-left: {px(10)}px; }}
QHeaderView::section:vertical {{ padding: 0 {px(6)}px; }}
QAbstractScrollArea::corner {{ border: none; }}
QHeaderView::section:vertical:first {{ background: {first_line}; }}
"""
