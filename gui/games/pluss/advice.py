"""The coach's words in Pluss og minus. Importing this loads the solver."""

from engine.pluss.coach import Advice, advise
from engine.pluss.solver import Reason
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
    return lambda view: view.hinting(advice_sentence(advice), advice.places)


def advice_sentence(advice: Advice) -> str:
    """Which dice to pick, and why. It never says what the step comes to."""
    take = trn(
        "Pick the die that shows {faces}.",
        "Pick the dice that show {faces}.",
        len(advice.faces),
        faces=faces_text(advice.faces),
    )
    return f"{take} {_why(advice.added, advice.lowest_wins)}"


def reason_sentences(reason: Reason) -> tuple[str, str]:
    """For the review: what the worse pick gave, and what the better would have, and why."""
    why = _why(reason.better.change > 0, reason.lowest_wins)
    return equation(reason.worse.terms), f"{equation(reason.better.terms)}\n{why}"


def _why(added: bool, lowest_wins: bool) -> str:
    if lowest_wins and added:
        return tr("Lowest wins, so add as little as you can.")
    if lowest_wins:
        return tr("Lowest wins, so take away as much as you can.")
    if added:
        return tr("It is plus now, so big is best.")
    return tr("It is minus now, so small is best.")
