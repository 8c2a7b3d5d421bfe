"""The player's animal at full size: it speaks, rejoices at a right answer, and shows the way."""

import math
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from engine.pluss.goals import MOST_STARS
from gui.games.pluss.step_drawing import PRAISE_GREEN, PRAISE_INK, draw_praise
from gui.kit.canvas import Canvas, square, text_width
from gui.kit.cast import Mood, Pose, draw_figure
from gui.kit.stars import GOLD, draw_star, draw_stars_won
from gui.kit.theme import Palette, faded
from gui.table.flight import eased

_SPEECH_SIZE = 40
_BURST_STARS = 14
_OUTLINE = "#1b1d22"
_ARROW = (0, 0), (24, -24), (10, -24), (10, -44), (-10, -44), (-10, -24), (-24, -24)


def draw_bubble(
    canvas: Canvas, room: QRectF, palette: Palette, words: str, praising: bool, stars: int | None
) -> None:
    """Draw what the animal to the left of `room` says, under the `stars` that it has won."""
    if not words or room.isEmpty():
        return
    size = _SPEECH_SIZE * (1.3 if praising else 1)
    needed = max(text_width(line, size, bold=True) for line in words.splitlines()) + 48
    is_one_line = needed <= room.width() and "\n" not in words and stars is None
    bubble = QRectF(room.left(), 0, min(max(needed, 150), room.width()), room.height())
    bubble.setHeight(size * 1.36 + 30 if is_one_line else room.height())
    bubble.moveTop(room.center().y() - bubble.height() / 2)
    fill, ink = (PRAISE_GREEN, PRAISE_INK) if praising else (palette.paper, palette.ink)
    x, y = bubble.left() + 2, bubble.center().y()
    canvas.box(bubble.translated(2, 5), 22, faded("#000000", 0.25))
    canvas.box(bubble, 22, fill, palette.line, 1.5)
    canvas.polygon(fill, (x, y - 20), (x - 20, y - 18), (x, y + 6))
    inner = bubble.adjusted(14, 6, -14, -6)
    if stars is not None:
        row = QRectF(inner.left(), inner.top() + 2, inner.width(), inner.height() * 0.56)
        draw_stars_won(canvas, row, stars, MOST_STARS, faded(ink, 0.45))
        inner.setTop(row.bottom())
        size = max(30, canvas.floor)
    canvas.small_print(inner, words, size, ink, bold=True)


def draw_cheer(
    canvas: Canvas, home: QRectF, stage: QRectF, look: int, words: str, nth: int, t: float
) -> None:
    """The animal grows from `home` to fill `stage`, dances in a burst of stars, and goes back.

    `nth` counts the player's sums, so that no two running get the same dance.
    """
    out = eased(min(1, min(t, 1 - t) / 0.16))
    height = home.height() + (stage.height() * 0.84 - home.height()) * out
    x = home.center().x() + (stage.center().x() - home.center().x()) * out
    middle = QPointF(x, home.bottom() - 22 * out - height / 2)
    _draw_burst(canvas, middle, stage.height() * 0.62, t)
    pose, spin = _dance(nth, t)
    canvas.save()
    canvas.translate(middle)
    canvas.rotate(spin)
    draw_figure(canvas, square(0, 0, height), look, Mood.CHEERS.value.towards(pose, out))
    canvas.restore()
    draw_praise(canvas, QRectF(stage.left(), stage.bottom() - 44, stage.width(), 72), words, 48)


def _dance(nth: int, t: float) -> tuple[Pose, float]:
    """The pose at time `t`, and how far the figure has turned: jumps, a cartwheel or a sway."""
    cheering, beat = Mood.CHEERS.value, math.sin(4 * math.pi * t)
    match nth % 3:
        case 1:
            arms = 140 - 55 * abs(beat)
            return replace(cheering, lift=44 * abs(beat), left=arms, right=arms), 0
        case 2:
            return cheering, 360 * eased(min(1, max(0, (t - 0.2) / 0.55)))
    return replace(cheering, lean=13 * beat, left=100 + 45 * beat, right=100 - 45 * beat), 0


def _draw_burst(canvas: Canvas, middle: QPointF, radius: float, t: float) -> None:
    """Stars fly out over the upper half of a circle, and fade."""
    flown = 1 - (1 - t) ** 3
    canvas.setOpacity(min(1, (1 - t) / 0.25))
    for index in range(_BURST_STARS):
        angle = math.pi * (1.2 * index / (_BURST_STARS - 1) - 0.1)
        reach = radius * flown * (1.3 if index % 2 else 0.9)
        x, y = middle.x() + reach * math.cos(angle), middle.y() - 0.62 * reach * math.sin(angle)
        draw_star(canvas, square(x, y, (34 + 12 * (index % 3)) * flown))
    canvas.setOpacity(1)


class Pointed(NamedTuple):
    """What the animal points at."""

    ring: QRectF | None = None
    arrows: tuple[QRectF, ...] = ()


def draw_guide(canvas: Canvas, figure: QRectF, look: int, pointed: Pointed) -> None:
    """Draw the animal pointing, and the ring and the arrows that show at what."""
    way = reduce(QRectF.united, pointed.arrows, pointed.ring or QRectF()).center() - figure.center()
    raised = min(135, max(55, math.degrees(math.atan2(abs(way.x()), way.y()))))
    if way.x() < 0:
        pose = Pose(mouth="laugh", left=raised, tilt=-8, lean=-6)
    else:
        pose = Pose(mouth="laugh", right=raised, tilt=8, lean=6)
    draw_figure(canvas, figure, look, pose)
    if pointed.ring:
        canvas.box(pointed.ring.adjusted(-4, -4, 4, 4), 22, None, _OUTLINE, 8)
        canvas.box(pointed.ring.adjusted(-4, -4, 4, 4), 22, None, GOLD, 5)
    canvas.ink(GOLD, _OUTLINE, 2.5)
    for target in pointed.arrows:
        tip = QPointF(target.right() - min(target.width() / 2, 64), target.top() + 4)
        canvas.drawPolygon([tip + QPointF(*corner) for corner in _ARROW])
