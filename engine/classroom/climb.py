"""How far up Troll Mountain a class is, worked out from the lessons that it has finished."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.games import TRAIL

SUMMIT = len(TRAIL) + 1
"""The place of a class that has no stop left above it."""


@dataclass(frozen=True)
class Climb:
    done: tuple[int, ...] = ()
    """The finished stops, in the order in which each was first finished."""

    @staticmethod
    def after(finished: Iterable[int]) -> "Climb":
        """The climb after these stops, oldest first. A repeated lesson moves nobody."""
        return Climb(tuple(dict.fromkeys(stop for stop in finished if stop in TRAIL)))

    @property
    def place(self) -> int:
        """The first unfinished stop above the latest new one. So a skipped stop stays behind."""
        latest = self.done[-1] if self.done else 0
        return next((stop for stop in self._unfinished if stop > latest), SUMMIT)

    @property
    def next_lesson(self) -> int:
        """The stop to offer. At the summit it is one that was skipped, or else the last again."""
        return self.place if self.place != SUMMIT else min(self._unfinished, default=max(TRAIL))

    @property
    def _unfinished(self) -> list[int]:
        return [stop for stop in TRAIL if stop not in self.done]
