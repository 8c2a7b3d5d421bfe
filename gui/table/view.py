"""One moment of the table, as data: what is shown, and what each press would do.

A view is for everyone in the room. It never spells out an answer that is still owed.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self, TypeVar

from engine.dice import PLACES
from engine.moves import Move
from engine.state import State
from gui.kit.cast import Mood
from gui.table.command import Command
from gui.table.draft import Draft
from gui.table.landing import Landing
from gui.table.paths import Bed

if TYPE_CHECKING:
    from engine.solver.score_bands import ScoreBands


@dataclass(frozen=True)
class TakeBack:
    """Undo the pick that has just been made, and go on from this draft."""

    draft: Draft


Intent = Draft | tuple[Move, ...] | Command | TakeBack
"""What a press does: change the draft, play moves, give a command, or take a pick back."""
ERASE = "\b"
CLICK = "*"
"""Stands for a click among the keys that a stunt has struck."""


@dataclass(frozen=True)
class Hold:
    """Dice that are being dragged by the mouse or a finger."""

    GRIPPED: ClassVar = 1.2
    """When the pointer has travelled this far, the dice have all reached it."""

    x: float
    y: float
    """In dice, from the middle of the felt."""
    travelled: float
    """How far the pointer has moved. The dice come to it, and then tumble, by this alone."""
    die: int | None = None
    """The place of the one die that is carried, or None for all the loose dice."""


class Spot(Enum):
    """Where a die is."""

    HAND = auto()
    """Waiting to be thrown."""
    TABLE = auto()
    SHELF = auto()
    OFF_TABLE = auto()
    SLOT = auto()


@dataclass(frozen=True)
class Die:
    """One die as it is shown, and what a press on it does."""

    spot: Spot = Spot.HAND
    face: int = 0
    """0 for a face that is hidden, or not typed in yet."""
    slot: int = 0
    throws: int = 0
    """How often it has been thrown."""
    picked: bool = False
    hinted: bool = False
    name: str = ""
    press: Intent | None = None


class Role(Enum):
    """Which key presses a button."""

    STEP = auto()
    """Space."""
    WRITE = auto()
    """Enter."""
    OTHER = auto()


@dataclass(frozen=True)
class Action:
    """A button under the tray."""

    role: Role
    label: str
    intent: Intent | None
    """None while it is not possible; `note` then says why."""
    note: str = ""
    """Under the label."""
    primary: bool = False
    rerolls: tuple[int, int] = (0, 0)
    """Rerolls left, out of how many."""
    throws: bool = False
    """A flick of the dice does the same."""
    span: tuple[float, float] = (0, 1)
    """From where to where it lies across the board."""
    raised: bool = False
    """It lies above the row of buttons, where one press too many will find none."""
    key: str = ""
    """The name of the key that presses it, if that is not its role's."""


@dataclass(frozen=True)
class PadKey:
    """A key on the screen: a digit, a bid, or the face of a real die."""

    label: str
    intent: Intent | None
    name: str = ""
    face: int = 0
    chosen: bool = False
    note: str = ""


class Speech(NamedTuple):
    """What a troll says, with its name, its look and its mood."""

    words: str
    speaker: str
    look: int
    mood: Mood


@dataclass(frozen=True)
class View:
    """What every game shows. Each game's subclass adds what is its own."""

    BED: ClassVar = Bed.DEEP
    """The shape of the game's tray."""

    state: State
    headline: str = ""
    look: int = 0
    progress: str = ""
    title: str = ""
    prompt: str = ""
    """What to do now."""
    rule: str = ""
    dice: tuple[Die, ...] = (Die(),) * len(PLACES)
    landing: Landing | None = None
    """Without one, the dice lie in a row."""
    held: Hold | None = None
    equation: str = ""
    verdict: str = ""
    preview: int | None = None
    spoken: str = ""
    for_eyes_only: bool = False
    """To say the equation or the verdict would tell the player what only the others may know."""
    coached: bool = False
    """The coach is switched on, so there should be room for a hint."""
    hint: str = ""
    teachers_answer: str = ""
    """The answer to a puzzle. It is shown only on a screen that the class cannot see."""
    score_bands: "ScoreBands | None" = None
    mood: Mood | None = None
    """What the player's animal makes of the score."""
    triumph: str = ""
    """A score that is worth a banner."""
    speech: Speech | None = None

    actions: tuple[Action, ...] = ()
    pad: tuple[PadKey, ...] = ()
    likeliest_key: int | None = None
    """The key of the pad that a clicker marks first, instead of a button."""
    keys: Mapping[str, Intent] = field(default_factory=dict)
    any_key: bool = False
    """Any letter key, or a click anywhere, does what Space does."""
    noise: str = ""
    """The sound that each letter key or click makes, for those who drum or clap."""
    timed_step: tuple[int, Intent] | None = None
    """What happens by itself, after so many milliseconds."""
    by_computer: bool = False
    """The next move is a computer player's to make."""
    as_told: State | None = None
    """What the computer chooses from, if it cannot see the dice."""
    marked: tuple[str, int] | None = None
    """The choice that a presenter's clicker has marked."""

    @property
    def throwing(self) -> Intent | None:
        """What a flick of the dice does."""
        return next((action.intent for action in self.actions if action.throws), None)

    @property
    def loose(self) -> list[int]:
        """The dice that a hand would pick up."""
        free = Spot.HAND, Spot.TABLE
        return [n for n, die in enumerate(self.dice) if die.spot in free and not die.picked]

    def action(self, role: Role) -> Action | None:
        return next((action for action in self.actions if action.role is role), None)

    def with_action(self, role: Role, **changes: Any) -> Self:
        """This view with the button of this role changed."""
        actions = (replace(each, **changes) if each.role is role else each for each in self.actions)
        return replace(self, actions=tuple(actions))

    def choices(self) -> dict[tuple[str, int], Intent]:
        """Everything that can be pressed, by kind and number."""
        offers = {
            "die": [die.press for die in self.dice],
            "pad": [key.intent for key in self.pad],
            "action": [action.intent for action in self.actions],
        }
        return {
            (kind, index): intent
            for kind, intents in offers.items()
            for index, intent in enumerate(intents)
            if intent is not None
        }

    def hinting(self, hint: str, places: tuple[int, ...]) -> Self:
        """This view with the coach's words, and its mark on these dice."""
        dice = tuple(replace(die, hinted=n in places) for n, die in enumerate(self.dice))
        return replace(self, dice=dice, hint=hint)

    def untouchable(self) -> Self:
        """This view with nothing to press, and nothing that happens by itself."""
        dice = tuple(replace(die, press=None) for die in self.dice)
        pad = tuple(replace(key, intent=None) for key in self.pad)
        return replace(
            self, dice=dice, pad=pad, keys={}, actions=(), any_key=False, timed_step=None
        )


V = TypeVar("V", bound=View)
