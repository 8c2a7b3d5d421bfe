"""What Pluss og minus adds to a draft and to a view."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import ClassVar, Self, TypeVar

from engine.dice import Dice
from engine.pluss.turn import Picks
from engine.questions import Step
from gui.table.draft import Draft
from gui.table.paths import Bed
from gui.table.view import Intent, View


class Showing(Enum):
    """Whose picks the class looks at, after a round that everyone has played."""

    THE_BOARD = auto()
    THE_BEST = auto()
    THE_TROLL = auto()


@dataclass(frozen=True)
class PlussDraft(Draft):
    writes_itself: bool = False
    """The round is over, with nothing left to choose or answer: that needs no click."""

    ready: bool = False
    """When everyone plays: the pupils have done their own part, and it is the board's turn."""
    showing: Showing = Showing.THE_BOARD

    def interrupted(self) -> Self:
        return replace(self, writes_itself=False)


@dataclass(frozen=True)
class Line:
    """What the number line shows."""

    marker: int | None = None
    """Where the animal stands."""
    hops: Step | None = None
    start: int | None = None
    """Where a step that is still owed begins. Only the first of its two hops is then shown."""
    least: int = 0
    """It must reach this far to the left."""
    taps: Callable[[int], Intent] | None = None


@dataclass(frozen=True)
class PlussView(View):
    BED: ClassVar = Bed.SHALLOW

    next_slots: tuple[int, ...] = ()
    steps: tuple[str, ...] = ()
    answer: str | None = None
    """What stands in the box that ends an open equation."""
    line: Line | None = None
    frames: Step | None = None
    """Shown on ten-frames."""
    method: str = ""
    """How the step is done, or begun."""


class PlussEffect(Enum):
    HOPS = auto()


@dataclass(frozen=True)
class EveryoneView(PlussView):
    hands: tuple[Dice, ...] = ()
    """The round's throws so far."""
    picks: Picks = ()
    at_work: bool = False
    """The tray has made way for the sum."""
    totals: tuple[tuple[int, int], ...] = ()
    """The class's look and total, and the troll's."""
    hopper: int = 0
    """The look of whoever stands on the line."""


P = TypeVar("P", bound=PlussView)
