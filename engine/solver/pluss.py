"""Pluss og minus played as well as it can be.

A pick never changes the throws that follow it, so the pick that is best now is best for every
aim: the expected total, and the chance to win against any number of players.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

import numpy as np

from engine.dice import PLACES
from engine.moves import Aside, Score
from engine.pluss.rules import PlussRules
from engine.pluss.turn import FILLED_AFTER, SIGNS, PlussTurn
from engine.solver.choices import Choice, Roll
from engine.solver.lattice import HANDS, hand_chances
from engine.solver.spread import Distribution


def gains(turn: PlussTurn) -> dict[Choice, int]:
    """Every legal choice, with what it adds to the round at once.

    The slots that one throw fills share a sign, so the order within a pick does not matter.
    """
    if not turn.to_set_aside:
        return {Score() if turn.may_score else Roll(): 0}
    return {
        Aside(places): _signed([turn.dice[place] for place in places], len(turn.slots))
        for places in combinations(turn.loose, turn.to_set_aside)
    }


def best(rules: PlussRules, turn: PlussTurn) -> Choice:
    choices = gains(turn)
    return (min if rules.lowest_wins else max)(choices, key=choices.__getitem__)


def options(rules: PlussRules, turn: PlussTurn) -> dict[Choice, float]:
    """Every legal choice, with the round's expected score after it."""
    rest = turn.points + _throws_to_come(rules.lowest_wins, len(turn.throws)).mean
    return {choice: rest + gain for choice, gain in gains(turn).items()}


def round_spread(rules: PlussRules, turn: PlussTurn) -> Distribution:
    """What the round will score."""
    certain = turn.points + gains(turn)[best(rules, turn)]
    return _throws_to_come(rules.lowest_wins, len(turn.throws)) + certain


@cache
def rounds_spread(lowest_wins: bool, rounds: int) -> Distribution:
    """What so many whole rounds will add up to."""
    if not rounds:
        return Distribution.certain(0)
    return rounds_spread(lowest_wins, rounds - 1) + _throws_to_come(lowest_wins, 0)


@cache
def _throws_to_come(lowest_wins: bool, thrown: int) -> Distribution:
    if thrown == len(FILLED_AFTER):
        return Distribution.certain(0)
    filled = FILLED_AFTER[thrown - 1] if thrown else 0
    loose, picks = len(PLACES) - filled, FILLED_AFTER[thrown] - filled
    aim = min if lowest_wins else max
    gained = [
        aim(_signed(faces, filled) for faces in combinations(hand, picks)) for hand in HANDS[loose]
    ]
    throw = Distribution.of(np.array(gained), hand_chances(loose))
    return throw + _throws_to_come(lowest_wins, thrown + 1)


def _signed(faces: Sequence[int], first_slot: int) -> int:
    return sum(SIGNS[slot] * face for slot, face in enumerate(faces, first_slot))
