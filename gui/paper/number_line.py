"""An empty number line, for a pupil to draw the hops on."""

from PySide6.QtCore import QRectF

from gui.kit.canvas import Canvas, square
from gui.kit.i18n import number
from gui.paper.pages import INK


def draw_empty_line(canvas: Canvas, rect: QRectF, lowest: int = 0) -> None:
    """From 0 to 20 along the foot of `rect`.

    It grows to the left to hold `lowest`: by fives, so that its end gives no answer away."""
    values = range(min(0, lowest // 5 * 5), 21)
    y = rect.bottom() - 26
    pitch = rect.width() / len(values)
    canvas.line(INK.ink, 1.4, (rect.left(), y), (rect.right(), y))
    for place, value in enumerate(values):
        x = rect.left() + (place + 0.5) * pitch
        landmark = value % 5 == 0
        reach = 7 if landmark else 4
        canvas.line(INK.ink, 2.4 if value in (0, 10) else 1.1, (x, y - reach), (x, y + reach))
        colour = INK.negative if value < 0 else INK.ink
        canvas.text(square(x, y + 17, pitch - 3), number(value), 12, colour, bold=landmark)
