"""A pupil's sheet, with a box for every step: for when everyone plays, and for real dice."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QRectF

from engine.pluss.rules import ROUNDS, PlussRules
from engine.pluss.turn import SIGNS
from gui.games.pluss import instructions
from gui.games.pluss.figures import draw_blank, draw_number_line
from gui.kit.canvas import LEFT, RIGHT, Canvas, square
from gui.kit.controls import Stepper
from gui.kit.flow import Flow
from gui.kit.i18n import tr
from gui.kit.number_line import sign_colour
from gui.kit.theme import PALETTES
from gui.kit.widgets import Part, label
from gui.paper.pages import A4, INK, Paper
from gui.paper.printable import Printable

_ROUNDS, _ROW, _BOX, _MARGIN = 5, 53, 39, 26
_SIGNS = SIGNS[1:]


class BlankSheet(Printable):
    rules = PlussRules()

    def name(self) -> str:
        return tr("Score sheet for {game}", game=PlussRules.title)

    def choices(self, repaint: Callable[[], None], rebuild: Callable[[], None]) -> list[Part]:
        def set_rounds(rounds: int) -> None:
            self.rules = PlussRules(rounds)
            repaint()

        rounds = Stepper(tr("Rounds"), self.rules.rounds, ROUNDS, set_rounds)
        return [Flow(label(tr("Rounds"), bold=True, wrap=False), rounds)]

    def paper(self) -> Paper:
        return blank_pluss(self.rules)


class _Slips(Paper):
    """Two to a page, to be cut apart. A game of more than five rounds takes more pages."""

    def __init__(self, rules: PlussRules) -> None:
        super().__init__(rules.title, "", ())
        self._rules = rules

    @property
    def page_count(self) -> int:
        return ceil(self._rules.rounds / _ROUNDS)

    def draw_page(self, canvas: Canvas, page: int) -> None:
        half = A4.height() / 2
        canvas.curve(INK.line, 1, (20, half), (400, half), (A4.width() - 20, half), dashed=True)
        for top in (0, half):
            _draw_slip(canvas, QRectF(44, top + 30, A4.width() - 88, half - 56), self._rules, page)


def blank_pluss(rules: PlussRules) -> Paper:
    return _Slips(rules)


def _draw_slip(canvas: Canvas, rect: QRectF, rules: PlussRules, page: int) -> None:
    def strip(top: float, height: float) -> QRectF:
        return QRectF(rect.left(), rect.top() + top, rect.width(), height)

    canvas.text(strip(0, 36), rules.title, 26, INK.table, bold=True, align=LEFT)
    name = strip(4, 28).adjusted(250, 0, 0, 0)
    canvas.text(name, tr("Name"), 16, INK.table, bold=True, align=LEFT)
    draw_blank(canvas, name.adjusted(56, 0, 0, -4))
    told = f"{instructions.basics()} {instructions.winning(rules)}"
    canvas.text(strip(38, 32), told, 10, INK.ink_soft, align=LEFT, wrap=True)
    rounds = rules.row_names[page * _ROUNDS :][:_ROUNDS]
    width = (rect.width() - _MARGIN) / len(_SIGNS)
    for throw, (sign, what) in enumerate(zip(_SIGNS, instructions.throws(), strict=True)):
        column = QRectF(rect.left() + _MARGIN + throw * width, rect.top() + 74, width - 6, 50)
        colour = sign_colour(PALETTES["light"], sign)
        canvas.box(column.adjusted(0, 0, 0, _ROW * len(rounds) + 4), 10, None, colour, 1)
        canvas.text(column.adjusted(6, 3, -6, 0), what, 11, colour, wrap=True)
        for row in range(len(rounds)):
            y = column.bottom() + _ROW * (row + 0.5)
            _draw_step(canvas, column.center().x(), y, sign, last=throw == len(_SIGNS) - 1)
        if throw:  # The answer is carried on to the next step.
            x, top = column.left() - 3, column.bottom() + (_ROW - _BOX) / 2
            canvas.curve(INK.ink_soft, 1.2, (x - 22, top - 1), (x, top - 16), (x + 20, top - 3))
            canvas.polygon(INK.ink_soft, (x + 24, top), (x + 15, top - 2), (x + 20, top - 8))
    for row, name_ in enumerate(rounds):
        canvas.text(strip(124 + _ROW * row, _ROW), name_, 18, INK.table, bold=True, align=LEFT)
    total = strip(136 + _ROW * _ROUNDS, _BOX)
    if rounds[-1] == rules.row_names[-1]:
        canvas.text(total.adjusted(0, 0, -88, 0), tr("Total"), 17, INK.ink, bold=True, align=RIGHT)
        canvas.box(total.adjusted(total.width() - 76, 0, -6, 0), 8, INK.paper, INK.table, 1.8)
    draw_number_line(canvas, rect)


def _draw_step(canvas: Canvas, x: float, y: float, sign: int, last: bool) -> None:
    """□ + □ = □. The last box of a round holds its score."""
    pitch = _BOX + 18
    for place, after in enumerate(("+" if sign > 0 else "−", "=", ""), -1):
        box, score = square(x + place * pitch, y, _BOX), last and not after
        canvas.box(box, 5, INK.paper if score else None, INK.ink_soft, 1.8 if score else 0.8)
        canvas.text(square(box.center().x() + pitch / 2, y, 18), after, 18, INK.ink, bold=True)
