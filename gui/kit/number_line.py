"""The number line, and the hops that a step takes along it."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from engine.clues import Clue
from engine.questions import Step
from engine.strategies import Idea, Strategy
from gui.kit.canvas import Canvas, square, text_width
from gui.kit.i18n import number
from gui.kit.stars import GOLD, draw_star
from gui.kit.theme import Palette, faded

_USUAL_END = 20
_LABEL_GAP = 0.42
"""Between two labels, in heights of type. Any closer, and 4 5 reads as 45."""
_BELOW_ZERO_COLOUR = "#6db8ff"


def reach(values: Iterable[int]) -> range:
    """The numbers on a line that holds all of `values`.

    It runs from 0 to 20, and further left in fives if it must. For larger values it starts at the
    ten below them, or at the five if that keeps it as short.
    """
    values = list(values)
    lowest, highest = min(values, default=0), max(values, default=0)
    end = math.ceil(highest / 5) * 5
    if lowest < 0:
        first = lowest // 5 * 5
    elif highest <= _USUAL_END:
        first = 0
    else:
        first = lowest // 10 * 10
        if end - first > _USUAL_END:
            first = lowest // 5 * 5
    last = max(max(first, 0) + _USUAL_END, end)
    return range(first, last + 1)


def sign_colour(palette: Palette, change: int) -> str:
    """The colour of plus or of minus."""
    return palette.plus if change > 0 else palette.minus


def arcs(strategy: Strategy) -> tuple[Step, ...]:
    """The hops that are drawn: one for each number that is counted, or else the strategy's own."""
    return strategy.whole.in_ones if is_counted(strategy) else strategy.hops


def is_counted(strategy: Strategy) -> bool:
    """Whether it goes one number at a time."""
    return strategy.idea in (Idea.COUNT, Idea.COUNT_UP) and len(strategy.hops) == 1


def waypoints(strategy: Strategy) -> list[int]:
    """The numbers that a strategy sets out from, turns at and ends on."""
    return [strategy.whole.start, *(hop.result for hop in strategy.hops)]


