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
    hopping_area,
)
from gui.games.pluss.view import EveryoneView
from gui.kit.badges import draw_badge
from gui.kit.canvas import LEFT, RIGHT, Canvas, square, text_width
from gui.kit.cube import draw_flat_die, resting
from gui.kit.i18n import number, tr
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
    throws = Band(146, 176)
    prompt = Band(62, 66)
    stage = Band(386, 354)

    def pose(self, place: int, die: Die) -> Pose:
        """A die that is set aside goes up to its throw, where its picture takes over."""
        if die.spot is not Spot.SLOT:
            return super().pose(place, die)
        throw = sum(filled <= die.slot for filled in FILLED_AFTER)
        centre = _panels(self.throws)[throw].center()
        return Pose(centre.x(), centre.y(), 60, resting(die.face), opacity=0)


class WorkingLayout(LineLayout[EveryoneView]):
    throws = Band(146, 176)
    prompt = Band(62, 60)
    arithmetic = Band(196, 190)
    line_band = Band(190, 170)
    footer = Band(30, 40)

    @property
    def hopper(self) -> int:
        return self.view.hopper

    @property
    def shows_pad(self) -> bool:
        """Its keys are the numbers on the line."""
        return False

    def pad_key(self, index: int) -> QRectF:
        line, value = self.line, int(self.view.pad[index].label.replace("−", "-"))
        spot = line.at(value)
        return QRectF(spot.x() - line.pitch / 2, spot.y() - 20, line.pitch, 36 + 1.2 * line.size)


def _panels(band: QRectF) -> list[QRectF]:
    pitch = (band.width() - _GAP * (2 * len(_COUNTS) - 1)) / sum(_COUNTS)
    edges = accumulate((count * pitch + 2 * _GAP for count in _COUNTS), initial=band.left())
    top, height = band.top() + 10, band.height() - 12
    return [QRectF(left, top, right - left - _GAP, height) for left, right in pairwise(edges)]


def _draw_throws(canvas: Canvas, layout: ThrowingLayout | WorkingLayout, palette: Palette) -> None:
    view = layout.view
    captions = tr("Pick two"), tr("Pick one"), tr("Pick one"), ""
    for throw, panel in enumerate(_panels(layout.throws)):
        sign = SIGNS[_FILLED_BEFORE[throw]]
        colour, now = sign_colour(palette, sign), throw == len(view.hands) - 1 and not view.at_work
        canvas.box(panel, 18, faded(colour, 0.09), colour if now else None, 3)
        ring_colour = colour if QColor(palette.table).lightness() > 127 else palette.accent
        pitch = (panel.width() - _GAP) / _COUNTS[throw]
        side = min(pitch * 0.82, panel.height() * 0.56)
        y = panel.bottom() - side / 2 - 12
        caption = QRectF(
            panel.left() + 4, panel.top(), panel.width() - 8, y - side / 2 - panel.top()
        )
        words = f"{'+' if sign > 0 else '−'} {captions[throw]}".strip()
        canvas.sentence(caption, words, 28, colour, bold=True)
        hand = view.hands[throw] if throw < len(view.hands) else (NO_FACE,) * _COUNTS[throw]
        picked = view.picks[throw] if throw < len(view.picks) else None
        for index, face in enumerate(hand):
            box = square(panel.left() + _GAP / 2 + pitch * (index + 0.5), y, side)
            if not face:
                canvas.box(box, side * 0.2, None, faded(colour, 0.6), 2, dashed=True)
            elif picked and index in picked:
                ring = side * 0.1
                canvas.box(box.adjusted(-ring, -ring, ring, ring), side * 0.27, ring_colour)
            if face:
                draw_flat_die(canvas, box, face)


def _draw_top(canvas: Canvas, layout: ThrowingLayout | WorkingLayout, palette: Palette) -> None:
    """The class against the troll, with the round beside the heading."""
    view, band = layout.view, layout.top.adjusted(0, 12, 0, 0)
    size, side = max(30, canvas.floor), band.height()
    (ours, our_total), (troll, its_total) = view.totals
    score = f"{number(our_total)} : {number(its_total)}"
    width = text_width(score, size, True) + 20
    draw_badge(canvas, square(band.right() - side / 2, band.center().y(), side), troll)
    canvas.text(band.adjusted(0, 0, -side - 10, 0), score, size, palette.on_table, True, RIGHT)
    draw_badge(canvas, square(band.right() - side * 1.5 - width, band.center().y(), side), ours)
    band.setRight(band.right() - 2 * side - width - 16)
    title = f"{view.headline} · {view.progress}"
    canvas.text(band, title, size, palette.on_table, bold=True, align=LEFT)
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
        frames = band.translated(band.width(), 0).adjusted(16, 8, 0, -4)
        draw_ten_frames(canvas, frames, palette, view.frames)
    size = min(112, band.width() / 5.2)
    draw_equation(canvas, band, palette, view.equation, view.answer, size)
    colour = (
        sign_colour(palette, view.line.hops.change)
        if view.line and view.line.hops
        else palette.on_table
    )
    canvas.sentence(method, view.method, 36, colour)
    if view.line:
        draw_line(canvas, layout, palette, view.line)


THROWING = Drawing(ThrowingLayout, _draw_throwing)
WORKING = Drawing(WorkingLayout, _draw_working, draw_hopper, moving_area=hopping_area)
