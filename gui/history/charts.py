"""The statistics as pictures. Every bar has its number beside it."""

import math
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF

from engine.store.statistics import Duel, running_mean
from gui.kit.badges import colour_of, draw_badge
from gui.kit.canvas import LEFT, RIGHT, Canvas, square
from gui.kit.i18n import decimal, number, tr
from gui.kit.theme import theme

LINE_HEIGHT = 30
DUEL_HEIGHT = 58
TREND_GAMES = 100
TREND_SPAN = 5
_COLUMN_WIDTH = 440


def draw_trend(canvas: Canvas, rect: QRectF, totals: Sequence[int], player_look: int) -> None:
    """The latest games as dots, with a line through the mean of the last few."""
    palette, shown = theme.palette, list(totals[-TREND_GAMES:])
    means = running_mean(list(totals[-TREND_GAMES - TREND_SPAN :]), TREND_SPAN)[-len(shown) :]
    ticks = round_ticks(min(*shown, *means), max(*shown, *means))
    plot = rect.adjusted(52, 12, -4, -34)

    def y_of(value: float) -> float:
        return plot.bottom() - (value - ticks[0]) / (ticks[-1] - ticks[0]) * plot.height()

    for tick in ticks:
        y = y_of(tick)
        canvas.line(palette.line, 1 if tick else 2, (plot.left(), y), (plot.right(), y))
        canvas.text(QRectF(0, y - 10, 44, 20), number(tick), 14, palette.ink_soft, align=RIGHT)
    xs = [plot.left() + (index + 0.5) / len(shown) * plot.width() for index in range(len(shown))]
    canvas.line(palette.ink, 2.5, *zip(xs, map(y_of, means), strict=True))
    radius = max(3, min(7, plot.width() / len(shown) / 2))
    for x, total in zip(xs, shown, strict=True):
        canvas.disc(x, y_of(total), radius, colour_of(player_look), palette.ink, 1)
    foot = QRectF(plot.left(), rect.bottom() - 22, plot.width(), 22)
    first = tr("Game {number}", number=len(totals) - len(shown) + 1)
    canvas.text(foot, first, 14, palette.ink_soft, align=LEFT)
    canvas.text(foot, tr("Latest"), 14, palette.ink_soft, align=RIGHT)


def round_ticks(low: float, high: float) -> range:
    """A few round numbers that reach past both ends."""
    steps = (step * 10**power for power in range(9) for step in (1, 2, 5))
    step = next(each for each in steps if each * 4 >= high - low)
    return range(math.ceil(low / step - 1) * step, math.floor(high / step + 1) * step + 1, step)


def draw_duels(canvas: Canvas, rect: QRectF, duels: Sequence[Duel]) -> None:
    """One bar a rival: the games ahead, level and behind, from left to right."""
    palette = theme.palette
    for index, duel in enumerate(duels):
        top = rect.top() + index * DUEL_HEIGHT
        draw_badge(canvas, square(12, top + 13, 24), duel.look)
        words = QRectF(32, top, rect.width() - 32, 26)
        canvas.text(words.adjusted(0, 0, -150, 0), duel.rival, 17, palette.ink, True, LEFT)
        counts = duel.ahead, duel.level, duel.behind
        canvas.text(words, " – ".join(map(str, counts)), 17, palette.ink, True, RIGHT)
        x = 1.0
        for count, fill in zip(counts, (palette.positive, palette.line, None), strict=True):
            width = (rect.width() - 2) * count / sum(counts)
            if count:
                canvas.box(QRectF(x, top + 30, width, 15), 4, fill, palette.ink, 1.2)
            x += width


def row_columns(width: float) -> int:
    """How many columns of rows fit in `width`."""
    return 2 if width >= 2 * _COLUMN_WIDTH else 1


def draw_rows(
    canvas: Canvas,
    rect: QRectF,
    own: Mapping[str, float],
    perfect: Mapping[str, float],
    player_look: int,
) -> None:
    """A bar for each row's mean, and a mark where perfect play's lies."""
    palette, lines = theme.palette, round(rect.height() / LINE_HEIGHT)
    columns = math.ceil(len(own) / lines)
    width = (rect.width() - 30 * (columns - 1)) / columns
    values = [0, *own.values(), *perfect.values()]
    low, span = min(values), max(values) - min(values) or 1
    for index, (name, mean) in enumerate(own.items()):
        line = QRectF(
            index // lines * (width + 30), index % lines * LINE_HEIGHT, width, LINE_HEIGHT
        )
        if index % lines % 2 == 0:
            canvas.box(line, 6, palette.band)
        canvas.text(line.adjusted(8, 0, 120 - width, 0), name, 16, palette.ink, align=LEFT)
        canvas.text(line.adjusted(0, 0, -72, 0), decimal(mean), 16, palette.ink, True, RIGHT)
        scale, y = (width - 262) / span, line.center().y()
        zero = line.left() + 126 - low * scale
        bar = QRectF(zero, y - 7, mean * scale, 14).normalized()
        canvas.box(bar, 0, colour_of(player_look), palette.ink, 1)
        if name in perfect:
            _draw_mark(canvas, zero + perfect[name] * scale, y)
            figure = f"({decimal(perfect[name])})"
            canvas.text(line.adjusted(0, 0, -8, 0), figure, 15, palette.ink_soft, align=RIGHT)


def _draw_mark(canvas: Canvas, x: float, y: float) -> None:
    for colour, reach in ((theme.palette.paper, 8), (theme.palette.ink, 6)):
        canvas.polygon(colour, (x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y))
