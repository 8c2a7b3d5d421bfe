"""The rules of Pluss og minus, with a round that the engine works through."""

from collections.abc import Iterator

from engine.moves import Throw
from engine.pluss.moves import Aside
from engine.pluss.rules import PlussRules
from engine.pluss.turn import PlussTurn
from gui.games.pluss import instructions
from gui.kit.i18n import tr
from gui.kit.rule_cards import dice_picture, side_by_side, text_card
from gui.kit.widgets import Part, column, heading, label
from gui.words.sums import equation

_EXAMPLE = ((6, 5, 4, 2, 1), (0, 1)), ((0, 0, 5, 3, 2), (4,)), ((0, 0, 6, 4, 0), (2,))
_LAST = (0, 0, 0, 3, 0)


def worked_turn() -> Iterator[tuple[PlussTurn, tuple[int, ...]]]:
    """As it stands after each throw, with the places that were picked from that."""
    turn = PlussTurn()
    for faces, picked in _EXAMPLE:
        turn = turn.apply(Throw(faces)).apply(Aside(picked))
        yield turn, picked
    yield turn.apply(Throw(_LAST)), turn.loose


def rules_page(rules: PlussRules) -> list[Part]:
    parts: list[Part] = [
        text_card(tr("How to play"), instructions.basics(), instructions.winning(rules))
    ]
    told = instructions.throws()
    for number, (turn, picked) in enumerate(worked_turn(), 1):
        faces, step = turn.throws[-1].faces, turn.steps[-1]
        rule = column(
            heading(tr("Throw {number} of {of}", number=number, of=4)),
            label(told[number - 1]),
            gap=2,
        )
        result = column(label(equation(step.terms), 32, bold=True))
        parts.append(side_by_side(dice_picture(faces, picked), rule, result))
    aim = (
        tr("Pick small dice for plus, and big dice for minus.")
        if rules.lowest_wins
        else tr("Pick big dice for plus, and small dice for minus.")
    )
    levels = tr(
        "The youngest can work out one step at a time, while the oldest keep the sum in "
        "their heads."
    )
    return [*parts, text_card(tr("Good to know"), aim, levels)]
