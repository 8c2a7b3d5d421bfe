"""The game as a race: a line for each player, and whoever is ahead is on top."""

from itertools import pairwise

from PySide6.QtCore import QLineF, QRectF

from gui.kit.badges import colour_of, draw_badge
from gui.kit.canvas import LEFT, RIGHT, Canvas, square
from gui.kit.i18n import number, tr
from gui.kit.theme import Palette, faded
from gui.table.result import ResultView

_MOST_STROKES = 30


def _plot(card: QRectF) -> QRectF:
    return card.adjusted(22, 30, -104, -52)


def draw_track(canvas: Canvas, card: QRectF, palette: Palette, view: ResultView) -> None:
    plot, rounds = _plot(card), view.state.rounds
    canvas.box(card, 18, palette.paper, palette.line)
    step = plot.width() / rounds
    for round_ in range(0, rounds, 2):
        stripe = QRectF(plot.left() + round_ * step, card.top() + 12, step, plot.height() + 38)
        canvas.box(stripe, min(6, step / 2), faded(palette.band, 0.7))


def draw_race(canvas: Canvas, card: QRectF, palette: Palette, view: ResultView, t: float) -> None:
    """As far as it has come at `t`, from 0 to 1."""
    plot, rules, rounds = _plot(card), view.state.rules, view.state.rounds
    done = min(int(t * rounds), rounds - 1)
    share, lines = t * rounds - done, []
    for heights in _heights(view):
        points = [
            (plot.left() + plot.width() * n / rounds, plot.bottom() - plot.height() * height)
            for n, height in enumerate(heights[: done + 2])
        ]
        (x, y), (next_x, next_y) = points[-2:]
        lines.append([*points[:-1], (x + (next_x - x) * share, y + (next_y - y) * share)])
    side = min(44, (plot.height() + 30) / len(lines))
    heads = _apart([line[-1][1] for line in lines], side * 0.96, plot.bottom() + 6)
    runners = list(zip(view.players, view.race, lines, heads, strict=False))[::-1]
    for who, _, line, y in runners:
        # Stroke by stroke: a long crooked line is several times slower to draw.
        corners = [*line[: -1 : 1 + rounds // _MOST_STROKES], line[-1]]
        canvas.ink(None, colour_of(who.look), 6 if who.place == 1 else 4)
        for start, end in pairwise([*corners, (line[-1][0] + 10 + side / 2, y)]):
            canvas.drawLine(QLineF(*start, *end))
    for who, totals, line, y in runners:
        head = square(line[-1][0] + 10 + side / 2, y, side)
        draw_badge(canvas, head, who.look)
        score = QRectF(head.right() + 4, y - 14, 84 - side, 28)
        total = number(totals[int(t * rounds)])
        canvas.small_print(score, total, 22, palette.ink, True, LEFT, wrap=False)
    foot = QRectF(plot.left(), card.bottom() - 30, plot.width(), 24)
    row = tr("Round {round} of {rounds}", round=done + 1, rounds=rounds)
    canvas.small_print(foot, tr("Start"), 17, palette.ink_soft, align=LEFT)
    now = tr("Finish") if t == 1 else row if rules.numbered else rules.row_name(done)
    canvas.small_print(foot, now, 17, palette.ink_soft, align=RIGHT)


def _heights(view: ResultView) -> list[list[float]]:
    """From 0 to 1. Totals rise together, so it is the distance from their mean that is shown."""
    alone, way = len(view.race) == 1, -1 if view.state.rules.lowest_wins else 1
    means = [0 if alone else sum(totals) / len(totals) for totals in zip(*view.race, strict=True)]
    gaps = [[way * (a - b) for a, b in zip(totals, means, strict=True)] for totals in view.race]
    low, high = min(map(min, gaps)), max(map(max, gaps))
    return [[(gap - low) / (high - low) if high > low else 0.5 for gap in line] for line in gaps]


def _apart(ys: list[float], gap: float, bottom: float) -> list[float]:
    """Pushed down until none covers another, then up until all are inside."""
    order, spread = sorted(range(len(ys)), key=ys.__getitem__), list(ys)
    for above, below in pairwise(order):
        spread[below] = max(spread[below], spread[above] + gap)
    for below, index in enumerate(reversed(order)):
        spread[index] = min(spread[index], bottom - below * gap)
    return spread
