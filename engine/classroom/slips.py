"""Wrong answers that have a likely cause. docs/report.md gives the reason for each threshold."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache

from engine.questions import Question, Step, Topic


class Slip(Enum):
    COUNTED_THE_START = auto()
    """8 + 5 counted as 8, 9, 10, 11, 12: one short, on the side of the start."""
    ADDED = auto()
    """Instead of subtracting."""
    LOST_THE_MINUS = auto()


def slip_answers(step: Step) -> dict[Slip, int]:
    """What each slip that this sum allows would lead to."""
    answers = {Slip.COUNTED_THE_START: step.result - _direction(step)}
    if step.change < 0:
        answers[Slip.ADDED] = step.start - step.change
    if step.result < 0:
        answers[Slip.LOST_THE_MINUS] = -step.result
    return answers


@lru_cache(maxsize=1024)
def _worked(terms: tuple[int, ...]) -> tuple[Step, dict[Slip, int]]:
    """A year's answers are to the same few sums."""
    return Step(*terms), slip_answers(Step(*terms))


def slip_in(question: Question) -> Slip | None:
    """The one slip that explains the first try. 0 − 3 = 3 fits two, and so shows neither."""
    if question.topic is not Topic.STEP:
        return None
    _, answers = _worked(question.terms)
    fitting = [slip for slip, answer in answers.items() if answer == question.tries[0]]
    return fitting[0] if len(fitting) == 1 else None


def patterns(missed: Sequence[Question]) -> dict[Slip, list[Question]]:
    """The slips that are more than chance, commonest first, each with the answers that show it."""
    steps = [(each, *_worked(each.terms)) for each in missed if each.topic is Topic.STEP]
    shown: dict[Slip, list[Question]] = {slip: [] for slip in Slip}
    for question, _, _ in steps:
        if slip := slip_in(question):
            shown[slip].append(question)
    # Any miscount is one off, so this slip must be most of what the others leave unexplained.
    counted = len(shown[Slip.COUNTED_THE_START])
    unexplained = len(steps) - sum(map(len, shown.values()))
    too_far = sum(each.tries[0] == step.result + _direction(step) for each, step, _ in steps)
    if counted <= max(unexplained, 2 * too_far):
        del shown[Slip.COUNTED_THE_START]
    allowed = [slip for _, _, answers in steps for slip in answers]
    return {
        slip: evidence
        for slip, evidence in sorted(shown.items(), key=lambda each: -len(each[1]))
        if len(evidence) > 1 and 3 * len(evidence) >= allowed.count(slip)
    }


def _direction(step: Step) -> int:
    return 1 if step.change > 0 else -1
