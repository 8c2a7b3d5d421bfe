"""The slips that recur in a pupil's answers. docs/report.md explains each threshold."""

from collections.abc import Sequence
from functools import lru_cache

from engine.questions import Question, Step, Topic
from engine.slips import Slip, slip_answers, slip_in


@lru_cache(maxsize=1024)
def _worked(terms: tuple[int, ...]) -> tuple[Step, dict[Slip, int]]:
    """A step and its slips' answers. Cached, since a year's answers are to the same few sums."""
    return Step(*terms), slip_answers(Step(*terms))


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
    too_far = sum(each.tries[0] == step.result + step.direction for each, step, _ in steps)
    if counted <= max(unexplained, 2 * too_far):
        del shown[Slip.COUNTED_THE_START]
    allowed = [slip for _, _, answers in steps for slip in answers]
    return {
        slip: evidence
        for slip, evidence in sorted(shown.items(), key=lambda each: -len(each[1]))
        if len(evidence) > 1 and 3 * len(evidence) >= allowed.count(slip)
    }
