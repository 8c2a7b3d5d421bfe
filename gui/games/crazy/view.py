"""What Crazy adds to a draft and to a view."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Self

from engine.crazy.rows import Stunt
from engine.dice import UNTHROWN, Dice
from gui.table.draft import Draft
from gui.table.turns import Moment
from gui.table.view import Intent, View


@dataclass(frozen=True)
class CrazyDraft(Draft):
    lifted: bool = False
    """The floor die has been picked up for the next throw."""
    spoiled: bool = False
    """With real dice, the player has said that a reroll showed a five in Bwap."""
    confirmed: bool = False
    """The player has said that the stunt before the throw is done."""
    steps_in_the_dark: int = 0
    """How many presses are left of shaking the thrown dice and laying them up."""
    fibs: Dice = UNTHROWN
    """What a blindfolded troll is told that each die shows; NO_FACE for the truth."""
    has_told: bool = False
    """The troll has been told about the latest throw."""
    has_fibbed: bool = False
    """The troll has been told a fib in this turn."""

    def choosing(self, choice: Self) -> Self:
        return replace(self, picked=choice.picked, typed=choice.typed, lifted=choice.lifted)


CrazyMoment = Moment[CrazyDraft]


def person_throws(moment: CrazyMoment) -> bool:
    """Whether a person is throwing the program's dice, so that there is somebody to wait for."""
    return not moment.state.real_dice and not moment.state.player.computer


@dataclass(frozen=True)
class Gauge:
    """A ruler of the possible sums, on a row that has a limit or a bid."""

    target: int
    good: range
    """The sums that win the row."""
    value: int | None = None
    """The sum of the dice, if it may be shown."""


@dataclass(frozen=True)
class CrazyView(View):
    stunt: Stunt | None = None
    """The stunt that the player's animal acts. A calm game has none."""
    shelf: bool = False
    """The shelf for kept dice is shown."""
    floor: bool = False
    """The floor is shown beside the tray."""
    lifted: int | None = None
    """The place of the floor die, once it has been picked up for the next throw."""
    tumbling: bool = False
    """The dice are on their way, or have only just stopped."""
    turned_over: bool = False
    """The dice show their undersides."""
    danger: tuple[int, ...] = ()
    """The places of the dice that would spoil the row."""
    stuck_keys: str = ""
    """The letters that a nose or a chin has struck. They are shown round the animal."""
    applause: int | None = None
    """How many claps the yodel has had, while the mountain is shown."""
    dark: bool = False
    """The player's eyes are shut, so the whole table is dark."""
    gauge: Gauge | None = None
    sums: tuple[int, ...] | None = None
    """The sum of each throw so far, on the row where the best one counts."""
    troll: bool = False
    """A troll looks at the dice for the blindfolded player."""
    claims: Dice = ()
    """The faces that the troll reports."""
    told: Dice = ()
    """The faces that a blindfolded troll is told."""
    has_fibbed: bool = False
    """The troll has been told a fib, if only about a die that it has since rerolled."""
    revealed_claims: Dice = ()
    """What the blindfolded one was told, once the truth is shown beside it."""
    tally: Mapping[str, int] = field(default_factory=dict)
    """The player's column so far, while Summa is added up and spun into Snurr."""
    must_let_go: bool = False
    """A reroll is owed, but all five dice are kept."""
    answered_right: bool = False
    """The prompt is the praise for a pupil's right answer."""
    flick: Intent | None = None
    """The throw, while the button first asks for a stunt. A flick does not wait for that."""

    @property
    def throwing(self) -> Intent | None:
        return self.flick or super().throwing


class CrazyEffect(Enum):
    """The movements that only Crazy has."""

    RATTLE = auto()
    LIGHTS = auto()
    ECHO = auto()
    TALLY = auto()
    SNURR = auto()
    SPUN = auto()
    """Snurr's digits stay as they have stopped."""
