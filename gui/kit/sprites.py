"""Drawings that are made once and then only copied: frames have no time for more."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage

from gui.kit.canvas import Canvas

_MOST_PIXELS = 3_000_000
_sprites: OrderedDict[Hashable, QImage] = OrderedDict()


def stamp(
    canvas: Canvas,
    rect: QRectF,
    key: Hashable,
    draw: Callable[[Canvas, QRectF], object],
    size: QSizeF | None = None,
) -> None:
    """Like `draw(canvas, rect)`, for a drawing that `key` names. It is made at the screen's own
    resolution; with a `size` it is made at that size and stretched, which only suits movement."""
    scale = canvas.deviceTransform().m11()
    whole = QRectF(QPointF(), size or rect.size())
    pixels = (whole.size() * scale).toSize()
    key = key, pixels.width(), pixels.height()
    if pixels.isEmpty():
        return
    if key not in _sprites:
        while sum(each.width() * each.height() for each in _sprites.values()) > _MOST_PIXELS:
            _sprites.popitem(last=False)
        _sprites[key] = QImage(pixels, QImage.Format.Format_ARGB32_Premultiplied)
        _sprites[key].fill(Qt.GlobalColor.transparent)
        with Canvas(_sprites[key], scale) as own:
            draw(own, whole)
    _sprites.move_to_end(key)
    if size is None:
        rect = QRectF(rect.topLeft(), pixels.toSizeF() / scale)
    canvas.drawImage(rect, _sprites[key], QRectF(_sprites[key].rect()))
