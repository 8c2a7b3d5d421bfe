"""The kinds of mistake that children often make in a sum, and how to know them by the answer."""

from enum import Enum, auto

from engine.questions import Question, Step, Topic


class Slip(Enum):
    """A known kind of mistake."""

    COUNTED_THE_START = auto()
    """8 + 5 counted as 8, 9, 10, 11, 12: one short, on the side of the start."""
    ADDED = auto()
    """Added instead of subtracting."""
    LOST_THE_MINUS = auto()
    """4 − 6 answered with 2."""


def slip_answers(step: Step) -> dict[Slip, int]:
    """The wrong answer that each slip would give, for the slips that this sum allows."""
    answers = {Slip.COUNTED_THE_START: step.result - step.direction}
    if step.change < 0:
        answers[Slip.ADDED] = step.start - step.change
    if step.result < 0:
        answers[Slip.LOST_THE_MINUS] = -step.result
    return answers


def slip_in(question: Question) -> Slip | None:
    """The one slip that explains the first try. 0 − 3 = 3 fits two, and so shows neither."""
    if question.topic is not Topic.STEP or len(question.terms) != 2:
        return None
    answers = slip_answers(Step(*question.terms))
    fitting = [slip for slip, answer in answers.items() if answer == question.tries[0]]
    return fitting[0] if len(fitting) == 1 else None
