"""The board when everyone plays: the round's four throws, over the tray or over the sum."""

from itertools import accumulate, pairwise

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from engine.dice import NO_FACE, PLACES
from engine.pluss.turn import FILLED_AFTER, SIGNS
from gui.games.pluss.step_drawing import (
    LineLayout,
    draw_equation,
    draw_hopper,
    draw_line,
    draw_sign,
    hopping_area,
)
from gui.games.pluss.view import EveryoneView
from gui.kit.badges import draw_badge
from gui.kit.canvas import LEFT, Canvas, square, text_width
from gui.kit.cube import draw_flat_die, resting
from gui.kit.i18n import number
from gui.kit.number_line import sign_colour
from gui.kit.ten_frames import draw_ten_frames
from gui.kit.theme import Palette, faded
from gui.table.drawing import frame
from gui.table.drawing.layout import Band, Drawing, TrayLayout
from gui.table.drawing.tray import draw_notice
from gui.table.flight import Pose
from gui.table.view import Die, Spot

_FILLED_BEFORE = (0, *FILLED_AFTER[:-1])
_COUNTS = tuple(len(PLACES) - filled for filled in _FILLED_BEFORE)
"""How many dice each throw has."""
_GAP = 14


class ThrowingLayout(TrayLayout[EveryoneView]):
    """The board while dice are thrown and picked."""

    throws = Band(146, 156)
    prompt = Band(62, 66)
    stage = Band(386, 388)

    def pose(self, place: int, die: Die) -> Pose:
        """Where a die rests. One that is set aside goes up to its throw's picture."""
        if die.spot is Spot.TABLE and self.view.lined_up:
            lying = [n for n, each in enumerate(self.view.dice) if each.spot is Spot.TABLE]
            return self.tray.in_a_row(lying.index(place), len(lying), die.face)
        if die.spot is not Spot.SLOT:
            return super().pose(place, die)
        throw = sum(filled <= die.slot for filled in FILLED_AFTER)
        centre = _panels(self.throws)[throw].center()
        return Pose(centre.x(), centre.y(), 60, resting(die.face), opacity=0)


class WorkingLayout(LineLayout[EveryoneView]):
    """The board while a sum is worked out."""

    throws = Band(146, 156)
    prompt = Band(62, 66)
    arithmetic = Band(196, 196)
    line_band = Band(190, 178)
    footer = Band(30, 40)

    @property
    def hopper(self) -> int:
        return self.view.hopper

    @property
    def shows_pad(self) -> bool:
        """No pad is drawn: its keys are the numbers on the line."""
        return False

    def pad_key(self, index: int) -> QRectF:
        line, value = self.line, int(self.view.pad[index].label.replace("−", "-"))
        spot = line.at(value)
        return QRectF(spot.x() - line.pitch / 2, spot.y() - 20, line.pitch, 36 + 1.2 * line.size)


def _panels(band: QRectF) -> list[QRectF]:
    """A box for each of the four throws, as wide as its dice need."""
    pitch = (band.width() - _GAP * (2 * len(_COUNTS) - 1)) / sum(_COUNTS)
    edges = accumulate((count * pitch + 2 * _GAP for count in _COUNTS), initial=band.left())
    top, height = band.top() + 10, band.height() - 12
    return [QRectF(left, top, right - left - _GAP, height) for left, right in pairwise(edges)]


