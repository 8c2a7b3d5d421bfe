"""Cuts a rectangle into smaller ones, to lay a drawing out."""

from PySide6.QtCore import QRectF


def columns(rect: QRectF, count: int, gap: float) -> list[QRectF]:
    """`rect` cut into equal boxes, side by side."""
    width = (rect.width() - gap * (count - 1)) / count
    lefts = (rect.left() + n * (width + gap) for n in range(count))
    return [QRectF(left, rect.top(), width, rect.height()) for left in lefts]


def rows(rect: QRectF, count: int, gap: float) -> list[QRectF]:
    """`rect` cut into equal boxes, one under the other."""
    height = (rect.height() - gap * (count - 1)) / count
    return [strip(rect, n * (height + gap), height) for n in range(count)]


def strip(rect: QRectF, top: float, height: float) -> QRectF:
    """A band across `rect`, `top` below its upper edge."""
    return QRectF(rect.left(), rect.top() + top, rect.width(), height)


def cut_top(rect: QRectF, height: float, gap: float = 0) -> tuple[QRectF, QRectF]:
    """`rect` in two: so much from its top, and what is left under a gap."""
    return strip(rect, 0, height), rect.adjusted(0, height + gap, 0, 0)
