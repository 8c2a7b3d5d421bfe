"""A board with the scoreboard beside it, worked by mouse or finger."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from engine.sheet import Scoresheet
from gui.kit.theme import DESIGN_HEIGHT, Palette, theme
from gui.protocol.scoreboard import WIDTH, Scoreboard
from gui.system.audience import Audience
from gui.table.board import LEAST_WIDTH, Board
from gui.table.director import Director
from gui.table.draft import Draft
from gui.table.hand import Hand
from gui.table.hotspots import Press
from gui.table.view import Intent

SIDE_MARGIN = 14


class TableDisplay(QWidget):
    """What the laptop's table and the projector's have in common."""

    def __init__(self, director: Director, audience: Audience) -> None:
        super().__init__()
        self.director, self.audience = director, audience
        self.board = Board(director.motion)
        self.board.setParent(self)
        self.board.large = True
        self.scoreboard = Scoreboard(self)
        self._everyone = False
        self.board.chosen.connect(self._choose)
        self.board.clicked.connect(self._on_click)
        hand = Hand(self.board)
        hand.moved.connect(director.carry)
        hand.rattled.connect(lambda: director.motion.sounded.emit("clack"))
        hand.flicked.connect(self._flick)
        hand.put_back.connect(director.put_back)
        self._hand = hand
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
        if view.state.everyone != self._everyone:
            self._everyone = view.state.everyone
            self.arrange()
        rules = view.state.rules
        worth_saying = rules.changed or self.audience.has_controls
        self.board.footer = game.words.rules_line(rules) if worth_saying else ""
        self.board.shows_controls = self.audience.has_controls
        self.board.teachers_note = self.teachers_note()
        self.board.show_view(view, game.drawing_for(view))
        self.show_protocol(self.director.sheet)

    def show_protocol(self, sheet: Scoresheet) -> None:
        self.scoreboard.show_sheet(sheet, self.audience.sees_totals(sheet))

    def side_width(self, unit: float) -> float:
        """When everyone plays, the board itself shows how the class is doing."""
        return 0 if self._everyone else WIDTH * unit

    def place_side(self, side: QRect) -> None:
        self.scoreboard.setGeometry(side)
        self.scoreboard.setVisible(self.audience.is_class and not self._everyone)

    def arrange(self) -> None:
        unit = min(self.height() / DESIGN_HEIGHT, self.width() / (LEAST_WIDTH + 305)) or 1
        width = round(self.side_width(unit))
        margin = round(SIDE_MARGIN * unit) if width else 0
        self.scoreboard.unit = unit
        self.board.setGeometry(0, 0, self.width() - width - margin, self.height())
        self.place_side(QRect(self.board.width(), margin, width, self.height() - 2 * margin))

    def pressed(self, by_key: bool) -> None:
        self.director.pointing = not by_key

    def _choose(self, kind: str, index: int, press: Press) -> None:
        director = self.director
        self.pressed(by_key=press is Press.KEY)
        intent = (
            (director.shown if kind == "action" else director.view).choices().get((kind, index))
        )
        # Two of a kind on the pad are two quick clicks, and both are meant.
        if press is Press.SECOND_CLICK and kind != "pad" and not isinstance(intent, Draft):
            director.confirm(None)
        elif kind == "action":
            director.confirm(intent)
        else:
            director.touch(intent)

    def _flick(self, aim: float) -> None:
        self.pressed(by_key=False)
        self.director.flick(aim)

    def _on_click(self, intent: Intent | None) -> None:
        self.pressed(by_key=False)
        self.director.confirm(intent)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()
        self.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(self.colours().table_edge))
