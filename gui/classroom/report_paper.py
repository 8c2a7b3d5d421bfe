"""The teacher's report on paper."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from engine.classroom.report import Report
from gui.classroom import report_tables
from gui.classroom.report_tables import Line, Table
from gui.classroom.report_words import period, sentences, what_counts
from gui.kit.canvas import LEFT, Canvas
from gui.kit.i18n import tr
from gui.paper.grid import Grid, GridRow
from gui.paper.pages import BODY, COLOURS, Block, Paper, Passage, draw_name, heading
from gui.paper.printable import text_height


def report_paper(report: Report, class_name: str) -> Paper:
    weeks = report_tables.by_week(report)
    passages = [
        Passage([_sentence(each) for each in sentences(report)]),
        *_figures(weeks, tr("Week by week")),
        *_texts(weeks),
        *_texts(report_tables.misses(report)),
        *_figures(report_tables.by_kind(report), tr("Kinds of sum")),
    ]
    about = f"{period(report.games)}\n{what_counts()}"
    return Paper(tr("Teacher’s report"), about, passages, class_name)


def _sentence(text: str) -> Block:
    size, margin = 15, 18

    def draw(canvas: Canvas, rect: QRectF) -> None:
        canvas.disc(rect.left() + 5, rect.top() + 14, 3.5, COLOURS.table)
        canvas.text(rect.adjusted(margin, 0, 0, 0), text, size, COLOURS.ink, align=LEFT, wrap=True)

    return Block(text_height(text, size, BODY.width() - margin) + 6, draw)


def _figures(table: Table, title: str) -> Iterator[Passage]:
    rows = [
        GridRow(
            line.name,
            [cell.text for cell in line.cells],
            strong=place == 0 and table.has_class_line,
            starred=[column for column, cell in enumerate(line.cells) if cell.marked],
        )
        for place, line in enumerate(table.lines)
    ]
    return Grid(title, table.headings, rows, 140, 24, 7).passages()


def _texts(table: Table) -> Iterator[Passage]:
    if blocks := [_named_text(line) for line in table.lines if line.text]:
        yield Passage(blocks, heading(table.text_heading))


def _named_text(line: Line) -> Block:
    """A name and its text, as one block that no page break can split."""
    size, margin = 12, 120

    def draw(canvas: Canvas, rect: QRectF) -> None:
        canvas.line(COLOURS.line, 0.7, (rect.left(), rect.top()), (rect.right(), rect.top()))
        draw_name(canvas, QRectF(rect.left(), rect.top(), margin - 8, 25), line.name, size, LEFT)
        canvas.text(
            rect.adjusted(margin, 0, 0, 0), line.text, size, COLOURS.ink, align=LEFT, wrap=True
        )

    return Block(text_height(line.text, size, BODY.width() - margin) + 8, draw)
