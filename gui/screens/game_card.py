"""A game's large card on the start screen."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtWidgets import QSizePolicy

from engine.rules import Rules
from gui.games.registry import ui_of
from gui.kit.canvas import LEFT, Canvas, square
from gui.kit.controls import Control
from gui.kit.icons import draw_icon
from gui.kit.theme import faded, px, theme

LEAST_HEIGHT, MOST_HEIGHT = 160, 230


class GameCard(Control):
    """It takes the height that the rest of the page leaves. Under Large text it has no blurb."""

    def __init__(self, game: Rules, chosen: bool, on_click: Callable[[], object]) -> None:
        super().__init__(game.title, on_click)
        self._ui = ui_of(game)
        self._blurb = self._ui.words.blurb()
        self.setAccessibleDescription(self._blurb)
        self.setCheckable(True)
        self.setChecked(chosen)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMaximumHeight(px(MOST_HEIGHT))

    def sizeHint(self) -> QSize:
        return QSize(px(300), px(LEAST_HEIGHT))

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        palette, chosen = theme.palette, self.isChecked()
        rect = rect.adjusted(px(3), px(3), -px(3), -px(3))
        if chosen:
            canvas.box(rect, px(18), palette.paper, palette.accent, px(7))
        else:
            glow = faded(palette.on_table, 0.1 if self.underMouse() else 0.03)
            canvas.box(rect, px(18), glow, faded(palette.on_table, 0.5), px(2))
        ink = palette.ink if chosen else palette.on_table
        width = min(rect.width() * 0.4, px(200), (rect.height() - px(28)) / 0.75)
        picture = QRectF(rect.left() + px(18), 0, width, width * 0.75)
        picture.moveTop(rect.center().y() - picture.height() / 2)
        self._ui.draw_cover(canvas, picture)
        words = rect.adjusted(width + px(36), px(12), -px(16), -px(12))
        if theme.text > 1:
            canvas.text(words, self.caption, px(52), ink, True, LEFT, wrap=True, least=px(42))
        else:
            split = words.height() * 0.38
            title = words.adjusted(0, 0, 0, split - words.height())
            canvas.text(title, self.caption, px(42), ink, True, LEFT, least=px(20))
            blurb = words.adjusted(0, split, 0, 0)
            canvas.text(blurb, self._blurb, px(19), ink, align=LEFT, wrap=True, least=px(13))
        if chosen:
            tick = square(rect.right() - px(22), rect.top() + px(22), px(20))
            canvas.disc(tick.center().x(), tick.center().y(), px(15), palette.accent)
            draw_icon(canvas, tick, "tick", palette.on_accent)
