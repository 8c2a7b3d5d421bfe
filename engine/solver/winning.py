"""Who will win. A shared win counts in proportion, so the chances add up to one."""

from engine.odds.distribution import win_shares
from engine.solver.games import solver_for
from engine.state import State


def is_duel(state: State) -> bool:
    """Two are playing, and the way to win may differ from the way to the most points."""
    return bool(state.turn) and solver_for(state.rules).steers and len(state.playing) == 2


def is_estimate(state: State) -> bool:
    """Three or more could steer for the win. Their chances suppose that each plays for points."""
    return bool(state.turn) and solver_for(state.rules).steers and len(state.playing) > 2


def win_chances(state: State) -> dict[int, float]:
    """For every seat; 0 for those who have left."""
    playing, solver = state.playing, solver_for(state.rules)
    if len(playing) == 1:
        chances = [1.0]
    elif is_duel(state):
        own = min(max(0.0, *solver.duel_options(state).values()), 1.0)
        chances = [own if seat == state.seat else 1 - own for seat in playing]
    else:
        finals = [solver.finals(state, seat) for seat in playing]
        chances = win_shares([-each for each in finals] if state.rules.lowest_wins else finals)
    return dict.fromkeys(range(len(state.seats)), 0.0) | dict(zip(playing, chances, strict=True))
