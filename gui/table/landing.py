"""Which path the latest throw took, and so where its dice lie. None of it is part of the game.

The paths for each number of dice are dealt like a deck of cards, so none comes again until all have
been used.
"""

import math
import zlib
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from engine.dice import PLACES
from engine.state import State
from gui.kit.rotations import UNTURNED
from gui.table import paths
from gui.table.paths import Bed, Lie, Path

_LEAST_GAP = 1.4
"""Between the middles of two dice, in dice."""
_SEATS_COUNTED = 32
"""Throws are counted within groups of so many seats, since a game may have a thousand."""


@dataclass(frozen=True)
class Landing:
    bed: Bed
    places: tuple[int, ...]
    """The dice that fell in the tray, from left to right."""
    number: int
    """How many throws of as many dice the game has had before this one."""
    shuffle: int = 0
    """Seeds the order of the paths, so that games differ."""
    dealt: Path | None = None
    """Its path, once a PathDealer has taken the game's flicks into account."""

    @staticmethod
    def latest(state: State, bed: Bed) -> "Landing | None":
        """The landing of this turn's last throw, if the program made one.

        It follows from the state, so a resumed or replayed game has its dice lying too.
        """
        if state.typed_in or not (state.turn and state.turn.throws):
            return None
        places = state.turn.throws[-1].places_on_table
        first_seat = state.seat - state.seat % _SEATS_COUNTED
        seats = state.seats[first_seat : first_seat + _SEATS_COUNTED]
        turns = [*(turn for seat in seats for turn in seat.turns), state.turn]
        throws = (throw for turn in turns for throw in turn.throws)
        alike = sum(len(throw.places_on_table) == len(places) for throw in throws)
        opening = (*state.seats[state.order[0]].turns, state.turn)[0]
        shuffle = zlib.crc32(repr(opening.throws[:1]).encode())
        return Landing(bed, places, first_seat + alike - 1, shuffle)

    @cached_property
    def path(self) -> Path:
        if self.dealt:
            return self.dealt
        deck = paths.deck(self.bed, len(self.places), self.shuffle)
        return deck[self.number % len(deck)]

    def lie(self, place: int) -> Lie:
        """Where a die rests in the tray."""
        if place in self.places:
            return self.path.at(self.places.index(place), math.inf)
        return self._put_back[place]

    @cached_property
    def _put_back(self) -> dict[int, Lie]:
        """A free spot for each die that was not thrown, as near its column as can be."""
        taken = [(lie.x, lie.y) for lie in map(self.lie, self.places)]
        across, along = self.bed.width / 2 - 0.55, self.bed.depth / 2 - 0.55
        spots = [(across * x / 10, along * y / 2) for x in range(-10, 11) for y in range(-2, 3)]
        found = {}
        for place in (each for each in PLACES if each not in self.places):
            column = (place - 2) * across / 2.4, -along
            spot = max(
                sorted(spots, key=lambda spot: math.dist(spot, column)),
                key=lambda spot: min(_LEAST_GAP, *(math.dist(spot, other) for other in taken)),
            )
            taken.append(spot)
            found[place] = Lie(*spot, 0, UNTURNED)
        return found


class Flick(NamedTuple):
    """How a hand has thrown the dice."""

    degrees: float
    strength: float
    """From 0 for the gentlest to 1 for the hardest."""


class PathDealer:
    """Deals one game's paths, and lets a flick draw the unused one that is most like it."""

    def __init__(self) -> None:
        self._decks: dict[tuple[Bed, int, int], list[Path]] = {}

    def deal(self, landing: Landing, flick: Flick | None) -> Landing:
        """`landing` with its path. The path that a flick has drawn is remembered."""
        key = landing.bed, len(landing.places), landing.shuffle
        if key not in self._decks:
            self._decks[key] = paths.deck(*key)
        deck = self._decks[key]
        top = landing.number % len(deck)
        if flick is None:
            return replace(landing, dealt=deck[top])
        drawn = deck.index(_most_like(flick, deck[top:]))
        deck[top], deck[drawn] = deck[drawn], deck[top]
        return replace(landing, dealt=deck[top].faster(0.8 + 0.5 * flick.strength))


def _most_like(flick: Flick, unused: list[Path]) -> Path:
    """Of the paths that head most nearly the flick's way, the one that matches its strength."""
    least = min(path.degrees_from(flick.degrees) for path in unused)
    nearest = [path for path in unused if path.degrees_from(flick.degrees) == least]
    nearest.sort(key=lambda path: path.violence)
    return nearest[round(flick.strength * (len(nearest) - 1))]
