"""A step, worked out on the board: its equation, and its hops along the number line."""

from functools import cached_property

from PySide6.QtCore import QPointF, QRectF

from gui.games.pluss.view import Line, P, PlussEffect
from gui.kit.canvas import Canvas, text_width
from gui.kit.cast import draw_figure
from gui.kit.number_line import NumberLine, reach, sign_colour
from gui.kit.theme import LARGE_TYPE, Palette
from gui.table.drawing.layout import Band, Layout
from gui.table.motion import Clip, Effect
from gui.table.reactions import hopper_pose
from gui.table.view import Intent


class LineLayout(Layout[P]):
    """A board with a number line. A subclass declares `line_band` again, in its place."""

    line_band = Band(118, 140)

    @cached_property
    def line(self) -> NumberLine:
        values = reach([self.view.line.least if self.view.line else 0])
        band = self.line_band
        return NumberLine(
            band, values, LARGE_TYPE if self.large else band.width() / len(values) / 1.9
        )

    @property
    def hopper(self) -> int:
        return self.view.look

    def intent_at(self, point: QPointF) -> Intent | None:
        line = self.view.line
        on_line = self.line_band.contains(point)
        return line.taps(self.line.value_at(point)) if line and line.taps and on_line else None


def draw_equation(
    canvas: Canvas, band: QRectF, palette: Palette, equation: str, answer: str | None, size: float
) -> None:
    """A guess stands in a box, so that it is never read as what the sum makes."""
    if answer is None:
        canvas.text(band, equation, size, palette.on_table, bold=True, least=size / 2)
        return
    width, gap = max(size * 1.3, text_width(answer, size * 0.84, True) + 36), size * 0.27
    words = min(text_width(equation, size, True) + 2, band.width() - width - gap)
    left = band.center().x() - (words + gap + width) / 2
    terms = QRectF(left, band.top(), words, band.height())
    canvas.text(terms, equation, size, palette.on_table, bold=True, least=size / 2)
    box = QRectF(left + words + gap, band.center().y() - size * 0.51, width, size * 1.08)
    canvas.box(box, 16, palette.paper, palette.accent, 4)
    canvas.text(box, answer, size * 0.84, palette.ink, bold=True)


def draw_line(canvas: Canvas, layout: LineLayout[P], palette: Palette, line: Line) -> None:
    step = line.hops
    colour = sign_colour(palette, step.change) if step else palette.highlight
    named = [line.start, line.marker]
    if step:
        # Until the answer is written, the line does not tell where the animal will land.
        named = [step.start, *(hop.result for hop in step.hops)]
        named = named if layout.view.answer is None else named[:-1]
    layout.line.draw(canvas, palette, {value: colour for value in named if value is not None})


def draw_hopper(
    canvas: Canvas, layout: LineLayout[P], palette: Palette, clip: Clip | None, t: float
) -> None:
    shown, line = layout.view.line, layout.line
    if not shown or shown.marker is None:
        return
    hopping, spot = bool(clip and clip.effect is PlussEffect.HOPS), line.at(shown.marker)
    if shown.start is not None:
        start = line.at(shown.start)
        canvas.disc(start.x(), start.y(), 8, palette.accent, palette.on_accent, 2)
    if shown.hops:
        line.draw_hops(
            canvas, palette, shown.hops, t if hopping else 1 if shown.start is None else 0.5
        )
        spot = line.hopper(shown.hops, t) if hopping else spot
    # It stays under the hop's label wherever the two could meet.
    crowded = layout.large or (shown.hops and abs(shown.hops.hops[-1].change) < 3)
    tall = min(line.headroom - (line.size * 1.25 if crowded else 0), 104)
    tall = max(tall, min(line.headroom, 62))
    box = QRectF(spot.x() - tall, spot.y() - 3 - tall, 2 * tall, tall)
    draw_figure(canvas, box, layout.hopper, hopper_pose(layout.view, clip, t))


def hopping_area(layout: LineLayout[P], clip: Clip, since: float, t: float) -> QRectF:
    band = layout.line_band
    hopping = clip.effect in (PlussEffect.HOPS, Effect.REACTION)
    return band.adjusted(-28, -0.5 * band.height(), 28, 4) if hopping else QRectF()
