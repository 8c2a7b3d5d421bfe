"""Every way: the class looks for all the picks that give one result."""

from collections import defaultdict
from dataclasses import dataclass

from engine.pluss.puzzles.deal import Deal, Way

_HOW_MANY = range(2, 6)


@dataclass(frozen=True)
class EveryWay:
    result: int
    ways: tuple[Way, ...]
    """All that give it, the largest dice first."""


def every_way(deal: Deal) -> EveryWay | None:
    """A result with two ways in the first round, three in the next, and then four or five.

    There is none if no result has from two to five ways, all of which may be asked.
    """
    by_result: dict[int, list[Way]] = defaultdict(list)
    for way in deal.ways:
        by_result[deal.result(way)].append(way)
    puzzles = (
        EveryWay(result, tuple(ways))
        for result, ways in by_result.items()
        if len(ways) in _HOW_MANY and all(deal.may_ask(deal.steps(way)) for way in ways)
    )

    def merit(puzzle: EveryWay) -> tuple[int, ...]:
        too_many = min(len(puzzle.ways), 4) - (2 + deal.level)
        return -abs(too_many), puzzle.result != deal.result(deal.faces)

    return deal.choose(puzzles, merit)
