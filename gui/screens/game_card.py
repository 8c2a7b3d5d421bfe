"""A game's large card on the start screen."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QSizePolicy

from engine.rules import Rules
from gui.games.registry import ui_of
from gui.kit.art import draw_icon
from gui.kit.canvas import LEFT, Canvas, square
from gui.kit.controls import Control
from gui.kit.theme import px, text_px, theme
from gui.screens.faces import draw_card


class GameCard(Control):
    def __init__(
        self, game: Rules, chosen: bool, on_click: Callable[[], object], height: float
    ) -> None:
        super().__init__(game.title, on_click)
        self._ui = ui_of(game)
        self._blurb = self._ui.words.blurb()
        self.setAccessibleDescription(self._blurb)
        self.setCheckable(True)
        self.setChecked(chosen)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(px(height if theme.text == 1 else 210))

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        palette, ink = theme.palette, draw_card(canvas, rect, self)
        inner = rect.adjusted(px(18), px(8), -px(16), -px(10))
        picture, title, blurb = _side_by_side(inner) if theme.text == 1 else _blurb_below(inner)
        self._ui.draw_cover(canvas, picture)
        title_size = px(36 if theme.text == 1 else 54)
        canvas.text(title, self.caption, title_size, ink, True, LEFT, least=px(20))
        canvas.text(blurb, self._blurb, text_px(17), ink, align=LEFT, wrap=True, least=px(13))
        if self.isChecked():
            tick = square(rect.right() - px(22), rect.top() + px(22), px(20))
            canvas.disc(tick.center().x(), tick.center().y(), px(15), palette.accent)
            draw_icon(canvas, tick, "tick", palette.on_accent)


def _side_by_side(rect: QRectF) -> tuple[QRectF, QRectF, QRectF]:
    """Where the picture, the title and the blurb go: the words beside the picture."""
    width = min(rect.width() * 0.43, px(200), rect.height() / 0.75)
    picture = QRectF(rect.left(), rect.center().y() - width * 0.375, width, width * 0.75)
    left = picture.right() + px(18)
    title = QRectF(left, picture.top(), rect.right() - left, picture.height() * 0.46)
    return picture, title, QRectF(title.bottomLeft(), QPointF(rect.right(), picture.bottom()))


def _blurb_below(rect: QRectF) -> tuple[QRectF, QRectF, QRectF]:
    """The same for Large text, in which the blurb needs the card's whole width."""
    picture = QRectF(rect.left(), rect.top(), px(100), px(75))
    left = picture.right() + px(14)
    title = QRectF(left, rect.top(), rect.right() - px(22) - left, picture.height())
    return picture, title, QRectF(picture.bottomLeft(), rect.bottomRight())