def _draw_throws(canvas: Canvas, layout: ThrowingLayout | WorkingLayout, palette: Palette) -> None:
    """Draw each throw under its sign, with the picks ringed. Those to come are empty boxes."""
    view = layout.view
    for throw, panel in enumerate(_panels(layout.throws)):
        sign = SIGNS[_FILLED_BEFORE[throw]]
        colour = sign_colour(palette, sign)
        is_in_the_tray = throw == len(view.hands) and not view.at_work
        canvas.box(panel, 18, faded(colour, 0.09), colour if is_in_the_tray else None, 3)
        ring_colour = colour if QColor(palette.table).lightness() > 127 else palette.accent
        pitch = (panel.width() - _GAP) / _COUNTS[throw]
        side = min(pitch * 0.8, panel.height() * 0.52)
        y = panel.bottom() - side / 2 - 13
        draw_sign(canvas, panel.center().x(), (panel.top() + y - side * 0.6) / 2, sign, colour)
        hand = view.hands[throw] if throw < len(view.hands) else (NO_FACE,) * _COUNTS[throw]
        picked = view.picks[throw] if throw < len(view.picks) else ()
        for index, face in enumerate(hand):
            box = square(panel.left() + _GAP / 2 + pitch * (index + 0.5), y, side)
            if index in picked:
                ring = side * 0.1
                canvas.box(box.adjusted(-ring, -ring, ring, ring), side * 0.27, ring_colour)
            if face:
                draw_flat_die(canvas, box, face)
            else:
                canvas.box(box, side * 0.2, None, faded(colour, 0.6), 2, dashed=True)


def _draw_totals(canvas: Canvas, band: QRectF, palette: Palette, view: EveryoneView) -> float:
    """Draw the class's and the troll's totals at the right of `band`. Returns where they begin.

    Each has a badge of its own, since 14 : 7 is a division to a Norwegian child.
    """
    size, height, right = max(30, canvas.floor), band.height(), band.right()
    for look, total in reversed(view.totals):
        width = height + text_width(number(total), size, True) + 26
        pill = QRectF(right - width, band.top(), width, height)
        canvas.box(pill, height / 2, palette.paper, palette.line, 1.5)
        draw_badge(canvas, square(pill.left() + height / 2, pill.center().y(), height - 8), look)
        canvas.text(pill.adjusted(height, 0, -14, 0), number(total), size, palette.ink, bold=True)
        right = pill.left() - _GAP
    return right


def _draw_top(canvas: Canvas, layout: ThrowingLayout | WorkingLayout, palette: Palette) -> None:
    """Draw what both boards share: the heading, the totals, the throws and the prompt."""
    view, band = layout.view, layout.top.adjusted(0, 12, 0, 0)
    band.setRight(_draw_totals(canvas, band, palette, view))
    title = f"{view.headline} · {view.progress}"
    canvas.text(band, title, 30, palette.on_table, bold=True, align=LEFT)
    _draw_throws(canvas, layout, palette)
    if view.hint:
        frame.draw_hint(canvas, layout.prompt.adjusted(0, 8, 0, -4), palette, view.hint)
    else:
        canvas.sentence(layout.prompt, view.prompt, 32, palette.highlight, bold=True)


def _draw_throwing(canvas: Canvas, layout: ThrowingLayout, palette: Palette) -> None:
    _draw_top(canvas, layout, palette)
    if all(die.spot is Spot.HAND for die in layout.view.dice):
        draw_notice(canvas, layout.notice, palette, layout.view.verdict, 48)


def _draw_working(canvas: Canvas, layout: WorkingLayout, palette: Palette) -> None:
    view, band = layout.view, layout.arithmetic
    _draw_top(canvas, layout, palette)
    method = band.adjusted(0, band.height() * 0.7, 0, 0)
    band.setBottom(method.top())
    if view.frames:
        band.setWidth(band.width() * 0.5)
        frames = band.translated(band.width(), 0).adjusted(32, 8, 0, -4)
        draw_ten_frames(canvas, frames, palette, view.frames)
    size = min(112, band.width() / 5.2)
    draw_equation(canvas, band, palette, view.equation, view.answer, size)
    canvas.sentence(method, view.method, 36, palette.on_table)
    if view.line:
        draw_line(canvas, layout, palette, view.line)


THROWING = Drawing(ThrowingLayout, _draw_throwing)
WORKING = Drawing(WorkingLayout, _draw_working, draw_hopper, moving_area=hopping_area)
