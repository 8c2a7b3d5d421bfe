"""The hidden die: a true equation with one number under the troll's paw."""

from dataclasses import dataclass
from functools import lru_cache

from engine.pluss.puzzles.deal import Deal
from engine.questions import Step


@dataclass(frozen=True)
class HiddenDie:
    step: Step
    hides_start: bool
    """☐ − 3 = 8, and not 11 − ☐ = 8."""
    turned_round: bool
    """The result stands first: 8 = ☐ − 3."""

    @property
    def answer(self) -> int:
        return self.step.start if self.hides_start else abs(self.step.change)

    @property
    def shown(self) -> tuple[int, int]:
        """The term that is in view, and the result."""
        return abs(self.step.change) if self.hides_start else self.step.start, self.step.result

    @property
    def undoing(self) -> Step:
        """The step taken backwards: plus undoes minus, and minus undoes plus."""
        return Step(self.step.result, -self.step.change)

    def with_guess(self, guess: int) -> Step:
        """The sum as it would be with `guess` under the paw."""
        if self.hides_start:
            return Step(guess, self.step.change)
        return Step(self.step.start, guess * self.step.direction)


@lru_cache(maxsize=1)
def hidden_die(deal: Deal) -> HiddenDie | None:
    """Make the puzzle, or return None if no sum fits, as when the dice showed only ones.

    Level 0 hides the die, level 1 the first number, and level 2 also puts the result first.
    The answer is never a number that is in view.
    """
    puzzles = (
        HiddenDie(step, hides_start=deal.level > 0, turned_round=deal.level > 1)
        for step in deal.sums
        if abs(step.change) > 1 and step.start and step.result
    )

    def merit(puzzle: HiddenDie) -> tuple[int, ...]:
        step = puzzle.step
        return (
            not deal.is_on_board(step),
            min(step.start, abs(step.change), step.result) > 2,
            (step.change > 0) == (deal.level == 1),  # Plus at level 1, and minus at the others.
            # Crossing a ten is wanted, except in the first round of a game that starts at 0.
            step.ten_crossed is not None or not (deal.level or deal.start),
            step in deal.own_sums,
        )

    return deal.choose((each for each in puzzles if each.answer not in each.shown), merit)
