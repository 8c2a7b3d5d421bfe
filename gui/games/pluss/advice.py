"""The coach's words in Pluss og minus. Importing this loads the solver."""

from engine.pluss.coach import Advice, advise
from engine.pluss.rules import PlussRules, rules_of
from engine.pluss.solver import Reason
from engine.pluss.turn import THROW_SIGNS
from engine.state import State
from gui.kit.i18n import tr, trn
from gui.table.game_table import Tip
from gui.words.chances import faces_text
from gui.words.sums import equation


def tip(state: State) -> Tip | None:
    """The hint for the player whose turn it is, if there are dice to pick."""
    advice = advise(state)
    if advice is None:
        return None
    return lambda view: view.hinting(advice_sentence(advice, rules_of(state)), advice.places)


def advice_sentence(advice: Advice, rules: PlussRules) -> str:
    """Which dice to pick, and why. It never says what the step comes to."""
    take = trn(
        "Pick the die that shows {faces}.",
        "Pick the dice that show {faces}.",
        len(advice.faces),
        faces=faces_text(advice.faces),
    )
    return f"{take} {_why(rules, advice.throw)}"


def reason_sentences(reason: Reason) -> tuple[str, str]:
    """For the review: what the worse pick gave, and what the better would have, and why."""
    return equation(reason.worse), f"{equation(reason.better)}\n{_why(reason.rules, reason.throw)}"


def _why(rules: PlussRules, throw: int) -> str:
    """What to aim for at a throw, counted from 0."""
    if rules.land_on is not None:
        return _why_under_a_target(rules, throw)
    added = THROW_SIGNS[throw] > 0
    if rules.lowest_wins and added:
        return tr("Lowest wins, so add as little as you can.")
    if rules.lowest_wins:
        return tr("Lowest wins, so take away as much as you can.")
    if added:
        return tr("It is plus now, so big is best.")
    return tr("It is minus now, so small is best.")


def _why_under_a_target(rules: PlussRules, throw: int) -> str:
    target = rules.land_on
    assert target is not None
    if rules.lowest_wins:
        return tr("Fewest stars win, so keep away from {target}.", target=target)
    low, high = target + 3, target + 4  # A die takes away 3½ on average.
    return (
        tr("More minus than plus is coming, so get near {low} or {high}.", low=low, high=high),
        tr("A plus and a minus are coming, so get near {target}.", target=target),
        tr("The last die takes away, so get near {low} or {high}.", low=low, high=high),
    )[throw]
