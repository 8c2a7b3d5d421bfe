"""The rules of both games. Every example is scored by the engine, under the rules in force."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QBoxLayout

from engine.crazy.rows import SNURR, SUMMA, Row
from engine.crazy.rules import CrazyRules
from engine.crazy.scoring import reversed_digits
from engine.crazy.turn import CrazyTurn
from engine.dice import Dice
from engine.moves import Aside, Throw
from engine.pluss.turn import PlussTurn
from engine.state import GAMES, Rules
from gui.kit.canvas import Canvas, square
from gui.kit.controls import Choice
from gui.kit.cube import draw_flat_die
from gui.kit.i18n import tr
from gui.kit.page import Page
from gui.kit.theme import theme
from gui.kit.widgets import Card, Part, Picture, column, fill, heading, label, row
from gui.table.scenes.pictures import draw_picture
from gui.words import crazy as words
from gui.words.house_rules import rule_words
from gui.words.sums import equation

if TYPE_CHECKING:
    from gui.app.window import Window

_EXAMPLES: dict[str, Dice] = {
    "Spel": (1, 1, 1, 4), "Wonk": (2, 3, 3, 4, 5), "Whomp": (3, 3, 3, 2, 1),
    "Poyl": (4, 4, 1, 2, 6), "Bwap": (1, 1, 2, 2, 3), "Uggle": (1, 1, 2, 2, 3),
    "Ztilhsak": (6, 4, 4, 3, 1), "Dink-Dink": (2, 3, 4, 5, 6),
}  # fmt: skip
_ANY_EXAMPLE = (6, 5, 5, 4, 1)
_PLUSS_EXAMPLE = ((6, 5, 4, 2, 1), (0, 1)), ((0, 0, 5, 3, 2), (4,)), ((0, 0, 6, 4, 0), (2,))
_PLUSS_LAST = (0, 0, 0, 3, 0)


class RulesPage(Page):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._rules = {game: kind() for game, kind in GAMES.items()}
        self._game, self._row = CrazyRules.game, ""
        if window.table and window.base is window.table:
            state = window.session.state
            self._game, self._rules[state.rules.game] = state.rules.game, state.rules
            self._row = state.turn.row.name if isinstance(state.turn, CrazyTurn) else ""

    def title(self) -> str:
        return tr("Rules")

    def build(self, body: QBoxLayout) -> None:
        games = {game: kind.title for game, kind in GAMES.items()}
        rules = self._rules[self._game]
        fill(body, Choice(tr("Rules"), games, self._game, self._show, 21))
        fill(body, *(self._crazy(rules) if isinstance(rules, CrazyRules) else _pluss()))
        fill(body, _house_rules(rules), _keys(), None)

    def _show(self, game: str) -> None:
        self._game = game
        self.rebuild()

    def _crazy(self, rules: CrazyRules) -> list[Part]:
        now = [each for each in rules.rows if each.name == self._row]
        parts: list[Part] = [_row_card(each, tr("Now: {row}", row=each.name)) for each in now]
        parts.append(
            _text_card(
                tr("How to play"),
                tr(
                    "Take the rows from the top, one at a time. Everyone plays a row before the "
                    "next one begins."
                ),
                tr(
                    "Throw all five dice. Keep the ones you like and throw the rest again, at most "
                    "twice. You may let go of a die that you have kept."
                ),
                tr("The stunts are for fun. Nobody checks them, and they never change a score."),
                tr(
                    "The total is the 12 rows from Summa to Crazy. The highest total wins, and "
                    "equal totals share the place."
                ),
            )
        )
        for played, each in enumerate(rules.rows, 1):
            parts.append(_row_card(each, " & ".join(filter(None, (each.name, each.bid_row)))))
            if played == rules.upper_rounds:
                turned = ", ".join(f"{n} → {reversed_digits(n)}" for n in (42, 70, 100, 109))
                lines = map(words.derived_rule_line, (SUMMA, SNURR))
                parts.append(_text_card(f"{SUMMA} & {SNURR}", *lines, turned))
        parts.append(
            _text_card(
                tr("Good to know"),
                tr("The Swedish rule text counts 16 rows from Summa to Crazy. There are 12."),
                tr(
                    "The best score in every row makes 966, but that is not the best game. Settle "
                    "for a Summa of 119, and Snurr turns it into 911: that makes 1350."
                ),
            )
        )
        return parts


def _text_card(title: str, *paragraphs: str) -> Card:
    return Card(heading(title), *map(label, paragraphs), gap=8)


def _dice(dice: Dice, picked: tuple[int, ...] = ()) -> Picture:
    def draw(canvas: Canvas, rect: QRectF) -> None:
        for index, place in enumerate(place for place, face in enumerate(dice) if face):
            box = square(28 + 56 * index, rect.center().y(), 44)
            if place in picked:
                canvas.box(box.adjusted(-5, -5, 5, 5), 12, theme.palette.accent, theme.palette.ink)
            draw_flat_die(canvas, box, dice[place])

    return Picture(draw, ", ".join(str(face) for face in dice if face), 58, 284)


def _side_by_side(left: Part, middle: QBoxLayout, right: QBoxLayout) -> Card:
    if theme.text > 1:
        return Card(left, middle, right)
    line = row(left, middle, right, gap=22)
    line.setStretch(1, 3)
    line.setStretch(2, 2)
    return Card(line, padding=14)


def _row_card(each: Row, title: str) -> Card:
    dice = _EXAMPLES.get(each.name, _ANY_EXAMPLE)
    reckoning = each.reckon(dice, sum(dice) if each.bid_row else None)
    stunt = words.stunt_line(each.stunt)
    picture = Picture(partial(draw_picture, stunt=each.stunt, look=0), stunt, 120, 160)
    rule = column(
        heading(title), label(stunt, 19, True, "highlight"), label(words.rule_line(each)), gap=2
    )
    if each.bid_row:
        rule.addWidget(
            label(
                tr(
                    "Bid 5 to 30 before you throw. Kashlitz gets the bid; "
                    "Ztilhsak gets it once more, or minus it."
                ),
                17,
            )
        )
    rule.addStretch()
    sums = (words.arithmetic(reckoning), words.verdict(reckoning))
    return _side_by_side(
        picture, rule, column(_dice(dice), *(label(s) for s in sums if s), None, gap=2)
    )


def _pluss() -> list[Part]:
    parts: list[Part] = [
        _text_card(
            tr("How to play"),
            tr("A turn is four throws. Each time you set dice aside, they go into your sum."),
            tr("A round can end below zero. After five rounds, the highest total wins."),
        )
    ]
    told = (
        tr("Throw five dice. Pick two, and add them up."),
        tr("Throw the other three. Pick one, and take it away."),
        tr("Throw the last two. Pick one, and add it."),
        tr("Throw the last die, and take it away. That is your score for the round."),
    )
    turn = PlussTurn()
    for number, (faces, picked) in enumerate((*_PLUSS_EXAMPLE, (_PLUSS_LAST, ())), 1):
        turn = turn.apply(Throw(faces))
        turn = turn.apply(Aside(picked)) if picked else turn
        step = turn.steps[-1]
        rule = column(
            heading(tr("Throw {number} of {of}", number=number, of=4)),
            label(told[number - 1]),
            gap=2,
        )
        result = column(label(equation((step.start, step.change)), 32, bold=True))
        parts.append(_side_by_side(_dice(faces, turn.slots), rule, result))
    return parts


def _house_rules(rules: Rules) -> Card:
    card = Card(heading(tr("House rules")), gap=4)
    card.add(label(tr("You choose them on the start screen. The first answer is the usual one.")))
    for key, values in rules.choices().items():
        question, answers = rule_words(key)
        chosen = getattr(rules, key)
        listed = [f"{'☑' if value == chosen else '☐'} {text}" for value, text in answers.items()]
        card.add(
            label(question, bold=True),
            label("     ".join(listed) or f"{chosen} ({values[0]}–{values[-1]})"),
        )
    return card


def _keys() -> Card:
    return _text_card(
        tr("Keys"),
        tr("Space: the next step. It never writes a score."),
        tr("1–5: keep or pick that die."),
        tr("Enter: write the score."),
        tr("Ctrl+Z: undo. T: hint. F10: the menu. F11: full screen."),
    )
