"""Trolls and the blindfold: what one tells a player who wears it, and what one is told."""

from dataclasses import replace

from engine.crazy.turn import CrazyTurn
from engine.dice import FACES, UNTHROWN, Dice, after_throw, draw
from engine.state import State

FIBS_ONE_IN = 5


def troll_report(turn: CrazyTurn, seed: int, seat: int) -> Dice:
    """The faces that the troll claims. It sticks to its story about a die that lies still."""
    story = UNTHROWN
    for number, throw in enumerate(turn.throws):
        claims = list(throw.faces)
        for place in throw.places:
            key = (seed, "troll", seat, number, place)
            if draw(FIBS_ONE_IN, *key) == 0:
                others = [face for face in FACES if face != throw.faces[place]]
                claims[place] = others[draw(len(others), *key, "face")]
        story = after_throw(story, tuple(claims))
    return story


def as_told(state: State, faces: Dice) -> State:
    """The state as a blindfolded computer believes it to be. A move for it fits the true one."""
    assert isinstance(state.turn, CrazyTurn)
    return replace(state, turn=replace(state.turn, dice=faces))
