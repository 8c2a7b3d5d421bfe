"""A ruled table on paper. Columns that do not fit across the page continue in another table."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from gui.kit.canvas import LEFT, Canvas
from gui.paper.pages import BODY, COLOURS, Block, Passage, draw_name
from gui.paper.printable import text_height

_HEAD_HEIGHT = 54
_MOST_LETTERS_ON_ONE_LINE = 14
_NAME_WIDTH_BESIDE_NOTE = 84
_LINE_COLOUR = "#b9af94"


@dataclass(frozen=True)
class GridRow:
    name: str
    cells: Sequence[str]
    strong: bool = False
    """The row is bold and shaded, as for a sum of other rows."""
    note: str = ""
    """Small text beside the name. The row grows to hold it."""
    starred: Collection[int] = ()
    """The columns of the cells to highlight, such as a winner's total."""


@dataclass(frozen=True)
class Grid:
    """A table with a name for each row and a heading for each column."""

    corner: str
    """The heading above the rows' names."""
    headings: Sequence[str]
    rows: Sequence[GridRow]
    name_width: float = 140
    row_height: float = 28
    most_columns: int = 6
    strong_columns: Collection[int] = ()
    note_size: int = 11

    def passages(self) -> Iterator[Passage]:
        """Yield one table for each group of columns. The groups are about equally wide."""
        count = len(self.headings)
        tables = ceil(count / self.most_columns)
        per_table = ceil(count / tables)
        for first in range(0, count, per_table):
            group = _ColumnGroup(self, range(first, min(first + per_table, count)), per_table)
            yield Passage([group.row(row) for row in self.rows], Block(_HEAD_HEIGHT, group.head))


class _ColumnGroup:
    """Draws the columns of a grid that stand side by side in one table."""

    def __init__(self, grid: Grid, columns: range, columns_per_table: int) -> None:
        self._grid, self._columns = grid, columns
        self._width = (BODY.width() - grid.name_width) / columns_per_table

    def _row_rect(self, rect: QRectF) -> QRectF:
        width = self._grid.name_width + self._width * len(self._columns)
        return QRectF(rect.left(), rect.top(), width, rect.height())

    def _name_rect(self, rect: QRectF) -> QRectF:
        return QRectF(rect.left() + 10, rect.top(), self._grid.name_width - 16, rect.height())

    def _cells(self, rect: QRectF) -> Iterator[tuple[int, QRectF]]:
        """Yield each column's index and its cell in the row at `rect`."""
        for place, column in enumerate(self._columns):
            left = rect.left() + self._grid.name_width + place * self._width
            yield column, QRectF(left, rect.top(), self._width, rect.height())

    def _draw_lines(self, canvas: Canvas, rect: QRectF, thick_top: bool) -> None:
        whole_row = self._row_rect(rect)
        canvas.box(whole_row, 0, None, _LINE_COLOUR, 0.7)
        for _, cell in self._cells(rect):
            canvas.line(_LINE_COLOUR, 0.7, (cell.left(), cell.top()), (cell.left(), cell.bottom()))
        if thick_top:
            canvas.line(
                COLOURS.table,
                1.6,
                (whole_row.left(), whole_row.top()),
                (whole_row.right(), whole_row.top()),
            )

    def head(self, canvas: Canvas, rect: QRectF) -> None:
        """Draw the row of headings."""
        canvas.fillRect(self._row_rect(rect), QColor(COLOURS.band))
        self._draw_lines(canvas, rect, thick_top=True)
        canvas.text(self._name_rect(rect), self._grid.corner, 14, COLOURS.ink_soft, align=LEFT)
        for column, cell in self._cells(rect):
            heading = self._grid.headings[column]
            draw_name(canvas, cell.adjusted(4, 2, -4, -2), heading, 16 if self._width > 84 else 13)

    def row(self, row: GridRow) -> Block:
        """Make the block for one row, tall enough for its note."""
        size = min(18, self._grid.row_height * 0.52)
        note_size, note_width = (
            self._grid.note_size,
            self._grid.name_width - _NAME_WIDTH_BESIDE_NOTE - 22,
        )

        def draw(canvas: Canvas, rect: QRectF) -> None:
            for column, cell in self._cells(rect):
                if column in row.starred:
                    canvas.fillRect(cell, QColor(COLOURS.active))
                elif row.strong or column in self._grid.strong_columns:
                    canvas.fillRect(cell, QColor(COLOURS.paper))
            self._draw_lines(canvas, rect, thick_top=row.strong)
            name = self._name_rect(rect)
            if row.note:
                note = QRectF(name.right() - note_width, name.top(), note_width, name.height())
                canvas.text(note, row.note, note_size, COLOURS.ink, align=LEFT, wrap=True)
                name.setWidth(_NAME_WIDTH_BESIDE_NOTE - 4)
            if len(row.name) > _MOST_LETTERS_ON_ONE_LINE:
                draw_name(canvas, name, row.name, size - 2, LEFT)
            else:  # Uggle-Gluten stays on one line, in a wide font too.
                canvas.text(name, row.name, size - 2, COLOURS.ink, bold=True, align=LEFT)
            for column, cell in self._cells(rect):
                text = row.cells[column]
                colour = COLOURS.negative if text.startswith("−") else COLOURS.ink
                bold = row.strong or column in self._grid.strong_columns
                canvas.text(cell.adjusted(2, 0, -2, 0), text, size, colour, bold)

        needed = text_height(row.note, note_size, note_width) + 5 if row.note else 0
        return Block(max(self._grid.row_height, needed), draw)
