"""A step, worked out on the board: its equation, and its hops along the number line."""

from functools import cached_property

from PySide6.QtCore import QPointF, QRectF

from engine.pluss.goals import stars_near
from engine.questions import Step
from engine.strategies import Idea, best_strategy
from gui.games.pluss.view import Line, P, PlussEffect
from gui.kit.art import draw_icon
from gui.kit.canvas import Canvas, square, text_width
from gui.kit.cast import draw_figure
from gui.kit.i18n import tr
from gui.kit.number_line import NumberLine, arcs, sign_colour, waypoints
from gui.kit.theme import LARGE_TYPE, Palette
from gui.table.drawing.layout import Band, Layout
from gui.table.motion import Clip, Effect
from gui.table.reactions import hopper_pose
from gui.table.view import Intent

_TALLEST_HOPPER = 104
PRAISE_GREEN, PRAISE_INK = "#b9f2c4", "#08401e"


class LineLayout(Layout[P]):
    """A board with a number line. A subclass declares `line_band` again, in its place."""

    line_band = Band(118, 140)

    @cached_property
    def line(self) -> NumberLine:
        values = (self.view.line or Line()).values
        size = LARGE_TYPE if self.large else min(26, self.line_band.width() / len(values) / 1.9)
        return NumberLine(self.line_band, values, size)

    @property
    def hopper(self) -> int:
        """The look of the animal on the line."""
        return self.view.look

    def intent_at(self, point: QPointF) -> Intent | None:
        line = self.view.line
        on_line = self.line_band.contains(point)
        return line.taps(self.line.value_at(point)) if line and line.taps and on_line else None


def draw_equation(
    canvas: Canvas, band: QRectF, palette: Palette, equation: str, answer: str | None, size: float
) -> None:
    """Draw the equation. A guess stands in a box, so that it is not read as the result."""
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


def draw_sign(canvas: Canvas, x: float, y: float, sign: int, colour: str) -> None:
    """Draw a bold plus or minus."""
    canvas.line(colour, 7, (x - 13, y), (x + 13, y))
    if sign > 0:
        canvas.line(colour, 7, (x, y - 13), (x, y + 13))


def draw_praise(canvas: Canvas, band: QRectF, words: str, size: float) -> None:
    """Draw the words for a right answer: on green, with a tick, unlike any other message."""
    size = max(size, canvas.floor)
    height = min(band.height(), size * 1.5)
    pill = QRectF(0, 0, min(band.width(), text_width(words, size, True) + height + 34), height)
    pill.moveCenter(band.center())
    canvas.box(pill, height / 2, PRAISE_GREEN, PRAISE_INK, 2)
    tick = square(pill.left() + height * 0.62, pill.center().y(), height * 0.62)
    draw_icon(canvas, tick, "tick", PRAISE_INK)
    canvas.sentence(pill.adjusted(height + 4, 0, -18, 0), words, size, PRAISE_INK, bold=True)


def draw_line(canvas: Canvas, layout: LineLayout[P], palette: Palette, line: Line) -> None:
    """Draw the number line, with the numbers that matter now picked out."""
    colour, named = palette.highlight, [line.start, line.marker]
    if line.clue:
        named += [line.clue.left[0], line.clue.goes_on_from]
        named.append(line.clue.done.start if line.clue.done else None)
    if step := line.hops:
        colour = sign_colour(palette, step.change)
        named = [value for value in waypoints(best_strategy(step)) if value != step.result]
        # Until the answer is written, the line does not tell where the animal will land.
        if layout.view.answer is None:
            named.append(step.result)
    named += [hop.start for hop in line.hops_before]
    colours = {value: colour for value in named if value is not None}
    if line.low_is_best:
        layout.line.draw_low_is_best(canvas, palette, tr("Best"))
    if line.target is not None:
        layout.line.draw_stars(canvas, stars_near(line.target))
        colours.setdefault(line.target, palette.on_table)
    layout.line.draw(canvas, palette, colours)


def draw_hopper(
    canvas: Canvas, layout: LineLayout[P], palette: Palette, clip: Clip | None, t: float
) -> None:
    """Draw the animal on the line, and its hops in front of it."""
    shown, line = layout.view.line, layout.line
    if not shown or shown.marker is None:
        return
    hopping = clip is not None and clip.effect is PlussEffect.HOPS
    spot = line.at(shown.marker)
    if shown.hops and hopping:
        spot = line.hopper(_path(shown.hops, shown.hops_before), t)
    tall = min(line.hop_room - 3, _TALLEST_HOPPER)
    box = QRectF(spot.x() - tall, spot.y() - 3 - tall, 2 * tall, tall)
    draw_figure(canvas, box, layout.hopper, hopper_pose(layout.view, clip, t))
    if shown.start is not None:
        start = line.at(shown.start)
        canvas.disc(start.x(), start.y(), 8, palette.accent, palette.on_accent, 2)
    if shown.hops:
        _draw_step(canvas, line, palette, shown.hops, shown.hops_before, t if hopping else 1)
    if shown.clue:
        line.draw_clue(canvas, palette, shown.clue)


def _path(step: Step, before: tuple[Step, ...]) -> tuple[Step, ...]:
    """The animal's hops. It must end on the result, so in counting up it makes one leap."""
    way = best_strategy(step)
    if way.idea is Idea.COUNT_UP:
        return (step,)
    return way.hops if before else arcs(way)


def _draw_step(
    canvas: Canvas,
    line: NumberLine,
    palette: Palette,
    step: Step,
    before: tuple[Step, ...],
    t: float,
) -> None:
    """Draw the hops that the animal has made by time `t`."""
    way, path = best_strategy(step), _path(step, before)
    if not before and way.idea is not Idea.COUNT_UP:
        line.draw_hops(canvas, palette, way, t)
        return
    line.draw_leaps(canvas, palette, (*before, *path), len(before) + int(t * len(path)))
    if way.idea is Idea.COUNT_UP and t == 1:  # The short cut goes under the leap.
        for hop in arcs(way):
            line.draw_hop(canvas, palette, hop, label="")


def hopping_area(layout: LineLayout[P], clip: Clip, since: float, t: float) -> QRectF:
    """What must be painted again while the animal moves."""
    band = layout.line_band
    hopping = clip.effect in (PlussEffect.HOPS, Effect.REACTION)
    return band.adjusted(-28, -0.5 * band.height(), 28, 4) if hopping else QRectF()
