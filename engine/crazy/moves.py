"""The moves that only Crazy has, and the reasons for which only Crazy refuses a move."""

from dataclasses import dataclass
from typing import Self

from engine.errors import Cause
from engine.move_text import read_face, read_face_or_dot, read_number, split_places
from engine.moves import Final, GameMove, Throw


class CrazyIllegal(Cause):
    FLOOR_DIE_NEEDED = "exactly one die must land on the floor in this throw"
    NO_FLOOR_DIE = "a die lands on the floor only in Spel's first throw"
    FLOOR_DIE_STAYS = "the floor die stays on the floor"
    BID_FIRST = "the bid comes before the first throw"
    NO_BID_NOW = "no bid can be made now"
    BID_RANGE = "a bid is from {low} to {high}"
    NOTHING_SPOILS = "a five in a reroll does not matter here"


@dataclass(frozen=True)
class Bid(GameMove):
    """The sum that the player hopes to throw on Ztilhsak: `bid 18`."""

    verb = "bid"

    amount: int

    @classmethod
    def read(cls, text: str) -> Self:
        return cls(read_number(text))

    def __str__(self) -> str:
        return f"bid {self.amount}"


@dataclass(frozen=True)
class FloorThrow(Throw, GameMove):
    """Spel's first throw, in which a die falls on the floor: `throw 1 1 6 4 (5)`."""

    verb = "throw"
    refusal_in_other_games = CrazyIllegal.NO_FLOOR_DIE

    floor: tuple[int, ...]
    """The places of the dice that fell. A legal throw has exactly one."""

    @property
    def places_on_table(self) -> tuple[int, ...]:
        return tuple(place for place in self.places if place not in self.floor)

    @classmethod
    def read(cls, text: str) -> Self | None:
        if "(" not in text and ")" not in text:
            return None
        tidy = " ".join(text.split()).replace("( ", "(").replace(" )", ")")
        faces, floor = [], []
        for place, word in enumerate(split_places(tidy.replace("(", " (").replace(")", ") "))):
            if word.startswith("(") and word.endswith(")"):
                floor.append(place)
                faces.append(read_face(word[1:-1]))
            else:
                faces.append(read_face_or_dot(word))
        return cls(tuple(faces), tuple(floor))

    def __str__(self) -> str:
        return "throw " + " ".join(
            f"({face})" if place in self.floor else str(face or ".")
            for place, face in enumerate(self.faces)
        )


@dataclass(frozen=True)
class SpoiledFinal(Final, GameMove):
    """Bwap's real dice, after a turn in which a reroll showed a five: `final 1 1 2 2 3 spoiled`."""

    verb = "final"

    @classmethod
    def read(cls, text: str) -> Self | None:
        *faces, last_word = text.lower().split()
        if not faces or last_word != "spoiled":
            return None
        return cls(tuple(map(read_face, faces)))

    def __str__(self) -> str:
        return f"{super().__str__()} spoiled"
