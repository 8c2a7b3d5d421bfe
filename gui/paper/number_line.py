"""An empty number line, for a pupil to draw the hops on."""

from PySide6.QtCore import QRectF

from gui.kit.canvas import Canvas, square
from gui.kit.i18n import number
from gui.kit.number_line import reach
from gui.paper.pages import INK


def draw_empty_line(canvas: Canvas, rect: QRectF, lowest: int = 0) -> None:
    """Draw the line along the foot of `rect`, with every number down to `lowest` at least."""
    values = reach([lowest])
    y = rect.bottom() - 26
    pitch = rect.width() / len(values)
    canvas.line(INK.ink, 1.4, (rect.left(), y), (rect.right(), y))
    for place, value in enumerate(values):
        x = rect.left() + (place + 0.5) * pitch
        landmark = value % 5 == 0
        tall = 7 if landmark else 4
        canvas.line(INK.ink, 2.4 if value in (0, 10) else 1.1, (x, y - tall), (x, y + tall))
        colour = INK.negative if value < 0 else INK.ink
        canvas.text(square(x, y + 17, pitch - 3), number(value), 12, colour, bold=landmark)
