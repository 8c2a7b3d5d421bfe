"""The teacher's report as a spreadsheet, with a sheet for each table. Counts are numbers."""

from engine.classroom.report import Report
from gui.classroom import report_tables
from gui.classroom.report_words import period, sentences, what_counts
from gui.export.spreadsheets import Cell, Worksheet, workbook_bytes
from gui.kit.i18n import tr

_NAME_WIDTH, _COUNT_WIDTH, _TEXT_WIDTH = 22, 14, 70


def report_spreadsheet(report: Report) -> bytes:
    notes = [*sentences(report), period(report.games), what_counts()]
    tables = report_tables.table_names().items()
    return workbook_bytes(*(_worksheet(name, table(report), notes) for table, name in tables))


def _worksheet(name: str, table: report_tables.Table, notes: list[str]) -> Worksheet:
    counts = [
        caption.replace("\N{SOFT HYPHEN}", "")  # A spreadsheet would show it.
        for each in table.headings
        for caption in (tr("{what}: right", what=each), tr("{what}: asked", what=each))
    ]
    grid: list[list[Cell]] = [[tr("Name"), *counts, table.text_heading]]
    for line in table.lines:
        tallies = (cell.tally for cell in line.cells)
        values = (n if each.asked else None for each in tallies for n in (each.right, each.asked))
        grid.append([line.name, *values, line.text])
    grid.append([])
    grid += [[note] for note in notes]
    widths = [_NAME_WIDTH, *[_COUNT_WIDTH] * len(counts), _TEXT_WIDTH]
    return Worksheet(name, grid, widths, strong_row=2 if table.has_class_line else None)
