"""The number line, and a step hopped along it."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from engine.questions import Step
from gui.kit.canvas import Canvas, text_width
from gui.kit.i18n import number
from gui.kit.theme import Palette, faded

_LANDMARKS = (0, 10)
_GAP = 0.42
"""Between two labels, in heights of type. Any closer, and 4 5 reads as 45."""


def reach(values: Iterable[int]) -> range:
    """From 0 to 20, and to the left in fives only as far as `values` need."""
    return range(min(0, min(values, default=0) // 5 * 5), 21)


def sign_colour(palette: Palette, change: int) -> str:
    return palette.plus if change > 0 else palette.minus


@dataclass(frozen=True)
class NumberLine:
    """It runs along the foot of `rect`, with its labels under it and room for hops above."""

    rect: QRectF
    values: range
    size: float
    """Of the labels."""

    @property
    def pitch(self) -> float:
        return (self.rect.width() - 1.5 * self.size) / (len(self.values) - 1)

    @property
    def headroom(self) -> float:
        return self.rect.height() - 16 - 1.2 * self.size

    def at(self, value: float) -> QPointF:
        x = self.rect.left() + 0.75 * self.size + self.pitch * (value - self.values[0])
        return QPointF(x, self.rect.top() + self.headroom)

    def value_at(self, point: QPointF) -> int:
        return min(self.values, key=lambda value: abs(self.at(value).x() - point.x()))

    def draw(self, canvas: Canvas, palette: Palette, named: Mapping[int, str]) -> None:
        """`named` are the values to pick out, each with its colour."""
        first, zero, last = (self.at(v) for v in (self.values[0] - 0.3, 0, self.values[-1] + 0.3))
        y, ink = zero.y(), QColor(palette.on_table)
        if self.values[0]:
            canvas.line(faded("#6db8ff", 0.4), 16, (first.x(), y), (zero.x() - 7, y))
        canvas.line(ink, 3, (first.x(), y), (last.x(), y))
        for value in self.values:
            tall, wide = 8 if value % 5 else 13, 2 if value % 10 else 4
            canvas.fillRect(QRectF(self.at(value).x() - wide / 2, y - tall, wide, 2 * tall), ink)
        for value, box in self.labels(named).items():
            colour = named.get(value, palette.on_table)
            canvas.text(box, number(value), self.size, colour, bold=value in named)

    def labels(self, named: Iterable[int]) -> dict[int, QRectF]:
        """Every number if there is room for all, else the fives. `named`, 0 and 10 always."""
        gap, named = _GAP * self.size, set(named)
        boxes = {value: self._label(value, value in named) for value in self.values}
        needed = sorted(named.intersection(self.values).union(_LANDMARKS))
        roomy = all(self.pitch - text_width(number(v), self.size) >= gap for v in self.values)
        # Those that must stand step aside for each other; the rest give way.
        for _ in needed:
            for left, right in pairwise(boxes[value] for value in needed):
                lack = max(0, gap - (right.left() - left.right()) - roomy * gap / 3)
                left.translate(-lack / 2, 0)
                right.translate(lack / 2, 0)
        air = gap * (0.6 if roomy else 0.95)
        taken = [boxes[value].adjusted(-air, 0, air, 0) for value in needed]
        return {
            value: box
            for value, box in boxes.items()
            if value in needed
            or ((roomy or value % 5 == 0) and not any(map(box.intersects, taken)))
        }

    def _label(self, value: int, bold: bool) -> QRectF:
        spot, width = self.at(value), text_width(number(value), self.size, bold) + 1
        return QRectF(spot.x() - width / 2, spot.y() + 14, width, 1.2 * self.size)

    def draw_hops(self, canvas: Canvas, palette: Palette, step: Step, t: float = 1) -> None:
        """Those that are done at time `t`, from 0 to 1."""
        colour, hops = sign_colour(palette, step.change), arcs(step)
        done = hops[: int(t * len(hops))]
        for hop in done:
            start, end = self.at(hop.start), self.at(hop.result)
            top = ((start.x() + end.x()) / 2, start.y() - 2 * self._height(hop))
            canvas.curve(colour, 4.5, (start.x(), start.y() - 3), top, (end.x(), end.y() - 3))
        size = max(canvas.floor, self.size * 1.15)
        for part, label in enumerate(done if step.hops[1:] else step.hops):
            text = ("+" if label.change > 0 else "") + number(label.change)
            width = text_width(text, size, True) + 2
            x = self.at(label.start + label.change / 2).x() - width / 2
            if step.hops[1:]:  # Two short hops have no room for both labels in the middle.
                landmark, on_the_right = self.at(step.hops[1].start).x(), part == (step.change > 0)
                x = max(x, landmark + 6) if on_the_right else min(x, landmark - 6 - width)
            canvas.text(QRectF(x, self.rect.top(), width, size * 1.1), text, size, colour, True)

    def hopper(self, step: Step, t: float) -> QPointF:
        """Where someone is who takes the step."""
        hops = arcs(step)
        count, share = divmod(t * len(hops), 1)
        if count >= len(hops):
            return self.at(step.result)
        hop = hops[int(count)]
        lift = 4 * share * (1 - share) * self._height(hop)
        return self.at(hop.start + hop.change * share) - QPointF(0, lift)

    def _height(self, hop: Step) -> float:
        room = self.headroom - self.size * 1.3
        return max(10, min(room, self.pitch * (0.35 + 0.3 * abs(hop.change))))


def arcs(step: Step) -> tuple[Step, ...]:
    """Two hops by way of ten or zero; otherwise one for each number, to be counted."""
    if step.hops[1:]:
        return step.hops
    way = int(math.copysign(1, step.change))
    return tuple(Step(start, way) for start in range(step.start, step.result, way))
