"""Sheets with a box for every step: the pupil's when everyone plays, and one for real dice."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QRectF

from engine.pluss.rules import LOWEST_RESULT, ROUNDS, PlussRules
from engine.pluss.turn import SIGNS
from gui.games.pluss import instructions
from gui.games.pluss.figures import draw_blank
from gui.kit.canvas import LEFT, RIGHT, Canvas, square
from gui.kit.controls import Stepper
from gui.kit.flow import Flow
from gui.kit.i18n import tr
from gui.kit.number_line import sign_colour
from gui.kit.theme import PALETTES
from gui.kit.widgets import Part, label
from gui.paper.number_line import draw_empty_line
from gui.paper.pages import A4, INK, Paper
from gui.paper.printable import Printable

_ROUNDS_ON_A_SLIP = 5
_ROW = 53
_BOX = 39
_MARGIN = 26
"""To the left of the boxes, for the round's number."""
_STEP_SIGNS = SIGNS[1:]


class BlankSheet(Printable):
    """A score sheet with the whole rules, for a game with real dice."""

    rules = PlussRules()

    def name(self) -> str:
        return tr("Score sheet for {game}", game=PlussRules.title)

    def choices(self, repaint: Callable[[], None], rebuild: Callable[[], None]) -> list[Part]:
        def set_rounds(rounds: int) -> None:
            self.rules = self.rules.with_rule("rounds", rounds)
            repaint()

        rounds = Stepper(tr("Rounds"), self.rules.rounds, ROUNDS, set_rounds)
        return [Flow(label(tr("Rounds"), bold=True, wrap=False), rounds)]

    def paper(self) -> Paper:
        return blank_pluss(self.rules)


class PupilSheet(BlankSheet):
    """The sheet for Everyone plays, where the pupil picks and adds but never throws."""

    def name(self) -> str:
        return tr("The pupils’ sheet")

    def paper(self) -> Paper:
        told = tr("Everyone has the same dice, but you pick your own. Write one round on each row.")
        return _Slips(self.rules, told, instructions.picks())


def blank_pluss(rules: PlussRules) -> Paper:
    told = f"{instructions.basics()} {instructions.scoring(rules)}"
    return _Slips(rules, told, instructions.throws(), small_print=True)


class _Slips(Paper):
    """Two slips to a page, to be cut apart. A game of more than five rounds takes more pages."""

    def __init__(
        self, rules: PlussRules, told: str, steps: tuple[str, ...], small_print: bool = False
    ) -> None:
        """`told` stands under the title, and each of `steps` over its column."""
        super().__init__(rules.title, "", ())
        self._rules, self._told, self._steps = rules, told, steps
        self._type_size = 11 if small_print else 13

    @property
    def page_count(self) -> int:
        return ceil(self._rules.rounds / _ROUNDS_ON_A_SLIP)

    def draw_page(self, canvas: Canvas, page: int) -> None:
        half = A4.height() / 2
        canvas.curve(INK.line, 1, (20, half), (400, half), (A4.width() - 20, half), dashed=True)
        for top in (0, half):
            self._draw_slip(canvas, QRectF(44, top + 30, A4.width() - 88, half - 56), page)

    def _draw_slip(self, canvas: Canvas, rect: QRectF, page: int) -> None:
        def strip(top: float, height: float) -> QRectF:
            return QRectF(rect.left(), rect.top() + top, rect.width(), height)

        rules, first = self._rules, page * _ROUNDS_ON_A_SLIP
        rounds = rules.row_names[first : first + _ROUNDS_ON_A_SLIP]
        canvas.text(strip(0, 36), rules.title, 26, INK.table, bold=True, align=LEFT)
        name = strip(4, 28).adjusted(250, 0, 0, 0)
        canvas.text(name, tr("Name"), 16, INK.table, bold=True, align=LEFT)
        draw_blank(canvas, name.adjusted(56, 0, 0, -4))
        canvas.text(strip(38, 32), self._told, self._type_size, INK.ink_soft, align=LEFT, wrap=True)
        self._draw_columns(canvas, strip(74, 50).adjusted(_MARGIN, 0, 0, 0), len(rounds))
        for row, round_name in enumerate(rounds):
            canvas.text(strip(124 + _ROW * row, _ROW), round_name, 18, INK.table, True, LEFT)
        foot = strip(136 + _ROW * _ROUNDS_ON_A_SLIP, _BOX)
        if rounds[-1] == rules.row_names[-1]:
            canvas.text(foot.adjusted(0, 0, -88, 0), tr("Total"), 17, INK.ink, True, RIGHT)
            canvas.box(foot.adjusted(foot.width() - 76, 0, -6, 0), 8, INK.paper, INK.table, 1.8)
        canvas.text(foot, instructions.aim(rules), 17, INK.ink, bold=True, align=LEFT)
        draw_empty_line(canvas, rect, LOWEST_RESULT)

    def _draw_columns(self, canvas: Canvas, headings: QRectF, rows: int) -> None:
        """Draw a column for each step: what to do, and under that the boxes of each round."""
        width = headings.width() / len(_STEP_SIGNS)
        for step, (sign, what) in enumerate(zip(_STEP_SIGNS, self._steps, strict=True)):
            column = headings.translated(step * width, 0)
            column.setWidth(width - 6)
            colour = sign_colour(PALETTES["light"], sign)
            canvas.box(column.adjusted(0, 0, 0, _ROW * rows + 4), 10, None, colour, 1)
            canvas.text(column.adjusted(6, 3, -6, 0), what, self._type_size, colour, wrap=True)
            for row in range(rows):
                y = column.bottom() + _ROW * (row + 0.5)
                _draw_step(canvas, column.center().x(), y, sign, last=step == len(_STEP_SIGNS) - 1)
            if step > 0:
                _draw_carry_arrow(canvas, column.left() - 3, column.bottom() + (_ROW - _BOX) / 2)


def _draw_carry_arrow(canvas: Canvas, x: float, y: float) -> None:
    """Show that a step's answer is the first number of the next."""
    canvas.curve(INK.ink_soft, 1.2, (x - 22, y - 1), (x, y - 16), (x + 20, y - 3))
    canvas.polygon(INK.ink_soft, (x + 24, y), (x + 15, y - 2), (x + 20, y - 8))


def _draw_step(canvas: Canvas, x: float, y: float, sign: int, last: bool) -> None:
    """Draw □ + □ = □. The last box of a round holds its score."""
    pitch = _BOX + 18
    for place, after in enumerate(("+" if sign > 0 else "−", "=", ""), -1):
        box, score = square(x + place * pitch, y, _BOX), last and not after
        canvas.box(box, 5, INK.paper if score else None, INK.ink_soft, 1.8 if score else 0.8)
        canvas.text(square(box.center().x() + pitch / 2, y, 18), after, 18, INK.ink, bold=True)
