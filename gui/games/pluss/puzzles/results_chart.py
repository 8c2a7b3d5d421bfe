"""The bar chart of Our results: a block for each child, piled up on the number line."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from PySide6.QtCore import QRectF

from engine.pluss.goals import stars_near
from engine.pluss.puzzles.deal import Way
from gui.games.pluss.puzzles import stage
from gui.games.pluss.puzzles.picking import PickingLayout, PickingView, draw_way, is_whole
from gui.kit import rects
from gui.kit.art import draw_icon
from gui.kit.canvas import Canvas, square, text_width
from gui.kit.i18n import number
from gui.kit.stars import GOLD, draw_star, star_boxes
from gui.kit.theme import LARGE_TYPE, Palette, faded
from gui.table.flight import eased

_STRIP = 112
_LABEL = LARGE_TYPE + 4
_TALLEST_BLOCK = 36
_BLOCK_BLUE, _TROLL_GREEN = "#4d9be6", "#a9cf5f"


@dataclass(frozen=True)
class ChartView(PickingView):
    columns: range = range(0)
    counts: Counter[int] = field(default_factory=Counter)
    target: int | None = None
    growing: int | None = None
    """The result whose top block is new."""
    compared: tuple[int, ...] = ()
    """The results of a taller and a lower bar that are asked about."""
    shows_difference: bool = False
    by_chance: Counter[int] = field(default_factory=Counter)
    checked: Way | None = None
    """The way that is being worked through, in place of the chart."""


class ChartLayout(PickingLayout[ChartView]):
    """Twenty columns need the whole width, so the troll and his bubble lie above them."""

    @property
    def troll_box(self) -> QRectF:
        return QRectF(self.floor.left(), self.floor.top() + 8, _STRIP, _STRIP + 8)

    @property
    def bubble(self) -> QRectF:
        left = self.troll_box.right() + 26
        right = self.floor.right() - (_STRIP if self._has_eraser else 0)
        return QRectF(left, self.floor.top() + stage.GAP, right - left, _STRIP - 8)

    @property
    def work(self) -> QRectF:
        return self.floor.adjusted(0, _STRIP + 2 * stage.GAP, 0, -4)

    @property
    def _has_eraser(self) -> bool:
        return len(self.view.pad) > len(self.view.columns) > 0

    @cached_property
    def columns(self) -> dict[int, QRectF]:
        results = self.view.columns
        return dict(zip(results, rects.columns(self.work, len(results), gap=4), strict=True))

    @cached_property
    def is_crowded(self) -> bool:
        """Whether every other result must be written lower down."""
        return any(
            text_width(number(result), LARGE_TYPE, True) > column.width() - 2
            for result, column in self.columns.items()
        )

    @property
    def axis(self) -> float:
        """Where the line lies."""
        return self.work.bottom() - 10 - _LABEL * (2 if self.is_crowded else 1)

    def pad_key(self, index: int) -> QRectF:
        if self.view.checked is not None:
            return super().pad_key(index)
        if index < len(self.columns):
            return self.columns[self.view.columns[index]]
        return square(self.floor.right() - 46, self.bubble.center().y(), 84)


def _draw_still(canvas: Canvas, layout: ChartLayout, palette: Palette) -> None:
    view, work = layout.view, layout.work
    if view.checked is not None:
        row = QRectF(work.left(), work.center().y() - 100, work.width(), 180)
        stage.draw_card(canvas, row, palette, current=True)
        ink = palette.ink if is_whole(view.picks) else None
        draw_way(canvas, row, palette, view.begins_at, view.checked, ink)
        return
    stars, y = {} if view.target is None else stars_near(view.target), layout.axis
    for n, (result, column) in enumerate(layout.columns.items()):
        x, count = column.center().x(), stars.get(result, 0)
        lane = QRectF(column.left(), column.top(), column.width(), y - column.top())
        ground = faded(GOLD, 0.09 * count) if count else faded(palette.on_table, 0.05)
        canvas.box(lane, 10, ground, palette.highlight if result in view.compared else None, 3)
        if count:
            side = min(28, (lane.width() - 6) / 3)
            for box in star_boxes(QRectF(lane.left(), lane.top() + 6, lane.width(), side), count):
                draw_star(canvas, square(box.center().x(), box.center().y(), side))
        canvas.line(palette.on_table, 3, (x, y), (x, y + 8))
        lower = _LABEL * (n % 2) if layout.is_crowded else 0
        label = QRectF(x - 50, y + 10 + lower, 100, _LABEL)
        canvas.text(label, number(result), LARGE_TYPE, palette.on_table, bold=True)
    canvas.line(palette.on_table, 4, (work.left(), y), (work.right(), y))
    if view.pad:
        key = layout.pad_key(len(view.columns))
        canvas.box(key, 16, palette.paper, palette.line, 2.5)
        ink = palette.ink if view.counts else palette.line
        draw_icon(canvas, square(key.center().x(), key.center().y(), 40), "erase", ink)


def _draw_bars(canvas: Canvas, layout: ChartLayout, palette: Palette, t: float) -> None:
    """Draw the blocks. The troll's bars stand beside them, scaled to as many rounds as theirs."""
    view = layout.view
    if view.checked is not None:
        return
    foot = layout.axis - 3
    per_round = (view.counts.total() or 30) / (view.by_chance.total() or 1)
    trolls = {result: count * per_round for result, count in view.by_chance.items()}
    tallest = max([1, *view.counts.values(), *trolls.values()])
    block = min(_TALLEST_BLOCK, (foot - layout.work.top() - _LABEL - 30) / tallest)
    for result, column in layout.columns.items():
        bar, count = column.adjusted(5, 0, -5, 0), view.counts[result]
        if trolls:
            bar.setWidth(bar.width() / 2)
            height = trolls.get(result, 0) * block * eased(t)
            beside = QRectF(bar.right() + 1, foot - height, bar.width() - 1, height)
            canvas.box(beside, 4, _TROLL_GREEN, palette.on_table if height else None, 1.5)
        for level in range(count):
            box = QRectF(bar.left(), foot - block * (level + 1), bar.width(), block)
            if result == view.growing and level == count - 1:
                box.translate(0, -_LABEL * (1 - eased(t)))
            is_extra = view.shows_difference and view.compared[:1] == (result,)
            is_extra = is_extra and level >= view.counts[view.compared[1]]
            canvas.box(box, 4, palette.accent if is_extra else _BLOCK_BLUE, palette.on_table, 1.5)
        if count and not trolls:
            label = QRectF(bar.center().x() - 40, foot - block * count - _LABEL - 2, 80, _LABEL)
            canvas.text(label, number(count), LARGE_TYPE, palette.highlight, bold=True)


DRAWING = stage.stage_drawing(ChartLayout, _draw_still, _draw_bars)
