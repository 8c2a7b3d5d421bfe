"""The sums that pupils answer. An answer never changes a score."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from engine.moves import Answer, Reveal
from engine.players import Level
from engine.pluss.turn import PlussTurn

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

    def apply(self, move: Answer | Reveal) -> "Question":
        if isinstance(move, Reveal):
            return replace(self, revealed=True)
        return replace(self, tries=(*self.tries, move.value))


def question_for(level: Level, round_: int, turn: PlussTurn) -> Question | None:
    """What a player at `level` is asked when a die has just gone into its slot."""
    if level in (Level.PAPER, Level.TOGETHER):
        step = turn.steps[-1]
        return Question(Topic.STEP, round_, (step.start, step.change))
    if level is Level.HEAD and turn.may_score:
        return Question(Topic.ROUND, round_, turn.terms)
    return None
