"""Chooses the sums for warm-ups and named worksheets from a report.

The same report and seed give the same sums. No game's dice are used.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from engine.classroom.report import Report
from engine.classroom.results import STEP_KINDS, Results, kind_of_step
from engine.questions import Kind, Step, Topic
from engine.slips import Slip
from engine.strategies import Idea, best_strategy

WARM_UP_SUMS = 8
SHEET_SUMS = 10
_MOST_KINDS = 3
_RIGHT_BEFORE_HARDEST = 4
"""Right answers that it takes to be given the hardest sums."""
_FACES = range(2, 7)
"""To add or take away 1 is no practice."""
_LOWEST, _HIGHEST = -5, 20


@dataclass(frozen=True)
class Sheet:
    """One pupil's worksheet."""

    name: str
    kinds: list[Kind]
    """Easiest first."""
    example: Step
    """A sum to be shown worked out. It is not among the sums."""
    sums: list[Step]
    slip: Slip | None
    """The pupil's commonest slip that could happen on this sheet."""


def warm_up(report: Report, seed: int, below_zero: bool = False) -> list[Step]:
    """Sums for the whole class. None goes below zero unless `below_zero` allows it."""
    kinds = _kinds_for_class(report, _allowed_kinds(below_zero))
    return _sums(report.whole_class, kinds, WARM_UP_SUMS, seed)


def sheets(report: Report, seed: int, below_zero: bool = False) -> list[Sheet]:
    """A worksheet for each pupil on the class list, with `below_zero` as for `warm_up`."""
    allowed = _allowed_kinds(below_zero)
    class_kinds = _kinds_for_class(report, allowed)
    return [
        _sheet(pupil, _kinds_for_pupil(pupil, allowed) or class_kinds, seed)
        for pupil in report.pupils
        if pupil.in_class
    ]


def _allowed_kinds(below_zero: bool) -> list[Kind]:
    return [kind for kind in STEP_KINDS if below_zero or kind is not Kind.BELOW_ZERO]


def _kinds_for_class(report: Report, allowed: list[Kind]) -> list[Kind]:
    """The easiest kinds that the class is known to be unsure of, or else a mix."""
    unsure = [kind for kind in allowed if kind in report.judged and kind not in report.sure]
    return unsure[:_MOST_KINDS] or allowed


def _kinds_for_pupil(pupil: Results, allowed: list[Kind]) -> list[Kind]:
    """The kinds that a pupil should practise, easiest first. Empty if too little is known.

    They run from the easiest that the pupil has not shown to be sure of, up to the hardest that
    went badly. Whoever is sure of all that gets the hardest kinds.
    """
    order = list(Kind)
    went_badly = [kind for kind, tally in pupil.by_kind.items() if tally.asked and not tally.sure]
    hardest = max(map(order.index, went_badly), default=-1)
    unsure = {kind for kind in order[: hardest + 1] if not pupil.by_kind[kind].sure}
    if Slip.ADDED in pupil.patterns:
        # Among nothing but subtractions, nobody has to read the sign.
        unsure |= {Kind.ADDING, Kind.SUBTRACTING}
    if kinds := [kind for kind in allowed if kind in unsure]:
        return kinds[:_MOST_KINDS]
    if pupil.total.right < _RIGHT_BEFORE_HARDEST:
        return []
    return allowed[allowed.index(Kind.CROSSING_TEN) :]


def _sheet(pupil: Results, kinds: list[Kind], seed: int) -> Sheet:
    sums = _sums(pupil, kinds, SHEET_SUMS, seed)
    # The example goes with the tip, so it must be a sum in which the slip can happen.
    example_kinds = {
        Slip.COUNTED_THE_START: kinds[0],
        Slip.ADDED: Kind.SUBTRACTING,
        Slip.LOST_THE_MINUS: Kind.BELOW_ZERO,
    }
    slip = next((slip for slip in pupil.patterns if example_kinds[slip] in kinds), None)
    kind = example_kinds[slip] if slip else kinds[0]
    unused = (step for step in _shuffled(pupil, kind, seed) if step not in sums)
    if slip:
        # Counting up goes to the right, and the tip may say that minus goes left.
        unused = (step for step in unused if best_strategy(step).idea is not Idea.COUNT_UP)
    if kind is Kind.BELOW_ZERO:
        example = next(step for step in unused if step.start > 0)
    else:
        example = min(unused, key=_difficulty)
    return Sheet(pupil.name, kinds, example, sums, slip)


def _sums(results: Results, kinds: Sequence[Kind], count: int, seed: int) -> list[Step]:
    """So many different sums, the easiest first. Up to half of each kind were really missed."""
    misses = Counter(Step(*each.terms) for each in results.missed if each.topic is Topic.STEP)
    share, left_over = divmod(count, len(kinds))
    chosen: list[Step] = []
    for place, kind in enumerate(kinds):
        wanted = share + 1 if place < left_over else share
        missed = [step for step, _ in misses.most_common() if kind_of_step(*step.terms) is kind]
        fresh = _shuffled(results, kind, seed)
        opener = min(fresh, key=_difficulty)
        candidates = dict.fromkeys([opener, *missed[: wanted // 2], *fresh])
        chosen += list(candidates)[:wanted]
    Random(f"{results.name} {seed}").shuffle(chosen)
    return sorted(chosen, key=_difficulty)


def _difficulty(step: Step) -> int:
    """A rank to sort sums by. Plain adding and subtracting rank alike, so that they stay mixed."""
    kind = kind_of_step(*step.terms)
    if kind in (Kind.ADDING, Kind.SUBTRACTING):
        return 0 if max(step.start, step.result) <= 10 else 1
    return STEP_KINDS.index(kind)


def _shuffled(results: Results, kind: Kind, seed: int) -> list[Step]:
    """Every sum of the kind, in an order that is this pupil's or class's own."""
    steps = _all_sums(kind)
    return Random(f"{results.name} {seed} {kind.name}").sample(steps, len(steps))


@cache
def _all_sums(kind: Kind) -> list[Step]:
    """Every sum of the kind in which, as in the game, a die is added or taken away."""
    starts = [start for start in range(-4, 18) if start != 0]
    steps = (Step(start, sign * face) for start in starts for sign in (1, -1) for face in _FACES)
    return [
        step
        for step in steps
        if _LOWEST <= step.result <= _HIGHEST and kind_of_step(*step.terms) is kind
    ]
