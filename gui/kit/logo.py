"""Draws Omkast's logo: its name, beside a die in mid-throw."""

from PySide6.QtCore import QRectF

from gui.kit.canvas import LEFT, Canvas
from gui.kit.cube import draw_cube, resting
from gui.kit.rotations import product, rotation
from gui.kit.theme import theme

TOSSED = product(rotation((1, -0.8, 0.25), 0.8), resting(5, -0.2))


def draw_logo(canvas: Canvas, rect: QRectF) -> None:
    height = rect.height()
    draw_cube(canvas, rect.left() + height / 2, rect.center().y(), height * 0.6, TOSSED)
    words = rect.adjusted(height * 1.15, 0, 0, 0)
    canvas.text(words, "Omkast", height * 0.74, theme.palette.on_table, bold=True, align=LEFT)


def draw_waiting_screen(canvas: Canvas, whole: QRectF) -> None:
    """What the projector shows when there is nothing for the class to see."""
    canvas.felt(whole, theme.palette)
    draw_logo(canvas, QRectF(whole.center().x() - 310, whole.center().y() - 75, 700, 150))
