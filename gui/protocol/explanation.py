"""“Why did I get that?”: the dice and the arithmetic behind a filled cell."""

from dataclasses import dataclass
from typing import cast

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.correction import typed_dice
from engine.crazy.rows import SUMMA
from engine.crazy.rules import CrazyRules
from engine.crazy.turn import CrazyTurn
from engine.dice import Dice
from engine.pluss.turn import PlussTurn
from engine.state import State
from gui.kit.canvas import Canvas, square
from gui.kit.cube import draw_flat_die
from gui.kit.i18n import tr
from gui.kit.theme import grown_px, theme
from gui.words import crazy as words
from gui.words.players import names
from gui.words.sums import equation


@dataclass(frozen=True)
class Explanation:
    title: str
    lines: tuple[str, ...] = ()
    throws: tuple[Dice, ...] = ()


def explanation(state: State, seat: int, row: str | None) -> Explanation:
    """For a filled row, or for the total if `row` is None."""
    title = f"{names(state)[seat]} · {row or tr('Total')}"
    if row is None:
        column = state.column(seat)
        filled = [name for name in state.rules.row_names if name in column]
        counted = filled[filled.index(SUMMA) :] if SUMMA in column else filled
        return Explanation(title, (equation([column[name] for name in counted]),))
    turns = state.seats[seat].turns
    round_ = round_of(state, seat, row)
    turn = None if round_ is None else turns[round_]
    lines: list[str] = []
    throws: tuple[Dice, ...] = ()
    if isinstance(turn, PlussTurn):
        lines = [equation((step.start, step.change)) for step in turn.steps]
        throws = (tuple(map(abs, turn.terms)),)
    elif isinstance(state.rules, CrazyRules):
        current = state.turn if state.waiting[:1] == (seat,) else None
        crazy_turns = cast(tuple[CrazyTurn, ...], turns)
        reckoning = state.rules.reckonings(crazy_turns, cast(CrazyTurn | None, current))[row]
        lines = [words.arithmetic(reckoning), words.verdict(reckoning)]
        if turn is None:
            lines.insert(0, words.derived_rule_line(row))
        elif turn.row.best_throw and turn.throws:
            throws = tuple(throw.faces for throw in turn.throws)
        else:
            throws = (turn.on_table,)
    if round_ is not None and typed_dice(state, seat, round_):
        lines.append(tr("Wrong dice? Double-click, or press F2."))
    return Explanation(title, tuple(filter(None, lines)), throws)


def round_of(state: State, seat: int, row: str) -> int | None:
    """The scored round in which a row was thrown for."""
    played = range(len(state.seats[seat].turns))
    return next((round_ for round_ in played if state.rules.row_name(round_) == row), None)


class Bubble(QWidget):
    """Shows an explanation beside the cell that it is about."""

    WIDTH = 330

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.told = Explanation("")
        self.hide()

    @property
    def _unit(self) -> float:
        return grown_px(100) / 100

    def tell(self, told: Explanation, cell: QRect) -> None:
        self.told = told
        height = 56 + 46 * len(told.throws) + sum(map(_line_height, told.lines))
        self.resize(round(self.WIDTH * self._unit), round(height * self._unit))
        room = self.window().height() - self.height()
        self.move(max(0, cell.left() - self.width() - 6), max(0, min(cell.top() - 20, room)))
        self.show()
        self.raise_()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, told = theme.palette, self.told
        with Canvas(self, self._unit) as canvas:
            whole = QRectF(2, 2, self.WIDTH - 4, self.height() / self._unit - 4)
            canvas.box(whole, 14, palette.paper, palette.ink, 2)
            canvas.small_print(
                QRectF(12, 8, self.WIDTH - 24, 34), told.title, 19, palette.ink, True
            )
            y = 46.0
            for dice in told.throws:
                for index, face in enumerate(dice):
                    x = self.WIDTH / 2 + (index - (len(dice) - 1) / 2) * 48
                    draw_flat_die(canvas, square(x, y + 20, 40), face)
                y += 46
            for line in told.lines:
                box = QRectF(12, y, self.WIDTH - 24, _line_height(line))
                canvas.small_print(box, line, 19, palette.ink)
                y += box.height()


def _line_height(line: str) -> int:
    return 6 + 24 * min(12, 1 + len(line) // 30)
