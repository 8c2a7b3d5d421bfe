"""Caches of drawings that are made once and then copied, since a frame has no time for more."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage

from gui.kit.canvas import Canvas

_MOST_BYTES = 24_000_000


class Sprites:
    """Keeps the `most` pictures that were used last, or fewer if they are very large.

    What is soon out of date, like a die as it has landed, needs a cache of its own: in a shared
    one it would fill the memory, and push out what is wanted again.
    """

    def __init__(self, most: int) -> None:
        self._most = most
        self._images: OrderedDict[Hashable, QImage] = OrderedDict()

    def stamp(
        self, canvas: Canvas, rect: QRectF, key: Hashable, draw: Callable[[Canvas, QRectF], object]
    ) -> None:
        """Do as `draw(canvas, rect)`, but keep the picture under `key` for the next time."""
        scale = canvas.deviceTransform().m11()
        pixels = (rect.size() * scale).toSize()
        key = key, pixels.width(), pixels.height()
        if pixels.isEmpty():
            return
        if key not in self._images:
            self._make_room()
            image = QImage(pixels, QImage.Format.Format_ARGB32_Premultiplied)
            image.fill(Qt.GlobalColor.transparent)
            with Canvas(image, scale) as own:
                draw(own, QRectF(QPointF(), rect.size()))
            self._images[key] = image
        self._images.move_to_end(key)
        # Between two pixels, its edges would differ from a part's repaint to the whole's.
        to_pixels = canvas.deviceTransform()
        corner = to_pixels.inverted()[0].map(QPointF(to_pixels.map(rect.topLeft()).toPoint()))
        canvas.drawImage(QRectF(corner, pixels.toSizeF() / scale), self._images[key])

    def _make_room(self) -> None:
        size = sum(image.sizeInBytes() for image in self._images.values())
        while len(self._images) >= self._most or size > _MOST_BYTES:
            size -= self._images.popitem(last=False)[1].sizeInBytes()


stamp = Sprites(256).stamp
"""For pictures that are wanted again and again, such as badges."""
