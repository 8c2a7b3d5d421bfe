"""What lies ahead in a state, for players who want the best expected total."""

from engine.errors import Illegal, IllegalMove
from engine.odds.choices import Choice
from engine.rules import Turn
from engine.solver.games import solver_for
from engine.state import State


def current_turn(state: State) -> Turn:
    """The turn under way. Raises IllegalMove once the last round is over."""
    if state.turn is None:
        raise IllegalMove(Illegal.GAME_OVER if state.finished else Illegal.ROUNDS_OVER)
    return state.turn


def options(state: State) -> dict[Choice, float]:
    """Every choice in the current turn, with the player's expected final total after it."""
    current_turn(state)
    return solver_for(state.rules).options(state)


def best(state: State) -> Choice:
    """A choice that gives the best expected total."""
    current_turn(state)
    return solver_for(state.rules).best(state)


def expected_total(state: State) -> float:
    """The current player's expected final total, with best play from here on."""
    return options(state)[best(state)] if state.turn else float(state.total(state.seat))
