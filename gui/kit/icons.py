"""Small line drawings for buttons, by their ids in resources/art/icons.svg."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from gui.kit.art import Part, render
from gui.kit.canvas import Canvas, Colour


def draw_icon(canvas: Canvas, rect: QRectF, icon: str, colour: Colour) -> None:
    canvas.save()
    canvas.translate(rect.center())
    canvas.scale(rect.height() / 20, rect.height() / 20)
    render(canvas, Part("icons", icon, QColor(colour).name()))
    canvas.restore()
