"""Words the coach's advice in Crazy, and the review's reasons. Importing this loads the solver."""

from dataclasses import replace
from functools import partial

from engine.crazy.solver.coach import Advice, Why, advise, bid_chances
from engine.crazy.solver.reasons import Gives, Prospect, Reason
from engine.moves import Score
from engine.state import State
from gui.games.crazy.view import CrazyView
from gui.games.crazy.words import dice_to_keep
from gui.kit.i18n import number, percent, tr, trn
from gui.table.game_table import Tip
from gui.words.chances import CERTAIN, how_often, how_often_each
from gui.words.sums import points


def tip(state: State) -> Tip | None:
    """Ask the solver, and return a function that adds its advice to a view."""
    advice = advise(state)
    return partial(_with_advice, advice, bid_chances(state)) if advice else None


def _with_advice(advice: Advice, chances: dict[int, float], view: CrazyView) -> CrazyView:
    """Add the coach's hint to `view`, and to each bid its chance of being hit."""
    if view.dark:
        return view
    if chances:
        pad = tuple(replace(key, note=percent(chances[int(key.label)])) for key in view.pad)
        view = replace(view, pad=pad)
    return view.hinting(advice_sentence(advice), advice.places)


def advice_sentence(advice: Advice) -> str:
    """What the coach would do, and why."""
    return f"{_choice_sentence(advice)} {_reason_sentence(advice)}"


def _choice_sentence(advice: Advice) -> str:
    """What the coach would do."""
    dice = dice_to_keep(advice.faces)
    if advice.bid is not None:
        return tr("Bid {bid}.", bid=advice.bid)
    if isinstance(advice.choice, Score):
        return tr("Stop here.")
    if not advice.pick_up:
        return tr("Keep {dice}.", dice=dice) if dice else tr("Throw them all again.")
    if dice:
        return tr("Keep {dice}. Throw the floor die too.", dice=dice)
    return tr("Throw them all, the floor die too.")


def _reason_sentence(advice: Advice) -> str:
    often = how_often(advice.chance)
    match advice.why:
        case Why.TOP_SCORE:
            return tr("It cannot get any better!")
        case Why.ENOUGH:
            return tr("In the long run, throwing again does not pay.")
        case Why.STEER:
            return tr("Fewer points now, but better for Snurr.")
        case Why.MEAN:
            return _prospect_sentence(Prospect(Gives.MEAN, round(advice.mean)), often)
        case Why.SNURR:
            return _prospect_sentence(Prospect(Gives.SUMMA, advice.target, advice.chance), often)
        case Why.HIT:
            return _prospect_sentence(Prospect(Gives.HIT, advice.target), often)
        case Why.PRIZE:
            return _prospect_sentence(Prospect(Gives.PRIZE, advice.target), often)
        case Why.ANY_POINTS:
            return _prospect_sentence(Prospect(Gives.ANY_POINTS), often)


def reason_sentences(reason: Reason) -> tuple[str, str]:
    """What the player's choice gives, and what the better one would have given."""
    worse, better = map(
        _prospect_sentence, reason, how_often_each(*(each.chance for each in reason))
    )
    return worse, better


def _prospect_sentence(prospect: Prospect, often: str) -> str:
    """What a choice leads to. `often` is its chance, in words."""
    amount = prospect.number
    match prospect.gives:
        case Gives.POINTS:
            return tr("That gives {points}.", points=points(amount))
        case Gives.PRIZE | Gives.ANY_POINTS | Gives.HIT if not prospect.chance:
            return tr("Then it cannot work.")
        case Gives.MEAN:
            return trn(
                "After rerolling you may have about {n} point.",
                "After rerolling you may have about {n} points.",
                amount,
            )
        case Gives.PRIZE:
            return tr("You get {points} points {often}.", points=number(amount), often=often)
        case Gives.ANY_POINTS:
            return tr("You get points {often}.", often=often)
        case Gives.HIT:
            return tr("You hit {bid} {often}.", bid=amount, often=often)
        case Gives.BID:
            return tr("You hit it {often}, and get {bid} + {bid}.", bid=amount, often=often)
        case Gives.TOGETHER:
            return tr("Summa and Snurr then make about {total} together.", total=amount)
        case Gives.SUMMA if prospect.chance >= CERTAIN:
            return tr(
                "Summa {summa} gives Snurr {snurr}. Together: {total}.",
                summa=amount,
                snurr=prospect.snurr,
                total=amount + prospect.snurr,
            )
        case Gives.SUMMA:
            return tr(
                "Summa {summa} gives Snurr {snurr}. It works {often}.",
                summa=amount,
                snurr=prospect.snurr,
                often=often,
            )
