"""A board with the protocol beside it: the table as one audience sees it."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from engine.sheet import Scoresheet
from gui.kit.theme import DESIGN_HEIGHT, Palette, theme
from gui.protocol.scoreboard import Scoreboard
from gui.system.audience import Audience
from gui.table.board import LEAST_WIDTH, Board
from gui.table.director import Director

SIDE_MARGIN = 14


class TableDisplay(QWidget):
    """By itself it is the projector's view: large, and with nothing to press."""

    def __init__(self, director: Director, audience: Audience = Audience.CLASS) -> None:
        super().__init__()
        self.director, self.audience = director, audience
        self.board = Board(director.motion, audience.has_controls)
        self.board.setParent(self)
        self.board.large = True
        self.scoreboard = Scoreboard(self)
        director.shown_changed.connect(self.refresh)

    def colours(self) -> Palette:
        game = self.director.game
        return game.for_the_class(theme.palette) if self.audience.is_class else theme.palette

    def teachers_note(self) -> str:
        """What only the teacher may read."""
        return ""

    def refresh(self) -> None:
        view, game = self.director.shown, self.director.game
        if self.board.colours is not self.colours():
            self.board.colours = self.scoreboard.colours = self.colours()
            self.update()
        rules = view.state.rules
        worth_saying = rules.changed or self.audience.has_controls
        self.board.footer = game.words.rules_line(rules) if worth_saying else ""
        self.board.teachers_note = self.teachers_note()
        self.board.show_view(view, game.drawing_for(view))
        self.show_protocol(self.director.sheet)

    def show_protocol(self, sheet: Scoresheet) -> None:
        self.scoreboard.show_sheet(sheet, self.audience.sees_totals(sheet))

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
