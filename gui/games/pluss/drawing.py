"""The board of Pluss og minus: the slots, the equation and the number line."""

from PySide6.QtCore import QRectF

from engine.pluss.turn import SIGNS
from engine.questions import Step
from gui.games.pluss.step_drawing import (
    LineLayout,
    draw_equation,
    draw_hopper,
    draw_line,
    draw_praise,
    draw_sign,
    hopping_area,
)
from gui.games.pluss.view import PlussView
from gui.kit.canvas import Canvas, square
from gui.kit.cube import resting
from gui.kit.number_line import sign_colour
from gui.kit.ten_frames import draw_ten_frames
from gui.kit.theme import PALETTES, Palette, faded
from gui.table.drawing import frame
from gui.table.drawing.layout import Band, Drawing, TrayLayout
from gui.table.drawing.tray import draw_notice
from gui.table.flight import Pose
from gui.table.view import Die, Spot


class PlussLayout(LineLayout[PlussView], TrayLayout[PlussView]):
    slots = Band(102, 103)
    steps = Band(26, 0)
    equation = Band(76, 78)
    line_band = Band(128, 148)
    prompt = Band(46, 48)
    stage = Band(216, 218)

    @property
    def stage_is_empty(self) -> bool:
        return not self.shows_pad and all(die.spot is not Spot.TABLE for die in self.view.dice)

    def slot(self, number: int) -> QRectF:
        band = self.slots
        pitch = min(band.width() / 4.68, 190)
        side = min(band.height() * 0.84, pitch * 0.64)
        return square(band.center().x() + (number - 2) * pitch, band.center().y() + 2, side)

    def pose(self, place: int, die: Die) -> Pose:
        if die.spot is not Spot.SLOT:
            return super().pose(place, die)
        slot = self.slot(die.slot)
        return Pose(slot.center().x(), slot.center().y(), slot.width() * 0.96, resting(die.face))

    @property
    def has_card(self) -> bool:
        """Whether a card on the cloth explains the step."""
        return bool(self.view.frames or self.view.method)

    @property
    def card(self) -> QRectF:
        """Where the ten-frames and the method go: beside the pad or the dice that wait."""
        card = self.tray.felt.adjusted(10, 8, -10, -8)
        if self.shows_pad:
            card.setWidth(card.width() * 0.5)
        elif self.dice_wait:
            card.setRight(self.notice.right())
        return card

    def pad_area(self) -> tuple[QRectF, int]:
        area, columns = super().pad_area()
        if self.has_card:
            area.setLeft(self.card.right() + 6)
        return area, columns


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
    _draw_words(canvas, layout, palette)


def _draw_words(canvas: Canvas, layout: PlussLayout, palette: Palette) -> None:
    """Draw the prompt over the tray, and the explanation or the verdict on the cloth."""
    view = layout.view
    prompt, verdict = view.prompt, view.verdict
    if layout.has_card and view.method:
        prompt = prompt or verdict
    band = layout.prompt.adjusted(0, 0, 0, -4)
    if view.hint:
        frame.draw_hint(canvas, band, palette, view.hint)
    elif view.answered_right:
        draw_praise(canvas, band, prompt, 27)
    else:
        canvas.sentence(band, prompt, 29, palette.highlight, bold=not layout.large)
    if layout.has_card:
        _draw_card(canvas, layout.card, view.frames, view.method or verdict)
    elif layout.stage_is_empty:
        draw_notice(canvas, layout.notice, palette, verdict, 40)


def _draw_card(canvas: Canvas, card: QRectF, step: Step | None, words: str) -> None:
    white = PALETTES["light"]
    canvas.box(card, 14, white.table, white.line, 1.5)
    room = card.adjusted(12, 4, -12, -4)
    if step:
        frames = room.adjusted(0, 6, 0, -room.height() * 0.38 if words else -6)
        draw_ten_frames(canvas, frames, white, step)
        room.setTop(frames.bottom() + 4)
    canvas.small_print(room, words, canvas.floor or 26, white.on_table, bold=True)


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
            between = (layout.slot(index - 1).right() + slot.left()) / 2
            draw_sign(canvas, between, slot.center().y(), sign, colour)
    band, pitch = layout.steps, layout.slot(1).left() - layout.slot(0).left()
    for index, step in enumerate(() if layout.large else view.steps, 1):
        box = QRectF(layout.slot(index).center().x() - pitch / 2, band.top(), pitch, band.height())
        canvas.text(box, step, 20, palette.on_table_soft)


DRAWING = Drawing(PlussLayout, draw_still, draw_hopper, moving_area=hopping_area)
