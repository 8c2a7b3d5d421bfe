"""The picture of Pluss og minus on the start screen."""

from dataclasses import replace

from PySide6.QtCore import QRectF

from gui.kit.art import Part, render
from gui.kit.canvas import Canvas
from gui.kit.cast import ANIMALS, Mood, draw_figure


def draw_cover(canvas: Canvas, rect: QRectF) -> None:
    canvas.save()
    canvas.translate(rect.topLeft())
    canvas.scale(rect.width() / 344, rect.width() / 344)
    render(canvas, Part("number-line", "cover"))
    hop = replace(Mood.CHEERS.value, lean=10)
    draw_figure(canvas, QRectF(150, 10, 190, 186), list(ANIMALS).index("hare"), hop)
    canvas.restore()
