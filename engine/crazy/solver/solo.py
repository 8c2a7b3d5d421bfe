"""Solves Crazy for the highest expected total."""

from functools import cache, lru_cache

import numpy as np

from engine.crazy.moves import Bid
from engine.crazy.rows import SNURR, SUMMA
from engine.crazy.rules import CrazyRules
from engine.crazy.solver.plan import Plan, plan_for_points
from engine.crazy.solver.schedule import Schedule, possible_totals
from engine.crazy.solver.turn_values import turn_values
from engine.crazy.turn import CrazyTurn
from engine.odds.distribution import Distribution
from engine.odds.lattice import Floats, Ints


def expected(schedule: Schedule, played: int, total: Ints) -> Floats:
    """The expected final total, for each `total` after `played` turns."""
    if played >= schedule.turns_to_snurr:
        return total.astype(np.float64) + _mean_to_come(schedule, played)
    return _expected_before_snurr(schedule, played)[
        possible_totals(schedule, played).searchsorted(total)
    ]


@cache
def _mean_to_come(schedule: Schedule, played: int) -> float:
    """What the remaining rows add on average, once Snurr is behind."""
    if played >= schedule.rounds:
        return 0.0
    space = schedule.space(played)
    points = turn_values(space, space.outcomes[:, None].astype(float))
    return float(points[0]) + _mean_to_come(schedule, played + 1)


@cache
def _expected_before_snurr(schedule: Schedule, played: int) -> Floats:
    """The expected final total for each of `possible_totals`."""
    worth = expected(
        schedule, played + 1, schedule.next_totals(played, possible_totals(schedule, played))
    )
    return turn_values(schedule.space(played), worth)


def plan(schedule: Schedule, played: int, total: int) -> tuple[Plan, float]:
    """The plan for the next turn, and what to add to its values to get the final total."""
    if played >= schedule.turns_to_snurr:
        rest = total + _mean_to_come(schedule, played + 1)
        return plan_for_points(schedule.rules.rows[played]), rest
    return _plan_for_snurr(schedule, played, total), 0.0


@lru_cache(maxsize=512)
def _plan_for_snurr(schedule: Schedule, played: int, total: int) -> Plan:
    """The plan for a turn before Snurr, which may give up points for a better Summa."""
    worth = expected(schedule, played + 1, schedule.next_totals(played, np.array([total])))
    return Plan(schedule.rules.rows[played], worth[:, 0])


def final_totals(
    schedule: Schedule, played: int, total: int, turn: CrazyTurn | None = None
) -> Distribution:
    """The distribution of the final total, from between two turns or from within `turn`."""
    if played >= schedule.turns_to_snurr:
        if turn is None:
            return _scores_to_come(schedule, played) + total
        return row_scores(turn) + _scores_to_come(schedule, played + 1) + total
    if turn is None:
        return _final_totals_before_snurr(schedule, played, total)
    next_totals = schedule.next_totals(played, np.array([total]))[:, 0].tolist()
    return Distribution.mix(
        _plan_for_snurr(schedule, played, total).odds(turn).tolist(),
        (final_totals(schedule, played + 1, each) for each in next_totals),
    )


@lru_cache(maxsize=1024)
def _final_totals_before_snurr(schedule: Schedule, played: int, total: int) -> Distribution:
    return final_totals(schedule, played, total, schedule.rules.new_turn(played))


@cache
def _scores_to_come(schedule: Schedule, played: int) -> Distribution:
    """The distribution of what the remaining rows add, once Snurr is behind."""
    if played >= schedule.rounds:
        return Distribution.certain(0)
    return row_scores(schedule.rules.new_turn(played)) + _scores_to_come(schedule, played + 1)


def row_scores(turn: CrazyTurn) -> Distribution:
    """What the turn will score if its row is played for itself."""
    for_points = plan_for_points(turn.row)
    return Distribution.of(for_points.outcomes, for_points.odds(turn))


def row_means(rules: CrazyRules) -> dict[str, float]:
    """What perfect play scores on average on each row."""
    schedule = Schedule(rules, rules.rounds)
    means: dict[str, float] = {}
    total = Distribution.certain(0)
    for played, row in enumerate(rules.rows[: schedule.turns_to_snurr]):
        before = total.by_score()
        starts = np.array(list(before))
        odds = [_plan_for_snurr(schedule, played, each).odds(CrazyTurn(row)) for each in before]
        joint = np.transpose(odds) * list(before.values())
        means[row.name] = Distribution.of(schedule.space(played).outcomes, joint.sum(axis=1)).mean
        total = Distribution.of(schedule.next_totals(played, starts).ravel(), joint.ravel())
    means[SUMMA] = sum(means.values())
    means[SNURR] = total.mean - means[SUMMA]
    for row in rules.rows[schedule.turns_to_snurr :]:
        means[row.name] = row_scores(CrazyTurn(row)).mean
        if isinstance(bid := plan_for_points(row).best(CrazyTurn(row)), Bid):
            means[row.name] -= bid.amount
            means[row.bid_row] = float(bid.amount)
    return {name: means[name] for name in rules.row_names}
