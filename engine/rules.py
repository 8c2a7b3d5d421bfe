"""What a game must offer the engine: its `Rules`, and a `Turn`. `engine.games` lists the games."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from enum import Enum
from typing import Any, ClassVar, NamedTuple, Self

from engine.dice import PLACES, Dice
from engine.moves import DiceMove, Final, GameMove, Move, Throw
from engine.players import Level
from engine.questions import Question

Value = int | str


def house_rule(default: Value, choices: Sequence[Value]) -> Any:
    """Declares a house rule: a field of a game's `Rules`, with the values that it takes."""
    return field(default=default, metadata={"choices": choices})


class Turn(ABC):
    """One player's turn so far, as a frozen value."""

    dice: Dice
    throws: tuple[Throw, ...]

    @property
    @abstractmethod
    def throwable(self) -> tuple[int, ...]:
        """The places that the next throw may include; none if no throw is legal."""

    @property
    @abstractmethod
    def points(self) -> int:
        """What the turn scores, as its dice lie."""

    @abstractmethod
    def apply(self, move: DiceMove) -> Self:
        """The turn after `move`. Raises IllegalMove."""

    @abstractmethod
    def check_score(self) -> None:
        """Raises IllegalMove unless the score may be written now."""

    @property
    def thrown(self) -> bool:
        """Whether the dice show anything yet."""
        return bool(self.throws)

    @property
    def begun(self) -> bool:
        """Whether any move has been made in this turn."""
        return self.thrown

    @property
    def may_keep(self) -> bool:
        """Whether the player chooses which of `throwable` to throw. If not, all are thrown."""
        return False

    @property
    def loose(self) -> tuple[int, ...]:
        """The places of the dice that are still in play."""
        return tuple(PLACES)

    @property
    def counted(self) -> Dice:
        """The faces that the score comes from."""
        return self.dice

    @property
    def possible(self) -> list[int]:
        """In a game for everyone, the results that a finished turn's throws allowed."""
        return [self.points]

    def dealt(self, faces: Dice, key: tuple[int, ...]) -> Throw:
        """Makes the move that throws `faces`. Any other chance in it must follow from `key`."""
        return Throw(faces)

    def question(self, before: Self, level: Level, round_: int) -> Question | None:
        """The sum that a player at `level` owes for the move that led here from `before`."""
        return None

    @property
    def typed(self) -> Final | None:
        """The real dice as they were typed in, or None if they cannot be corrected."""
        return None

    def corrected(self, move: Move, throws_before: int, right: Final) -> Move:
        """One of this scored turn's moves, as it would be if `typed` had been `right`."""
        return move


class Feat(NamedTuple):
    """Something true and kind to say about one player's game."""

    kind: Enum
    numbers: tuple[int, ...]


@dataclass(frozen=True)
class Rules(ABC):
    """A game under one choice of house rules, which are its fields.

    Its methods are given only turns that its own `new_turn` began.
    """

    game: ClassVar[str]
    """Its name in records and on the command line."""
    title: ClassVar[str]
    own_moves: ClassVar[tuple[type[GameMove], ...]] = ()
    """The moves that only this game has."""
    numbered: ClassVar[bool] = True
    """Whether its rows are rounds, with numbers for names."""
    sum_rows: ClassVar[tuple[str, ...]] = ()
    """The rows that are worked out from others."""
    asks_sums: ClassVar[bool] = False
    """Whether it is about sums, so that anyone may choose a level and add up their own total."""
    takes_levels: ClassVar[bool] = False
    """Whether pupils can be given its sums to do."""
    for_everyone: ClassVar[bool] = False
    """Whether a class can share one player's throws, because no choice changes what is thrown."""
    length_rule: ClassVar[str] = ""
    """The house rule that shortens a long game. It is offered in plain view, with its minutes."""

    @property
    @abstractmethod
    def rounds(self) -> int: ...

    @abstractmethod
    def new_turn(self, round_: int) -> Turn: ...

    @property
    def lowest_wins(self) -> bool:
        return False

    @property
    def scores_stars(self) -> bool:
        """Whether its points are called stars."""
        return False

    @property
    def sign(self) -> int:
        """What to multiply points by, so that more is better: −1 if the lowest wins, or else 1."""
        return -1 if self.lowest_wins else 1

    @property
    def good_points(self) -> int:
        """A round that scores worse is never praised, however badly the others did."""
        return 10

    def row_name(self, round_: int) -> str:
        """The row that a round is played for."""
        return str(round_ + 1)

    def rows_of(self, rounds: int) -> tuple[str, ...]:
        """The rows that the first `rounds` rounds fill."""
        return tuple(map(self.row_name, range(rounds)))

    @property
    def row_names(self) -> tuple[str, ...]:
        return self.rows_of(self.rounds)

    def column(self, turns: Sequence[Any], current: Any = None) -> dict[str, int]:
        """A player's filled rows, from their scored turns and the one under way."""
        return {self.row_name(round_): turn.points for round_, turn in enumerate(turns)}

    def terms(self, column: Mapping[str, int]) -> list[int]:
        """The cells that add up to the total."""
        return list(column.values())

    def total(self, column: Mapping[str, int]) -> int:
        return sum(self.terms(column))

    def running_totals(self, turns: Sequence[Any]) -> list[int]:
        """A player's total at the start, and after each turn."""
        return [self.total(self.column(turns[:played])) for played in range(len(turns) + 1)]

    def feats(self, turns: Sequence[Any]) -> Iterator[Feat]:
        """What stood out in a player's turns, the most remarkable first."""
        return iter(())

    def turn_seconds(self, level: Level) -> int:
        """How long an eight-year-old takes over a turn. It is an estimate, not a measurement."""
        return 30

    @classmethod
    def choices(cls) -> dict[str, Sequence[Value]]:
        """Each house rule's record key, with the values that it takes."""
        return {rule.name: rule.metadata["choices"] for rule in fields(cls)}

    def with_rule(self, key: str, value: Value) -> Self:
        """The same rules with one house rule changed."""
        return replace(self, **{key: value})

    def has(self, values: Mapping[str, Value]) -> bool:
        """Whether each of these house rules has the value given."""
        return all(getattr(self, key) == value for key, value in values.items())

    @property
    def changed(self) -> dict[str, Value]:
        """The house rules that differ from the default."""
        return {
            rule.name: getattr(self, rule.name)
            for rule in fields(self)
            if getattr(self, rule.name) != rule.default
        }
