"""The clue that a pupil gets after a wrong answer, as data for the window to say and draw."""

from dataclasses import dataclass

from engine.questions import Question, Step
from engine.slips import Slip, slip_in


@dataclass(frozen=True)
class Clue:
    """A sum with its beginning done for the pupil. What is left has the sum's own answer."""

    done: Step | None
    """None if the sum is too short to be parted."""
    left: tuple[int, ...]
    """The signed terms that are still to be worked out, from where `done` ends."""
    slip: Slip | None = None
    """The known mistake that the wrong answer shows."""
    splits_a_number: bool = False
    """`done` takes a part of one term, and `left` has the rest of it."""


def clue_for(question: Question) -> Clue:
    """The clue for a question that has had a wrong answer."""
    terms = question.terms
    if len(terms) == 1:
        return Clue(None, terms)
    step = Step(*terms[:2])
    if len(terms) > 2:
        return Clue(step, (step.result, *terms[2:]))
    slip = slip_in(question)
    if slip is Slip.COUNTED_THE_START and abs(step.change) > 1:
        stop: int | None = step.start + step.direction
    else:
        stop = step.ten_crossed
    if stop is None:
        return Clue(None, terms, slip)
    done, rest = step.split_at(stop)
    return Clue(done, rest.terms, slip, splits_a_number=True)
