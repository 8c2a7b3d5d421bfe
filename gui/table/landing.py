"""Which path the latest throw took, and so where its dice lie. None of it is part of the game."""

import math
import zlib
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from engine.dice import PLACES
from engine.state import State
from gui.kit.rotations import UNTURNED
from gui.table import paths
from gui.table.paths import Bed, Lie

_APART = 1.4


@dataclass(frozen=True)
class Landing:
    bed: Bed
    places: tuple[int, ...]
    """The dice that fell in the tray, from left to right."""
    number: int
    aim: float | None = None
    """Which way they were flicked, in degrees."""

    @staticmethod
    def latest(state: State, bed: Bed) -> "Landing | None":
        """It follows from the state, so a resumed or replayed game has its dice lying too."""
        if state.typed_in or not (state.turn and state.turn.throws):
            return None
        throws = state.turn.throws
        places = throws[-1].places_on_table
        key = state.seat, state.round, len(throws), *throws[0].faces
        return Landing(bed, places, zlib.crc32(repr(key).encode()))

    @cached_property
    def path(self) -> paths.Path:
        return paths.choose(self.bed, len(self.places), self.number, self.aim)

    def lie(self, place: int) -> Lie:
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
                key=lambda spot: min(_APART, *(math.dist(spot, other) for other in taken)),
            )
            taken.append(spot)
            found[place] = Lie(*spot, 0, UNTURNED)
        return found


@dataclass(frozen=True)
class Hold:
    """Dice that have been picked up by the mouse or a finger."""

    GRIPPED: ClassVar = 1.2
    """When the hand has travelled this far, they are all in it."""

    x: float
    y: float
    """In dice, from the middle of the felt."""
    travelled: float
    """How far the hand has moved. The dice come to it, and then tumble in it, by this alone."""
