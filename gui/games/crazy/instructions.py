"""Crazy's rules in full, for the rules page and the blank sheet: enough to play without Omkast."""

from engine.crazy.rows import SNURR, SUMMA, Row, Stunt
from engine.crazy.rules import CrazyRules
from gui.games.crazy.words import derived_rule_line, rule_line
from gui.kit.i18n import tr


def basics() -> str:
    """How a turn goes."""
    return tr(
        "Take the rows from the top. Everyone plays a row before the next begins. Throw five "
        "dice. You may then throw any of them again, at most twice, unless the row says otherwise."
    )


def winning(rules: CrazyRules) -> str:
    """Which rows make the total, and who wins."""
    names = rules.row_names
    first = SUMMA if SUMMA in names else names[0]
    adding = tr("Add up the rows from {first} to {last}.", first=first, last=names[-1])
    return " ".join((adding, tr("The highest total wins.")))


def stunt(row: Row) -> str:
    """What the player is to do. Empty on a row that is thrown in the usual way."""
    floor_die = (
        tr("It stays there.") if row.floor_die_stays else tr("You may pick it up for a reroll.")
    )
    blind_rerolls = (
        tr("Reroll once or twice, and only then look.")
        if row.least_throws > 1
        else tr("Reroll at most twice, and only then look.")
    )
    sentences = {
        Stunt.FLOOR: [tr("Throw so that exactly one die falls on the floor."), floor_die],
        Stunt.NOSE: [tr("Hold your nose against the table for every throw, the rerolls too.")],
        Stunt.CHANT: [tr("Chant “Whomp-whomp-whomp” all through every throw.")],
        Stunt.CHIN: [tr("Rest your chin on the table, and keep it there through the rerolls too.")],
        Stunt.DODGE: [tr("You must reroll twice, at least one die each time.")],
        Stunt.YODEL: [tr("Yodel out loud before you throw.")],
        Stunt.FLIP: [tr("When you have finished throwing, turn the dice upside down.")],
        Stunt.TARGET: [tr("Before you throw, choose a sum from 5 to 30 and write it at Kashlitz.")],
        Stunt.DARK: [
            tr(
                "Cup your hands round the dice and shake them under the table. Shut your eyes "
                "and lay them on the table, one by one. Then look, and reroll as usual."
            )
        ],
        Stunt.SHOULDER: [tr("Turn round, and throw behind your back.")],
        Stunt.ONE_THROW: [tr("One throw, and no rerolls.")],
        Stunt.NEIGHBOUR: [tr("The player on your left throws all five dice for you, three times.")],
        Stunt.BLINDFOLD: [
            tr(
                "Put on a blindfold or shut your eyes, feel for the dice and throw all five. "
                "Ask the others what they show and which to reroll. They may tell the truth or "
                "fib!"
            ),
            blind_rerolls,
        ],
    }
    return " ".join(sentences.get(row.stunt, ()))


def scoring(row: Row) -> str:
    """How the row is scored, including what a miss gives. The table has a shorter line."""
    three, four, five = (row.factor * row.target * count for count in (3, 4, 5))
    return {
        "Spel": tr("Each die on the table that shows 1 gives 1 point. Nothing else counts."),
        "Whomp": tr(
            "Three threes give {three} points, four threes give {four}, and five threes give "
            "{five}. Otherwise 0.",
            three=three,
            four=four,
            five=five,
        ),
        "Bwap": tr("With no five in the rerolls or at the end, you get 25 points. Otherwise 0.")
        if row.spoiler
        else tr("If you end with no fives, you get 25 points. Otherwise 0."),
        "Uggle": tr("A sum of 10 or less gives 20 points. Otherwise −20."),
        "Uggle-Gluten": tr(
            "A sum of {least} or more gives 40 points. Otherwise 1 point.", least=row.target + 1
        ),
        "Chomp": tr("Add up the spots that were underneath."),
        "Ztilhsak": tr(
            "Hit that sum, and you get it at Ztilhsak too. Miss, and you get as much minus."
        ),
        "Dink-Dink": tr(
            "The dice 1, 2, 3, 4, 5 give 15 points. The dice 2, 3, 4, 5, 6 give 20 points. "
            "Otherwise 0."
        ),
        "Yap-yap": tr("The best sum goes in your column."),
        "Crazy": tr("You get twice the sum of the dice."),
    }.get(row.name) or rule_line(row)


def derived(name: str) -> str:
    """The rule of Summa, Snurr or Kashlitz, with examples for Snurr."""
    if name == SNURR:
        return " ".join((derived_rule_line(name), tr("So 42 becomes 24, and 70 becomes 7.")))
    return derived_rule_line(name)
