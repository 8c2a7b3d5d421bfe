"""How a step is worked out, in a teacher's words."""

from engine.questions import Question, Step
from gui.kit.i18n import number, tr
from gui.words.sums import equation


def method(step: Step) -> str:
    """For a step that crosses ten or zero; otherwise nothing."""
    if not step.hops[1:]:
        return ""
    landmark, rest = step.hops[1].start, abs(step.hops[1].change)
    if step.change > 0:
        return tr("First up to {landmark}, then {rest} more", landmark=landmark, rest=rest)
    return tr("First down to {landmark}, then {rest} more", landmark=landmark, rest=rest)


def first_step(question: Question) -> str:
    """Help after a wrong answer. It never gives the right one."""
    step = question.first_step
    if question.terms[2:]:
        return tr("Begin with {sum}", sum=equation(step.terms))
    if step.terms != question.terms and step.change:
        return tr("First hop to {landmark}. How many are left?", landmark=step.result)
    start, count = number(step.start), abs(step.change)
    if step.change > 0:
        return tr("Start at {start} and hop {count} forward", start=start, count=count)
    return tr("Start at {start} and hop {count} back", start=start, count=count)
