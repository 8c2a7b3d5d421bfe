"""Draws a player's badge: their head on a disc of their colour, so that colour is never alone."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from gui.kit.art import render
from gui.kit.canvas import Canvas
from gui.kit.cast import Mood, character, head_parts
from gui.kit.sprites import stamp


def colour_of(look: int) -> str:
    return character(look).colour


def draw_badge(canvas: Canvas, rect: QRectF, look: int, mood: Mood = Mood.WAITS) -> None:
    """Draw the badge. Ears and antlers may reach a tenth beyond `rect`."""
    spill = rect.width() / 10
    whole = rect.adjusted(-spill, -spill, spill, spill)
    stamp(canvas, whole, ("badge", look, mood), partial(_draw, look=look, mood=mood))


def _draw(canvas: Canvas, rect: QRectF, look: int, mood: Mood) -> None:
    canvas.translate(rect.center())
    canvas.scale(rect.width() / 204, rect.width() / 204)
    canvas.disc(0, 0, 83, colour_of(look), QColor(colour_of(look)).darker(130), 4)
    canvas.translate(0, 14)
    render(canvas, *head_parts(look, mood.value))
