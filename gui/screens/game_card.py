"""A game's large card on the start screen."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtWidgets import QSizePolicy

from engine.crazy.rows import Stunt
from engine.crazy.rules import CrazyRules
from engine.state import Rules
from gui.kit.canvas import LEFT, Canvas, square
from gui.kit.controls import Control
from gui.kit.cube import draw_flat_die
from gui.kit.i18n import tr
from gui.kit.icons import draw_icon
from gui.kit.theme import faded, px, text_px, theme
from gui.table.scenes.pictures import draw_picture


class GameCard(Control):
    def __init__(self, game: type[Rules], chosen: bool, on_click: Callable[[], object]) -> None:
        super().__init__(game.title, on_click)
        self._crazy = game is CrazyRules
        self._blurb = (
            tr("Nose on the table, yodel, throw blind! A party game from Sweden.")
            if self._crazy
            else tr("Pick dice, add and take away. A sums game from Norway.")
        )
        self.setAccessibleDescription(self._blurb)
        self.setCheckable(True)
        self.setChecked(chosen)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(300), px(140) + text_px(90))

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        palette, chosen = theme.palette, self.isChecked()
        rect = rect.adjusted(px(3), px(3), -px(3), -px(3))
        if chosen:
            canvas.box(rect, px(18), palette.paper, palette.accent, px(7))
        else:
            glow = faded(palette.on_table, 0.14 if self.underMouse() else 0.06)
            canvas.box(rect, px(18), glow, faded(palette.on_table, 0.5), px(2))
        ink = palette.ink if chosen else palette.on_table
        width = min(rect.width() * 0.4, px(200))
        picture = QRectF(rect.left() + px(18), 0, width, width * 0.75)
        picture.moveTop(rect.center().y() - picture.height() / 2)
        if self._crazy:
            draw_picture(canvas, picture, Stunt.YODEL, 0)
        else:
            _draw_sum(canvas, picture)
        words = rect.adjusted(width + px(36), px(18), -px(16), -px(14))
        split = words.height() * 0.4
        title = words.adjusted(0, 0, 0, split - words.height())
        canvas.text(title, self.caption, text_px(42), ink, True, LEFT, least=px(20))
        blurb = words.adjusted(0, split, 0, -px(10))
        canvas.text(blurb, self._blurb, text_px(19), ink, align=LEFT, wrap=True, least=px(13))
        if chosen:
            tick = square(rect.right() - px(22), rect.top() + px(22), px(20))
            canvas.disc(tick.center().x(), tick.center().y(), px(15), palette.accent)
            draw_icon(canvas, tick, "tick", palette.on_accent)


def _draw_sum(canvas: Canvas, rect: QRectF) -> None:
    canvas.save()
    canvas.translate(rect.topLeft())
    canvas.scale(rect.width() / 200, rect.width() / 200)
    canvas.box(QRectF(1, 1, 198, 148), 16, "#e3f0fb", "#c2d6e8", 1)
    for index, face in enumerate((6, 5, 2)):
        draw_flat_die(canvas, square(36 + 64 * index, 48, 40), face)
    canvas.text(square(68, 46, 30), "+", 28, "#08488f", bold=True)
    canvas.text(square(132, 46, 30), "−", 28, "#8a3000", bold=True)
    canvas.line("#1b1d22", 2.5, (16, 118), (184, 118))
    for tick in range(7):
        canvas.line("#1b1d22", 2, (28 + 24 * tick, 112), (28 + 24 * tick, 124))
    canvas.curve("#8a3000", 3, (148, 112), (136, 76), (124, 112), (112, 76), (100, 112))
    canvas.disc(100, 118, 8, "#ffd35c", "#1b1d22")
    canvas.restore()
