"""A QPainter that draws in design units, and whose text always fits its box."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFontMetricsF,
    QPaintDevice,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
)

from gui.kit.theme import Palette, faded, font

Colour = str | QColor
LEFT = Qt.AlignmentFlag.AlignLeft
CENTRE = Qt.AlignmentFlag.AlignHCenter
RIGHT = Qt.AlignmentFlag.AlignRight
_WRAP = Qt.TextFlag.TextWordWrap.value
_NARROWEST = 0.74
"""A line that may shrink no more is squeezed this far before any of it is left out."""
_UNCLIPPED = Qt.AlignmentFlag.AlignVCenter.value | Qt.TextFlag.TextDontClip.value


def pen(colour: Colour, width: float, dashed: bool = False) -> QPen:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def square(x: float, y: float, side: float) -> QRectF:
    """A square round a point."""
    return QRectF(x - side / 2, y - side / 2, side, side)


@lru_cache(maxsize=1024)
def text_width(text: str, size: float, bold: bool = False) -> float:
    return QFontMetricsF(font(round(size), bold)).horizontalAdvance(text)


@lru_cache(maxsize=1024)
def _fitted(
    text: str, size: int, least: int, bold: bool, width: float, height: float, wrap: bool
) -> tuple[str, int]:
    """The largest size at which `text` fits; at the least size, as much of it as fits."""

    def fits(text: str, size: int) -> bool:
        if text_width(text, size, bold) <= width and "\n" not in text:
            return True
        if not wrap:
            return False
        box = QFontMetricsF(font(size, bold)).boundingRect(QRectF(0, 0, width, 9999), _WRAP, text)
        # A line's box has more air above and below than its letters need.
        return box.width() <= width and box.height() <= height + size * 0.3

    while size > least and not fits(text, size):
        size = max(least, size - 1 - size // 24)
    if fits(text, size):
        return text, size
    if not wrap:
        width /= _NARROWEST
        if fits(text, size):
            return text, size
        # From the middle: names that begin alike often end differently.
        metrics = QFontMetricsF(font(size, bold))
        return metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, width), size
    while text and not fits(text + "…", size):
        text = text[:-1]
    return text + "…", size


class Canvas(QPainter):
    """A painter for `with Canvas(widget, unit) as canvas:`. No text is smaller than `floor`."""

    def __init__(self, device: QPaintDevice, unit: float = 1.0, floor: float = 0) -> None:
        super().__init__(device)
        self.floor = floor
        hints = QPainter.RenderHint
        self.setRenderHints(hints.Antialiasing | hints.TextAntialiasing)
        # Or Qt would take the direction from the first letter, which may be an Arabic name's.
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.scale(unit, unit)

    def __enter__(self) -> "Canvas":
        return self

    def text(
        self,
        rect: QRectF,
        text: str,
        size: float,
        colour: Colour,
        bold: bool = False,
        align: Qt.AlignmentFlag = CENTRE,
        wrap: bool = False,
        least: float = 0,
    ) -> None:
        """Draw plain text, shrunk to fit (to `least`, by default 60%) and only then shortened."""
        if not text:
            return
        size = max(size, self.floor)
        least = min(size, max(least or size * 0.6, self.floor))
        text, pixels = _fitted(
            text, round(size), round(least), bold, rect.width(), rect.height(), wrap
        )
        self.setFont(font(pixels, bold))
        self.setPen(QColor(colour))
        flags = align.value | _UNCLIPPED | (_WRAP if wrap else 0)
        needed = text_width(text, pixels, bold)
        if wrap or needed <= rect.width() or rect.width() <= 0:
            self.drawText(rect, flags, text)
            return
        self.save()
        self.translate(rect.topLeft())
        self.scale(rect.width() / needed, 1)
        self.drawText(QRectF(0, 0, needed, rect.height()), flags, text)
        self.restore()

    def sentence(
        self, rect: QRectF, text: str, size: float, colour: Colour, bold: bool = False
    ) -> None:
        """Draw a line that must be read whole. It shrinks below `floor` rather than lose a word."""
        if text_width(text, max(self.floor, size * 0.6), bold) * _NARROWEST <= rect.width():
            self.text(rect, text, size, colour, bold)
        else:
            self.small_print(rect, text, max(size, self.floor), colour, bold)

    def small_print(
        self,
        rect: QRectF,
        text: str,
        size: float,
        colour: Colour,
        bold: bool = False,
        align: Qt.AlignmentFlag = CENTRE,
        wrap: bool = True,
    ) -> None:
        """Draw text that the back row need not read, so that it may be smaller than `floor`."""
        floor, self.floor = self.floor, 0
        self.text(rect, text, size, colour, bold, align, wrap, least=size * (0.5 if wrap else 0.64))
        self.floor = floor

    def ink(
        self,
        fill: Colour | QBrush | None,
        border: Colour | None = None,
        width: float = 2,
        dashed: bool = False,
    ) -> None:
        """Set the brush and the pen for the shapes that follow."""
        if fill is None:
            self.setBrush(Qt.BrushStyle.NoBrush)
        else:
            self.setBrush(fill if isinstance(fill, QBrush) else QColor(fill))
        self.setPen(Qt.PenStyle.NoPen if border is None else pen(border, width, dashed))

    def box(
        self,
        rect: QRectF,
        radius: float,
        fill: Colour | None,
        border: Colour | None = None,
        width: float = 2,
        dashed: bool = False,
    ) -> None:
        self.ink(fill, border, width, dashed)
        self.drawRoundedRect(rect, radius, radius)

    def disc(
        self,
        x: float,
        y: float,
        radius: float,
        fill: Colour | None,
        border: Colour | None = None,
        width: float = 2,
    ) -> None:
        self.ink(fill, border, width)
        self.drawEllipse(QPointF(x, y), radius, radius)

    def line(self, colour: Colour, width: float, *points: tuple[float, float]) -> None:
        self.setPen(pen(colour, width))
        self.drawPolyline([QPointF(*point) for point in points])

    def polygon(self, fill: Colour, *points: tuple[float, float]) -> None:
        self.ink(fill)
        self.drawPolygon([QPointF(*point) for point in points])

    def curve(
        self, colour: Colour, width: float, *points: tuple[float, float], dashed: bool = False
    ) -> None:
        """Draw a curve: its first point, then a control point and an end point for each bend."""
        path = QPainterPath(QPointF(*points[0]))
        for control, end in zip(points[1::2], points[2::2], strict=True):
            path.quadTo(*control, *end)
        self.strokePath(path, pen(colour, width, dashed))

    def felt(self, rect: QRectF, palette: Palette) -> None:
        """Draw the table top, lit from above. Its sides fade to the colour that lies beside it."""
        self.fillRect(rect, QColor(palette.table_edge))
        if palette.table == palette.table_edge:
            return
        glow = QRadialGradient(0, 0, 1)
        for radius, opacity in ((0, 1), (0.35, 0.9), (0.7, 0.42), (0.9, 0.08), (1, 0)):
            glow.setColorAt(radius, faded(palette.table, opacity))
        self.save()
        self.translate(rect.center())
        self.scale(rect.width() * 0.52, rect.height() * 0.85)
        self.fillRect(QRectF(-1 / 1.04, -1 / 1.7, 2 / 1.04, 2 / 1.7), glow)
        self.restore()
