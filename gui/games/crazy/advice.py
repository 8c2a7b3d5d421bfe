"""The coach in Crazy. Importing this loads the solver."""

from dataclasses import replace
from functools import partial

from engine.crazy.solver.coach import Advice, Why, advise, bid_chances
from engine.dice import underside
from engine.moves import Score
from engine.state import State
from gui.games.crazy.view import CrazyView
from gui.kit.i18n import number, percent, tr, trn
from gui.table.game_table import Tip
from gui.words.chances import CERTAIN, faces_text, how_often


def tip(state: State) -> Tip | None:
    advice = advise(state)
    return partial(_advised, advice, bid_chances(state)) if advice else None


def _advised(advice: Advice, chances: dict[int, float], view: CrazyView) -> CrazyView:
    if view.dark or view.countdown:
        return view
    if view.dice[0].flipped:  # It names the faces that the player sees.
        advice = replace(advice, faces=tuple(sorted(map(underside, advice.faces))))
    if chances:
        pad = tuple(replace(key, note=percent(chances[int(key.label)])) for key in view.pad)
        view = replace(view, pad=pad)
    return view.hinting(advice_sentence(advice), advice.places)


def advice_sentence(advice: Advice) -> str:
    return f"{_what(advice)} {_why(advice)}"


def _what(advice: Advice) -> str:
    dice = faces_text(advice.faces)
    if advice.bid is not None:
        return tr("Bid {bid}.", bid=advice.bid)
    if isinstance(advice.choice, Score):
        return tr("Stop here.")
    if not advice.pick_up:
        return tr("Keep {dice}.", dice=dice) if dice else tr("Throw them all again.")
    if dice:
        return tr("Keep {dice}. Throw the floor die too.", dice=dice)
    return tr("Throw them all, the floor die too.")


def _why(advice: Advice) -> str:
    often, target = how_often(advice.chance), advice.target
    match advice.why:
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
