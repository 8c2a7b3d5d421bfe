"""The coach's advice in words that a child can follow."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale

from engine.dice import Dice
from engine.moves import Aside, Score
from gui.kit.i18n import listing, number, tr, trn

if TYPE_CHECKING:
    from engine.solver.coach import Advice

CERTAIN = 1 - 1e-9


def advice_sentence(advice: "Advice") -> str:
    """What to do, and why. It names dice, but never what a Pluss og minus step comes to."""
    return f"{_what(advice)} {_why(advice)}"


def how_often(chance: float) -> str:
    """Tenths where they are near enough; never "always" or "never" for what only nearly is."""
    if chance >= CERTAIN:
        return tr("every time")
    if chance >= 0.95:
        return tr("nearly every time")
    if chance < 0.01:
        return tr("hardly ever")
    # Among small chances a tenth is a coarse step: 0.14 is 1 in 7, not 1 in 10.
    times, out_of = (1, round(1 / chance)) if chance < 0.27 else (round(chance * 10), 10)
    return trn("about {n} time in {out_of}", "about {n} times in {out_of}", times, out_of=out_of)


def grouped(count: int) -> str:
    """10,000 as the language writes it."""
    return QLocale().toString(count)


def faces_text(faces: Dice) -> str:
    return listing([str(face) for face in faces])


def _what(advice: "Advice") -> str:
    dice = faces_text(advice.faces)
    if advice.bid is not None:
        return tr("Bid {bid}.", bid=advice.bid)
    if isinstance(advice.choice, Aside):
        return tr("Take {dice}.", dice=dice)
    if isinstance(advice.choice, Score):
        return tr("Stop here.")
    if not advice.pick_up:
        return tr("Keep {dice}.", dice=dice) if dice else tr("Throw them all again.")
    if dice:
        return tr("Keep {dice}. Throw the floor die too.", dice=dice)
    return tr("Throw them all, the floor die too.")


def _why(advice: "Advice") -> str:
    # An Advice exists only once the solver is loaded, so this import costs nothing here.
    from engine.solver.coach import Why

    often, target = how_often(advice.chance), advice.target
    match advice.why:
        case Why.ADDED if advice.lowest_wins:
            return tr("Lowest wins, so add as little as you can.")
        case Why.ADDED:
            return tr("It is plus now, so big is best.")
        case Why.SUBTRACTED if advice.lowest_wins:
            return tr("Lowest wins, so take away as much as you can.")
        case Why.SUBTRACTED:
            return tr("It is minus now, so small is best.")
        case Why.HIT:
            return tr("You hit {bid} {often}.", bid=target, often=often)
        case Why.PRIZE:
            return tr("You get {points} points {often}.", points=number(target), often=often)
        case Why.ANY_POINTS:
            return tr("You get points {often}.", often=often)
        case Why.MEAN:
            return trn(
                "That gives about {n} point.", "That gives about {n} points.", round(advice.mean)
            )
        case Why.TOP_SCORE:
            return tr("It cannot get any better!")
        case Why.ENOUGH:
            return tr("In the long run, throwing again does not pay.")
        case Why.SNURR if advice.chance >= CERTAIN:
            return tr(
                "Summa {summa} turns into {snurr} on Snurr!", summa=target, snurr=advice.snurr
            )
        case Why.SNURR:
            return tr(
                "Summa {summa} gives Snurr {snurr}. It works {often}.",
                summa=target,
                snurr=advice.snurr,
                often=often,
            )
        case Why.STEER:
            return tr("Fewer points now, but better for Snurr.")
