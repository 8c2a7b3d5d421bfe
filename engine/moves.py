"""The moves that the games share. A game adds its own by subclassing `GameMove`.

`str(move)` is a move's text in a record, and `engine.notation` reads that back.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Self

from engine.dice import NO_FACE, Dice
from engine.errors import Cause, Illegal
from engine.players import Level


class GameMove(ABC):
    """A move that only one game has. That game lists it in `Rules.own_moves`."""

    verb: ClassVar[str]
    """The first word of its text."""
    refusal_in_other_games: ClassVar[Cause] = Illegal.OTHER_GAME

    @classmethod
    @abstractmethod
    def read(cls, text: str) -> Self | None:
        """Reads the text after the verb, or raises Refusal.

        A variant of a shared move returns None when the text is the plain move's.
        """

    def as_choice(self) -> "GameMove":
        """The move as it stands among the solver's options, which list equal moves only once."""
        return self


@dataclass(frozen=True)
class Throw:
    """Throws some or all of the dice, and says what they show."""

    faces: Dice
    """A face for each place; NO_FACE where the die is not thrown."""

    @cached_property
    def places(self) -> tuple[int, ...]:
        """The places of the dice that are thrown."""
        return tuple(place for place, face in enumerate(self.faces) if face != NO_FACE)

    @property
    def places_on_table(self) -> tuple[int, ...]:
        """The places of the thrown dice that come to rest on the table."""
        return self.places

    def __str__(self) -> str:
        return "throw " + " ".join(str(face or ".") for face in self.faces)


@dataclass(frozen=True)
class Final:
    """Real dice as they lay after the last throw. It stands for all of a turn's throws."""

    faces: Dice

    def __str__(self) -> str:
        return "final " + " ".join(map(str, self.faces))


@dataclass(frozen=True)
class Stop:
    """The dice stay as they lie, for the player to add up."""

    def __str__(self) -> str:
        return "stop"


@dataclass(frozen=True)
class Score:
    """Writes the turn's score, and passes the dice on."""

    def __str__(self) -> str:
        return "score"


@dataclass(frozen=True)
class Answer:
    """Answers the sum that the player owes."""

    value: int

    def __str__(self) -> str:
        return f"answer {self.value}"


@dataclass(frozen=True)
class Reveal:
    """Shows the answer to the sum that the player owes."""

    def __str__(self) -> str:
        return "reveal"


@dataclass(frozen=True)
class Join:
    """Seats a latecomer last."""

    name: str
    id: str | None = None
    """The pupil's id. It is no part of the text: a record keeps it beside the moves."""

    def __str__(self) -> str:
        return f"join {self.name}"


@dataclass(frozen=True)
class Leave:
    """A player stops. Their column stays."""

    seat: int

    def __str__(self) -> str:
        return f"leave {self.seat + 1}"


@dataclass(frozen=True)
class Rename:
    seat: int
    name: str
    id: str | None = None
    """Says whose a column is, if that was not known."""

    def __str__(self) -> str:
        return f"rename {self.seat + 1} {self.name}"


@dataclass(frozen=True)
class JoinTeam:
    """Adds a pupil to a team."""

    seat: int
    name: str
    id: str | None = None

    def __str__(self) -> str:
        return f"member {self.seat + 1} {self.name}"


@dataclass(frozen=True)
class Skip:
    """The team's next member takes the turn that is under way, or else the coming one."""

    seat: int

    def __str__(self) -> str:
        return f"skip {self.seat + 1}"


@dataclass(frozen=True)
class SendHome:
    """A team's member takes no more turns."""

    seat: int
    member: int

    def __str__(self) -> str:
        return f"home {self.seat + 1} {self.member + 1}"


@dataclass(frozen=True)
class OrderMembers:
    """A team's playing order from now on. A turn that has begun is played out first."""

    seat: int
    members: tuple[int, ...]

    def __str__(self) -> str:
        return f"lineup {self.seat + 1} " + " ".join(str(each + 1) for each in self.members)


@dataclass(frozen=True)
class Order:
    """Sets the playing order from now on."""

    seats: tuple[int, ...]

    def __str__(self) -> str:
        return "order " + " ".join(str(seat + 1) for seat in self.seats)


@dataclass(frozen=True)
class SetLevel:
    """Changes who does a player's sums."""

    seat: int
    level: Level
    member: int | None = None
    """One member of a team. None means the player, or the whole team."""

    def __str__(self) -> str:
        text = f"level {self.seat + 1} {self.level}"
        return text if self.member is None else f"{text} {self.member + 1}"


@dataclass(frozen=True)
class Finish:
    """Ends the game when this round has been played."""

    def __str__(self) -> str:
        return "finish"


DiceMove = Throw | Final | Stop | GameMove
TeamMove = JoinTeam | Skip | SendHome | OrderMembers
TableMove = Join | Leave | Rename | Order | SetLevel | Finish | TeamMove
Naming = Join | Rename | JoinTeam
"""The moves that hold a name, and may hold an id."""
Move = DiceMove | Score | Answer | Reveal | TableMove
