"""Our results: a bar chart of what the class got, beside what the throws allow."""

from collections import Counter
from dataclasses import dataclass

from engine.pluss.puzzles.deal import Deal

COMPUTER_ROUNDS = 1000


@dataclass(frozen=True)
class OurResults:
    possible: tuple[int, ...]
    """The results that the throws allow, ascending."""
    columns: range
    """Those and one more on either side, so that a child who is one off can be counted too."""
    by_chance: Counter[int]
    """How often the computer got each result, picking blindly from the same throws."""


def our_results(deal: Deal) -> OurResults:
    """The chart for a round. It goes below zero only where a child can, or the lesson does."""
    results = [deal.result(way) for way in deal.blind_ways]
    lowest, highest = min(results), max(results)
    margin = 1 if lowest > 0 or deal.below_zero else 0
    blind = (results[deal.random_below(len(results), each)] for each in range(COMPUTER_ROUNDS))
    return OurResults(
        tuple(sorted(set(results))), range(lowest - margin, highest + 2), Counter(blind)
    )
