"""A sheet with a box for every number of every round, made to be photocopied."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from PySide6.QtCore import QRectF

from engine.pluss.goals import MOST_STARS, points_for
from engine.pluss.rules import LOWEST_RESULT, PlussRules
from engine.pluss.tasks import DIE, NUMBER
from engine.pluss.turn import SIGNS
from gui.games.pluss import instructions
from gui.games.pluss.blanks import BLACK, CARRIED, GREY, draw_arrow, draw_sum, draw_symbol
from gui.kit.canvas import LEFT, RIGHT, Canvas, square, text_width
from gui.kit.i18n import tr
from gui.kit.rects import columns, strip
from gui.kit.stars import draw_star, draw_stars_won
from gui.paper.number_line import draw_line_of
from gui.paper.pages import Paper
from gui.paper.printable import text_height

SHEET = QRectF(44, 36, 706, 1051)
"""The page within its margins."""
ROUNDS_TOP = 168
ACROSS = 3
GAP = 10
_ROUNDS_ON_A_PAGE = 2 * ACROSS
_ROW = 52
_HIGHEST_STEP = 6 + 6 - 1 + 6


class RoundSheet(Paper):
    """The rounds of a game, on as many pages as they need, and then the total and `told`."""

    def __init__(self, rules: PlussRules, told: Sequence[str] = ()) -> None:
        super().__init__(rules.title, "", ())
        self.rules, self._told = rules, "\n".join(told)

    @property
    def page_count(self) -> int:
        return ceil(self.rules.rounds / _ROUNDS_ON_A_PAGE)

    @property
    def round_height(self) -> float:
        return 30 + 4 * _ROW + (36 if self.rules.scores_stars else 0)

    @property
    def line_values(self) -> range:
        """Every number that a round can pass."""
        return range(self.rules.start + LOWEST_RESULT, self.rules.start + _HIGHEST_STEP + 1)

    def draw_page(self, canvas: Canvas, page: int) -> None:
        self.draw_top(canvas, self.title)
        first = page * _ROUNDS_ON_A_PAGE
        for place, name in enumerate(self.rules.row_names[first : first + _ROUNDS_ON_A_PAGE]):
            self.draw_round(canvas, self.cell(place), tr("Round {n}", n=name))
        foot = SHEET.adjusted(0, ROUNDS_TOP + 2 * (self.round_height + GAP), 0, 0)
        if page == self.page_count - 1:
            canvas.text(strip(foot, 6, 44), tr("Total"), 20, BLACK, True, LEFT)
            canvas.box(QRectF(foot.left() + 90, foot.top() + 6, 90, 44), 0, None, BLACK, 2.4)
        told = strip(foot, 64, text_height(self._told, 15, foot.width()))
        canvas.text(told, self._told, 15, BLACK, align=LEFT, wrap=True)

    def cell(self, place: int) -> QRectF:
        """Where a round goes, counted from the first on the page."""
        row, column = divmod(place, ACROSS)
        band = strip(SHEET, ROUNDS_TOP + row * (self.round_height + GAP), self.round_height)
        return columns(band, ACROSS, GAP)[column]

    def draw_top(self, canvas: Canvas, title: str) -> None:
        """Draw the title, a line for the name, the goal, the number line and what blanks mean."""
        heading, name = columns(strip(SHEET, 0, 40), 2, GAP)
        canvas.text(heading, title, 28, BLACK, bold=True, align=LEFT)
        canvas.text(name, tr("Name"), 17, BLACK, bold=True, align=LEFT)
        y = name.bottom() - 8
        canvas.line(BLACK, 1, (name.left() + 58, y), (name.right(), y))
        if (goal := instructions.goal_line(self.rules)) not in title:
            canvas.text(strip(SHEET, 38, 24), goal, 17, BLACK, bold=True, align=LEFT)
        self._draw_line(canvas, strip(SHEET, 44, 92))
        meanings = (CARRIED, tr("The answer again")), (NUMBER, tr("The answer")), (DIE, tr("A die"))
        legend = strip(SHEET, ROUNDS_TOP - 25, 20)
        for symbol, meaning in meanings:
            canvas.text(legend, meaning, 13, BLACK, align=RIGHT)
            x = legend.right() - text_width(meaning, 13) - 15
            draw_symbol(canvas, square(x, legend.center().y(), 16), symbol)
            legend.setRight(x - 26)

    def _draw_line(self, canvas: Canvas, rect: QRectF) -> None:
        """Draw the number line, with the start ringed and the stars over the numbers that score."""
        start, target = self.rules.start, self.rules.land_on
        values = self.line_values
        size = 16 if len(values) <= 21 else 13
        for value, foot in draw_line_of(canvas, rect, values, size, BLACK).items():
            if value == start > 0:
                canvas.disc(foot.x(), foot.y() + 17, 12, None, BLACK, 1.6)
            for level in range(0 if target is None else points_for(value, target)):
                box = square(foot.x(), foot.y() - 18 - 18 * level, 19)
                draw_star(canvas, box, BLACK, BLACK)

    def draw_round(self, canvas: Canvas, rect: QRectF, name: str) -> list[list[QRectF]]:
        """Draw a round's four sums, and its stars to colour. Returns the boxes of each sum."""
        canvas.box(rect, 10, None, GREY, 1)
        canvas.text(strip(rect, 3, 26), name, 16, BLACK, bold=True)
        first = f"{self.rules.start} + " * bool(self.rules.start) + "D + D = ?"
        sums = [first, *(f"{CARRIED} {'+' if sign > 0 else '-'} D = ?" for sign in SIGNS[2:])]
        rows = [
            draw_sum(canvas, strip(rect, 26 + _ROW * row, _ROW).adjusted(2, 0, -8, 0), text, 38)
            for row, text in enumerate(sums)
        ]
        for above, below in pairwise(rows):
            draw_arrow(canvas, above[-1], below[0])
        canvas.box(rows[-1][-1].adjusted(-3, -3, 3, 3), 0, None, BLACK, 1.6)
        if self.rules.scores_stars:
            draw_stars_won(canvas, strip(rect, rect.height() - 38, 32), 0, MOST_STARS, BLACK)
        return rows
