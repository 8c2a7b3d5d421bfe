"""The finish: a podium, a few highlights and confetti."""

import math
from random import Random
from typing import ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from gui.kit.badges import colour_of, draw_badge
from gui.kit.canvas import Canvas, square
from gui.kit.cast import LOOKS
from gui.kit.i18n import trn
from gui.kit.theme import MEDALS, Palette
from gui.table.drawing.layout import Drawing, Layout
from gui.table.motion import Clip
from gui.table.result import ResultView
from gui.words.sums import points

_INK = "#1b1d22"
_PIECES = 110


class PodiumLayout(Layout[ResultView]):
    BANDS: ClassVar = {
        "title": (130, 124), "podium": (390, 384), "lines": (124, 148), "buttons": (86, 84),
        "footer": (38, 28),
    }  # fmt: skip


def draw_still(canvas: Canvas, layout: PodiumLayout, palette: Palette) -> None:
    podium = layout.view
    title = layout["title"].adjusted(0, 18, 0, 0)
    canvas.small_print(title, layout.view.title, 58, palette.on_table, bold=True)
    band = layout["podium"]
    if not podium.steps:
        _draw_everyone(canvas, band, len(layout.view.state.playing))
    # The winner in the middle, with the second on the left.
    steps = [*podium.steps[1:2], *podium.steps[:1], *podium.steps[2:]]
    width = min(band.width() / max(1, len(steps)), 280)
    for index, (place, total, players) in enumerate(steps):
        left = band.center().x() + (index - len(steps) / 2) * width
        column = QRectF(left + 5, band.top(), width - 10, band.height())
        block = column.adjusted(0, band.height() * (0.34 + 0.12 * place), 0, 0)
        canvas.box(block, 16, MEDALS[place], _INK, 1.5)
        half = block.height() * 0.56
        canvas.text(
            block.adjusted(0, 4, 0, half - block.height()), f"{place}.", 76 - 10 * place, _INK, True
        )
        canvas.text(block.adjusted(6, half, -6, -8), points(total), 32, _INK)
        column.setBottom(block.top() - 6)
        _draw_players(canvas, column, palette, players)
    lines = layout["lines"].adjusted(0, 14, 0, 0)
    height = lines.height() / 3
    for index, line in enumerate(podium.lines[:3]):
        box = QRectF(lines.left(), lines.top() + index * height, lines.width(), height)
        canvas.small_print(box, line, canvas.floor or 23, palette.highlight)


def _draw_players(
    canvas: Canvas, area: QRectF, palette: Palette, players: tuple[tuple[str, int], ...]
) -> None:
    line = max(36, canvas.floor * 1.15)
    room = max(1, int((area.height() - 56) / line))
    names = [name for name, _ in players]
    if len(names) > room:
        names[room - 1 :] = [trn("and {n} more", "and {n} more", len(names) - room + 1)]
    top = area.bottom() - line * len(names)
    for index, name in enumerate(names):
        box = QRectF(area.left(), top + index * line, area.width(), line)
        canvas.text(box, name, 28, palette.on_table, bold=True)
    shown = players[:5]
    side = min(top - area.top() - 8, 96, area.width() / len(shown) - 4)
    for index, (_, look) in enumerate(shown):
        x = area.center().x() + (index - (len(shown) - 1) / 2) * (side + 4)
        draw_badge(canvas, square(x, top - side / 2 - 4, side), look)


def _draw_everyone(canvas: Canvas, band: QRectF, count: int) -> None:
    """With the rankings hidden: a ring, in which nobody is first."""
    count = min(count, LOOKS // 2)
    radius = band.height() * 0.38 if count > 1 else 0
    for look in range(count):
        angle = math.tau * look / count
        x = band.center().x() + radius * 1.5 * math.sin(angle)
        y = band.center().y() - radius * math.cos(angle)
        draw_badge(canvas, square(x, y, min(96, 940 / count)), look)


def _draw_confetti(
    canvas: Canvas, layout: PodiumLayout, palette: Palette, clip: Clip, t: float
) -> None:
    chance = Random(0)
    burst = 1 - math.exp(-7 * t)
    for piece in range(_PIECES):
        angle, power = chance.uniform(-1.25, 1.25), chance.uniform(0.25, 1)
        sway = t * chance.uniform(10, 22) + piece
        x = layout.width * (0.5 + 0.56 * power * math.sin(angle) * burst) + 12 * math.sin(sway)
        y = layout.height * (0.62 - 0.72 * power * math.cos(angle) * burst + 1.2 * t * t)
        canvas.save()
        canvas.translate(x, y)
        canvas.rotate(sway * 30)
        tall = 2 + 8 * abs(math.sin(sway))
        canvas.fillRect(QRectF(-8, -tall / 2, 16, tall), QColor(colour_of(piece)).lighter(120))
        canvas.restore()


DRAWING = Drawing(
    PodiumLayout, draw_still, over=_draw_confetti, moving_area=lambda layout, *_: layout.whole
)
