"""The chart at the finish: each player's running total, from 0, against an axis of points."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import count, pairwise

from PySide6.QtCore import QLineF, QRectF

from gui.kit.badges import colour_of, draw_badge
from gui.kit.canvas import LEFT, RIGHT, Canvas, square, text_width
from gui.kit.i18n import number, tr
from gui.kit.theme import Palette
from gui.table.result import ResultView

_LABEL_SIZE = 20
_TOTAL_SIZE = 24
_BADGE = 42
_BADGE_GAP = 14


@dataclass(frozen=True)
class TotalsChart:
    card: QRectF
    view: ResultView

    @cached_property
    def ticks(self) -> range:
        """The numbers on the axis. They include 0, and reach past every total."""
        lowest = min(0, *map(min, self.view.running_totals))
        highest = max(1, *map(max, self.view.running_totals))
        step = _round_step(highest - lowest, self.card.height() / 62)
        return range(lowest // step * step, highest + step, step)

    @cached_property
    def plot(self) -> QRectF:
        """The part of the card that the lines lie in."""
        axis = max(text_width(number(tick), _LABEL_SIZE) for tick in self.ticks)
        return self.card.adjusted(
            axis + 20, 50, -(_BADGE_GAP + _BADGE + self._total_width + 12), -38
        )

    @cached_property
    def _total_width(self) -> float:
        totals = (self.ticks[0], self.ticks[-1])
        return max(text_width(number(total), _TOTAL_SIZE, True) for total in totals)

    def point(self, rounds_played: float, total: float) -> tuple[float, float]:
        """Where a total lies. More is always higher, also when the lowest wins."""
        plot, low, high = self.plot, self.ticks[0], self.ticks[-1]
        x = plot.left() + plot.width() * rounds_played / self.view.state.rounds
        return x, plot.bottom() - plot.height() * (total - low) / (high - low)

    def draw_axes(self, canvas: Canvas, palette: Palette) -> None:
        card, plot = self.card, self.plot
        canvas.box(card, 18, palette.paper, palette.line)
        heading = QRectF(card.left() + 14, card.top() + 8, card.width() - 28, 26)
        unit = tr("Stars") if self.view.state.rules.scores_stars else tr("Points")
        canvas.small_print(heading, unit, _LABEL_SIZE, palette.ink, True, LEFT, wrap=False)
        for tick in self.ticks:
            _, y = self.point(0, tick)
            colour, width = (palette.ink, 2) if tick == 0 else (palette.line, 1)
            canvas.line(colour, width, (plot.left(), y), (plot.right(), y))
            label = QRectF(card.left(), y - 12, plot.left() - card.left() - 8, 24)
            canvas.small_print(label, number(tick), _LABEL_SIZE, palette.ink, False, RIGHT, False)
        canvas.line(palette.ink, 2, (plot.left(), plot.top()), (plot.left(), plot.bottom()))
        foot = QRectF(0, plot.bottom() + 9, 90, 24)
        foot.moveLeft(plot.left() - foot.width() / 2)
        canvas.small_print(foot, tr("Start"), _LABEL_SIZE, palette.ink, wrap=False)
        foot.translate(plot.width(), 0)
        canvas.small_print(foot, tr("Finish"), _LABEL_SIZE, palette.ink, wrap=False)

    def draw_lines(self, canvas: Canvas, palette: Palette, t: float) -> None:
        """The lines as far as they have grown at `t`, from 0 to 1, with a badge at each end."""
        view, played = self.view, t * self.view.state.rounds
        lines = [self._line(totals, played) for totals in view.running_totals]
        side = min(_BADGE, (self.plot.height() + 36) / len(lines))
        heights = _spread([line[-1][1] for line in lines], side, self.plot.bottom() + 6 - side / 2)
        # The winner is drawn last, and so on top.
        players = list(zip(view.players, view.running_totals, lines, heights, strict=False))[::-1]
        for player, _, line, _ in players:
            canvas.ink(None, colour_of(player.look), 6 if player.place == 1 else 4)
            for start, end in pairwise(line):  # One long polyline is several times slower.
                canvas.drawLine(QLineF(*start, *end))
        for player, totals, line, y in players:
            end_x, end_y = line[-1]
            badge = square(end_x + _BADGE_GAP + side / 2, y, side)
            # Thin and grey, so that the way to a badge is not read as points won or lost.
            canvas.line(palette.ink_soft, 1, (end_x, end_y), (badge.left(), y))
            canvas.disc(end_x, end_y, 6, colour_of(player.look), palette.paper, 1.5)
            draw_badge(canvas, badge, player.look)
            label = QRectF(badge.right() + 4, y - 14, self._total_width + 6, 28)
            total = number(totals[int(played)])
            canvas.small_print(label, total, _TOTAL_SIZE, palette.ink, True, LEFT, wrap=False)

    def _line(self, totals: tuple[int, ...], played: float) -> list[tuple[float, float]]:
        """The corners of a player's line. It may end between two rounds."""
        before, after = totals[math.floor(played)], totals[math.ceil(played)]
        corners = [self.point(round_, totals[round_]) for round_ in range(math.ceil(played))]
        return [*corners, self.point(played, before + (after - before) * (played % 1))]


def _round_step(span: int, most_steps: float) -> int:
    """The least of 1, 2, 5, 10, 20, 50 and so on that covers `span` in so many steps."""
    steps = (first * int(10**power) for power in count() for first in (1, 2, 5))
    return next(step for step in steps if span <= step * max(2, most_steps))


def _spread(heights: list[float], gap: float, bottom: float) -> list[float]:
    """`heights`, pushed down until they are `gap` apart, and then up until none is too low."""
    order, spread = sorted(range(len(heights)), key=heights.__getitem__), list(heights)
    for above, below in pairwise(order):
        spread[below] = max(spread[below], spread[above] + gap)
    for count_below, index in enumerate(reversed(order)):
        spread[index] = min(spread[index], bottom - count_below * gap)
    return spread
