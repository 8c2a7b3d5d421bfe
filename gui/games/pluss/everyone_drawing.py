"""The board when everyone plays: the round's four throws, over the tray or over the sum."""

from PySide6.QtCore import QRectF

from engine.pluss.goals import MOST_STARS
from engine.pluss.turn import FILLED_AFTER
from gui.games.pluss.step_drawing import (
    LineLayout,
    draw_equation,
    draw_hopper,
    draw_line,
    hopping_area,
)
from gui.games.pluss.throws_drawing import draw_throws, panels
from gui.games.pluss.view import EveryoneView
from gui.kit.badges import draw_badge
from gui.kit.canvas import LEFT, Canvas, square, text_width
from gui.kit.cube import resting
from gui.kit.i18n import number
from gui.kit.stars import draw_star, draw_stars_won
from gui.kit.ten_frames import draw_ten_frames
from gui.kit.theme import Palette
from gui.table.drawing import frame
from gui.table.drawing.layout import Band, Drawing, TrayLayout
from gui.table.drawing.tray import draw_notice
from gui.table.flight import Pose
from gui.table.view import Die, Spot

_GAP = 14
_STARS_WIDTH = 230
_GOAL_SIZE = 40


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
        centre = panels(self.throws)[throw].center()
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


def _draw_totals(canvas: Canvas, band: QRectF, palette: Palette, view: EveryoneView) -> float:
    """Draw the class's and the troll's totals at the right of `band`. Returns where they begin.

    Each has a badge of its own, since 14 : 7 is a division to a Norwegian child.
    """
    size, height, right = max(30, canvas.floor), band.height(), band.right()
    star = 38 if view.state.rules.scores_stars else 0
    for look, total in reversed(view.totals):
        width = height + text_width(number(total), size, True) + star + 26
        pill = QRectF(right - width, band.top(), width, height)
        canvas.box(pill, height / 2, palette.paper, palette.line, 1.5)
        draw_badge(canvas, square(pill.left() + height / 2, pill.center().y(), height - 8), look)
        digits = pill.adjusted(height, 0, -14 - star, 0)
        canvas.text(digits, number(total), size, palette.ink, bold=True)
        if star:
            draw_star(canvas, square(digits.right() + star / 2, digits.center().y(), star))
        right = pill.left() - _GAP
    return right


def _draw_top(canvas: Canvas, layout: ThrowingLayout | WorkingLayout, palette: Palette) -> None:
    """Draw what both boards share: the heading, the totals, the throws and the prompt."""
    view, band = layout.view, layout.top.adjusted(0, 12, 0, 0)
    band.setRight(_draw_totals(canvas, band, palette, view))
    goal = QRectF(band)
    goal.setWidth(min(text_width(view.headline, _GOAL_SIZE, True) + 44, band.width() * 0.62))
    canvas.box(goal, goal.height() / 2, palette.accent)
    canvas.text(goal.adjusted(16, 0, -16, 0), view.headline, _GOAL_SIZE, palette.on_accent, True)
    band.setLeft(goal.right() + _GAP)
    canvas.text(band, view.progress, 30, palette.on_table, align=LEFT)
    in_the_tray = None if view.at_work else len(view.hands)
    draw_throws(canvas, layout.throws, palette, view.hands, view.picks, in_the_tray)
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
    if view.stars is not None:
        band.setRight(band.right() - _STARS_WIDTH)
        row = QRectF(band.right() + _GAP, band.top(), _STARS_WIDTH - _GAP, band.height())
        draw_stars_won(canvas, row, view.stars, MOST_STARS, palette.on_table_soft)
    size = min(112, band.width() / 5.2)
    draw_equation(canvas, band, palette, view.equation, view.answer, size)
    canvas.sentence(method, view.method, 36, palette.on_table)
    if view.line:
        draw_line(canvas, layout, palette, view.line)


THROWING = Drawing(ThrowingLayout, _draw_throwing)
WORKING = Drawing(WorkingLayout, _draw_working, draw_hopper, moving_area=hopping_area)
