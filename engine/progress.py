"""How slow work says how far it has come. To cancel the work, raise from the callback."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
Progress = Callable[[float], object]
"""Is given the share done, from 0 to 1."""


def unwatched(share: float) -> None:
    pass


def watched(things: Sequence[T], progress: Progress) -> Iterator[tuple[T, Progress]]:
    """Each thing, with a callback for its own part of the work."""
    for done, thing in enumerate(things):

        def part(share: float, done: int = done) -> None:
            progress((done + share) / len(things))

        part(0)
        yield thing, part
