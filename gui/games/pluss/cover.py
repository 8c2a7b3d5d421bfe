"""The picture of Pluss og minus on the start screen."""

from PySide6.QtCore import QRectF

from gui.kit.canvas import Canvas, square
from gui.kit.cube import draw_flat_die


def draw_cover(canvas: Canvas, rect: QRectF) -> None:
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
