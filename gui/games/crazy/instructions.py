"""Crazy's rules in full, for the rules page and the blank sheet: enough to play without Omkast."""

from engine.crazy.rows import SNURR, SUMMA, Row, Stunt
from engine.crazy.rules import CrazyRules
from engine.crazy.scoring import reversed_digits
from gui.games.crazy.words import derived_rule_line, rule_line
from gui.kit.i18n import tr


def basics() -> str:
    return tr(
        "Take the rows from the top. Everyone plays a row before the next begins. Throw five "
        "dice. You may then throw any of them again, at most twice, unless the row says otherwise."
    )


def winning(rules: CrazyRules) -> str:
    names = rules.row_names
    first = SUMMA if SUMMA in names else names[0]
    adding = tr("Add up the rows from {first} to {last}.", first=first, last=names[-1])
    return " ".join((adding, tr("The highest total wins.")))


def stunt(row: Row) -> str:
    """What to do; nothing on a row that is thrown in the usual way."""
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
    """With what a miss gives, which the line at the table has no room for."""
    three, four, five = (row.factor * row.target * count for count in (3, 4, 5))
    return {
        "Spel": tr("Each one on the table gives 1 point. Nothing else counts."),
        "Whomp": tr(
            "Three threes give {three}, four give {four} and five give {five}. Otherwise 0.",
            three=three,
            four=four,
            five=five,
        ),
        "Bwap": tr("No five in the rerolls or at the end gives 25 points. Otherwise 0.")
        if row.spoiler
        else tr("No five at the end gives 25 points. Otherwise 0."),
        "Uggle": tr("A sum of 10 or less gives 20 points. Otherwise −20."),
        "Uggle-Gluten": tr(
            "A sum of {least} or more gives 40 points. Otherwise 1.", least=row.target + 1
        ),
        "Chomp": tr("Add up the spots that were underneath."),
        "Ztilhsak": tr(
            "Hit it exactly, and Ztilhsak gets the same. Miss, and it gets as much minus."
        ),
        "Dink-Dink": tr("1, 2, 3, 4, 5 gives 15 points, and 2, 3, 4, 5, 6 gives 20. Otherwise 0."),
        "Yap-yap": tr("The best sum goes in your column."),
        "Crazy": tr("You get twice the sum of the dice."),
    }.get(row.name) or rule_line(row)


def derived(name: str) -> str:
    """For the rows that are not thrown for."""
    turned = ", ".join(f"{summa}\xa0→\xa0{reversed_digits(summa)}" for summa in (42, 70, 109))
    return f"{derived_rule_line(name)} {turned}" if name == SNURR else derived_rule_line(name)
