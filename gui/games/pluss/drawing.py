"""The board of Pluss og minus: the slots, the equation and the number line."""

from PySide6.QtCore import QRectF

from engine.pluss.turn import SIGNS
from engine.questions import Step
from gui.games.pluss.layout import PlussLayout
from gui.games.pluss.step_drawing import draw_equation, draw_hopper, draw_line, hopping_area
from gui.kit.canvas import Canvas
from gui.kit.number_line import sign_colour
from gui.kit.ten_frames import draw_ten_frames
from gui.kit.theme import PALETTES, Palette, faded
from gui.table.drawing import frame
from gui.table.drawing.layout import Drawing
from gui.table.drawing.tray import draw_notice
from gui.table.view import Spot


def draw_still(canvas: Canvas, layout: PlussLayout, palette: Palette) -> None:
    view = layout.view
    frame.draw_top(canvas, layout, palette)
    if view.line:
        _draw_slots(canvas, layout, palette)
        draw_line(canvas, layout, palette, view.line)
        draw_equation(canvas, layout.equation, palette, view.equation, view.answer, 74)
    else:
        terms = layout.slots.united(layout.equation)
        size = 64 if len(view.equation) < 80 else 36
        canvas.small_print(terms, view.equation.rstrip(" ="), size, palette.on_table, bold=True)
        draw_equation(canvas, layout.line_band, palette, "=", view.answer, 74)
    prompt, verdict = view.prompt, view.verdict
    if layout.teaches:
        prompt = prompt or verdict
    elif layout.stage_is_empty and not verdict:
        prompt, verdict = "", prompt
    band = layout.prompt.adjusted(0, 0, 0, -4)
    if view.hint:
        frame.draw_hint(canvas, band, palette, view.hint)
    else:
        canvas.sentence(band, prompt, 29, palette.highlight, bold=not layout.large)
    if layout.teaches:
        _draw_card(canvas, layout.card, view.frames, view.method)
    elif layout.stage_is_empty:
        draw_notice(canvas, layout.notice, palette, verdict, 40)


def _draw_card(canvas: Canvas, card: QRectF, step: Step | None, method: str) -> None:
    white = PALETTES["light"]
    canvas.box(card, 14, white.table, white.line, 1.5)
    words = card.adjusted(12, 4, -12, -4)
    if step:
        frames = words.adjusted(0, 6, 0, -words.height() * 0.36)
        draw_ten_frames(canvas, frames, white, step)
        words.setTop(frames.bottom() + 4)
    canvas.small_print(words, method, canvas.floor or 26, white.on_table, bold=True)


def _draw_slots(canvas: Canvas, layout: PlussLayout, palette: Palette) -> None:
    view = layout.view
    filled = {die.slot for die in view.dice if die.spot is Spot.SLOT}
    for index, sign in enumerate(SIGNS):
        slot, colour = layout.slot(index), sign_colour(palette, sign)
        if index in view.next_slots:
            canvas.box(slot, 18, faded(colour, 0.2), colour, 5)
        elif index not in filled:
            canvas.box(slot, 18, None, faded(colour, 0.7), 2, dashed=True)
        if index:
            x, y = (layout.slot(index - 1).right() + slot.left()) / 2, slot.center().y()
            canvas.line(colour, 7, (x - 13, y), (x + 13, y))
            if sign > 0:
                canvas.line(colour, 7, (x, y - 13), (x, y + 13))
    band, pitch = layout.steps, layout.slot(1).left() - layout.slot(0).left()
    for index, step in enumerate(() if layout.large else view.steps, 1):
        box = QRectF(layout.slot(index).center().x() - pitch / 2, band.top(), pitch, band.height())
        canvas.text(box, step, 20, palette.on_table_soft)


DRAWING = Drawing(PlussLayout, draw_still, draw_hopper, moving_area=hopping_area)
