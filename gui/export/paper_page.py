"""Worksheets and blank score sheets, to print or save."""

from PySide6.QtWidgets import QBoxLayout, QWidget

from engine.games import for_school
from gui.games.registry import GAME_UIS
from gui.kit.controls import Choice
from gui.kit.i18n import tr
from gui.kit.page import Navigator, Page
from gui.kit.theme import px
from gui.kit.widgets import Card, column, label, row
from gui.paper.output import paper_buttons
from gui.paper.printable import Printable, preview


class PaperPage(Page):
    public = True
    widest = 1080

    def __init__(self, nav: Navigator, only: Printable | None = None) -> None:
        super().__init__(nav)
        offered = (each for game in for_school() for each in GAME_UIS[game.game].printables())
        self._offered = [only] if only else list(offered)
        self._chosen = self._offered[0]

    def title(self) -> str:
        return tr("Worksheets and score sheets")

    def build(self, body: QBoxLayout) -> None:
        chosen, names = self._chosen, {each: each.name() for each in self._offered}
        body.setSpacing(px(8))
        if len(names) > 1:
            body.addWidget(Choice(tr("Paper"), names, chosen, self._choose))
        choices = chosen.choices(self.update, self.rebuild)
        card = Card(label(chosen.name(), 24, bold=True), *choices, gap=8)
        body.addLayout(row(column(card, None), column(preview(chosen.paper), None), gap=20))

    def footer(self) -> list[QWidget]:
        return paper_buttons(self.nav, self._chosen.paper, self._chosen.name())

    def _choose(self, printable: Printable) -> None:
        self._chosen = printable
        self.rebuild()
