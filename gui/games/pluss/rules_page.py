"""The rules of Pluss og minus, with a round that the engine works through."""

from engine.moves import Aside, Throw
from engine.pluss.turn import PlussTurn
from gui.kit.i18n import tr
from gui.kit.rule_cards import dice_picture, side_by_side, text_card
from gui.kit.widgets import Part, column, heading, label
from gui.words.sums import equation

_EXAMPLE = ((6, 5, 4, 2, 1), (0, 1)), ((0, 0, 5, 3, 2), (4,)), ((0, 0, 6, 4, 0), (2,))
_LAST = (0, 0, 0, 3, 0)


def rules_page() -> list[Part]:
    parts: list[Part] = [
        text_card(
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
    for number, (faces, picked) in enumerate((*_EXAMPLE, (_LAST, ())), 1):
        turn = turn.apply(Throw(faces))
        turn = turn.apply(Aside(picked)) if picked else turn
        step = turn.steps[-1]
        rule = column(
            heading(tr("Throw {number} of {of}", number=number, of=4)),
            label(told[number - 1]),
            gap=2,
        )
        result = column(label(equation(step.terms), 32, bold=True))
        parts.append(side_by_side(dice_picture(faces, turn.slots), rule, result))
    return parts
