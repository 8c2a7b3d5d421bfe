"""What the store tells those who listen to it."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class News:
    """The ids of what has changed or gone."""

    games: frozenset[str] = frozenset()
    classes: frozenset[str] = frozenset()
    everything: bool = False
    """Anything may have: the file was recovered or replaced, or a backup restored."""


Listener = Callable[[News], object]
