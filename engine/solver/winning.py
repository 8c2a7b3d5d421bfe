"""Who will win. A shared win counts in proportion, so the chances add up to one."""

from engine.odds.distribution import win_shares
from engine.solver.games import solver_for
from engine.state import State


def is_duel(state: State) -> bool:
    """Whether two are playing, and the way to win may differ from the way to the most points."""
    return (
        bool(state.turn) and solver_for(state.rules).has_duel_strategy and len(state.playing) == 2
    )


def is_estimate(state: State) -> bool:
    """Whether the chances suppose that each plays for points, though a gamble might win more."""
    contested = bool(state.turn) and len(state.playing) > 1
    return contested and solver_for(state.rules).gambling_can_pay and not is_duel(state)


def win_chances(state: State) -> dict[int, float]:
    """Each seat's chance to win. It is 0 for those who have left."""
    playing, solver = state.playing, solver_for(state.rules)
    if len(playing) == 1:
        chances = [1.0]
    elif is_duel(state):
        best = max(solver.duel_options(state).values())
        own = min(max(0.0, best), 1.0)  # Rounding may put it just outside.
        chances = [own if seat == state.seat else 1 - own for seat in playing]
    else:
        finals = [solver.final_totals(state, seat) for seat in playing]
        chances = win_shares([-each for each in finals] if state.rules.lowest_wins else finals)
    return dict.fromkeys(range(len(state.seats)), 0.0) | dict(zip(playing, chances, strict=True))
