"""What Pluss og minus adds to a draft and to a view."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import ClassVar, Self, TypeVar

from engine.clues import Clue
from engine.dice import Dice
from engine.pluss.goals import stars_near
from engine.pluss.rules import PlussRules
from engine.pluss.turn import Picks
from engine.questions import Step
from gui.kit.number_line import reach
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
    """A step that is drawn in full."""
    hops_before: tuple[Step, ...] = ()
    """The hops that led to `hops`, where both belong to one sum."""
    start: int | None = None
    """Where a step that is still owed begins."""
    clue: Clue | None = None
    """Drawn after a wrong answer."""
    covers: tuple[int, ...] = ()
    """Numbers that the line must be long enough for."""
    taps: Callable[[int], Intent] | None = None
    """What a tap on a number does."""
    target: int | None = None
    """The number to land on, which is drawn with its stars."""
    low_is_best: bool = False

    def showing_goal(self, rules: PlussRules) -> Self:
        """This line with the rules' goal, and long enough for their start and their goal."""
        stars = () if rules.land_on is None else stars_near(rules.land_on)
        in_reach = (result for result in stars if result in rules.results)
        covers = (*self.covers, rules.start, *in_reach)
        if rules.lowest_wins and not rules.scores_stars:
            return replace(self, low_is_best=True, covers=(*covers, rules.start - 5))
        return replace(self, target=rules.land_on, covers=covers)

    @property
    def values(self) -> range:
        """The numbers on the line."""
        values = reach(self.covers)
        if self.low_is_best:  # What it gains at the low end it can spare at the high.
            return range(values[0], max(values[0] + 20, math.ceil(max(self.covers) / 5) * 5) + 1)
        return values


@dataclass(frozen=True)
class PlussView(View):
    BED: ClassVar = Bed.SHALLOW

    goal: str = ""
    """What the round is played for, in a few words."""
    start: int = 0
    """The number that stands before the slots, unless it is 0."""
    stars: int | None = None
    """What a finished round has won under a target."""
    calm: bool = False
    """A right answer gets a smile, and no dance."""
    dancing: bool = False
    """The animal has left its place to rejoice."""
    guided: bool = False
    """It is the player's first turn ever, so the animal points at what to press."""
    next_slots: tuple[int, ...] = ()
    """The slots that are to be filled next."""
    steps: tuple[str, ...] = ()
    """The round's equations so far."""
    answer: str | None = None
    """What stands in the box that ends an open equation."""
    answered_right: bool = False
    """The prompt praises a right answer."""
    line: Line | None = None
    frames: Step | None = None
    """The step that is shown on ten-frames."""
    method: str = ""
    """How the step is done; or, after a wrong answer, the clue, with a line for each part."""


class PlussEffect(Enum):
    HOPS = auto()
    CHEER = auto()
    PUZZLE = auto()


@dataclass(frozen=True)
class EveryoneView(PlussView):
    hands: tuple[Dice, ...] = ()
    """The round's throws that have left the tray. A die is never shown in both places."""
    picks: Picks = ()
    lined_up: bool = False
    """The dice in the tray lie in a row, in the order that the throw's picture will have."""
    at_work: bool = False
    """The tray has made way for the sum."""
    totals: tuple[tuple[int, int], ...] = ()
    """The class's look and total, and the troll's."""
    hopper: int = 0
    """The look of whoever stands on the line."""


P = TypeVar("P", bound=PlussView)
