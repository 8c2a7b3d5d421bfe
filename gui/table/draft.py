"""What a player has picked or typed but not yet played. None of it is part of the game."""

from dataclasses import dataclass, replace
from typing import Self

from engine.dice import PLACES


@dataclass(frozen=True)
class Draft:
    picked: tuple[int, ...] = ()
    """The places of the dice that are kept, or about to be set aside."""
    typed: str = ""
    """A bid, real dice or an answer."""
    struck: str = ""
    """The keys that a stunt has struck since the last move, such as those under a nose."""

    def toggled(self, place: int, most: int = len(PLACES)) -> Self:
        """The draft with this die picked or let go. More than `most` picks drop the oldest."""
        if place in self.picked:
            return replace(self, picked=tuple(each for each in self.picked if each != place))
        return replace(self, picked=(*self.picked, place)[-most:])

    def retyped(self, typed: str) -> Self:
        """A fresh draft with nothing but this text."""
        return type(self)(typed=typed)

    def choosing(self, choice: Self) -> Self:
        """The draft that shows a computer's `choice`, and keeps what the people have added."""
        return choice

    def interrupted(self) -> Self:
        """What is left of it when something covers the table."""
        return self
