"""Crazy's rules. Every example is scored by the engine, under the house rules in force."""

from functools import partial

from engine.crazy.rows import SNURR, SUMMA, Row
from engine.crazy.rules import CrazyRules
from engine.crazy.scoring import reversed_digits
from engine.crazy.turn import CrazyTurn
from engine.dice import Dice
from gui.games.crazy import words
from gui.games.crazy.pictures import draw_picture
from gui.kit.i18n import tr
from gui.kit.rule_cards import dice_picture, side_by_side, text_card
from gui.kit.widgets import Card, Part, Picture, column, heading, label

_EXAMPLES: dict[str, Dice] = {
    "Spel": (1, 1, 1, 4), "Wonk": (2, 3, 3, 4, 5), "Whomp": (3, 3, 3, 2, 1),
    "Poyl": (4, 4, 1, 2, 6), "Bwap": (1, 1, 2, 2, 3), "Uggle": (1, 1, 2, 2, 3),
    "Ztilhsak": (6, 4, 4, 3, 1), "Dink-Dink": (2, 3, 4, 5, 6),
}  # fmt: skip
_ANY_EXAMPLE = (6, 5, 5, 4, 1)


def rules_page(rules: CrazyRules, turn: CrazyTurn | None) -> list[Part]:
    now = [turn.row] if turn else []
    parts: list[Part] = [_row_card(each, tr("Now: {row}", row=each.name)) for each in now]
    parts.append(
        text_card(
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
            parts.append(text_card(f"{SUMMA} & {SNURR}", *lines, turned))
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
    return side_by_side(
        picture, rule, column(dice_picture(dice), *(label(s) for s in sums if s), None, gap=2)
    )
