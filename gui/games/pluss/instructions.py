"""The rules of Pluss og minus in full, for the rules page, the poster and the sheets."""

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
    """What to do at each of the four throws."""
    return (
        tr("Throw five dice. Set two aside, and add them up."),
        tr("Throw the other three. Set one die aside, and take away its number."),
        tr("Throw the last two. Set one die aside, and add its number."),
        tr("Throw the last die, and take away its number. That is your result for the round."),
    )


def scoring(rules: PlussRules) -> str:
    """What to write down after a round, and how many rounds there are."""
    if rules.scores_stars:
        write = tr("Write your stars down, and pass the dice on.")
    else:
        write = tr("Write the round’s score down, even if it is below zero, and pass the dice on.")
    finish = trn("Play {n} round.", "After {n} rounds, add up your scores.", rules.rounds)
    return " ".join((*goal_rules(rules), write, finish))


def goal_line(rules: PlussRules) -> str:
    """The goal in a few words: the table's headline, and its name among the house rules."""
    start, target = rules.start, rules.land_on
    if target is None:
        aim = tr("Lowest total wins") if rules.lowest_wins else tr("Highest total wins")
    elif rules.lowest_wins:
        aim = tr("Keep away from {target}", target=target)
    elif start:
        return tr("From {start} to {target}", start=start, target=target)
    else:
        aim = tr("Land on {target}", target=target)
    return tr("{aim}, from {start}", aim=aim, start=start) if start else aim


def who_wins(rules: PlussRules) -> str:
    if rules.scores_stars:
        return tr("The fewest stars win.") if rules.lowest_wins else tr("The most stars win.")
    return tr("The lowest total wins.") if rules.lowest_wins else tr("The highest total wins.")


def goal_rules(rules: PlussRules) -> list[str]:
    """What a start and a target change, in a sentence each."""
    told = [tr("Every round starts from {start}.", start=rules.start)] if rules.start else []
    if rules.scores_stars:
        stars = tr(
            "Land on {target} for three stars. One away gives two stars, and two away gives one.",
            target=rules.target,
        )
        told.append(stars)
    return told


def picks() -> tuple[str, ...]:
    """What to do with each throw, in few words, for a pupil who does not throw."""
    return (
        tr("Pick two dice. Add up their numbers."),
        tr("Pick a die. Take away the number that it shows."),
        tr("Pick a die. Add the number that it shows."),
        tr("Take away the number that the last die shows."),
    )
