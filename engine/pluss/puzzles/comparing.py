"""Same, more or less? Two short sums that can be compared without working them out."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import accumulate, permutations, product

from engine.pluss.puzzles.deal import Deal

SIGNS = "<", "=", ">"


class Pattern(Enum):
    """What there is to notice."""

    SWAPPED = auto()
    """6 + 4 and 4 + 6."""
    ADDS_MORE = auto()
    """8 + 4 and 8 + 5."""
    TAKES_MORE = auto()
    """11 − 2 and 11 − 3."""
    THERE_AND_BACK = auto()
    """9 + 3 − 3 and 9, or 9 + 3 − 2 and 9."""


_BY_LEVEL = (
    (Pattern.SWAPPED, Pattern.ADDS_MORE),
    (Pattern.TAKES_MORE,),
    (Pattern.THERE_AND_BACK,),
)


@dataclass(frozen=True)
class Comparison:
    left: tuple[int, ...]
    right: tuple[int, ...]
    """Signed terms."""
    pattern: Pattern

    @property
    def sign(self) -> str:
        """The one of `SIGNS` that belongs between them."""
        left, right = sum(self.left), sum(self.right)
        return "<" if left < right else ">" if left > right else "="


@lru_cache(maxsize=1)
def same_more_or_less(deal: Deal) -> Comparison | None:
    """Plus in the first round, minus in the next, and then both. No round has a sign of its own."""
    sign = SIGNS[deal.random_below(len(SIGNS), "sign")]

    def merit(puzzle: Comparison) -> tuple[int, ...]:
        terms = puzzle.left + puzzle.right
        return (
            puzzle.pattern in _BY_LEVEL[deal.level],
            puzzle.sign == sign,
            min(map(abs, terms)) > 1,
            abs(sum(puzzle.left) - sum(puzzle.right)) < 3,
            puzzle.pattern is Pattern.SWAPPED or terms[0] > 6,
        )

    def may_ask(puzzle: Comparison) -> bool:
        return deal.below_zero or min(*accumulate(puzzle.left), *accumulate(puzzle.right)) >= 0

    return deal.choose(filter(may_ask, _comparisons(deal)), merit)


def _comparisons(deal: Deal) -> Iterator[Comparison]:
    start = (deal.start,) if deal.start else ()
    passed = sorted({step.result for step in deal.own_sums})
    for one, other in permutations(deal.thrown, 2):
        yield Comparison((*start, one, other), (*start, other, one), Pattern.SWAPPED)
        for value in passed:
            yield Comparison((value, one), (value, other), Pattern.ADDS_MORE)
            yield Comparison((value, -one), (value, -other), Pattern.TAKES_MORE)
    for value, there, back in product(passed, deal.thrown, deal.thrown):
        yield Comparison((value, there, -back), (value,), Pattern.THERE_AND_BACK)
