"""The coach in Pluss og minus. Importing this loads the solver."""

from engine.pluss.coach import Advice, advise
from engine.state import State
from gui.kit.i18n import tr
from gui.table.game_table import Tip
from gui.words.chances import faces_text


def tip(state: State) -> Tip | None:
    advice = advise(state)
    if advice is None:
        return None
    return lambda view: view.hinting(advice_sentence(advice), advice.places)


def advice_sentence(advice: Advice) -> str:
    """It names dice, but never what a step comes to."""
    return f"{tr('Take {dice}.', dice=faces_text(advice.faces))} {_why(advice)}"


def _why(advice: Advice) -> str:
    if advice.lowest_wins and advice.added:
        return tr("Lowest wins, so add as little as you can.")
    if advice.lowest_wins:
        return tr("Lowest wins, so take away as much as you can.")
    if advice.added:
        return tr("It is plus now, so big is best.")
    return tr("It is minus now, so small is best.")
