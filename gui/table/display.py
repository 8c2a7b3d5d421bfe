"""A board with the scoreboard beside it, worked by mouse or finger."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from engine.sheet import Scoresheet
from gui.kit.theme import DESIGN_HEIGHT, Palette, theme
from gui.protocol.scoreboard import WIDTH, Scoreboard
from gui.system.audience import Audience
from gui.table.board import LEAST_WIDTH
from gui.table.director import Director
from gui.table.draft import Draft
from gui.table.dragging import DiceDragger
from gui.table.error_view import GuardedBoard
from gui.table.hotspots import Press
from gui.table.landing import Flick
from gui.table.stunt_input import StuntClicks
from gui.table.view import Intent

SIDE_MARGIN = 14
LEAST_DOUBLE_CLICK_MS = 500
"""Windows' usual interval. Where the desktop names none, Qt's own is too quick for a child."""


class TableDisplay(QWidget):
    """What the laptop's table and the projector's have in common."""

    def __init__(self, director: Director, audience: Audience) -> None:
        super().__init__()
        self.director, self.audience = director, audience
        self.board = GuardedBoard(director.motion)
        self.board.setParent(self)
        self.board.large = True
        self.scoreboard = Scoreboard(self)
        self._everyone = False
        self.board.chosen.connect(self._choose)
        self.board.clicked.connect(self._on_click)
        # Queued, since a failure may come in the middle of a repaint.
        self.board.failed.connect(director.show_error, Qt.ConnectionType.QueuedConnection)
        self._last_click: tuple[tuple[str, int], int] | None = None
        """The choice and the time of the latest click that counted."""
        dragger = self._dragger = DiceDragger(self.board)
        dragger.moved.connect(director.carry)
        dragger.rattled.connect(lambda: director.motion.sounded.emit("clack"))
        dragger.flicked.connect(self._flick)
        dragger.released.connect(director.put_back)
        StuntClicks(self.board, director, self._follows_a_click)
        director.shown_changed.connect(self.refresh)

    def colours(self) -> Palette:
        game = self.director.game
        in_class = self.audience.is_class or self.director.shown.state.everyone
        return game.for_the_class(theme.palette) if in_class else theme.palette

    def teachers_note(self) -> str:
        """What only the teacher may read."""
        return ""

    def refresh(self) -> None:
        """Shows what the director shows."""
        with self.board.catching_errors():
            self._show_view()

    def _show_view(self) -> None:
        view, game = self.director.shown, self.director.game
        if self.board.colours is not self.colours():
            self.board.colours = self.scoreboard.colours = self.colours()
            self.update()
        if view.state.everyone != self._everyone:
            self._everyone = view.state.everyone
            self.arrange()
        rules = view.state.rules
        worth_saying = rules.changed and not self._everyone  # There the goal is the headline.
        self.board.footer = game.words.rules_line(rules) if worth_saying else ""
        self.board.shows_controls = self.audience.has_controls
        self.board.teachers_note = self.teachers_note()
        self.board.show_view(view, game.drawing_for(view))
        self.show_protocol(self.director.sheet)

    def show_protocol(self, sheet: Scoresheet) -> None:
        self.scoreboard.show_sheet(sheet, self.audience.sees_totals(sheet))

    def side_width(self, unit: float) -> float:
        """The scoreboard's width. When everyone plays, the board itself shows the score."""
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
        """Notes how the latest press was made."""
        self.director.composer.pointing = not by_key

    def _choose(self, kind: str, index: int, press: Press) -> None:
        """One of `View.choices` was pressed."""
        director = self.director
        self.pressed(by_key=not press.is_click)
        view = director.shown if kind == "action" else director.view
        intent = view.choices().get((kind, index))
        # Two like digits on the pad are two quick clicks, and a raised button wants several.
        repeatable = isinstance(intent, Draft) and (kind != "action" or view.actions[index].raised)
        if press.is_click and self._is_second_click((kind, index), press) and not repeatable:
            director.confirm(None)
        elif kind == "action":
            director.confirm(intent)
        else:
            director.touch(intent)

    def _is_second_click(self, choice: tuple[str, int], click: Press) -> bool:
        """Whether it ends a double click. Qt alone misses one in which the pointer slips."""
        same_choice = self._last_click and self._last_click[0] == choice
        if click.is_double or (same_choice and self._follows_a_click(click.milliseconds)):
            return True
        self._last_click = choice, click.milliseconds
        return False

    def _follows_a_click(self, milliseconds: int) -> bool:
        """Whether this time is within a double click of the latest click that counted."""
        interval = QApplication.doubleClickInterval()
        if not self.director.pace.instant:
            interval = max(interval, LEAST_DOUBLE_CLICK_MS)
        return self._last_click is not None and 0 < milliseconds - self._last_click[1] < interval

    def _flick(self, flick: Flick) -> None:
        self.pressed(by_key=False)
        self.director.flick(flick)

    def _on_click(self, intent: Intent | None) -> None:
        self.pressed(by_key=False)
        if not self.director.shown.noise:  # To drum does not cut the throw short.
            self.director.confirm(intent)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()
        self.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(self.colours().table_edge))
