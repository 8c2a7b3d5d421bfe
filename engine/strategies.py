"""Ways of thinking about a sum, such as doubles, friends of ten and counting up."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.questions import Step

_MOST_COUNTED_UP = 6
_DOUBLE_SIX = 12


class Idea(Enum):
    """What a strategy rests on."""

    COUNT = auto()
    """On from the larger number, or back."""
    DOUBLE = auto()
    FRIENDS_OF_TEN = auto()
    NEXT_TEN = auto()
    COUNT_UP = auto()
    """From what is taken away, to find the difference."""
    ONES = auto()
    """The tens stay as they are: 53 + 4 by 3 + 4."""


@dataclass(frozen=True)
class Strategy:
    """One way to work out a sum."""

    idea: Idea
    hops: tuple[Step, ...]
    """One or two, which end on the answer. In counting up, the answer is how far they go."""
    fact: Step | None = None
    """The smaller sum, such as a double, that the first hop leans on."""

    @property
    def whole(self) -> Step:
        """From where the hops begin to where they end."""
        return Step(self.hops[0].start, sum(hop.change for hop in self.hops))

    @property
    def with_counters(self) -> Step:
        """The step to lay out in counters. Counting up would look like a plus sum there."""
        whole = self.whole
        return Step(whole.result, -whole.start) if self.idea is Idea.COUNT_UP else whole

    @property
    def answer(self) -> int:
        return self.whole.change if self.idea is Idea.COUNT_UP else self.whole.result


def strategies(step: Step) -> tuple[Strategy, ...]:
    """The strategies that fit a sum, in the order of `Idea`. Counting always does."""
    step = larger_first(step)
    found = [Strategy(Idea.COUNT, (step,)), _next_ten(step)]
    if not step.below_zero and 0 < abs(step.change) < 10:
        found += [_double(step), _friends_of_ten(step), _count_up(step), _ones(step)]
    return tuple(sorted(filter(None, found), key=lambda strategy: strategy.idea.value))


def best_strategy(step: Step) -> Strategy:
    """The strategy that makes the least work of a sum."""
    return easiest_first(step)[0]


def easiest_first(step: Step) -> list[Strategy]:
    """The strategies that fit a sum, by how much work they are: about how many hops to count."""
    step = larger_first(step)

    def effort(strategy: Strategy) -> float:
        if strategy.idea is Idea.COUNT:
            return min(abs(step.change), 4)
        if strategy.idea is Idea.COUNT_UP:
            return step.result + 1.5
        if strategy.idea is Idea.NEXT_TEN:
            return 1.9
        if strategy.idea is Idea.ONES:
            return 2.5
        if strategy.idea is Idea.FRIENDS_OF_TEN:
            return 0 if len(strategy.hops) == 1 else 5
        # Only the doubles of two dice are seen at a glance, and only plus shows a near one.
        if len(strategy.hops) == 1 and max(step.start, step.result) <= _DOUBLE_SIX:
            return 0.5
        return 1.5 if step.start - step.change == 1 else 5

    return sorted(strategies(step), key=effort)


def larger_first(step: Step) -> Step:
    """1 + 6 as 6 + 1. Any other sum stays as it is."""
    return Step(step.change, step.start) if 0 < step.start < step.change else step


def _next_ten(step: Step) -> Strategy | None:
    return None if step.ten_crossed is None else Strategy(Idea.NEXT_TEN, step.hops)


def _double(step: Step) -> Strategy | None:
    """6 + 5 by 5 + 5, 37 + 6 by 36 + 6, and 13 − 6 by 12 − 6."""
    size, ones = abs(step.change), step.start % 10
    if step.change > 0:
        half = min(ones, size)
        known = Step(step.start - ones + half, half)
    else:
        half = size
        tens = round((step.start - 2 * half) / 10) * 10
        known = Step(max(tens, 0) + 2 * half, -half)
    off = abs(step.result - known.result)
    if off > 1 or half < 2 + off:
        return None
    return Strategy(Idea.DOUBLE, _adjusted(known, step), Step(half, half))


def _friends_of_ten(step: Step) -> Strategy | None:
    """6 + 4 and 10 − 3; also 6 + 3 by 6 + 4, 7 + 4 by 6 + 4, and 52 − 5 by 50 − 5."""
    size, ones = abs(step.change), step.start % 10
    if step.change > 0 and (ones + size == 10 or (ones + size == 9 and size > 1 and ones > 4)):
        known, fact = Step(step.start, 10 - ones), Step(ones, 10 - ones)
    elif step.change > 0 and 10 < ones + size <= 12 and (ones, size) != (6, 5):  # A double.
        known, fact = Step(step.start - ones + 10 - size, size), Step(10 - size, size)
    elif step.change < 0 and ones < size:
        known, fact = Step(step.start - ones, step.change), Step(size, 10 - size)
    else:
        return None
    return Strategy(Idea.FRIENDS_OF_TEN, _adjusted(known, step), fact)


def _count_up(step: Step) -> Strategy | None:
    if step.change < -2 and 0 < step.result <= _MOST_COUNTED_UP:
        return Strategy(Idea.COUNT_UP, Step(-step.change, step.result).hops)
    return None


def _ones(step: Step) -> Strategy | None:
    if step.start >= 10 and step.start // 10 == step.result // 10:
        return Strategy(Idea.ONES, (step,), Step(step.start % 10, step.change))
    return None


def _adjusted(known: Step, step: Step) -> tuple[Step, ...]:
    """A known sum, and the hop from its result to that of `step`, if they differ."""
    rest = step.result - known.result
    return (known, Step(known.result, rest)) if rest else (known,)
