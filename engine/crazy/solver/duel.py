"""Solves Crazy for two players who both play to win. A tie counts as half a win.

Pairs and tables go by playing order: `played` is how many turns the first and the second player
have scored, and a table holds the first player's chance. Until Snurr both totals matter; after
it, only the lead. Whoever has played less goes next, which also covers a latecomer.
"""

from functools import lru_cache

import numpy as np

from engine.crazy.solver.plan import Plan
from engine.crazy.solver.schedule import Schedule, possible_totals
from engine.crazy.solver.turn_values import turn_values
from engine.odds.lattice import Floats, Ints, distinct

Pair = tuple[int, int]


@lru_cache(maxsize=64)
def plan(schedule: Schedule, played: Pair, totals: Pair, side: int) -> Plan:
    """The plan for the turn of `side` (0 or 1). Its values are that player's win chances."""
    worth = _outcome_chances(schedule, played, np.array([totals[0]]), np.array([totals[1]]), side)
    return Plan(schedule.rules.rows[played[side]], worth.ravel())


def _win_chances(schedule: Schedule, played: Pair, first: Ints, second: Ints) -> Floats:
    """The first player's chance: a line for each of their totals, a column for each rival total."""
    if min(played) >= schedule.turns_to_snurr:
        lowest, by_lead = _table_by_lead(schedule, played)
        return by_lead.take(first[:, None] - second - lowest, mode="clip")
    if max(played) > schedule.turns_to_snurr:
        # Only a latecomer is this far behind. The other's total stands still meanwhile.
        return _solve_next_turn(schedule, played, first, second)
    lines = possible_totals(schedule, played[0]).searchsorted(first)
    columns = possible_totals(schedule, played[1]).searchsorted(second)
    return _table_by_totals(schedule, played)[np.ix_(lines, columns)]


@lru_cache(maxsize=128)
def _table_by_totals(schedule: Schedule, played: Pair) -> Floats:
    """The first player's chance for every pair of totals that is possible before Snurr."""
    first, second = (possible_totals(schedule, turns) for turns in played)
    return _solve_next_turn(schedule, played, first, second)


@lru_cache(maxsize=256)
def _table_by_lead(schedule: Schedule, played: Pair) -> tuple[int, Floats]:
    """The first player's chance for each lead after Snurr, from certain loss to certain win.

    Returns the lead at which the table begins, and the table.
    """
    if min(played) >= schedule.rounds:
        return -1, np.array([0.0, 0.5, 1.0])
    (least, most), (others_least, others_most) = (
        _points_to_come(schedule, each) for each in played
    )
    leads = np.arange(others_least - most - 1, others_most - least + 2)
    return int(leads[0]), _solve_next_turn(schedule, played, leads, np.zeros(1, np.intp))[:, 0]


def _points_to_come(schedule: Schedule, played: int) -> Pair:
    """The least and the most that the remaining turns can add."""
    rows = [schedule.space(round_).outcomes for round_ in range(played, schedule.rounds)]
    return sum(int(row[0]) for row in rows), sum(int(row[-1]) for row in rows)


def _solve_next_turn(schedule: Schedule, played: Pair, first: Ints, second: Ints) -> Floats:
    """As `_win_chances`, worked out by solving the turn of whoever goes next."""
    side = 1 if played[1] < played[0] else 0
    worth = _outcome_chances(schedule, played, first, second, side)
    values = turn_values(schedule.space(played[side]), worth.reshape(len(worth), -1))
    table = values.reshape(worth.shape[1:])
    return 1 - table.T if side == 1 else table


def _outcome_chances(
    schedule: Schedule, played: Pair, first: Ints, second: Ints, side: int
) -> Floats:
    """The chance of `side` after each outcome of their turn, by their total and the other's."""
    after = schedule.next_totals(played[side], second if side == 1 else first)
    reached = distinct(after)
    if side == 1:
        table = 1 - _win_chances(schedule, (played[0], played[1] + 1), first, reached).T
    else:
        table = _win_chances(schedule, (played[0] + 1, played[1]), reached, second)
    return table.take(reached.searchsorted(after), axis=0)
