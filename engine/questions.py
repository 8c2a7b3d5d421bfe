"""The sums that pupils answer. An answer never changes a score."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from engine.moves import Answer, Reveal

TRIES = 2


class Topic(Enum):
    STEP = auto()
    ROUND = auto()
    TOTAL = auto()


@dataclass(frozen=True)
class Question:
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
    def open(self) -> bool:
        return not (self.solved or self.revealed or len(self.tries) >= TRIES)

    @property
    def first_step(self) -> "Step":
        """Where to begin, after a wrong answer. It is the whole sum only if that has no parts."""
        step = Step(*self.terms[:2]) if self.terms[1:] else Step(self.answer, 0)
        return step if self.terms[2:] else step.hops[0]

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
    def hops(self) -> tuple["Step", ...]:
        """As it is taught: by way of ten or zero if it crosses one of them, or else whole."""
        low, high = sorted((self.start, self.result))
        for landmark in (10, 0):
            if low < landmark < high:
                return Step(self.start, landmark - self.start), Step(
                    landmark, self.result - landmark
                )
        return (self,)


class Kind(Enum):
    ADDING = auto()
    SUBTRACTING = auto()
    CROSSING_TEN = auto()
    BELOW_ZERO = auto()
    WHOLE_ROUND = auto()
    OWN_TOTAL = auto()


def step_kinds(step: Step) -> set[Kind]:
    """8 + 5 and 12 − 4 cross ten; 6 + 4 and 10 − 3 only touch it."""
    low, high = sorted((step.start, step.result))
    applies = {
        Kind.ADDING: step.change > 0,
        Kind.SUBTRACTING: step.change < 0,
        Kind.CROSSING_TEN: low < 10 < high,
        Kind.BELOW_ZERO: low < 0,
    }
    return {kind for kind in applies if applies[kind]}
