"""What a player can decide. A choice to throw names the dice, never what they will show."""

from dataclasses import dataclass

from engine.moves import GameMove, Score

EQUAL = 1e-10
"""Values that are closer than this differ only by rounding."""


@dataclass(frozen=True)
class Roll:
    """A throw in which the player does not choose the dice, such as the first."""

    def __str__(self) -> str:
        return "throw"


@dataclass(frozen=True)
class Reroll:
    """A throw of the dice that the player has chosen."""

    places: tuple[int, ...]

    def __str__(self) -> str:
        return "reroll " + " ".join(str(place + 1) for place in self.places)


Choice = Roll | Reroll | Score | GameMove


def best_of(options: dict[Choice, float]) -> list[Choice]:
    """The choices that share the highest value, in the order given."""
    top = max(options.values())
    return [choice for choice, value in options.items() if value >= top - EQUAL]
