"""Sums to practise, chosen from a report. They follow from it and a number, and from no dice."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from engine.classroom.report import Report
from engine.classroom.work import ENOUGH, STEP_KINDS, Work, kind_of, kind_of_step
from engine.questions import Kind, Question, Step, Topic
from engine.slips import Slip

WARM_UP_SUMS = 8
SHEET_SUMS = 10
_MOST_KINDS = 3
_DICE = range(2, 7)
_PRACTISED_BY = {
    # Among nothing but subtractions, nobody has to read the sign.
    Slip.ADDED: [Kind.SUBTRACTING, Kind.ADDING],
    Slip.LOST_THE_MINUS: [Kind.BELOW_ZERO],
}


@dataclass(frozen=True)
class Sheet:
    name: str
    kinds: list[Kind]
    example: Step
    """To be shown worked. It is of the first of the kinds, and not among the sums."""
    sums: list[Step]
    slip: Slip | None
    """The pupil's commonest pattern."""


def warm_up(report: Report, number: int) -> list[Step]:
    return _sums(report.everyone, class_kinds(report), WARM_UP_SUMS, number)


def sheets(report: Report, number: int) -> list[Sheet]:
    """One for each pupil."""
    made = []
    for work in report.pupils:
        if work.in_class:
            kinds = _own_kinds(work, report)
            sums = _sums(work, kinds, SHEET_SUMS, number)
            example = next(each for each in _fresh(work, kinds[0], number) if each not in sums)
            made.append(Sheet(work.name, kinds, example, sums, next(iter(work.patterns), None)))
    return made


def class_kinds(report: Report) -> list[Kind]:
    """Those that are hard; or else those that are not yet sure; or else a mix. Hardest first."""
    unsure = [kind for kind in reversed(report.judged) if kind not in report.sure]
    return _steps_only(report.hard) or _steps_only(unsure) or _mixed(report)


def _own_kinds(work: Work, report: Report) -> list[Kind]:
    """Those of the pupil's patterns and troubles. Without any, what the answers hint at."""
    shown: list[Kind] = []
    for slip, evidence in work.patterns.items():
        shown += _PRACTISED_BY.get(slip) or _repeated(evidence)
    if kinds := _steps_only(shown + work.hard):
        return kinds
    if repeated := _steps_only(_repeated(work.missed)):
        return _steps_only(repeated + class_kinds(report))
    return _mixed(report) if work.total.asked >= ENOUGH else class_kinds(report)


def _repeated(questions: Sequence[Question]) -> list[Kind]:
    return [kind for kind, times in Counter(map(kind_of, questions)).most_common() if times > 1]


def _steps_only(kinds: Sequence[Kind]) -> list[Kind]:
    return [kind for kind in dict.fromkeys(kinds) if kind in STEP_KINDS][:_MOST_KINDS]


def _mixed(report: Report) -> list[Kind]:
    """Nothing below zero for a class that has not met it."""
    met = [Kind.BELOW_ZERO] if report.everyone.by_kind[Kind.BELOW_ZERO].asked else []
    return [Kind.CROSSING_TEN, *met, Kind.SUBTRACTING, Kind.ADDING]


def _sums(work: Work, kinds: Sequence[Kind], count: int, number: int) -> list[Step]:
    """All different, the easiest first. Up to half of each kind were really missed."""
    misses = Counter(each.terms for each in work.missed if each.topic is Topic.STEP)
    chosen: list[Step] = []
    for place, kind in enumerate(kinds):
        wanted = len(range(place, count, len(kinds)))
        missed = [Step(*terms) for terms, _ in misses.most_common() if kind_of_step(*terms) is kind]
        chosen += [*dict.fromkeys(missed[: wanted // 2] + _fresh(work, kind, number))][:wanted]

    Random(f"{work.name} {number}").shuffle(chosen)
    # Plain adding and subtracting stay mixed.
    return sorted(chosen, key=lambda step: max(1, STEP_KINDS.index(kind_of_step(*step.terms))))


def _fresh(work: Work, kind: Kind, number: int) -> list[Step]:
    """Every sum of the kind, shuffled."""
    steps = _all_sums(kind)
    return Random(f"{work.name} {number} {kind.name}").sample(steps, len(steps))


@cache
def _all_sums(kind: Kind) -> list[Step]:
    """As in the game, a die is added or taken away; but never a one, and no lower than −5."""
    steps = (
        Step(start, sign * die) for start in range(-4, 18) for sign in (1, -1) for die in _DICE
    )
    return [
        step
        for step in steps
        if step.start and -5 <= step.result <= 20 and kind_of_step(*step.terms) is kind
    ]
