"""The games that Omkast plays, by their names in records."""

from engine.crazy.rules import CrazyRules
from engine.pluss.rules import PlussRules
from engine.rules import Rules

GAMES: dict[str, type[Rules]] = {rules.game: rules for rules in (CrazyRules, PlussRules)}


def for_school() -> list[type[Rules]]:
    """The games in the order that a teacher is offered them: those that train sums first."""
    return sorted(GAMES.values(), key=lambda game: not game.asks_sums)
