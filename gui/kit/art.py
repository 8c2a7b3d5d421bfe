"""The artwork in resources/art: SVG files whose parts have ids, each drawn round its own origin."""

import math
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from gui.kit.canvas import Canvas, Colour
from resources import FOLDER

_PLACEHOLDER_BLUE = "#2f80c3"


class Part(NamedTuple):
    file: str
    id: str
    dye: str = _PLACEHOLDER_BLUE
    """The colour to draw in place of the placeholder blue."""


@lru_cache(maxsize=128)
def _renderer(file: str, dye: str) -> QSvgRenderer:
    text = (FOLDER / "art" / f"{file}.svg").read_text(encoding="utf-8")
    return QSvgRenderer(QByteArray(text.replace(_PLACEHOLDER_BLUE, dye).encode()))


@lru_cache(maxsize=1024)
def _bounds(part: Part) -> QRectF:
    return _renderer(part.file, part.dye).boundsOnElement(part.id)


def render(canvas: Canvas, *parts: Part) -> None:
    """Draw the parts as curves. That is sharpest but slow, so it suits what is drawn once."""
    for part in parts:
        _renderer(part.file, part.dye).render(canvas, part.id, _bounds(part))


def place(canvas: Canvas, *parts: Part) -> None:
    """Draw the parts from a cached picture, which is quick however the canvas is turned."""
    device = canvas.deviceTransform()
    # Sizes go in steps, so that a part that swells or shrinks is not drawn anew for each frame.
    step = math.ceil(3 * math.log2(max(0.01, math.hypot(device.m21(), device.m22()))))
    box, image = _picture(parts, 2 ** (step / 3))
    canvas.save()
    canvas.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    canvas.drawImage(box, image)
    canvas.restore()


@lru_cache(maxsize=160)
def _picture(parts: tuple[Part, ...], scale: float) -> tuple[QRectF, QImage]:
    box = QRectF()
    for part in parts:
        box = box.united(_bounds(part))
    margin = 2 + 2 / scale
    box.adjust(-margin, -margin, margin, margin)
    image = QImage((box.size() * scale).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with Canvas(image, scale) as canvas:
        canvas.translate(-box.topLeft())
        render(canvas, *parts)
    return QRectF(box.topLeft(), image.size().toSizeF() / scale), image


def draw_icon(canvas: Canvas, rect: QRectF, icon: str, colour: Colour) -> None:
    """Draw one of the small line drawings in resources/art/icons.svg, by its id."""
    canvas.save()
    canvas.translate(rect.center())
    canvas.scale(rect.height() / 20, rect.height() / 20)
    render(canvas, Part("icons", icon, QColor(colour).name()))
    canvas.restore()
