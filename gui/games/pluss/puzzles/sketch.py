"""A piece of number line on a card. It names only the numbers that it is told to."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF

from engine.questions import Step
from gui.games.pluss.puzzles.stage import P, StageLayout
from gui.kit.canvas import Canvas, square
from gui.kit.cast import Mood, draw_figure
from gui.kit.i18n import number
from gui.kit.number_line import NumberLine
from gui.kit.theme import LARGE_TYPE, Palette
from gui.table.drawing.layout import Band

HOP_MS = 800
_LEAST_NUMBERS = 7
_HOPPER = 84


class TallLayout(StageLayout[P]):
    """The stage without the throws, which would show the die that a puzzle hides."""

    throws = Band(0, 0)
    floor = Band(654, 654)


class Sketch:
    """A line in `rect` that reaches a little past `values`, but not below 0 unless they do."""

    def __init__(self, canvas: Canvas, rect: QRectF, palette: Palette, values: Sequence[int]):
        lowest, highest = min(values), max(values)
        margin = max(1, (_LEAST_NUMBERS - highest + lowest) // 2)
        first = lowest - margin if lowest < 0 else max(0, lowest - margin)
        numbers = range(first, highest + margin + 1)
        self.canvas, self.line = canvas, NumberLine(rect, numbers, LARGE_TYPE)
        self.palette = palette
        self.line.draw_ticks(canvas, self.palette)

    def draw_labels(self, colours: Mapping[int, str], secret: int | None = None) -> None:
        """Mark these numbers and write them under the line; `secret` as a question mark."""
        boxes = self.line.spread(colours)
        for value, colour in colours.items():
            spot = self.line.at(value)
            self.canvas.disc(spot.x(), spot.y(), 8, colour)
            written = "?" if value == secret else number(value)
            self.canvas.text(boxes[value], written, LARGE_TYPE, colour, bold=True)

    def draw_hops(self, hops: Sequence[Step], t: float = 1, label: str | None = None) -> None:
        """Draw the hops that are done at time `t`. One that turns back goes under the other."""
        turns_back = len({hop.direction for hop in hops}) > 1
        longest = max(hops, key=lambda hop: abs(hop.change), default=None)
        room = self.line.hop_room - 4
        for hop in hops[: int(t * len(hops))]:
            height = min(room, self.line.pitch * (0.5 + 0.25 * abs(hop.change)))
            if turns_back:
                height = min(room, 104) if hop is longest else 20
            self.line.draw_hop(self.canvas, self.palette, hop, height, label)

    def draw_animal(self, look: int, hops: Sequence[Step], t: float) -> None:
        """Draw the animal that takes the hops. It is gone at the end, so as to cover nothing."""
        if hops and t < 1:
            foot = self.line.hopper(hops, t)
            box = square(foot.x(), foot.y() - _HOPPER / 2, _HOPPER)
            draw_figure(self.canvas, box, look, Mood.CHEERS)
