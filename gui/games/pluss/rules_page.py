"""The rules page and the projector's poster, with a round that the engine works through."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from engine.moves import Throw
from engine.pluss.moves import Aside
from engine.pluss.rules import PlussRules
from engine.pluss.turn import PlussTurn
from gui.games.pluss import instructions
from gui.kit.canvas import Canvas
from gui.kit.i18n import tr
from gui.kit.poster import Example, draw_examples, draw_heading
from gui.kit.rule_cards import dice_picture, side_by_side, text_card
from gui.kit.widgets import Part, column, heading, label
from gui.words.sums import equation

_EXAMPLE = ((6, 5, 4, 2, 1), (0, 1)), ((0, 0, 5, 3, 2), (4,)), ((0, 0, 6, 4, 0), (2,))
_LAST = (0, 0, 0, 3, 0)


def _worked_turn(rules: PlussRules) -> Iterator[tuple[PlussTurn, tuple[int, ...]]]:
    """The example turn after each throw, with the places that were picked from that throw."""
    turn = rules.new_turn(0)
    for faces, picked in _EXAMPLE:
        turn = turn.apply(Throw(faces)).apply(Aside(picked))
        yield turn, picked
    yield turn.apply(Throw(_LAST)), turn.loose


def rules_page(rules: PlussRules) -> list[Part]:
    winning = f"{instructions.scoring(rules)} {instructions.who_wins(rules)}"
    parts: list[Part] = [text_card(tr("How to play"), instructions.basics(), winning)]
    names = tr("First throw"), tr("Second throw"), tr("Third throw"), tr("Last throw")
    for name, told, (turn, picked) in zip(
        names, instructions.throws(), _worked_turn(rules), strict=True
    ):
        faces = turn.throws[-1].faces
        rule = column(heading(name), label(told), gap=2)
        result = column(label(equation(turn.last_sum), 32, bold=True))
        parts.append(side_by_side(dice_picture(faces, picked), rule, result))
    levels = tr(
        "The youngest can work out one step at a time, while the oldest keep the sum in "
        "their heads."
    )
    return [*parts, text_card(tr("Good to know"), _tip(rules), levels)]


def _tip(rules: PlussRules) -> str:
    if rules.scores_stars:
        return tr("Big is not always best. Think of the plus and minus that are still to come.")
    if rules.lowest_wins:
        return tr("Pick small dice for plus, and big dice for minus.")
    return tr("Pick big dice for plus, and small dice for minus.")


def draw_poster(canvas: Canvas, rect: QRectF, rules: PlussRules) -> None:
    """Draw the rules for the back row: one turn, throw by throw."""
    told = (
        tr("Pick two dice and add them up."),
        tr("Take away the die that you pick."),
        tr("Add the die that you pick."),
        tr("Take away the last die."),
    )
    examples = [
        Example(turn.throws[-1].faces, words, equation(turn.last_sum), picked)
        for (turn, picked), words in zip(_worked_turn(rules), told, strict=True)
    ]
    room = draw_heading(canvas, rect, rules.title, instructions.goal_line(rules))
    draw_examples(canvas, room, examples)
