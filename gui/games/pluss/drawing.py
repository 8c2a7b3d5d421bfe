"""The board of Pluss og minus: the slots, the equation and the number line."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from engine.pluss.turn import NUMBER_LINE, SIGNS
from engine.questions import Step
from gui.games.pluss.layout import PlussLayout
from gui.games.pluss.view import NumberLine, PlussEffect
from gui.kit.canvas import Canvas, square, text_width
from gui.kit.cast import draw_figure
from gui.kit.i18n import number
from gui.kit.theme import Palette, faded
from gui.table.drawing import frame
from gui.table.drawing.layout import Drawing
from gui.table.drawing.tray import draw_notice
from gui.table.motion import Clip, Effect
from gui.table.reactions import hopper_pose
from gui.table.view import Spot


def draw_still(canvas: Canvas, layout: PlussLayout, palette: Palette) -> None:
    view = layout.view
    frame.draw_top(canvas, layout, palette)
    if view.line:
        _draw_slots(canvas, layout, palette)
        _draw_scale(canvas, layout, palette)
        _draw_numbers(canvas, layout, palette, view.line)
        _draw_equation(canvas, layout["equation"], palette, view.equation, view.answer)
    else:
        terms = layout["slots"].united(layout["equation"])
        size = 64 if len(view.equation) < 80 else 36
        canvas.small_print(terms, view.equation.rstrip(" ="), size, palette.on_table, bold=True)
        _draw_equation(canvas, layout["line"], palette, "=", view.answer)
    prompt, verdict = view.prompt, view.verdict
    if layout.stage_is_empty and not verdict:
        prompt, verdict = "", prompt
    band = layout["prompt"].adjusted(0, 0, 0, -4)
    if view.hint:
        frame.draw_hint(canvas, band, palette, view.hint)
    else:
        canvas.sentence(band, prompt, 29, palette.highlight, bold=not layout.large)
    if layout.stage_is_empty:
        draw_notice(canvas, layout.notice, palette, verdict, 40)


def _draw_equation(
    canvas: Canvas, band: QRectF, palette: Palette, equation: str, answer: str | None
) -> None:
    """A guess stands in a box, so that it is never read as what the sum makes."""
    if answer is None:
        canvas.text(band, equation, 74, palette.on_table, bold=True)
        return
    width = max(96, text_width(answer, 62, True) + 36)
    words = min(text_width(equation, 74, True) + 2, band.width() - width - 20)
    left = band.center().x() - (words + 20 + width) / 2
    canvas.text(
        QRectF(left, band.top(), words, band.height()), equation, 74, palette.on_table, True
    )
    box = QRectF(left + words + 20, band.center().y() - 38, width, 80)
    canvas.box(box, 16, palette.paper, palette.accent, 4)
    canvas.text(box, answer, 62, palette.ink, bold=True)


def _sign_colour(palette: Palette, sign: int) -> str:
    return palette.plus if sign > 0 else palette.minus


def _draw_slots(canvas: Canvas, layout: PlussLayout, palette: Palette) -> None:
    view = layout.view
    filled = {die.slot for die in view.dice if die.spot is Spot.SLOT}
    for index, sign in enumerate(SIGNS):
        slot, colour = layout.slot(index), _sign_colour(palette, sign)
        if index in view.next_slots:
            canvas.box(slot, 18, faded(colour, 0.2), colour, 5)
        elif index not in filled:
            canvas.box(slot, 18, None, faded(colour, 0.7), 2, dashed=True)
        if index:
            x, y = (layout.slot(index - 1).right() + slot.left()) / 2, slot.center().y()
            canvas.line(colour, 7, (x - 13, y), (x + 13, y))
            if sign > 0:
                canvas.line(colour, 7, (x, y - 13), (x, y + 13))
    band, pitch = layout["steps"], layout.slot(1).left() - layout.slot(0).left()
    for index, step in enumerate(() if layout.large else view.steps, 1):
        box = QRectF(layout.slot(index).center().x() - pitch / 2, band.top(), pitch, band.height())
        canvas.text(box, step, 20, palette.on_table_soft)


def _draw_scale(canvas: Canvas, layout: PlussLayout, palette: Palette) -> None:
    first, zero, last = (
        layout.on_line(v) for v in (NUMBER_LINE[0] - 0.3, 0, NUMBER_LINE[-1] + 0.3)
    )
    y = zero.y()
    canvas.line(faded("#6db8ff", 0.4), 16, (first.x(), y), (zero.x() - 7, y))
    canvas.line(palette.on_table, 3, (first.x(), y), (last.x(), y))
    ink = QColor(palette.on_table)
    for value in NUMBER_LINE:
        tall, wide = 8 if value % 5 else 14, 2 if value else 4
        canvas.fillRect(QRectF(layout.on_line(value).x() - wide / 2, y - tall, wide, 2 * tall), ink)


def moving_area(layout: PlussLayout, clip: Clip, since: float, t: float) -> QRectF:
    hopping = clip.effect in (PlussEffect.HOPS, Effect.REACTION)
    return (
        layout["line"].adjusted(-28, -0.4 * layout["line"].height(), 28, 4) if hopping else QRectF()
    )


def draw_under(
    canvas: Canvas, layout: PlussLayout, palette: Palette, clip: Clip | None, t: float
) -> None:
    line = layout.view.line
    if not line:
        return
    marker: float | None = line.marker
    lift = 0.0
    if step := line.hops:
        done = abs(step.change) * (t if clip and clip.effect is PlussEffect.HOPS else 1)
        _draw_hops(canvas, layout, _sign_colour(palette, step.change), step, done)
        marker = step.start + math.copysign(done, step.change)
        lift = 4 * (done % 1) * (1 - done % 1) * _hop_height(layout)
    if marker is not None:
        spot = layout.on_line(marker)
        canvas.disc(spot.x(), spot.y(), 8, palette.accent, palette.on_accent, 2)
        tall = spot.y() - layout["line"].top() + 2
        box = QRectF(spot.x() - tall, spot.y() - 5 - lift - tall, 2 * tall, tall)
        draw_figure(canvas, box, layout.view.look, hopper_pose(layout.view, clip, t))


def _hop_height(layout: PlussLayout) -> float:
    return layout["line"].height() * 0.24


def _draw_hops(canvas: Canvas, layout: PlussLayout, colour: str, step: Step, done: float) -> None:
    way, height = math.copysign(1, step.change), _hop_height(layout)
    for hop in range(int(done)):
        start, end = (layout.on_line(step.start + way * each) for each in (hop, hop + 1))
        top = ((start.x() + end.x()) / 2, start.y() - height * 2)
        canvas.curve(colour, 3.5, (start.x(), start.y() - 4), top, (end.x(), end.y() - 4))
    # Over the middle of the hops, but clear of the animal where they end.
    middle = layout.on_line(step.result - way * max(abs(step.change) / 2, 2.2))
    box = QRectF(middle.x() - 50, layout["line"].top(), 100, middle.y() - height)
    box.setBottom(middle.y() - height - 2)
    canvas.text(box, ("+" if way > 0 else "") + number(step.change), 28, colour, bold=True)


def _draw_numbers(canvas: Canvas, layout: PlussLayout, palette: Palette, line: NumberLine) -> None:
    """The numbers that matter first, then every other one that there is room for."""
    named, colour = [] if line.marker is None else [line.marker], palette.highlight
    if step := line.hops:
        arrived = layout.view.answer is None
        named = [step.result, step.start] if arrived else [step.start]
        colour = _sign_colour(palette, step.change)
    taken: list[QRectF] = []
    room = layout.on_line(1).x() - layout.on_line(0).x() - 3.5
    small = min(16, int(16 * room / max(text_width("−9", 16), text_width("10", 16))))
    fives = [value for value in NUMBER_LINE if value % 5 == 0]
    for value in dict.fromkeys(
        [*named[:1], 0, *named[1:], *fives, *(() if layout.large else NUMBER_LINE)]
    ):
        stressed = value in named
        size = max(canvas.floor, 24 if value in named[:1] else small)
        spot = layout.on_line(value)
        box = square(spot.x(), spot.y() + 17 + layout.cap / 2, layout.cap)
        half = text_width(number(value), size, stressed) / 2 + 1.5
        box.setLeft(spot.x() - half)
        box.setRight(spot.x() + half)
        if value == 0 and taken and box.intersects(taken[0]):
            # Zero is the landmark: it steps aside for the marker's number, but never goes.
            if named[0] > 0:
                box.moveRight(taken[0].left() - 1)
            else:
                box.moveLeft(taken[0].right() + 1)
        if not any(box.intersects(other) for other in taken):
            taken.append(box)
            canvas.text(
                box, number(value), size, colour if stressed else palette.on_table, stressed
            )


DRAWING = Drawing(PlussLayout, draw_still, draw_under, moving_area=moving_area)
