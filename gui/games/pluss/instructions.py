"""The rules of Pluss og minus in full, for the rules page and the blank sheet."""

from engine.pluss.rules import PlussRules
from gui.kit.i18n import tr, trn


def basics() -> str:
    return " ".join(
        (
            tr("Two to six players take turns with five dice."),
            tr("A turn is four throws. Each time you set dice aside, they go into your sum."),
        )
    )


def throws() -> tuple[str, ...]:
    return (
        tr("Throw five dice. Set two aside, and add them up."),
        tr("Throw the other three. Set one aside, and take it away."),
        tr("Throw the last two. Set one aside, and add it."),
        tr("Throw the last die, and take it away. That is your score for the round."),
    )


def winning(rules: PlussRules) -> str:
    return " ".join(
        (
            tr("Write the round’s score down, even if it is below zero, and pass the dice on."),
            trn("Play {n} round.", "After {n} rounds, add up your scores.", rules.rounds),
            tr("The lowest total wins.") if rules.lowest_wins else tr("The highest total wins."),
        )
    )