@dataclass(frozen=True)
class NumberLine:
    """A line along the foot of `rect`, with its numbers under it.

    Above it is room for the hops, and along the top of `rect` a row for their labels.
    """

    rect: QRectF
    values: range
    size: float
    """The font size of the numbers."""

    @property
    def pitch(self) -> float:
        """The distance from one number to the next."""
        return (self.rect.width() - 1.5 * self.size) / (len(self.values) - 1)

    @property
    def headroom(self) -> float:
        """The height above the line."""
        return self.rect.height() - 16 - 1.2 * self.size

    @property
    def hop_room(self) -> float:
        """The height above the line that can be filled without covering a hop's label."""
        return self.headroom - self._hop_label_size

    @property
    def _hop_label_size(self) -> float:
        return max(self.size, 26)

    def at(self, value: float) -> QPointF:
        """Where a number lies on the line."""
        x = self.rect.left() + 0.75 * self.size + self.pitch * (value - self.values[0])
        return QPointF(x, self.rect.top() + self.headroom)

    def value_at(self, point: QPointF) -> int:
        """The number that is nearest to `point`."""
        return min(self.values, key=lambda value: abs(self.at(value).x() - point.x()))

    def draw(self, canvas: Canvas, palette: Palette, named: Mapping[int, str]) -> None:
        """Draw the line. `named` are the values to pick out, each with its colour."""
        self.draw_ticks(canvas, palette)
        for value, box in self.labels(named).items():
            colour = named.get(value, palette.on_table)
            canvas.text(box, number(value), self.size, colour, bold=value in named)

    def draw_solved(self, canvas: Canvas, palette: Palette, way: Strategy) -> None:
        """Draw the line with all the hops of a strategy, and its answer picked out."""
        named = dict.fromkeys(waypoints(way), sign_colour(palette, way.whole.change))
        self.draw(canvas, palette, named | {way.answer: palette.highlight})
        self.draw_hops(canvas, palette, way)

    def draw_ticks(self, canvas: Canvas, palette: Palette) -> None:
        """Draw the line without its numbers."""
        first, last = self.at(self.values[0] - 0.3), self.at(self.values[-1] + 0.3)
        y, ink = first.y(), QColor(palette.on_table)
        if self.values[0] < 0:
            canvas.line(faded(_BELOW_ZERO_COLOUR, 0.4), 16, (first.x(), y), (self.at(0).x() - 7, y))
        canvas.line(ink, 3, (first.x(), y), (last.x(), y))
        for value in self.values:
            tall = 13 if value % 5 == 0 else 8
            wide = 4 if value % 10 == 0 else 2
            canvas.fillRect(QRectF(self.at(value).x() - wide / 2, y - tall, wide, 2 * tall), ink)

    def draw_stars(self, canvas: Canvas, stars: Mapping[int, int]) -> None:
        """Pile up the stars that each number gives, on a golden stretch. Draw the line after it."""
        stars = {value: count for value, count in stars.items() if value in self.values}
        if not stars:
            return
        left, right = self.at(min(stars) - 0.35), self.at(max(stars) + 0.35)
        canvas.line(faded(GOLD, 0.45), 16, (left.x(), left.y()), (right.x(), right.y()))
        side = min(self.pitch * 0.84, (self.hop_room - 2) / max(stars.values()))
        for value, count in stars.items():
            foot = self.at(value)
            for level in range(count):
                y = foot.y() - 14 - side * (0.45 + 0.9 * level)
                draw_star(canvas, square(foot.x(), y, side))

    def draw_low_is_best(self, canvas: Canvas, palette: Palette, words: str) -> None:
        """Draw an arrow to the left over the line's low end, with `words` on it."""
        size = max(22, canvas.floor * 0.8)
        tip = self.at(self.values[0] - 0.3) - QPointF(0, 22 + size * 0.6)
        shaft = QRectF(0, 0, text_width(words, size, bold=True) + 20, size * 1.25)
        shaft.moveCenter(tip + QPointF(size + shaft.width() / 2, 0))
        canvas.box(shaft.adjusted(-6, 0, 0, 0), 6, palette.accent)
        ends = ((shaft.left(), tip.y() + side * size) for side in (-1, 1))
        canvas.polygon(palette.accent, (tip.x(), tip.y()), *ends)
        canvas.small_print(shaft, words, size, palette.on_accent, bold=True)

    def labels(self, named: Iterable[int]) -> dict[int, QRectF]:
        """The numbers to write under the line, each with its box.

        All are written if there is room, or else the fives. `named` and the tens between the
        line's ends always are.
        """
        gap, named = _LABEL_GAP * self.size, set(named)
        boxes = {value: self._label_box(value, value in named) for value in self.values}
        tens = {value for value in self.values[:-1] if value % 10 == 0 and value >= 0}
        tens |= {100}.intersection(self.values)  # It is wide, so 99 may have to give way.
        needed = sorted(named.intersection(self.values) | tens)
        widths = (text_width(number(value), self.size) for value in self.values if value < 100)
        roomy = self.pitch - max(widths, default=0) >= gap
        # Those that must stand step aside for each other; the rest give way.
        _step_aside([boxes[value] for value in needed], gap * 2 / 3 if roomy else gap)
        air = gap * (0.6 if roomy else 0.95)
        taken = [boxes[value].adjusted(-air, 0, air, 0) for value in needed]

        def has_room(value: int) -> bool:
            return (roomy or value % 5 == 0) and not any(map(boxes[value].intersects, taken))

        return {value: box for value, box in boxes.items() if value in needed or has_room(value)}

    def spread(self, named: Iterable[int]) -> dict[int, QRectF]:
        """A box under the line for each of these numbers, when no others are written."""
        boxes = {value: self._label_box(value, bold=True) for value in sorted(named)}
        _step_aside(list(boxes.values()), _LABEL_GAP * self.size)
        return boxes

    def _label_box(self, value: int, bold: bool) -> QRectF:
        spot, width = self.at(value), text_width(number(value), self.size, bold) + 1
        return QRectF(spot.x() - width / 2, spot.y() + 14, width, 1.2 * self.size)

    def draw_hops(self, canvas: Canvas, palette: Palette, way: Strategy, t: float = 1) -> None:
        """Draw the hops that are done at time `t`, from 0 to 1, with their labels."""
        hops = arcs(way)
        if not is_counted(way):
            self.draw_leaps(canvas, palette, hops, int(t * len(hops)))
            return
        for hop in hops[: int(t * len(hops))]:
            self._draw_arc(canvas, palette, hop)
        # Counting up measures a gap. With a sign, a minus sum would look like a plus sum.
        change, [box] = way.whole.change, self._hop_label_boxes([way.whole])
        label = str(change) if way.idea is Idea.COUNT_UP else _signed(change)
        canvas.text(box, label, self._hop_label_size, sign_colour(palette, change), bold=True)

    def draw_leaps(self, canvas: Canvas, palette: Palette, hops: Sequence[Step], done: int) -> None:
        """Draw the first `done` of `hops`, each as one arc with its label."""
        for hop, box in zip(hops[:done], self._hop_label_boxes(hops), strict=False):
            self._draw_arc(canvas, palette, hop)
            colour = sign_colour(palette, hop.change)
            canvas.text(box, _signed(hop.change), self._hop_label_size, colour, bold=True)

    def _hop_label_boxes(self, hops: Sequence[Step]) -> list[QRectF]:
        """A box over the middle of each hop, moved aside where two would meet."""
        boxes = [self._hop_label_box(hop) for hop in hops]
        for hop, box in zip(hops, boxes, strict=True):
            box.moveLeft(self.at(hop.start + hop.change / 2).x() - box.width() / 2)
        _step_aside(sorted(boxes, key=lambda box: box.center().x()), 16)
        return boxes

    def draw_clue(self, canvas: Canvas, palette: Palette, clue: Clue) -> None:
        """Draw a hop that is done, and which way the next goes but not where it lands.

        In counting up both ends are known, and the hop's length is not.
        """
        to_do = Step(*clue.left) if len(clue.left) == 2 else None
        if done := clue.done:
            colour = sign_colour(palette, done.change)
            self._draw_arc(canvas, palette, done)
            self._draw_hop_label(canvas, colour, done, beside=to_do.start if to_do else None)
        if to_do and clue.idea is Idea.COUNT_UP:
            self.draw_hop(canvas, palette, Step(clue.origin, to_do.result), label="?")
        elif to_do:
            self._draw_signpost(canvas, sign_colour(palette, to_do.change), to_do)

    def draw_hop(
        self,
        canvas: Canvas,
        palette: Palette,
        hop: Step,
        height: float = 0,
        label: str | None = None,
    ) -> None:
        """Draw one hop, with its length just over it unless another `label` is given."""
        height, size = height or self._height(hop), self._hop_label_size
        self._draw_arc(canvas, palette, hop, height)
        top = self.at(hop.start + hop.change / 2) - QPointF(0, height + 8)
        box = QRectF(top.x() - 2 * size, top.y() - size, 4 * size, size)
        label = _signed(hop.change) if label is None else label
        canvas.text(box, label, size, sign_colour(palette, hop.change), bold=True)

    def hopper(self, hops: Sequence[Step], t: float) -> QPointF:
        """Where someone who takes these hops is at time `t`."""
        count, share = divmod(t * len(hops), 1)
        if count >= len(hops):
            return self.at(hops[-1].result)
        hop = hops[int(count)]
        lift = 4 * share * (1 - share) * self._height(hop)
        return self.at(hop.start + hop.change * share) - QPointF(0, lift)

    def _height(self, hop: Step) -> float:
        """How high a hop goes. A short one stays low, so as not to cross the animal's face."""
        length = abs(hop.change)
        natural = self.pitch * (0.45 + 0.25 * length)
        return max(14, min(natural, self.hop_room * min(0.78, 0.14 + 0.15 * length)))

    def _draw_arc(self, canvas: Canvas, palette: Palette, hop: Step, height: float = 0) -> None:
        start, tip = (self.at(value) - QPointF(0, 4) for value in (hop.start, hop.result))
        bend = QPointF((start.x() + tip.x()) / 2, start.y() - 2 * (height or self._height(hop)))
        head = min(16, max(10, self.pitch * 0.36))
        # A rim in the table's colour keeps it clear where it passes in front of the animal.
        for colour, rim in ((palette.table, 2), (sign_colour(palette, hop.change), 0)):
            neck = _draw_arrowhead(canvas, colour, bend, tip, head, rim)
            points = ((point.x(), point.y()) for point in (start, bend, neck))
            canvas.curve(colour, 3.5 + 2 * rim, *points)

    def _draw_hop_label(self, canvas: Canvas, colour: str, hop: Step, beside: int | None) -> None:
        """Write +3 over the hop. Two short hops that meet at `beside` keep to their own sides."""
        middle = hop.start + hop.change / 2
        box = self._hop_label_box(hop)
        box.moveLeft(self.at(middle).x() - box.width() / 2)
        if beside is not None and middle > beside:
            box.moveLeft(max(box.left(), self.at(beside).x() + 8))
        elif beside is not None:
            box.moveRight(min(box.right(), self.at(beside).x() - 8))
        canvas.text(box, _signed(hop.change), self._hop_label_size, colour, bold=True)

    def _draw_signpost(self, canvas: Canvas, colour: str, hop: Step) -> None:
        """Write +3 with an arrow after it, in the labels' row, where it points at no number."""
        box, size, way = self._hop_label_box(hop), self._hop_label_size, hop.direction
        length = box.width() + size * 1.5
        near = self.at(hop.start).x() + 8 * way
        near = min(max(near, self.rect.left() - 20 + length * (way < 0)), self.rect.right())
        box.moveLeft(near if way > 0 else near - box.width())
        canvas.text(box, _signed(hop.change), size, colour, bold=True)
        y = box.center().y() + 1
        tail, tip = (
            QPointF(near + way * (box.width() + size * 0.5), y),
            QPointF(near + way * length, y),
        )
        neck = _draw_arrowhead(canvas, colour, tail, tip, size * 0.5)
        canvas.line(colour, size * 0.14, (tail.x(), y), (neck.x(), y))

    def _hop_label_box(self, hop: Step) -> QRectF:
        size = self._hop_label_size
        return QRectF(0, self.rect.top(), text_width(_signed(hop.change), size, True) + 2, size)


def _step_aside(boxes: Sequence[QRectF], gap: float) -> None:
    """Move boxes that stand in a row until there is a gap between them."""
    for _ in boxes:
        for left, right in pairwise(boxes):
            lack = max(0, gap - (right.left() - left.right()))
            left.translate(-lack / 2, 0)
            right.translate(lack / 2, 0)


def _signed(change: int) -> str:
    return f"+{change}" if change > 0 else number(change)


def _draw_arrowhead(
    canvas: Canvas, colour: str, origin: QPointF, tip: QPointF, length: float, rim: float = 0
) -> QPointF:
    """Draw a head that points from `origin` at `tip`. Returns where the shaft should end."""
    along = tip - origin
    along *= length / math.hypot(along.x(), along.y())
    across = QPointF(-along.y(), along.x()) * 0.5
    corners = tip, tip - along + across, tip - along - across
    canvas.ink(colour, colour if rim else None, 2 * rim)
    canvas.drawPolygon(list(corners))
    return tip - along * 0.8
