"""Crazy played for the highest expected total."""

from functools import cache, lru_cache

import numpy as np

from engine.crazy.moves import Bid
from engine.crazy.rows import SNURR, SUMMA
from engine.crazy.rules import CrazyRules
from engine.crazy.solver.course import Course, tallies
from engine.crazy.solver.plan import Plan, plan_for_points
from engine.crazy.solver.turns import turn_values
from engine.crazy.turn import CrazyTurn
from engine.odds.distribution import Distribution
from engine.odds.lattice import Floats, Ints


def expected(course: Course, played: int, tally: Ints) -> Floats:
    """The expected final total, for each `tally` after `played` turns."""
    if played >= course.settled:
        return tally.astype(np.float64) + _still_to_come(course, played)
    return _before_snurr(course, played)[tallies(course, played).searchsorted(tally)]


@cache
def _still_to_come(course: Course, played: int) -> float:
    if played >= course.rounds:
        return 0.0
    space = course.space(played)
    points = turn_values(space, space.outcomes[:, None].astype(float))
    return float(points[0]) + _still_to_come(course, played + 1)


@cache
def _before_snurr(course: Course, played: int) -> Floats:
    worth = expected(course, played + 1, course.after(played, tallies(course, played)))
    return turn_values(course.space(played), worth)


def plan(course: Course, played: int, tally: int) -> tuple[Plan, float]:
    """The plan for the next turn, and what to add to its values to get the final total."""
    if played >= course.settled:
        rest = tally + _still_to_come(course, played + 1)
        return plan_for_points(course.rules.rows[played]), rest
    return _steering(course, played, tally), 0.0


@lru_cache(maxsize=512)
def _steering(course: Course, played: int, tally: int) -> Plan:
    worth = expected(course, played + 1, course.after(played, np.array([tally])))
    return Plan(course.rules.rows[played], worth[:, 0])


def finals(course: Course, played: int, tally: int, turn: CrazyTurn | None = None) -> Distribution:
    """The distribution of the final total, from between two turns or from within `turn`."""
    if played >= course.settled:
        if turn is None:
            return _scores_to_come(course, played) + tally
        return row_scores(turn) + _scores_to_come(course, played + 1) + tally
    if turn is None:
        return _finals_before_snurr(course, played, tally)
    next_tallies = course.after(played, np.array([tally]))[:, 0].tolist()
    return Distribution.mix(
        _steering(course, played, tally).odds(turn).tolist(),
        (finals(course, played + 1, each) for each in next_tallies),
    )


@lru_cache(maxsize=1024)
def _finals_before_snurr(course: Course, played: int, tally: int) -> Distribution:
    return finals(course, played, tally, course.rules.new_turn(played))


@cache
def _scores_to_come(course: Course, played: int) -> Distribution:
    if played >= course.rounds:
        return Distribution.certain(0)
    return row_scores(course.rules.new_turn(played)) + _scores_to_come(course, played + 1)


def row_scores(turn: CrazyTurn) -> Distribution:
    """What the turn will score if its row is played for itself."""
    for_points = plan_for_points(turn.row)
    return Distribution.of(for_points.outcomes, for_points.odds(turn))


def row_means(rules: CrazyRules) -> dict[str, float]:
    course = Course(rules, rules.rounds)
    means: dict[str, float] = {}
    tally = Distribution.certain(0)
    for played, row in enumerate(rules.rows[: course.settled]):
        before = tally.by_score()
        starts = np.array(list(before))
        odds = [_steering(course, played, each).odds(CrazyTurn(row)) for each in before]
        joint = np.transpose(odds) * list(before.values())
        means[row.name] = Distribution.of(course.space(played).outcomes, joint.sum(axis=1)).mean
        tally = Distribution.of(course.after(played, starts).ravel(), joint.ravel())
    means[SUMMA] = sum(means.values())
    means[SNURR] = tally.mean - means[SUMMA]
    for row in rules.rows[course.settled :]:
        means[row.name] = row_scores(CrazyTurn(row)).mean
        if isinstance(bid := plan_for_points(row).best(CrazyTurn(row)), Bid):
            means[row.name] -= bid.amount
            means[row.bid_row] = float(bid.amount)
    return {name: means[name] for name in rules.row_names}
