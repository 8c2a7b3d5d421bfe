"""Pluss og minus played as well as it can be.

A pick never changes the throws that follow it, so the pick that is best now is best for every
aim: the expected total, and the chance to win against any number of players.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from engine.dice import PLACES
from engine.moves import Score
from engine.odds.choices import Choice, Roll
from engine.odds.distribution import Distribution
from engine.odds.lattice import HANDS, hand_chances
from engine.odds.solver import Solver
from engine.pluss.moves import Aside
from engine.pluss.rules import PlussRules
from engine.pluss.turn import FILLED_AFTER, SIGNS, PlussTurn
from engine.questions import Step
from engine.state import State


class Reason(NamedTuple):
    """The step that each of two picks makes."""

    worse: Step
    better: Step
    lowest_wins: bool


class PlussSolver(Solver):
    rules: PlussRules

    def options(self, state: State) -> dict[Choice, float]:
        turn, later = _turn(state), self.mean_total(state.rounds - state.round - 1)
        rest = turn.points + _throws_to_come(self.rules.lowest_wins, len(turn.throws)).mean
        so_far = state.total(state.seat) + later
        return {choice: so_far + (rest + gain) for choice, gain in gains(turn).items()}

    def best(self, state: State) -> Choice:
        choices = gains(_turn(state))
        return (min if self.rules.lowest_wins else max)(choices, key=choices.__getitem__)

    def childish_choices(self, state: State, sensible: Choice) -> list[list[Choice]]:
        """A careless player's picks: the biggest dice whatever the sign, or just any."""
        turn = _turn(state)
        biggest = sorted(turn.loose, key=turn.dice.__getitem__)[-turn.to_set_aside :]
        return [[Aside(tuple(sorted(biggest)))], list(gains(turn))] if turn.to_set_aside else []

    def reason(self, state: State, worse: Choice, better: Choice) -> Reason:
        turn = _turn(state)
        assert isinstance(worse, Aside) and isinstance(better, Aside)
        steps = turn.apply(worse).steps[-1], turn.apply(better).steps[-1]
        return Reason(*steps, self.rules.lowest_wins)

    def final_totals(self, state: State, seat: int) -> Distribution:
        lowest, to_come = self.rules.lowest_wins, state.rounds - len(state.seats[seat].turns)
        if not (state.turn and state.turn.begun and seat == state.seat):
            return sum_of_rounds(lowest, to_come) + state.total(seat)
        turn = _turn(state)
        certain = state.total(seat) + turn.points + gains(turn)[self.best(state)]
        this_round = _throws_to_come(lowest, len(turn.throws))
        return this_round + sum_of_rounds(lowest, to_come - 1) + certain

    def round_scores(self, round_: int) -> Distribution:
        return sum_of_rounds(self.rules.lowest_wins, 1)

    def mean_total(self, rounds: int) -> float:
        return rounds * self.round_scores(0).mean

    def row_means(self) -> dict[str, float]:
        return dict.fromkeys(self.rules.row_names, self.mean_total(1))


def _turn(state: State) -> PlussTurn:
    assert isinstance(state.turn, PlussTurn)
    return state.turn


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


@cache
def sum_of_rounds(lowest_wins: bool, rounds: int) -> Distribution:
    """What so many whole rounds will add up to."""
    if not rounds:
        return Distribution.certain(0)
    return sum_of_rounds(lowest_wins, rounds - 1) + _throws_to_come(lowest_wins, 0)


@cache
def _throws_to_come(lowest_wins: bool, thrown: int) -> Distribution:
    """What the rest of a round will add with the best picks, after so many throws."""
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
    """What these faces add to the round, in the slots from `first_slot` on."""
    return sum(SIGNS[slot] * face for slot, face in enumerate(faces, first_slot))
