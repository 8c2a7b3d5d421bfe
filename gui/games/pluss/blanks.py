"""Sums with blanks to write in, and the small pictures on a sheet. All is black line art."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from engine.pluss.tasks import DIE, NUMBER, OPERATOR, RELATION
from gui.kit.canvas import Canvas, square, text_width

BLACK = "#000000"
GREY = "#666666"
"""As pale as a photocopier can be trusted with."""
CARRIED = "…"
"""A blank for the answer of the sum above."""
_BLANKS = (NUMBER, DIE, CARRIED, OPERATOR, RELATION)
_TYPE = 0.6
"""The size of figures, in sides of a box."""


def typeset(symbols: Sequence[str]) -> str:
    """The symbols of a task as text, with real minus signs."""
    return " ".join(symbols).replace("-", "−")


def draw_sum(canvas: Canvas, rect: QRectF, text: str, side: float = 40) -> list[QRectF]:
    """Draw a sum in the notation of `Task`, in the middle of `rect`. Returns each symbol's box.

    Its blanks are `side` high, or less if the sum would be too long.
    """
    symbols = typeset(text.split()).split()
    widths = [_width(symbol) for symbol in symbols]
    side = min(side, rect.width() / sum(widths))
    left, boxes = rect.center().x() - side * sum(widths) / 2, []
    for symbol, width in zip(symbols, widths, strict=True):
        boxes.append(QRectF(left, rect.center().y() - side / 2, side * width, side))
        draw_symbol(canvas, boxes[-1], symbol)
        left += side * width
    return boxes


def _width(symbol: str) -> float:
    """In sides of a box."""
    if symbol in "+−=":
        return 0.62
    return 1 if symbol in _BLANKS else text_width(symbol, 100, True) / 100 * _TYPE + 0.1


def draw_symbol(canvas: Canvas, box: QRectF, symbol: str) -> None:
    """Draw a figure, a sign or a blank. Each kind of blank has its own shape."""
    side = box.height()
    if symbol == DIE:
        canvas.box(box.adjusted(1, 1, -1, -1), side * 0.26, None, BLACK, side * 0.06)
    elif symbol in (NUMBER, CARRIED):
        canvas.box(box, 0, None, BLACK, 1, dashed=symbol == CARRIED)
    elif symbol in (OPERATOR, RELATION):
        canvas.disc(box.center().x(), box.center().y(), side * 0.42, None, BLACK, 1)
    else:
        canvas.text(box, symbol, side * _TYPE, BLACK, bold=True)


def draw_arrow(canvas: Canvas, answer: QRectF, carried: QRectF) -> None:
    """Show that an answer begins the sum below it."""
    start, end = answer.center().x(), carried.center().x()
    y, tip = answer.bottom() + 6, carried.top() + 3
    canvas.line(GREY, 1.2, (start, answer.bottom()), (start, y), (end, y), (end, tip - 4))
    canvas.polygon(GREY, (end - 4, tip - 7), (end + 4, tip - 7), (end, tip))


def draw_face(canvas: Canvas, box: QRectF, troll: bool) -> None:
    """Draw a child's face, or the troll's."""
    canvas.save()
    canvas.translate(box.center())
    canvas.scale(box.height() / 50, box.height() / 50)
    if troll:
        hair = (-14, -6), (-17, -22), (-8, -16), (-5, -27), (1, -18), (8, -26), (9, -16), (18, -20)
        canvas.polygon(BLACK, *hair, (14, -6))
        for side in (-1, 1):
            canvas.line(BLACK, 1.6, (side * 16, -3), (side * 28, -9), (side * 24, 5), (0, 14))
    canvas.disc(0, 4, 18, "#ffffff", BLACK, 1.6)
    canvas.curve(BLACK, 1.6, (-9, 12), (0, 20), (9, 12))
    for side in (-1, 1):
        canvas.disc(side * 7, -1, 2, BLACK)
        if troll:
            canvas.polygon(BLACK, (side * 9, 13), (side * 8.5, 7), (side * 5, 15))
    if troll:
        canvas.ink(None, BLACK, 1.4)
        canvas.drawEllipse(QPointF(0, 6), 4, 5)
    else:
        canvas.curve(BLACK, 1.6, (-17, -2), (-2, -3), (4, -12), (8, -4), (17, -2))
    canvas.restore()


def draw_paw(canvas: Canvas, box: QRectF) -> None:
    x, y, side = box.center().x(), box.center().y(), box.height()
    canvas.box(square(x, y + side * 0.2, side * 0.52), side * 0.22, BLACK)
    for across, up in ((-0.38, 0.1), (-0.15, 0.3), (0.15, 0.3), (0.38, 0.1)):
        canvas.disc(x + side * across, y - side * up, side * 0.125, BLACK)
