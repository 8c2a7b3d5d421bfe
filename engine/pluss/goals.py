"""What the players aim for in Pluss og minus, and the goals that are offered by name."""

from typing import NamedTuple

NO_TARGET = "none"
MOST_STARS = 3


class Goal(NamedTuple):
    """The three house rules that together say what a good round is."""

    winner: str = "highest"
    target: int | str = NO_TARGET
    start: int = 0


GOALS = {
    "highest": Goal(),
    "lowest": Goal(winner="lowest"),
    "land-on-5": Goal(target=5),
    "land-on-7": Goal(target=7),
    "from-37": Goal(start=37),
    "from-45-to-50": Goal(start=45, target=50),
}
"""The goals on offer. A record stores the rules, never the name, and may hold any other values."""


def stars_near(target: int) -> dict[int, int]:
    """The results that give stars, each with how many."""
    near = range(target - MOST_STARS + 1, target + MOST_STARS)
    return {result: points_for(result, target) for result in near}


def points_for(result: int, target: int | None) -> int:
    """What a round scores: its result, or under a target one star less for each step away."""
    return result if target is None else max(0, MOST_STARS - abs(result - target))
