"""How slow work says how far it has come. To cancel the work, raise from the callback."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
Progress = Callable[[float], object]
"""A callback that is given the share of the work that is done, from 0 to 1."""


def unwatched(share: float) -> None:
    """The `Progress` to pass when nobody needs to know."""


def with_progress(things: Sequence[T], progress: Progress) -> Iterator[tuple[T, Progress]]:
    """Yields each thing with a `Progress` for its own share of the work."""
    for done, thing in enumerate(things):

        def part(share: float, done: int = done) -> None:
            progress((done + share) / len(things))

        part(0)
        yield thing, part
