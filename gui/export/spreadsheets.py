"""The protocol as CSV and xlsx. Numbers are numbers, and a name is never a formula."""

import csv
import io
from collections.abc import Sequence
from typing import NamedTuple

from engine.files import refusal_for
from gui.export.contents import Contents
from gui.kit.i18n import tr, without_isolates

Cell = str | int | None
_STARTS_A_FORMULA = ("=", "+", "-", "@")


class Worksheet(NamedTuple):
    """One sheet of an xlsx file. Its first row holds the headings."""

    title: str
    grid: Sequence[Sequence[Cell]]
    widths: Sequence[int]
    """Of the columns, in letters."""
    strong_row: int | None
    """A row, from 1, that is set like the headings."""


def csv_bytes(contents: Contents) -> bytes:
    """A CSV file as a Nordic Excel expects it: UTF-8 with a byte-order mark, and semicolons."""
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(map(_never_a_formula, row) for row in _grid(contents))
    return text.getvalue().encode("utf-8-sig")


def _never_a_formula(cell: Cell) -> Cell:
    return "'" + cell if isinstance(cell, str) and cell.startswith(_STARTS_A_FORMULA) else cell


def xlsx_bytes(contents: Contents) -> bytes:
    longest = max((line.name for line in contents.rows), key=len)
    widths = [min(max(len(name), 7) + 3, 30) for name in (longest, *contents.players)]
    total_row = len(contents.rows) + 2
    return workbook_bytes(Worksheet(contents.title, _grid(contents), widths, total_row))


def workbook_bytes(*worksheets: Worksheet) -> bytes:
    import openpyxl
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter

    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    bold, band = Font(bold=True), PatternFill("solid", fgColor="F0E6CC")
    right = Alignment(horizontal="right", wrap_text=True)
    for title, grid, widths, strong_row in worksheets:
        sheet = book.create_sheet(title)
        for row, values in enumerate(grid, 1):
            for column, value in enumerate(map(_plain, values), 1):
                cell = sheet.cell(row, column, value)
                if isinstance(value, str):
                    cell.data_type = "s"
                    # This keeps it text after someone has edited the cell, too.
                    cell.quotePrefix = value.startswith(_STARTS_A_FORMULA)
                if row in (1, strong_row):
                    cell.font, cell.fill = bold, band
                if row == 1 and column > 1:
                    cell.alignment = right
        for column, width in enumerate(widths, 1):
            sheet.column_dimensions[get_column_letter(column)].width = width
        sheet.freeze_panes = "B2"
    data = io.BytesIO()
    try:
        book.save(data)
    except OSError as error:
        # openpyxl writes each sheet to a temporary file first.
        raise refusal_for(error) from None
    return data.getvalue()


def _grid(contents: Contents) -> list[list[Cell]]:
    """The cells of either format. The table comes first, so that its headings are in row 1."""
    notes = [f"Omkast: {contents.title}", contents.date, contents.house_rules, contents.outcome]
    grid: list[list[Cell]] = [[tr("Round") if contents.numbered else tr("Row"), *contents.players]]
    grid += [[line.name, *line.values] for line in (*contents.rows, *contents.totals)]
    grid.append([])
    grid += [[note] for note in notes if note]
    grid += [[team, members] for team, members in contents.teams]
    return [[_plain(cell) for cell in row] for row in grid]


def _plain(cell: Cell) -> Cell:
    return without_isolates(cell) if isinstance(cell, str) else cell
