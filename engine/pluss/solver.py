"""Pluss og minus played as well as it can be.

A pick never changes the throws that follow it, so all that matters is the running value. Without
a target, the pick that is best now is best for every aim: the expected total, and the chance to
win against any number of players. With one, whoever is behind may do better by a gamble.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from itertools import combinations
from typing import NamedTuple

from engine.dice import Dice
from engine.moves import Score
from engine.odds.choices import Choice, Roll
from engine.odds.distribution import Distribution
from engine.odds.lattice import HANDS, hand_chances
from engine.odds.solver import Solver
from engine.pluss.goals import points_for
from engine.pluss.moves import Aside
from engine.pluss.rules import PlussRules
from engine.pluss.turn import DICE_PICKED, DICE_THROWN, FILLED_AFTER, THROW_SIGNS, PlussTurn
from engine.state import State

LEAST_WORTH_A_REASON = 0.1
"""Under a target, picks whose expected stars lie closer than this are as good as alike."""


class Reason(NamedTuple):
    """The terms of the sum that each of two picks makes, and at which throw, from 0."""

    worse: tuple[int, ...]
    better: tuple[int, ...]
    throw: int
    rules: PlussRules


class PlussSolver(Solver):
    rules: PlussRules

    def __init__(self, rules: PlussRules) -> None:
        super().__init__(rules)
        # Games of any length share what has been worked out for one round.
        self._round = replace(rules, rounds=1)

    @property
    def gambling_can_pay(self) -> bool:
        return self.rules.land_on is not None

    def options(self, state: State) -> dict[Choice, float]:
        turn = _turn(state)
        elsewhere = state.total(state.seat) + self.mean_total(state.rounds - state.round - 1)
        return {
            choice: elsewhere + _prospect(self._round, len(turn.throws), value).mean
            for choice, value in _values_after(turn).items()
        }

    def best(self, state: State) -> Choice:
        turn = _turn(state)
        values, throws = _values_after(turn), len(turn.throws)
        return max(values, key=lambda choice: _worth(self._round, throws, values[choice]))

    def childish_choices(self, state: State, sensible: Choice) -> list[list[Choice]]:
        """A careless player's picks: the biggest dice whatever the sign, or just any."""
        turn = _turn(state)
        if not turn.to_set_aside:
            return []
        biggest = sorted(turn.loose, key=turn.dice.__getitem__)[-turn.to_set_aside :]
        return [[Aside(tuple(sorted(biggest)))], list(_values_after(turn))]

    def reason(self, state: State, worse: Choice, better: Choice) -> Reason | None:
        turn, totals = _turn(state), self.options(state)
        if abs(totals[better] - totals[worse]) < LEAST_WORTH_A_REASON:
            return None
        assert isinstance(worse, Aside)
        assert isinstance(better, Aside)
        sums = turn.apply(worse).last_sum, turn.apply(better).last_sum
        return Reason(*sums, len(turn.throws) - 1, self.rules)

    def final_totals(self, state: State, seat: int) -> Distribution:
        to_come = state.rounds - len(state.seats[seat].turns)
        if not (state.turn and state.turn.begun and seat == state.seat):
            return _sum_of_rounds(self._round, to_come) + state.total(seat)
        turn = _turn(state)
        this_round = _prospect(self._round, len(turn.throws), _values_after(turn)[self.best(state)])
        return this_round + _sum_of_rounds(self._round, to_come - 1) + state.total(seat)

    def round_scores(self, round_: int) -> Distribution:
        return _prospect(self._round, 0, self.rules.start)

    def mean_total(self, rounds: int) -> float:
        return rounds * self.round_scores(0).mean

    def row_means(self) -> dict[str, float]:
        return dict.fromkeys(self.rules.row_names, self.mean_total(1))


def best_pick(rules: PlussRules, value: int, throw: int, hand: Dice) -> tuple[int, ...]:
    """Which dice of `hand` to pick, counted from the left, when the running value is `value`.

    `throw` counts from 0. The pick is the best on average, since later throws are unknown.
    """
    one_round = replace(rules, rounds=1)

    def worth(pick: tuple[int, ...]) -> tuple[float, int]:
        return _worth(one_round, throw + 1, value + _change(throw, (hand[each] for each in pick)))

    return max(combinations(range(len(hand)), DICE_PICKED[throw]), key=worth)


def _turn(state: State) -> PlussTurn:
    assert isinstance(state.turn, PlussTurn)
    return state.turn


def _values_after(turn: PlussTurn) -> dict[Choice, int]:
    """Every legal choice, with the running value that it leads to."""
    if not turn.to_set_aside:
        return {Score() if turn.may_score else Roll(): turn.result}
    throw = len(turn.throws) - 1
    return {
        Aside(places): turn.result + _change(throw, (turn.dice[place] for place in places))
        for places in combinations(turn.loose, turn.to_set_aside)
    }


@cache
def _sum_of_rounds(rules: PlussRules, rounds: int) -> Distribution:
    """What so many whole rounds will add up to."""
    if not rounds:
        return Distribution.certain(0)
    return _sum_of_rounds(rules, rounds - 1) + _prospect(rules, 0, rules.start)


@cache
def _prospect(rules: PlussRules, throws: int, value: int) -> Distribution:
    """What a round will score with the best picks, if it stands at `value` after so many throws."""
    if throws == len(FILLED_AFTER):
        return Distribution.certain(points_for(value, rules.land_on))
    offers = _offers(throws)
    changes = {change for offer in offers for change in offer}
    worth = {change: _worth(rules, throws + 1, value + change) for change in changes}
    picked = (max(offer, key=worth.__getitem__) for offer in offers)
    after = (_prospect(rules, throws + 1, value + change) for change in picked)
    return Distribution.mix(offers.values(), after)


@cache
def _worth(rules: PlussRules, throws: int, value: int) -> tuple[float, int]:
    """Ranks the running values after so many throws. Of equals, the nearer the target wins."""
    distance = 0 if rules.land_on is None else abs(value - rules.land_on)
    return round(rules.sign * _prospect(rules, throws, value).mean, 12), -rules.sign * distance


@cache
def _offers(throw: int) -> dict[tuple[int, ...], float]:
    """Each set of changes that a throw may offer to pick from, with its chance."""
    loose = DICE_THROWN[throw]
    offers: dict[tuple[int, ...], float] = defaultdict(float)
    for hand, chance in zip(HANDS[loose], hand_chances(loose).tolist(), strict=True):
        changes = {_change(throw, faces) for faces in combinations(hand, DICE_PICKED[throw])}
        offers[tuple(sorted(changes))] += chance
    return offers


def _change(throw: int, faces: Iterable[int]) -> int:
    """What these faces of a throw do to the running value."""
    return THROW_SIGNS[throw] * sum(faces)
