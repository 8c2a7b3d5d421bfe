"""The board of Pluss og minus: the slots, the equation and the number line."""

from PySide6.QtCore import QRectF

from engine.pluss.turn import SIGNS
from engine.questions import Step
from gui.games.pluss.companion import Pointed, draw_bubble, draw_cheer, draw_guide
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
from gui.kit.cast import Mood, draw_figure
from gui.kit.cast import Pose as FigurePose
from gui.kit.cube import resting
from gui.kit.i18n import number
from gui.kit.number_line import sign_colour
from gui.kit.ten_frames import draw_ten_frames
from gui.kit.theme import PALETTES, Palette, faded
from gui.table.drawing import frame
from gui.table.drawing.layout import MARGIN, Band, Drawing, TrayLayout
from gui.table.drawing.tray import RIM
from gui.table.flight import Pose
from gui.table.motion import Clip, Effect
from gui.table.reactions import reacting
from gui.table.view import Die, Role, Spot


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
        """Where a die is set aside. A start stands before them all, as slot −1."""
        band, first = self.slots, -1 if self.view.start else 0
        gaps = len(SIGNS) - 1 - first
        pitch = min(band.width() / (gaps + 0.68), 190)
        side = min(band.height() * 0.84, pitch * 0.64)
        x = band.center().x() + (number - first - gaps / 2) * pitch
        return square(x, band.center().y() + 2, side)

    def pose(self, place: int, die: Die) -> Pose:
        if die.spot is not Spot.SLOT:
            return super().pose(place, die)
        slot = self.slot(die.slot)
        return Pose(slot.center().x(), slot.center().y(), slot.width() * 0.96, resting(die.face))

    @property
    def has_card(self) -> bool:
        """Whether a card on the cloth explains the step."""
        return bool(self.view.frames or (self.view.method and not self.stage_is_empty))

    @property
    def companion(self) -> QRectF | None:
        """Where the animal stands at full size, while neither dice nor a card fill the tray."""
        if self.has_card or self.view.speech or not self.stage_is_empty:
            return None
        felt = self.tray.felt
        height = min(felt.height() + RIM + self.prompt.height() * 0.8, felt.width() * 0.39)
        return QRectF(felt.left(), felt.bottom() + 4 - height, height * 0.88, height)

    @property
    def cheering_room(self) -> QRectF:
        """All that lies under the equation, which stays in view."""
        return self.line_band.united(self.stage)

    @property
    def pointed(self) -> Pointed | None:
        """What a first-time player is to press next: the button that is ready, the pad or a die."""
        view = self.view
        if not (view.guided and self.interactive) or view.held:
            return None
        if ready := [self.action(n) for n, action in enumerate(view.actions) if action.primary]:
            return Pointed(ready[0], (ready[0],))
        if view.pad:  # An arrow would seem to choose a key, as a ring would seem to pick a die.
            return Pointed(self.pad_key(0).united(self.pad_key(len(view.pad) - 1)))
        places = [place for place in view.loose if view.dice[place].press]
        hinted = [place for place in places if view.dice[place].hinted]
        return Pointed(arrows=tuple(map(self.die_box, hinted or places))) if places else None

    @property
    def corner(self) -> QRectF:
        """Where the animal stands to point, if the tray is full: in the gap among the buttons."""
        row = self.buttons
        x = row.left() + row.width() * (0.64 if self.view.action(Role.WRITE) else 0.89)
        return QRectF(x - 66, self.height - 136, 132, 132)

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
    if view.equation:
        frame.draw_top(canvas, layout, palette, aim=view.goal)
    else:  # Until there is a sum, the goal has its place.
        frame.draw_top(canvas, layout, palette)
        headline = layout.steps.united(layout.equation)
        canvas.text(headline, view.goal, 62, palette.highlight, bold=True, least=31)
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
    """Draw the chief words in the animal's bubble or on a card, and the next over the tray."""
    view, band = layout.view, layout.prompt.adjusted(0, 0, 0, -4)
    if view.dancing:
        return
    above = view.prompt
    if figure := layout.companion:
        praise = view.prompt if view.answered_right else ""
        said = view.verdict or praise or view.method or view.prompt
        above = next((each for each in (view.prompt, view.method) if each not in ("", said)), "")
        if not layout.notice.isEmpty():
            room = layout.notice.adjusted(figure.width() - 4, 0, 6, 0)
            draw_bubble(canvas, room, palette, said, said == praise, view.stars)
        band.setLeft(figure.right())
    elif layout.has_card:
        _draw_card(canvas, layout.card, view.frames, view.method or view.verdict)
        above = above or (view.verdict if view.method else "")
    if view.hint:
        frame.draw_hint(canvas, band, palette, view.hint)
    elif view.answered_right and above == view.prompt:
        draw_praise(canvas, band, above, 27)
    else:
        canvas.sentence(band, above, 29, palette.highlight, bold=not layout.large)


def draw_animals(
    canvas: Canvas, layout: PlussLayout, palette: Palette, clip: Clip | None, t: float
) -> None:
    """Draw the small animal on the line, and the large one unless it is out dancing."""
    draw_hopper(canvas, layout, palette, clip, t)
    view, figure = layout.view, layout.companion
    if not clip and (pointed := layout.pointed):
        draw_guide(canvas, figure or layout.corner, view.look, pointed)
    elif figure and not view.dancing:
        draw_figure(canvas, figure, view.look, _pose(view, clip, t))


def _pose(view: PlussView, clip: Clip | None, t: float) -> FigurePose | Mood:
    if view.answered_right:
        return Mood.GLAD if view.calm else Mood.CHEERS
    if view.mood and view.preview is not None:
        return reacting(view.mood, t if clip and clip.effect is Effect.REACTION else 1)
    return Mood.WAITS if view.equation else Mood.WAVES


def draw_dance(canvas: Canvas, layout: PlussLayout, palette: Palette, clip: Clip, t: float) -> None:
    view = layout.view
    if view.dancing and (figure := layout.companion):
        nth = len(view.state.seats[view.state.seat].questions)
        draw_cheer(canvas, figure, layout.cheering_room, view.look, view.prompt, nth, t)


def moving_area(layout: PlussLayout, clip: Clip, since: float, t: float) -> QRectF:
    """What must be painted again while the animals move."""
    if layout.view.dancing:
        return layout.cheering_room.adjusted(-MARGIN, -70, MARGIN, 50)
    area = hopping_area(layout, clip, since, t)
    if clip.effect is Effect.REACTION and (figure := layout.companion):
        return area.united(figure.adjusted(-20, -20, 20, 4))
    return area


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
        if index or view.start:
            between = (layout.slot(index - 1).right() + slot.left()) / 2
            draw_sign(canvas, between, slot.center().y(), sign, colour)
    if view.start:
        canvas.box(layout.slot(-1), 18, palette.accent, palette.on_accent, 2)
        canvas.text(layout.slot(-1), number(view.start), 46, palette.on_accent, bold=True)
    band, pitch = layout.steps, layout.slot(1).left() - layout.slot(0).left()
    for index, step in enumerate(() if layout.large else view.steps, 0 if view.start else 1):
        box = QRectF(layout.slot(index).center().x() - pitch / 2, band.top(), pitch, band.height())
        canvas.text(box.adjusted(8, 0, -8, 0), step, 20, palette.on_table_soft)


DRAWING = Drawing(PlussLayout, draw_still, draw_animals, draw_dance, moving_area)
