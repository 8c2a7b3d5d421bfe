"""The win chances turn by turn: a line for each player, and one of them in front."""

from itertools import accumulate, groupby
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF

from gui.kit.badges import colour_of, draw_badge
from gui.kit.canvas import LEFT, RIGHT, Canvas, square, text_width
from gui.kit.i18n import percent
from gui.kit.theme import faded, theme

if TYPE_CHECKING:
    from engine.solver.review import Review

RIVALS = 5
"""So many other players get a colour and a badge. The rest are thin and grey."""
MOST_LINES = 30
SLANT = 50


class WinChart:
    def __init__(self, review: "Review", seat: int) -> None:
        self._review, self._seat = review, seat
        others = [each for each in review.players if each != seat]
        self._others = sorted(others, key=lambda each: -sum(self._chances(each).values()))

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        palette = theme.palette
        plot = rect.adjusted(58, 16, -16, -74 if self._slanted else -40)
        self._draw_rounds(canvas, plot)
        for chance in (0, 0.25, 0.5, 0.75, 1):
            y = plot.bottom() - chance * plot.height()
            canvas.line(faded(palette.ink, 0.25), 1, (plot.left(), y), (plot.right(), y))
            scale = QRectF(rect.left(), y - 10, 50, 20)
            canvas.text(scale, percent(chance), 15, palette.ink_soft, align=RIGHT)
        for seat in self._others[RIVALS:MOST_LINES]:
            canvas.line(faded(palette.ink, 0.3), 1, *self._points(seat, plot))
        marked = [*self._others[:RIVALS], self._seat]
        for seat in marked:
            points, width = self._points(seat, plot), 5 if seat == self._seat else 2
            # The ink under the colour keeps every line in sight on every paper.
            canvas.line(faded(palette.ink, 1 if seat == self._seat else 0.5), width + 1.5, *points)
            canvas.line(colour_of(self._look(seat)), width, *points)
        for seat in marked:
            if points := self._points(seat, plot):
                x, y = min(reversed(points), key=lambda point: point[1])
                draw_badge(canvas, square(x, y, 30 if seat == self._seat else 22), self._look(seat))

    @property
    def _slanted(self) -> bool:
        """Whether the rounds have names, which fit under the chart only at a slant."""
        return not self._review.end.rules.numbered

    def _look(self, seat: int) -> int:
        return self._review.end.look(seat)

    def _chances(self, seat: int) -> dict[int, float]:
        """A seat's win chance at each moment since the player joined."""
        moments = enumerate(self._review.moments)
        return {at: moment.chances[seat] for at, moment in moments if seat in moment.chances}

    def _x(self, moment: int, plot: QRectF) -> float:
        return plot.left() + plot.width() * moment / max(1, len(self._review.moments) - 1)

    def _points(self, seat: int, plot: QRectF) -> list[tuple[float, float]]:
        return [
            (self._x(at, plot), plot.bottom() - chance * plot.height())
            for at, chance in self._chances(seat).items()
        ]

    def _draw_rounds(self, canvas: Canvas, plot: QRectF) -> None:
        """A stripe for every other round, and as many of their names as there is room for."""
        start, free_from, ink = 0, 0.0, theme.palette.ink_soft
        rounds = groupby(accumulate((moment.round for moment in self._review.moments[1:]), max))
        for count, (round_, turns) in enumerate(rounds):
            stop = start + len(list(turns))
            left, right = self._x(start, plot), self._x(stop, plot)
            if count % 2 == 1:
                stripe = QRectF(left, plot.top(), right - left, plot.height())
                canvas.box(stripe, 0, theme.palette.band)
            name, middle, start = self._review.end.rules.row_name(round_), (left + right) / 2, stop
            if middle < free_from:
                continue
            canvas.save()
            canvas.translate(middle, plot.bottom() + 10)
            if self._slanted:
                canvas.rotate(-SLANT)
                canvas.text(QRectF(-78, -10, 78, 20), name, 14, ink, align=RIGHT)
            else:
                canvas.text(QRectF(-text_width(name, 17) / 2, 2, 40, 24), name, 17, ink, align=LEFT)
            canvas.restore()
            free_from = middle + (20 if self._slanted else 30)
