"""The move that only Pluss og minus has, and the reasons for which only it refuses a move."""

from dataclasses import dataclass
from typing import Self

from engine.dice import PLACES
from engine.errors import Cause, Refusal
from engine.move_text import Malformed, read_index
from engine.moves import GameMove


class PlussIllegal(Cause):
    ASIDE_FIRST = "dice must be set aside first"
    ASIDE_COUNT = "the number of dice to set aside now is {count}"
    ALREADY_ASIDE = "that die is already set aside"
    NO_ASIDE_NOW = "no die can be set aside now"
    THROW_THE_REST = "exactly the dice that are not set aside must be thrown"


@dataclass(frozen=True)
class Aside(GameMove):
    """Sets dice aside in the next free slots, in the order given: `aside 1 2`."""

    verb = "aside"

    places: tuple[int, ...]

    @classmethod
    def read(cls, text: str) -> Self:
        places = tuple(map(read_index, text.split()))
        repeats_a_place = len(set(places)) < len(places)
        if repeats_a_place or any(place not in PLACES for place in places):
            raise Refusal(Malformed.PLACE)
        return cls(places)

    def as_choice(self) -> "Aside":
        """Dice that are picked together share a sign, so their order makes no difference."""
        return Aside(tuple(sorted(self.places)))

    def __str__(self) -> str:
        return "aside " + " ".join(str(place + 1) for place in self.places)
