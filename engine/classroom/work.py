"""What a run of first tries shows. docs/report.md gives the reason for each threshold."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from typing import NamedTuple

from engine.classroom.slips import Slip, patterns
from engine.questions import Kind, Question, Step, Topic, step_kinds

Week = date | None
"""Its Monday. A game without a date is in no week."""
ENOUGH = 8
"""Answers, before anything is said of a pupil as a whole: two rounds, step by step."""
STEP_KINDS = (Kind.ADDING, Kind.SUBTRACTING, Kind.CROSSING_TEN, Kind.BELOW_ZERO)
"""Easiest first."""


@lru_cache(maxsize=512)
def kind_of_step(start: int, change: int) -> Kind:
    """Only its hardest kind, so that trouble with 12 − 4 is not blamed on subtraction."""
    return max(step_kinds(Step(start, change)), key=STEP_KINDS.index)


def kind_of(question: Question) -> Kind:
    """One answer to a long sum does not tell which of its steps went wrong."""
    if question.topic is Topic.STEP:
        return kind_of_step(*question.terms)
    return Kind.WHOLE_ROUND if question.topic is Topic.ROUND else Kind.OWN_TOTAL


class Tally(NamedTuple):
    right: int
    """On the first try."""
    asked: int

    @property
    def share(self) -> float:
        return self.right / (self.asked or 1)

    @property
    def hard(self) -> bool:
        """At least three were missed, and more than one in four."""
        return self.asked - self.right >= 3 and 4 * self.right < 3 * self.asked


def tally(questions: Iterable[Question]) -> Tally:
    results = [each.tries[0] == each.answer for each in questions]
    return Tally(sum(results), len(results))


@dataclass(frozen=True)
class Work:
    """The sums that a pupil, or a whole class, has tried to answer, oldest first."""

    name: str
    weeks: Mapping[Week, list[Question]]
    in_class: bool = True
    """Not so a name in an old game that is on the class list no more, or fits several."""

    @cached_property
    def questions(self) -> list[Question]:
        return [each for week in self.weeks.values() for each in week]

    @cached_property
    def missed(self) -> list[Question]:
        return [each for each in self.questions if each.tries[0] != each.answer]

    @cached_property
    def total(self) -> Tally:
        return Tally(len(self.questions) - len(self.missed), len(self.questions))

    @cached_property
    def by_kind(self) -> dict[Kind, Tally]:
        return {kind: tally(questions) for kind, questions in self._of_kind.items()}

    @cached_property
    def _of_kind(self) -> dict[Kind, list[Question]]:
        asked: dict[Kind, list[Question]] = {kind: [] for kind in Kind}
        for question in self.questions:
            asked[kind_of(question)].append(question)
        return asked

    @cached_property
    def by_week(self) -> dict[Week, Tally]:
        return {week: tally(questions) for week, questions in self.weeks.items()}

    @cached_property
    def patterns(self) -> dict[Slip, list[Question]]:
        return patterns(self.missed)

    @property
    def hard(self) -> list[Kind]:
        """Hardest first."""
        kinds = self.by_kind
        return sorted((each for each in kinds if kinds[each].hard), key=lambda k: kinds[k].share)

    @cached_property
    def needs_a_hand(self) -> bool:
        """More than one sum in three was missed, or more than half of one kind."""
        of_one_kind = (_still_under(1 / 2, each) for each in self._of_kind.values())
        return _still_under(2 / 3, self.questions) or any(of_one_kind)

    @property
    def improving(self) -> bool:
        """The later half of the weeks went clearly better than the earlier half."""
        weeks = [self.by_week[week] for week in self.weeks if week]
        half = len(weeks) // 2
        before, after = (
            Tally(sum(each.right for each in part), sum(each.asked for each in part))
            for part in (weeks[:half], weeks[half:])
        )
        enough = min(before.asked, after.asked) >= ENOUGH
        return enough and before.hard and after.share - before.share >= 0.3


def _still_under(share: float, questions: list[Question]) -> bool:
    """Not so once the latest answers are sure."""
    caught_up = tally(questions[-ENOUGH:]).right >= ENOUGH - 1
    return len(questions) >= ENOUGH and not caught_up and tally(questions).share < share
