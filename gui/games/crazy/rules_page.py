"""Builds Crazy's rules page. The engine scores every example, by the house rules in force."""

from collections.abc import Iterator
from functools import partial

from engine.crazy.rows import SNURR, SUMMA, Row
from engine.crazy.rules import CrazyRules
from engine.crazy.scoring import ExplainedScore
from engine.crazy.turn import CrazyTurn
from engine.dice import Dice
from engine.moves import Throw
from gui.games.crazy import instructions, words
from gui.games.crazy.pictures import draw_picture
from gui.kit.cast import ANIMALS
from gui.kit.i18n import tr
from gui.kit.rule_cards import dice_picture, side_by_side, text_card
from gui.kit.widgets import Card, Part, Picture, column, fill, heading, label

_EXAMPLES: dict[str, list[Dice]] = {
    "Spel": [(1, 1, 1, 4)],
    "Wonk": [(2, 3, 3, 4, 5)],
    "Whomp": [(3, 3, 3, 2, 1), (3, 3, 2, 1, 1)],
    "Poyl": [(4, 4, 1, 2, 6)],
    "Bwap": [(1, 1, 2, 2, 3), (1, 2, 2, 5, 6)],
    "Uggle": [(1, 1, 2, 2, 3), (2, 2, 3, 3, 5)],
    "Uggle-Gluten": [(6, 5, 5, 4, 1), (6, 4, 4, 3, 1)],
    "Ztilhsak": [(6, 4, 4, 3, 1), (6, 6, 4, 3, 1)],
    "Dink-Dink": [(2, 3, 4, 5, 6), (1, 2, 3, 4, 6)],
    "Yap-yap": [(2, 3, 3, 4, 5), (6, 5, 5, 4, 1), (1, 1, 2, 4, 6)],
}
"""A row that can be missed shows a hit and a miss."""
_ANY_EXAMPLE = (6, 5, 5, 4, 1)


def rules_page(rules: CrazyRules, turn: CrazyTurn | None) -> list[Part]:
    """The cards of the page. The row in play comes first, if there is one."""
    now = [turn.row] if turn else []
    parts: list[Part] = [_row_card(row, tr("Now: {row}", row=row.name)) for row in now]
    parts.append(
        text_card(
            tr("How to play"),
            tr("You need five dice, and any number can play. Omkast keeps the score."),
            instructions.basics(),
            tr("A die that you have kept may be thrown again later."),
            tr("The stunts are for fun. Nobody checks them, and they never change a score."),
            " ".join((instructions.winning(rules), tr("Equal totals share the place."))),
            tr(
                "Short of time? Play half a game: the first half is Spel to Snurr, and the "
                "second is Uggle to Crazy."
            ),
        )
    )
    for played, row in enumerate(rules.rows, 1):
        parts.append(_row_card(row, " & ".join(filter(None, (row.name, row.bid_row)))))
        if played == rules.upper_rounds:
            lines = (f"{name}: {instructions.derived(name)}" for name in (SUMMA, SNURR))
            parts.append(text_card(f"{SUMMA} & {SNURR}", *lines))
    parts.append(
        text_card(
            tr("Good to know"),
            tr("The Swedish rule text counts 16 rows from Summa to Crazy. There are 12."),
            tr(
                "The best score in every row makes 966, but that is not the best game. Settle "
                "for a Summa of 119, and Snurr turns it into 911: that makes 1350."
            ),
        )
    )
    return parts


def _row_card(row: Row, title: str) -> Card:
    """One row's card: the stunt's picture, the rule and the examples."""
    stunt = words.stunt_line(row.stunt)
    picture = Picture(
        partial(draw_picture, stunt=row.stunt, look=row.stunt.value % len(ANIMALS)),
        stunt,
        120,
        160,
    )
    rule = column(
        heading(title),
        label(instructions.stunt(row) or stunt, 18, True, "highlight"),
        label(instructions.scoring(row), 18),
        gap=4,
    )
    if row.bid_row:
        fill(rule, label(f"{row.bid_row}: {instructions.derived(row.bid_row)}", 18))
    rule.addStretch()
    return side_by_side(column(picture, None), rule, column(*_example_widgets(row), None, gap=2))


def examples(row: Row) -> Iterator[tuple[Dice, ExplainedScore | None]]:
    """Example dice for a row, and what they give.

    Where the best of several throws counts, only the last has a score.
    """
    throws, turn = _EXAMPLES.get(row.name, [_ANY_EXAMPLE]), CrazyTurn(row)
    for dice in throws:
        if row.best_throw:
            turn = turn.apply(Throw(dice))
            yield dice, turn.explained_score if dice is throws[-1] else None
        else:
            yield dice, row.score_of(dice, sum(throws[0]) if row.bid_row else None)


def _example_widgets(row: Row) -> Iterator[Part]:
    for dice, scored in examples(row):
        yield dice_picture(dice)
        if scored:
            lines = words.arithmetic(scored), words.verdict(scored)
            yield from (label(line, 18) for line in lines if line)
