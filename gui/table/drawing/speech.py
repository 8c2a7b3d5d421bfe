"""A troll that pops up, says its line in a bubble, and then stands still while it is read."""

import math
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF

from gui.kit.canvas import Canvas
from gui.kit.cast import Pose, draw_figure
from gui.kit.sprites import stamp
from gui.kit.theme import Palette
from gui.table.flight import eased
from gui.table.view import Speech

TALKING = 0.3
"""The share of its clip for which the troll moves."""
_RISEN = 0.05
_TAIL = 26
_TYPE = 40


def draw_speech(canvas: Canvas, room: QRectF, palette: Palette, speech: Speech, t: float) -> None:
    """Draws the troll with its bubble beside it, or above it in a room that is tall."""
    figure, bubble = QRectF(room), room.adjusted(0, 8, -8, -8)
    is_tall = room.height() > room.width() * 0.7
    if is_tall:
        figure.setTop(room.top() + room.height() * 0.5)
        bubble.setBottom(figure.top())
    else:
        figure.setWidth(min(room.height() * 0.9, room.width() * 0.36))
        bubble.setLeft(figure.right() - 8)
        bubble.setHeight(min(bubble.height(), 200))
    risen = eased(t / _RISEN)
    canvas.save()
    canvas.setClipRect(room)
    figure.translate(0, figure.height() * (1 - risen))
    draw_figure(canvas, figure.adjusted(0, 8, 0, 0), speech.look, _pose(speech, t / TALKING))
    canvas.setOpacity(risen)
    draw = partial(draw_bubble, palette=palette, words=speech.words, points_down=is_tall)
    stamp(canvas, bubble, (speech.words, palette, is_tall), draw)
    canvas.restore()


def _pose(speech: Speech, t: float) -> Pose:
    """It wags its head and its mouth goes. At 1 it is in its mood's own pose."""
    pose, beat = speech.mood.value, math.sin(5 * math.pi * t)
    if t >= 1:
        return pose
    mouth = "round" if math.sin(12 * math.pi * t) > 0 else "laugh"
    return replace(pose, mouth=mouth, tilt=pose.tilt + 7 * beat, lift=5 * abs(beat))


def draw_bubble(
    canvas: Canvas, rect: QRectF, palette: Palette, words: str, points_down: bool
) -> None:
    """Draws a speech bubble, whose tail points down or else to the left."""
    box = rect.adjusted(2, 2, -2, -2)
    if points_down:
        box.setBottom(box.bottom() - _TAIL)
        x, y = box.center().x(), box.bottom()
        tail, inside = ((x - 44, y), (x - 14, y + _TAIL), (x - 8, y)), (x - 26, y - 20)
    else:
        box.setLeft(box.left() + _TAIL)
        x, y = box.left(), box.center().y()
        tail, inside = ((x, y - 14), (x - _TAIL, y + 16), (x, y + 20)), (x + 20, y)
    canvas.box(box, 28, palette.paper, palette.ink, 3)
    canvas.polygon(palette.paper, *tail, inside)
    canvas.line(palette.ink, 3, *tail)
    canvas.small_print(box.adjusted(16, 8, -16, -8), words, _TYPE, palette.ink, bold=True)
