"""Crazy for two who both play to win, a tie counting half.

Pairs and tables go by playing order: `played` is how many turns the first and the second player
have scored, and a table holds the first player's chance. Until Snurr both tallies matter; after
it, only the lead. Whoever has played less goes next, which also covers a latecomer.
"""

from functools import lru_cache

import numpy as np

from engine.crazy.solver.course import Course, tallies
from engine.crazy.solver.plan import Plan
from engine.crazy.solver.turns import turn_values
from engine.odds.lattice import Floats, Ints, distinct

Pair = tuple[int, int]


@lru_cache(maxsize=64)
def plan(course: Course, played: Pair, tally: Pair, side: int) -> Plan:
    """The plan for the turn of `side` (0 or 1). Its values are that player's win chances."""
    worth = _worth(course, played, np.array(tally[:1]), np.array(tally[1:]), side)
    return Plan(course.rules.rows[played[side]], worth.ravel())


def _chances(course: Course, played: Pair, first: Ints, second: Ints) -> Floats:
    """A line for each of the first player's tallies, a column for each of the second's."""
    if min(played) >= course.settled:
        lowest, by_lead = _by_lead(course, played)
        return by_lead.take(first[:, None] - second - lowest, mode="clip")
    if max(played) > course.settled:
        # Only a latecomer is this far behind. The other's tally stands still meanwhile.
        return _next_turn(course, played, first, second)
    lines = tallies(course, played[0]).searchsorted(first)
    columns = tallies(course, played[1]).searchsorted(second)
    return _by_tallies(course, played)[np.ix_(lines, columns)]


@lru_cache(maxsize=128)
def _by_tallies(course: Course, played: Pair) -> Floats:
    return _next_turn(course, played, tallies(course, played[0]), tallies(course, played[1]))


@lru_cache(maxsize=256)
def _by_lead(course: Course, played: Pair) -> tuple[int, Floats]:
    """The lowest lead in the table, and the table. It runs from certain loss to certain win."""
    if min(played) >= course.rounds:
        return -1, np.array([0.0, 0.5, 1.0])
    (least, most), (others_least, others_most) = (_reach(course, each) for each in played)
    leads = np.arange(others_least - most - 1, others_most - least + 2)
    return int(leads[0]), _next_turn(course, played, leads, np.zeros(1, np.intp))[:, 0]


def _reach(course: Course, played: int) -> Pair:
    """The least and the most that the remaining turns can add."""
    rows = [course.space(round_).outcomes for round_ in range(played, course.rounds)]
    return sum(int(row[0]) for row in rows), sum(int(row[-1]) for row in rows)


def _next_turn(course: Course, played: Pair, first: Ints, second: Ints) -> Floats:
    side = int(played[1] < played[0])
    worth = _worth(course, played, first, second, side)
    values = turn_values(course.space(played[side]), worth.reshape(len(worth), -1))
    table = values.reshape(worth.shape[1:])
    return 1 - table.T if side else table


def _worth(course: Course, played: Pair, first: Ints, second: Ints, side: int) -> Floats:
    """The chance of `side` after each outcome of their turn, by their tally and the other's."""
    after = course.after(played[side], second if side else first)
    reached = distinct(after)
    if side:
        table = 1 - _chances(course, (played[0], played[1] + 1), first, reached).T
    else:
        table = _chances(course, (played[0] + 1, played[1]), reached, second)
    return table.take(reached.searchsorted(after), axis=0)
