"""Golden stars: what a round scores under a target."""

import math

from PySide6.QtCore import QPointF, QRectF

from gui.kit.canvas import Canvas, Colour, square

GOLD = "#ffc933"
_RIM = "#7a5200"


def draw_star(
    canvas: Canvas, box: QRectF, outline: Colour | None = None, fill: Colour | None = None
) -> None:
    """Draw a star that fills `box`. With an `outline` it is empty, or has the `fill`."""
    side, corners = min(box.width(), box.height()), []
    for corner in range(10):
        angle, radius = corner * math.pi / 5, side * (0.26 if corner % 2 else 0.5)
        offset = QPointF(radius * math.sin(angle), side * 0.05 - radius * math.cos(angle))
        corners.append(box.center() + offset)
    canvas.ink(fill if outline else GOLD, outline or _RIM, max(1, side * 0.04))
    canvas.drawPolygon(corners)


def star_boxes(rect: QRectF, count: int) -> list[QRectF]:
    """The places of a row of stars in the middle of `rect`, as large as it allows."""
    side, middle = min(rect.height(), rect.width() / count), rect.center()
    first = middle.x() - (count - 1) / 2 * side
    return [square(first + index * side, middle.y(), side) for index in range(count)]


def draw_stars_won(canvas: Canvas, rect: QRectF, won: int, most: int, outline: Colour) -> None:
    """Draw a row of `most` stars. Those that are not won have only an outline."""
    for index, box in enumerate(star_boxes(rect, most)):
        draw_star(canvas, box, None if index < won else outline)
