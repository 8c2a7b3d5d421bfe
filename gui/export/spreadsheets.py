"""The protocol as CSV and xlsx. Numbers are numbers, and a name is never a formula."""

import csv
import io

from engine.files import refusal_for
from gui.export.contents import Contents
from gui.kit.i18n import tr, without_isolates

Cell = str | int | None
_STARTS_A_FORMULA = ("=", "+", "-", "@")


def csv_bytes(contents: Contents) -> bytes:
    """A CSV file as a Nordic Excel expects it: UTF-8 with a byte-order mark, and semicolons."""
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(map(_never_a_formula, row) for row in _grid(contents))
    return text.getvalue().encode("utf-8-sig")


def _never_a_formula(cell: Cell) -> Cell:
    return "'" + cell if isinstance(cell, str) and cell.startswith(_STARTS_A_FORMULA) else cell


def xlsx_bytes(contents: Contents) -> bytes:
    import openpyxl
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title = contents.title
    total_row = len(contents.rows) + 2
    bold, band = Font(bold=True), PatternFill("solid", fgColor="F0E6CC")
    right = Alignment(horizontal="right", wrap_text=True)
    for row, values in enumerate(_grid(contents), 1):
        for column, value in enumerate(values, 1):
            cell = sheet.cell(row, column, value)
            if isinstance(value, str):
                cell.data_type = "s"
                # This keeps it text after someone has edited the cell, too.
                cell.quotePrefix = value.startswith(_STARTS_A_FORMULA)
            if row in (1, total_row):
                cell.font, cell.fill = bold, band
            if row == 1 and column > 1:
                cell.alignment = right
    longest = max((line.name for line in contents.rows), key=len)
    for column, name in enumerate([longest, *contents.players], 1):
        sheet.column_dimensions[get_column_letter(column)].width = min(max(len(name), 7) + 3, 30)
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
