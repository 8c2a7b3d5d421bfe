"""A step as counters in two frames of ten."""

from PySide6.QtCore import QRectF

from engine.questions import Step
from gui.kit.canvas import Canvas
from gui.kit.number_line import sign_colour
from gui.kit.theme import Palette, faded

_COUNTERS = 20
_ACROSS = 5
_BETWEEN = 0.4
"""The gap between the frames, in cells."""


def fits_frames(step: Step) -> bool:
    """Whether the step stays between 0 and the 20 counters that two frames hold."""
    return not step.below_zero and max(step.start, step.result) <= _COUNTERS


def draw_ten_frames(canvas: Canvas, rect: QRectF, palette: Palette, step: Step) -> None:
    """Draw the step: added counters carry a plus, and those taken away are crossed out."""
    cell = min(rect.height() / 2, rect.width() / (2 * _ACROSS + _BETWEEN))
    left, top = rect.center().x() - cell * (_ACROSS + _BETWEEN / 2), rect.center().y() - cell
    colour, ink, radius = sign_colour(palette, step.change), palette.on_table, cell * 0.36
    for counter in range(_COUNTERS):
        frame, place = divmod(counter, 10)
        row, column = divmod(place, _ACROSS)
        box = QRectF(
            left + cell * (column + frame * (_ACROSS + _BETWEEN)), top + cell * row, cell, cell
        )
        canvas.box(box, 0, None, ink, 2)
        x, y, arm = box.center().x(), box.center().y(), radius * 0.5
        if counter < min(step.start, step.result):
            canvas.disc(x, y, radius, ink)
        elif counter < step.result:
            canvas.disc(x, y, radius, colour)
            canvas.line(palette.table, cell * 0.07, (x - arm, y), (x + arm, y))
            canvas.line(palette.table, cell * 0.07, (x, y - arm), (x, y + arm))
        elif counter < step.start:
            canvas.disc(x, y, radius, faded(colour, 0.2), colour, cell * 0.05)
            canvas.line(colour, cell * 0.08, (x - radius, y + radius), (x + radius, y - radius))
