"""The games that Omkast plays, by their names in records, and all their medals."""

from engine.crazy.medals import CRAZY_MEDALS
from engine.crazy.rules import CrazyRules
from engine.medals import ANY_GAME_MEDALS
from engine.pluss.medals import PLUSS_MEDALS
from engine.pluss.rules import PlussRules
from engine.pluss.trail import STOPS
from engine.rules import Rules

GAMES: dict[str, type[Rules]] = {rules.game: rules for rules in (CrazyRules, PlussRules)}
MEDALS = (*ANY_GAME_MEDALS, *PLUSS_MEDALS, *CRAZY_MEDALS)
TRAIL: dict[int, Rules] = {stop.number: stop.rules for stop in STOPS}
"""The rules of each lesson on Troll Mountain, by the number of its stop."""


def for_school() -> list[type[Rules]]:
    """The games in the order that a teacher is offered them: those that train sums first."""
    return sorted(GAMES.values(), key=lambda game: not game.asks_sums)
