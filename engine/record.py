"""A game is its rules, its players and its moves. Scores always come from replaying them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine import referee
from engine.errors import Cause, IllegalMove, Refusal, printable
from engine.moves import Move
from engine.players import Player
from engine.progress import Progress, unwatched
from engine.rules import Rules
from engine.state import State


class RecordError(Refusal):
    """A record that cannot be read, or whose moves break the rules."""


class Replay(Cause):
    BAD_MOVE = "move {number} (“{move}”): {reason}"


@dataclass(frozen=True)
class Lesson:
    """What sets a classroom game apart. Such games stay out of the family's records."""

    class_id: str | None = None
    hide_ranking: bool = False
    everyone: bool = False
    """Everyone plays the same throws."""
    stop: int | None = None
    """Which lesson of the trail it is, from 1. It changes no rule."""
    group: bool = False
    """Only a support group played, so the game does not speak for the class."""


@dataclass(frozen=True)
class Record:
    """Everything that is saved of a game: what an `.omkast` file holds."""

    rules: Rules
    players: tuple[Player, ...]
    moves: tuple[Move, ...] = ()
    id: str | None = None
    seed: int | None = None
    date: str | None = None
    """When the game began: local time, ISO 8601."""
    real_dice: bool = False
    own_totals: bool = False
    lesson: Lesson | None = None
    rewound: bool = False
    """Someone undid a throw that they had seen, so the game sets no personal best."""

    @property
    def class_id(self) -> str | None:
        return self.lesson.class_id if self.lesson else None

    @property
    def stop(self) -> int | None:
        return self.lesson.stop if self.lesson else None

    def start(self) -> State:
        """The state before the first move."""
        everyone = bool(self.lesson and self.lesson.everyone)
        state = referee.start(self.rules, self.players, self.real_dice, self.own_totals, everyone)
        return replace(state, stop=self.stop)

    def steps(self, progress: Progress = unwatched) -> Iterator[tuple[State, Move, State]]:
        """Each move, between the states before and after it. Raises RecordError at a bad one."""
        before = self.start()
        for number, move in enumerate(self.moves, 1):
            if number % 1000 == 0:
                progress(number / len(self.moves))
            try:
                after = referee.apply(before, move)
            except IllegalMove as reason:
                raise bad_move(number, str(move), reason) from None
            yield before, move, after
            before = after

    def replay(self, progress: Progress = unwatched) -> State:
        """The state after the last move. Raises RecordError at an illegal one."""
        state = self.start()
        for _, _, after in self.steps(progress):
            state = after
        return state


def bad_move(number: int, text: str, reason: Refusal) -> RecordError:
    """The error that names a move by its number, from 1, and says what is wrong with it."""
    return RecordError(Replay.BAD_MOVE, number=number, move=printable(text[:40]), reason=reason)
