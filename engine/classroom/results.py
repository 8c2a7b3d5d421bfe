"""Counts a pupil's or a class's first tries. docs/report.md explains each threshold."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from engine.questions import Kind, Question, Step, Topic, step_kinds
from engine.slips import Slip, slip_answers, slip_in

Week = date | None
"""A week, known by its Monday. None holds the games that have no date."""
ENOUGH = 8
"""Answers that it takes to say anything of a pupil: two rounds, step by step."""
SURE = 0.85
"""The least share of right answers that counts as being sure."""
BEHIND, STUCK = 2 / 3, 1 / 2
"""A pupil under these shares, of all their sums or of one kind, may need a hand."""
BETTER = 0.3
"""The least rise in that share that counts as getting better."""
STEP_KINDS = (Kind.ADDING, Kind.SUBTRACTING, Kind.CROSSING_TEN, Kind.BELOW_ZERO)
"""The kinds of a single step, easiest first."""


@lru_cache(maxsize=512)
def kind_of_step(start: int, change: int) -> Kind:
    """A step's hardest kind, so that trouble with 12 − 4 is not blamed on subtraction."""
    return max(step_kinds(Step(start, change)), key=STEP_KINDS.index)


def kind_of(question: Question) -> Kind:
    """A question's kind. A long sum has its own, since nothing tells which step went wrong."""
    if question.topic is Topic.STEP:
        return kind_of_step(*question.terms)
    return Kind.WHOLE_ROUND if question.topic is Topic.ROUND else Kind.OWN_TOTAL


class Tally(NamedTuple):
    """How many sums were right on the first try, and how many were asked."""

    right: int
    asked: int

    @property
    def share(self) -> float:
        return self.right / (self.asked or 1)

    @property
    def sure(self) -> bool:
        return self.share >= SURE

    @property
    def hard(self) -> bool:
        """Whether at least three were missed, and more than one in four."""
        return self.asked - self.right >= 3 and 4 * self.right < 3 * self.asked


def tally(questions: Iterable[Question]) -> Tally:
    results = [each.tries[0] == each.answer for each in questions]
    return Tally(sum(results), len(results))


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


class Results:
    """How a pupil, or a whole class, has done: in all, by kind of sum and by week.

    The counting is done when it is made, which is on a thread, so that the window only reads.
    """

    def __init__(self, name: str, weeks: Mapping[Week, list[Question]], in_class: bool = True):
        self.name = name
        self.in_class = in_class
        """False for a name that is no longer on the class list, or that fits several pupils."""
        questions = [each for week in weeks.values() for each in week]
        of_kind: dict[Kind, list[Question]] = {kind: [] for kind in Kind}
        for question in questions:
            of_kind[kind_of(question)].append(question)
        self.missed = [each for each in questions if each.tries[0] != each.answer]
        self.total = Tally(len(questions) - len(self.missed), len(questions))
        self.by_kind = {kind: tally(asked) for kind, asked in of_kind.items()}
        self.by_week = {week: tally(asked) for week, asked in weeks.items()}
        self.patterns = patterns(self.missed)
        self.behind = _still_under(BEHIND, self.total, questions)
        self.stuck_on = {k for k in Kind if _still_under(STUCK, self.by_kind[k], of_kind[k])}

    @property
    def has_enough_answers(self) -> bool:
        return self.total.asked >= ENOUGH

    @property
    def hard(self) -> list[Kind]:
        """The kinds that went badly, worst first. Empty until there are enough answers."""
        if not self.has_enough_answers:
            return []
        kinds = self.by_kind
        return sorted((each for each in kinds if kinds[each].hard), key=lambda k: kinds[k].share)

    @property
    def improving(self) -> bool:
        """Whether the later half of the weeks went clearly better than the earlier half."""
        weeks = [each for week, each in self.by_week.items() if week]
        half = len(weeks) // 2
        before, after = (
            Tally(sum(each.right for each in part), sum(each.asked for each in part))
            for part in (weeks[:half], weeks[half:])
        )
        enough = min(before.asked, after.asked) >= ENOUGH
        return enough and before.hard and after.share - before.share >= BETTER


def _still_under(share: float, whole: Tally, questions: list[Question]) -> bool:
    """Whether less than `share` was right, and the latest answers show no catching up."""
    caught_up = tally(questions[-ENOUGH:]).right >= ENOUGH - 1
    return whole.asked >= ENOUGH and whole.share < share and not caught_up
