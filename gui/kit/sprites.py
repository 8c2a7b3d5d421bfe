"""A cache of drawings that are made once and then copied, since a frame has no time for more."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage

from gui.kit.canvas import Canvas

_MOST_BYTES = 24_000_000


class _Sprites(OrderedDict[Hashable, QImage]):
    """The least recently used come first, and are dropped first."""

    size = 0

    def add(self, key: Hashable, image: QImage) -> None:
        self.size += image.sizeInBytes()
        while self and self.size > _MOST_BYTES:
            self.size -= self.popitem(last=False)[1].sizeInBytes()
        self[key] = image


_sprites = _Sprites()


def stamp(
    canvas: Canvas, rect: QRectF, key: Hashable, draw: Callable[[Canvas, QRectF], object]
) -> None:
    """Do as `draw(canvas, rect)`, but keep the picture under `key` for the next time."""
    scale = canvas.deviceTransform().m11()
    pixels = (rect.size() * scale).toSize()
    key = key, pixels.width(), pixels.height()
    if pixels.isEmpty():
        return
    if key not in _sprites:
        image = QImage(pixels, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with Canvas(image, scale) as own:
            draw(own, QRectF(QPointF(), rect.size()))
        _sprites.add(key, image)
    _sprites.move_to_end(key)
    canvas.drawImage(QRectF(rect.topLeft(), pixels.toSizeF() / scale), _sprites[key])
