"""Who will win. A shared win counts in proportion, so the chances add up to one."""

from engine.crazy.rules import CrazyRules
from engine.crazy.turn import CrazyTurn
from engine.solver import duel, outlook
from engine.solver.choices import Choice
from engine.solver.course import Course
from engine.solver.spread import win_shares
from engine.state import State


def is_duel(state: State) -> bool:
    """Two are playing Crazy, so the way to win may differ from the way to the most points."""
    return isinstance(state.turn, CrazyTurn) and len(state.playing) == 2


def is_estimate(state: State) -> bool:
    """Three or more are playing Crazy. Their chances suppose that each plays for points."""
    return isinstance(state.turn, CrazyTurn) and len(state.playing) > 2


def win_chances(state: State) -> dict[int, float]:
    """For every seat; 0 for those who have left."""
    playing = state.playing
    if len(playing) == 1:
        chances = [1.0]
    elif is_duel(state):
        own = min(max(0.0, *duel_options(state).values()), 1.0)
        chances = [own if seat == state.seat else 1 - own for seat in playing]
    else:
        finals = [outlook.finals(state, seat) for seat in playing]
        chances = win_shares([-each for each in finals] if state.rules.lowest_wins else finals)
    return dict.fromkeys(range(len(state.seats)), 0.0) | dict(zip(playing, chances, strict=True))


def duel_options(state: State) -> dict[Choice, float]:
    """Every choice in a duel's current turn, with the player's win chance after it."""
    assert isinstance(state.rules, CrazyRules) and isinstance(state.turn, CrazyTurn)
    first, second = state.playing
    plan = duel.plan(
        Course(state.rules, state.rounds),
        (len(state.seats[first].turns), len(state.seats[second].turns)),
        (outlook.tally(state, first), outlook.tally(state, second)),
        side=int(state.seat == second),
    )
    return plan.options(state.turn)
