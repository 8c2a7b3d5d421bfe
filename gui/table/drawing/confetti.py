"""A burst of paper, in the colours of the cast."""

import math
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from gui.kit.badges import colour_of
from gui.kit.canvas import Canvas


def draw_confetti(canvas: Canvas, area: QRectF, t: float, pieces: int) -> None:
    """Draws the burst at time `t`. When that is 1, it has all fallen out of `area`."""
    chance, burst = Random(0), 1 - math.exp(-7 * t)
    canvas.save()
    canvas.setClipRect(area)
    upright = canvas.transform()
    for piece in range(pieces):
        angle, power = chance.uniform(-1.25, 1.25), chance.uniform(0.25, 1)
        sway = t * chance.uniform(10, 22) + piece
        x = area.width() * (0.5 + 0.56 * power * math.sin(angle) * burst) + 12 * math.sin(sway)
        y = area.height() * (0.62 - 0.72 * power * math.cos(angle) * burst + 1.2 * t * t)
        canvas.setTransform(upright)
        canvas.translate(area.left() + x, area.top() + y)
        canvas.rotate(sway * 30)
        tall = 2 + 8 * abs(math.sin(sway))
        canvas.fillRect(QRectF(-8, -tall / 2, 16, tall), QColor(colour_of(piece % 12)))
    canvas.restore()
