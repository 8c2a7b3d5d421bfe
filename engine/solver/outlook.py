"""What lies ahead in a state of either game, for players who want the best expected total."""

from dataclasses import replace

import numpy as np

from engine.crazy.rules import CrazyRules
from engine.crazy.turn import CrazyTurn
from engine.errors import Illegal, IllegalMove
from engine.pluss.rules import PlussRules
from engine.pluss.turn import PlussTurn
from engine.solver import pluss, solo
from engine.solver.choices import Choice
from engine.solver.course import Course
from engine.solver.plan import Plan, plan_for_points
from engine.solver.spread import Distribution
from engine.state import Rules, State, Turn


def current_turn(state: State) -> Turn:
    if state.turn is None:
        raise IllegalMove(Illegal.GAME_OVER if state.finished else Illegal.ROUNDS_OVER)
    return state.turn


def tally(state: State, seat: int) -> int:
    """A seat's total, less the bid of a turn that is not yet scored."""
    bid_written = isinstance(state.turn, CrazyTurn) and state.turn.bid is not None
    return (replace(state, turn=None) if bid_written else state).total(seat)


def options(state: State) -> dict[Choice, float]:
    """Every choice in the current turn, with the player's expected final total after it."""
    rules, turn, so_far = state.rules, current_turn(state), tally(state, state.seat)
    if isinstance(rules, CrazyRules):
        assert isinstance(turn, CrazyTurn)
        plan, rest = solo.plan(Course(rules, state.rounds), state.round, so_far)
        values = plan.options(turn)
    else:
        assert isinstance(turn, PlussTurn)
        rest = so_far + mean_total(rules, state.rounds - state.round - 1)
        values = pluss.options(rules, turn)
    return {choice: rest + value for choice, value in values.items()}


def best(state: State) -> Choice:
    """A choice that gives the best expected total."""
    turn = current_turn(state)
    if isinstance(turn, CrazyTurn):
        return crazy_plan(state).best(turn)
    assert isinstance(state.rules, PlussRules)
    return pluss.best(state.rules, turn)


def crazy_plan(state: State) -> Plan:
    assert isinstance(state.rules, CrazyRules)
    course = Course(state.rules, state.rounds)
    if state.round >= course.settled:
        return plan_for_points(state.rules.rows[state.round])
    return solo.plan(course, state.round, tally(state, state.seat))[0]


def expected_total(state: State) -> float:
    """The current player's."""
    return options(state)[best(state)] if state.turn else float(state.total(state.seat))


def finals(state: State, seat: int) -> Distribution:
    """The distribution of the final total of a seat that is still playing."""
    rules, played, so_far = state.rules, len(state.seats[seat].turns), tally(state, seat)
    turn = state.turn if state.turn and state.turn.begun and seat == state.seat else None
    if isinstance(rules, CrazyRules):
        assert not isinstance(turn, PlussTurn)
        return solo.finals(Course(rules, state.rounds), played, so_far, turn)
    if not isinstance(turn, PlussTurn):
        return pluss.rounds_spread(rules.lowest_wins, state.rounds - played) + so_far
    later = pluss.rounds_spread(rules.lowest_wins, state.rounds - played - 1)
    return pluss.round_spread(rules, turn) + later + so_far


def mean_total(rules: Rules, rounds: int) -> float:
    """What perfect play makes, on average, of a game of so many rounds."""
    if isinstance(rules, CrazyRules):
        return float(solo.expected(Course(rules, rounds), 0, np.zeros(1, np.intp))[0])
    return rounds * pluss.rounds_spread(rules.lowest_wins, 1).mean


def row_means(rules: Rules) -> dict[str, float]:
    if isinstance(rules, CrazyRules):
        return solo.row_means(rules)
    return dict.fromkeys(rules.row_names, mean_total(rules, 1))
