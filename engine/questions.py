"""The sums that pupils answer. An answer never changes a score."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import accumulate

from engine.moves import Answer, Reveal

TRIES = 2


class Topic(Enum):
    """What a question is about."""

    STEP = auto()
    ROUND = auto()
    """Several steps at once: a whole round, or a start with its first two dice."""
    TOTAL = auto()


@dataclass(frozen=True)
class Question:
    """A sum that a player has been asked, with the answers tried so far."""

    topic: Topic
    round: int
    terms: tuple[int, ...]
    """Signed: 11 − 2 is (11, −2)."""
    tries: tuple[int, ...] = ()
    revealed: bool = False

    @property
    def answer(self) -> int:
        return sum(self.terms)

    @property
    def solved(self) -> bool:
        return self.answer in self.tries

    @property
    def right_first_time(self) -> bool:
        return self.tries == (self.answer,)

    @property
    def open(self) -> bool:
        """Whether play still waits for an answer."""
        return not (self.solved or self.revealed or len(self.tries) >= TRIES)

    @property
    def below_zero(self) -> bool:
        """Whether working it out from the left meets a negative number."""
        return any(value < 0 for value in accumulate(self.terms))

    def apply(self, move: Answer | Reveal) -> "Question":
        if isinstance(move, Reveal):
            return replace(self, revealed=True)
        return replace(self, tries=(*self.tries, move.value))


@dataclass(frozen=True)
class Step:
    """One equation: 11 − 2 = 9 has start 11 and change −2."""

    start: int
    change: int

    @property
    def result(self) -> int:
        return self.start + self.change

    @property
    def terms(self) -> tuple[int, int]:
        return self.start, self.change

    @property
    def direction(self) -> int:
        """Along the number line: 1 for right, −1 for left."""
        return 1 if self.change > 0 else -1

    @property
    def below_zero(self) -> bool:
        return min(self.start, self.result) < 0

    @property
    def ten_crossed(self) -> int | None:
        """The first of 0, 10, 20 and so on that the step passes. To start or end there is not."""
        between = range(self.start + self.direction, self.result, self.direction)
        return next((value for value in between if value % 10 == 0), None)

    @property
    def hops(self) -> tuple["Step", ...]:
        """The step as it is taught: in two parts if it crosses a ten or zero, or else whole."""
        return (self,) if self.ten_crossed is None else self.split_at(self.ten_crossed)

    @property
    def in_ones(self) -> tuple["Step", ...]:
        """The step as it is counted: a hop for each number."""
        starts = range(self.start, self.result, self.direction)
        return tuple(Step(start, self.direction) for start in starts)

    def split_at(self, stop: int) -> tuple["Step", "Step"]:
        """The step as far as `stop`, and the rest of it."""
        return Step(self.start, stop - self.start), Step(stop, self.result - stop)


class Kind(Enum):
    """What a sum practises. The teacher's report counts answers by kind."""

    ADDING = auto()
    SUBTRACTING = auto()
    CROSSING_TEN = auto()
    BELOW_ZERO = auto()
    WHOLE_ROUND = auto()
    OWN_TOTAL = auto()


def step_kinds(step: Step) -> set[Kind]:
    """What a step practises. 8 + 5 and 42 − 4 cross a ten; 6 + 4 and 10 − 3 only touch one."""
    applies = {
        Kind.ADDING: step.change > 0,
        Kind.SUBTRACTING: step.change < 0,
        Kind.CROSSING_TEN: step.ten_crossed not in (None, 0),
        Kind.BELOW_ZERO: step.below_zero,
    }
    return {kind for kind in applies if applies[kind]}
