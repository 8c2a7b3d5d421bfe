"""Finds the slips that a pupil makes again and again. docs/report.md explains each threshold."""

from collections.abc import Sequence

from engine.questions import Question, Step, Topic
from engine.slips import Slip, slip_answers, slip_in


def patterns(missed: Sequence[Question]) -> dict[Slip, list[Question]]:
    """The slips that are more than chance, commonest first, each with the answers that show it."""
    questions = [each for each in missed if each.topic is Topic.STEP]
    shown: dict[Slip, list[Question]] = {slip: [] for slip in Slip}
    possible = dict.fromkeys(Slip, 0)
    unexplained = one_too_far = 0
    for question in questions:
        step = Step(*question.terms)
        for slip in slip_answers(step):
            possible[slip] += 1
        if made := slip_in(question):
            shown[made].append(question)
        else:
            unexplained += 1
        if question.tries[0] == step.result + step.direction:
            one_too_far += 1

    # Any miscount is one off, so this slip needs more evidence than the others.
    if len(shown[Slip.COUNTED_THE_START]) <= max(unexplained, 2 * one_too_far):
        del shown[Slip.COUNTED_THE_START]
    return {
        slip: evidence
        for slip, evidence in sorted(shown.items(), key=lambda each: -len(each[1]))
        if len(evidence) > 1 and 3 * len(evidence) >= possible[slip]
    }
