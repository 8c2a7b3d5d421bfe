"""The coach's advice in Pluss og minus, as data for the window to word."""

from dataclasses import dataclass

from engine.dice import Dice
from engine.pluss.moves import Aside
from engine.pluss.rules import rules_of
from engine.pluss.solver import PlussSolver
from engine.pluss.turn import PlussTurn
from engine.state import State


@dataclass(frozen=True)
class Advice:
    places: tuple[int, ...]
    """The dice to set aside."""
    faces: Dice
    """What they show, ascending."""
    throw: int
    """Which throw they are from, counted from 0."""


def advise(state: State) -> Advice | None:
    """The best dice to pick now. None while an answer is owed, or there is nothing to pick."""
    turn = state.turn
    if not isinstance(turn, PlussTurn) or state.question:
        return None
    pick = PlussSolver(rules_of(state)).best(state)
    if not isinstance(pick, Aside):
        return None
    faces = tuple(sorted(turn.dice[place] for place in pick.places))
    return Advice(pick.places, faces, len(turn.throws) - 1)
