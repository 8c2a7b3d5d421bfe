"""Each player's colour and symbol. The symbol is there so that colour never stands alone."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPolygonF

from gui.kit.canvas import Canvas

COLOURS = ("#0072b2", "#d55e00", "#f0e442", "#009e73", "#cc79a7", "#56b4e9", "#332288", "#3a3a3a")
"""After the colour-blind-safe sets of Okabe and Ito, and of Paul Tol."""
_DARK_SYMBOL = ("#f0e442", "#56b4e9", "#cc79a7")
LOOKS = len(COLOURS) ** 2


def colour_of(look: int) -> str:
    return COLOURS[look % len(COLOURS)]


def draw_badge(canvas: Canvas, rect: QRectF, look: int) -> None:
    colour, centre, radius = colour_of(look), rect.center(), rect.width() / 2
    dark = colour in _DARK_SYMBOL
    rim = QColor(colour).darker(135) if dark else QColor(colour).lighter(150)
    canvas.disc(centre.x(), centre.y(), radius * 0.96, colour, rim, radius * 0.08)
    canvas.save()
    canvas.translate(centre)
    canvas.scale(radius * 0.62, radius * 0.62)
    # Stepping on by one for each lap of the colours gives every look a pair of its own.
    symbol = _symbols()[(look + look // len(COLOURS)) % len(COLOURS)]
    canvas.fillPath(symbol, QColor("#1b1d22" if dark else "#ffffff"))
    canvas.restore()


def _polygon(*points: tuple[float, float]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*point) for point in points]))
    return path


def _round(radii: list[float]) -> list[tuple[float, float]]:
    step = math.tau / len(radii)
    return [(r * math.sin(n * step), -r * math.cos(n * step)) for n, r in enumerate(radii)]


@lru_cache
def _symbols() -> tuple[QPainterPath, ...]:
    heart = QPainterPath(QPointF(0, 0.95))
    heart.cubicTo(-1.7, -0.2, -0.6, -1.35, 0, -0.4)
    heart.cubicTo(0.6, -1.35, 1.7, -0.2, 0, 0.95)
    moon = QPainterPath(QPointF(0.3, -0.95))
    moon.cubicTo(-1.3, -0.9, -1.2, 1.3, 0.35, 0.92)
    moon.quadTo(0.7, 0.8, 0.9, 0.5)
    moon.cubicTo(0, 0.65, -0.4, -0.3, 0.3, -0.95)
    flower = QPainterPath()
    flower.setFillRule(Qt.FillRule.WindingFill)
    for x, y in [*_round([0.62] * 5), (0, 0)]:
        flower.addEllipse(QPointF(x, y), 0.36, 0.36)
    bolt = (0.35, -1.1), (-0.7, 0.18), (-0.1, 0.18), (-0.35, 1.1), (0.7, -0.2), (0.1, -0.2)
    crown = (-0.75, 0.65), (-0.95, -0.55), (-0.4, -0.05), (0, -0.85), (0.4, -0.05), (0.95, -0.55)
    return (
        _polygon(*_round([1.1, 0.48] * 5)),
        heart,
        moon,
        _polygon(*_round([1.05] * 3)),
        flower,
        _polygon(*_round([1.1, 0.8] * 2)),
        _polygon(*bolt),
        _polygon(*crown, (0.75, 0.65)),
    )
