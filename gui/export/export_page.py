"""The page that prints a game, or saves it as a file."""

from functools import partial

from PySide6.QtWidgets import QBoxLayout

from engine.record import Record
from engine.state import State
from gui.export.formats import FORMATS
from gui.export.pdf import protocol_paper
from gui.kit.controls import Button
from gui.kit.i18n import tr
from gui.kit.page import Navigator, Page
from gui.kit.widgets import Card, column, label, row
from gui.paper.output import print_paper, save
from gui.paper.printable import preview


class ExportPage(Page):
    widest = 900

    def __init__(self, nav: Navigator, record: Record, end: State) -> None:
        super().__init__(nav)
        self._record, self._end, self._paper = record, end, protocol_paper(record, end)
        self.public = not record.lesson  # It shows every total, even of a hidden ranking.

    def title(self) -> str:
        return tr("Print or export")

    def build(self, body: QBoxLayout) -> None:
        paper = self._paper
        card = Card(Button(tr("Print…"), lambda: print_paper(self.nav, paper), "primary"), gap=4)
        for suffix, caption, purpose in (
            (".pdf", tr("Save as PDF…"), tr("The printed sheet, to send or keep.")),
            (".xlsx", tr("Save for Excel…"), tr("A workbook with the scores as numbers.")),
            (".csv", tr("Save as CSV…"), tr("For any spreadsheet program.")),
            (".omkast", tr("Save as record file…"), tr("Every throw, to open in Omkast.")),
        ):
            card.body.addSpacing(card.body.spacing() * 3)
            card.add(Button(caption, partial(self._save, suffix)), label(purpose, 16, tone="soft"))
        body.addLayout(row(column(preview(lambda: paper), None), column(card, None), gap=20))

    def _save(self, suffix: str) -> None:
        name = f"{self._record.rules.title} {(self._record.date or '')[:10]}"
        if suffix == ".pdf":
            save(self.nav, name, suffix, self._paper.pdf)
        else:
            save(self.nav, name, suffix, lambda _: FORMATS[suffix](self._record, self._end))
