"""The coach's advice in Pluss og minus, as data for the window to word."""

from dataclasses import dataclass

from engine.dice import Dice
from engine.pluss.moves import Aside
from engine.pluss.solver import PlussSolver
from engine.pluss.turn import SIGNS, PlussTurn
from engine.state import State


@dataclass(frozen=True)
class Advice:
    places: tuple[int, ...]
    """The dice to set aside."""
    faces: Dice
    """What they show, ascending."""
    added: bool
    lowest_wins: bool


def advise(state: State) -> Advice | None:
    """The best dice to pick now. None while an answer is owed, or there is nothing to pick."""
    turn = state.turn
    if not isinstance(turn, PlussTurn) or state.question:
        return None
    pick = PlussSolver(state.rules).best(state)
    if not isinstance(pick, Aside):
        return None
    faces = tuple(sorted(turn.dice[place] for place in pick.places))
    return Advice(pick.places, faces, SIGNS[len(turn.slots)] > 0, state.rules.lowest_wins)
