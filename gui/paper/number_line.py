"""An empty number line, for a pupil to draw the hops on."""

from PySide6.QtCore import QPointF, QRectF

from gui.kit.canvas import Canvas, square
from gui.kit.i18n import number
from gui.kit.number_line import reach
from gui.paper.pages import COLOURS


def draw_empty_line(canvas: Canvas, rect: QRectF, lowest: int = 0) -> None:
    """Draw the line along the foot of `rect`, with every number down to `lowest` at least."""
    draw_line_of(canvas, rect, reach([lowest]))


def draw_line_of(
    canvas: Canvas, rect: QRectF, values: range, size: int = 12, below_zero: str = COLOURS.negative
) -> dict[int, QPointF]:
    """Draw a line of `values` along the foot of `rect`. Returns where each stands on it."""
    y = rect.bottom() - 26
    pitch = rect.width() / len(values)
    canvas.line(COLOURS.ink, 1.4, (rect.left(), y), (rect.right(), y))
    feet = {value: QPointF(rect.left() + (n + 0.5) * pitch, y) for n, value in enumerate(values)}
    for value, foot in feet.items():
        x, landmark = foot.x(), value % 5 == 0
        tall = 7 if landmark else 4
        canvas.line(COLOURS.ink, 2.4 if value % 10 == 0 else 1.1, (x, y - tall), (x, y + tall))
        colour = below_zero if value < 0 else COLOURS.ink
        canvas.text(square(x, y + 17, pitch - 3), number(value), size, colour, bold=landmark)
    return feet
