"""What Crazy adds to a draft and to a view."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

from engine.crazy.rows import Stunt
from engine.dice import Dice
from gui.table.draft import Draft
from gui.table.turns import Moment
from gui.table.view import View


@dataclass(frozen=True)
class CrazyDraft(Draft):
    lifted: bool = False
    """The floor die has been picked up for the next throw."""
    spoiled: bool = False
    called: bool = False
    """The stunt that comes before the throw has been confirmed."""
    countdown: int = 0
    in_the_dark: int = 0
    """How many thrown dice are still to be laid up, unseen."""

    def interrupted(self) -> Self:
        return replace(self, countdown=0)


CrazyMoment = Moment[CrazyDraft]


@dataclass(frozen=True)
class Gauge:
    target: int
    good: range
    value: int | None = None


@dataclass(frozen=True)
class CrazyView(View):
    stunt: Stunt | None = None
    """Whose picture is shown; None when staging is off."""
    shelf: bool = False
    floor: bool = False
    countdown: int = 0
    dark: bool = False
    gauge: Gauge | None = None
    sums: tuple[int, ...] | None = None
    troll: bool = False
    claims: Dice = ()
    claimed: Dice = ()
    """The troll's claims, once the truth is shown beside them."""
    tally: tuple[tuple[str, int], ...] = ()


class CrazyEffect(Enum):
    RATTLE = auto()
    LIGHTS = auto()
    TALLY = auto()
    SNURR = auto()
