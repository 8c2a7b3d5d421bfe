"""The clue that a pupil gets after a wrong answer, as data for the window to say and draw."""

from dataclasses import dataclass

from engine.questions import Question, Step
from engine.slips import Slip, slip_in
from engine.strategies import Idea, Strategy, easiest_first, larger_first


@dataclass(frozen=True)
class Clue:
    """A sum with its beginning done for the pupil. What is left has the sum's own answer."""

    done: Step | None
    """None if the sum is too short to be parted."""
    left: tuple[int, ...]
    """The signed terms that are still to be worked out, from where `done` ends."""
    slip: Slip | None = None
    """The known mistake that the wrong answer shows."""
    idea: Idea = Idea.COUNT
    swapped: bool = False
    """It begins with the second term, which is the larger."""

    @property
    def origin(self) -> int:
        """The number on the line that the answer is measured from: 0, except in counting up."""
        return -self.left[1] if self.idea is Idea.COUNT_UP else 0

    @property
    def goes_on_from(self) -> int:
        """The number on the line where the pupil takes over."""
        return self.origin or self.left[0]


def clue_for(question: Question) -> Clue:
    """The clue for a question that has had a wrong answer."""
    terms = question.terms
    if len(terms) == 1:
        return Clue(None, terms)
    if len(terms) > 2:
        first = Step(*terms[:2])
        return Clue(first, (first.result, *terms[2:]))
    step, slip = larger_first(Step(*terms)), slip_in(question)
    swapped = step.terms != terms
    if slip is Slip.COUNTED_THE_START and abs(step.change) > 1:
        done, rest = step.split_at(step.start + step.direction)
        return Clue(done, rest.terms, slip, swapped=swapped)
    strategy = next(each for each in easiest_first(step) if _makes_a_clue(each, slip))
    if strategy.idea in (Idea.COUNT, Idea.COUNT_UP):
        return Clue(None, step.terms, slip, strategy.idea, swapped)
    done, rest = strategy.hops
    return Clue(done, rest.terms, slip, strategy.idea, swapped and strategy.fact is None)


def _makes_a_clue(strategy: Strategy, slip: Slip | None) -> bool:
    if strategy.idea is Idea.COUNT_UP:
        # It goes to the right, and a slip's tip may just have said that minus goes left.
        return slip is None
    # A double or a pair of friends that is the whole sum would give the answer away.
    return strategy.fact is None or len(strategy.hops) > 1
