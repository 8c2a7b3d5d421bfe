"""The board at the end of a lesson: the class's sum and the troll's, and then the mountain."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from engine.pluss.trail import STOPS
from gui.games.pluss.ending import EndingView, Phase, Side
from gui.games.pluss.puzzles.stage import GAP, draw_card
from gui.games.pluss.step_drawing import draw_equation
from gui.games.pluss.view import PlussEffect
from gui.kit.canvas import Canvas, square
from gui.kit.cast import draw_figure
from gui.kit.i18n import number
from gui.kit.mountain import draw_mountain, king_rect
from gui.kit.rects import rows
from gui.kit.stars import draw_star
from gui.kit.theme import Palette
from gui.table.drawing.confetti import draw_confetti
from gui.table.drawing.layout import Band, Drawing, Layout
from gui.table.drawing.speech import draw_bubble
from gui.table.motion import Clip, Effect
from gui.table.reactions import reacting
from gui.table.result import CONFETTI_MS
from gui.words.sums import expression

_CLIMB_MS = 2000
_FIGURE_WIDTH = 190
_STARS_SUM_WIDTH = 700


class EndingLayout(Layout[EndingView]):
    top = Band(88, 88)
    sums = Band(410, 410)
    difference = Band(90, 90)
    prompt = Band(56, 56)

    @property
    def sum_cards(self) -> list[QRectF]:
        return rows(self.sums, 2, GAP)

    @property
    def landscape(self) -> QRectF:
        return self.sums.united(self.prompt)

    @property
    def kings_bubble(self) -> QRectF:
        area, king = self.landscape, king_rect(self.landscape)
        left = king.right()
        return QRectF(left, king.top() + 8, min(area.right() - left - 10, 460), 170)


def clips(view: EndingView) -> Iterator[Clip]:
    """The movement as a phase of the ending begins."""
    if view.phase is Phase.CLIMB:
        hops = tuple((share / 4, "hop") for share in range(1, 5))
        yield Clip(view, _CLIMB_MS, PlussEffect.HOPS, sounds=hops)
        yield Clip(view, CONFETTI_MS, Effect.CONFETTI, sounds=((0, "win"),), passing=True)
    else:
        yield Clip(view, 900, Effect.REACTION, sounds=((0, "ding"),), passing=True)


def _draw_still(canvas: Canvas, layout: EndingLayout, palette: Palette) -> None:
    view = layout.view
    canvas.sentence(layout.top.adjusted(0, 8, 0, 0), view.headline, 56, palette.highlight, True)
    for row, each in zip(layout.sum_cards, view.sides, strict=False):
        draw_card(canvas, row, palette, current=each.is_asked)
        _draw_sum(canvas, row.adjusted(_FIGURE_WIDTH, 0, -20, 0), palette, each, view)
    canvas.text(layout.difference, view.equation, 72, palette.on_table, bold=True)
    canvas.sentence(layout.prompt, view.prompt, 37, palette.on_table)


def _draw_sum(canvas: Canvas, row: QRectF, palette: Palette, each: Side, view: EndingView) -> None:
    if view.state.rules.scores_stars:
        spare = max(0, row.width() - _STARS_SUM_WIDTH) / 2  # The star keeps close to the total.
        row.adjust(spare, 0, -spare - 84, 0)
        draw_star(canvas, square(row.right() + 46, row.center().y(), 76))
    total = number(sum(each.rounds)) if each.is_answered else "?"
    size = 96 if len(each.rounds) <= 3 else 76
    draw_equation(canvas, row, palette, f"{expression(each.rounds)} =", total, size)


def _draw_moving(
    canvas: Canvas, layout: EndingLayout, palette: Palette, clip: Clip | None, t: float
) -> None:
    view = layout.view
    for row, each in zip(layout.sum_cards, view.sides, strict=False):
        box = QRectF(row.left() + 10, row.top() + 18, _FIGURE_WIDTH - 20, row.height() - 28)
        draw_figure(canvas, box, each.look, reacting(each.mood, t if clip else 1))
    if view.phase is not Phase.CLIMB:
        return
    stop, area, frame = view.state.stop or 0, layout.landscape, QPainterPath()
    climbed = t if clip and clip.effect is PlussEffect.HOPS else 1
    frame.addRoundedRect(area, 24, 24)
    canvas.save()
    canvas.setClipPath(frame)
    # Only today's stop is ticked: the table cannot know which of the others were skipped.
    passed = range(1, stop + 1)
    draw_mountain(canvas, area, len(STOPS), passed, stop + climbed, view.look, ticked={stop})
    canvas.restore()
    if view.farewell and climbed == 1:
        draw_bubble(canvas, layout.kings_bubble, palette, view.farewell, points_down=False)
    canvas.box(area, 24, None, palette.line, 3)
    if clip and clip.effect is Effect.CONFETTI:
        draw_confetti(canvas, area, t, 140)


DRAWING = Drawing(
    EndingLayout, _draw_still, _draw_moving, moving_area=lambda layout, *_: layout.landscape
)
