"""Finds any moment of a recorded game, by replaying from the nearest state that is kept."""

from typing import NamedTuple

from engine import referee
from engine.moves import Answer, Move, Reveal, Score
from engine.progress import Progress, unwatched
from engine.record import Record
from engine.state import State

LEAST_STRIDE = 64
MOST_KEPT = 1000
"""A state is kept every LEAST_STRIDE moves, or less often if there would be more than this."""


class Frame(NamedTuple):
    """A move with the states before and after it. At position 0 there is no move."""

    before: State
    move: Move | None
    after: State

    @property
    def ends_turn(self) -> bool:
        answered = isinstance(self.move, Answer | Reveal)
        passed_on = answered and self.before.waiting[:1] != self.after.waiting[:1]
        return isinstance(self.move, Score) or passed_on or self.after.finished

    @property
    def shown(self) -> State:
        """The state to draw. A move that ends a turn is shown on that turn's dice."""
        return self.before if self.ends_turn else self.after


class Timeline:
    """The moments of a game. A position is the number of moves that have been played."""

    def __init__(self, record: Record, progress: Progress = unwatched) -> None:
        self.record, self._moves = record, record.moves
        self._stride = max(LEAST_STRIDE, self.end // MOST_KEPT)
        self._kept = [record.start()]
        self._turn_ends = [0]
        for position, (_, move, after) in enumerate(record.steps(progress), 1):
            if position % self._stride == 0:
                self._kept.append(after)
            if isinstance(move, Score) or position == self.end:
                self._turn_ends.append(position)

    @property
    def end(self) -> int:
        return len(self._moves)

    def frame(self, position: int) -> Frame:
        if position == 0:
            return Frame(self._kept[0], None, self._kept[0])
        kept = (position - 1) // self._stride
        before = self._kept[kept]
        for move in self._moves[kept * self._stride : position - 1]:
            before = referee.apply(before, move)
        move = self._moves[position - 1]
        return Frame(before, move, referee.apply(before, move))

    def next_turn(self, position: int) -> int:
        return next((end for end in self._turn_ends if end > position), self.end)

    def previous_turn(self, position: int) -> int:
        return max((end for end in self._turn_ends if end < position), default=0)
