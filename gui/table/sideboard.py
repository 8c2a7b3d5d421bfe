"""A board with the protocol beside it: the table as one audience sees it."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from engine.pluss.rules import PlussRules
from gui.kit.theme import DESIGN_HEIGHT, PALETTES, Palette, theme
from gui.protocol.model import Sheet
from gui.protocol.scoreboard import Scoreboard
from gui.table.board import LEAST_WIDTH, Board
from gui.table.director import Director
from gui.words.house_rules import rules_line

SIDE_MARGIN = 14


class Sideboard(QWidget):
    """By itself it is the projector's view: large, and with nothing to press."""

    def __init__(self, director: Director, interactive: bool = False) -> None:
        super().__init__()
        self.director = director
        self.board = Board(director.motion, interactive)
        self.board.setParent(self)
        self.board.large = True
        self.scoreboard = Scoreboard(self)
        director.shown_changed.connect(self.refresh)

    def colours(self) -> Palette:
        """Sums are easiest to read from afar on white."""
        sums = isinstance(self.director.shown.state.rules, PlussRules)
        return PALETTES["light"] if sums and theme.palette is PALETTES["felt"] else theme.palette

    def aside(self) -> str:
        """What only the teacher may read."""
        return ""

    def refresh(self) -> None:
        view = self.director.shown
        if self.board.colours is not self.colours():
            self.board.colours = self.scoreboard.colours = self.colours()
            self.update()
        rules = view.state.rules
        self.board.footer = rules_line(rules) if rules.changed or self.board.hotspots else ""
        self.board.aside = self.aside()
        self.board.show_view(view)
        self.show_protocol(Sheet(view.state, view.preview, self.director.ranking_hidden))

    def show_protocol(self, sheet: Sheet) -> None:
        self.scoreboard.show_sheet(sheet)

    def side_width(self, unit: float) -> float:
        return max(290 * unit, min(self.width() * 0.29, self.width() - (LEAST_WIDTH + 60) * unit))

    def place_side(self, side: QRect) -> None:
        self.scoreboard.setGeometry(side)

    def arrange(self) -> None:
        unit = min(self.height() / DESIGN_HEIGHT, self.width() / (LEAST_WIDTH + 305)) or 1
        margin, width = round(SIDE_MARGIN * unit), round(self.side_width(unit))
        self.scoreboard.unit = unit
        self.board.setGeometry(0, 0, self.width() - width - margin, self.height())
        self.place_side(QRect(self.board.width(), margin, width, self.height() - 2 * margin))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()
        self.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(self.colours().table_edge))
