"""How to play one Crazy turn, given what each of its outcomes is worth."""

from functools import cache, cached_property

import numpy as np

from engine.crazy.moves import Bid
from engine.crazy.rows import Row
from engine.crazy.solver.spaces import TurnSpace, space_of
from engine.crazy.solver.turn_values import bid_values
from engine.crazy.turn import CrazyTurn
from engine.moves import Score
from engine.odds.choices import EQUAL, Choice, Roll, best_of
from engine.odds.lattice import Floats, Ints

STOP = -1
"""In place of an action: write the score."""


class Plan:
    """The best way to play a turn on one row, from any position."""

    def __init__(self, row: Row, worth: Floats) -> None:
        """`worth` has a value for each of `outcomes`; the plan makes its mean as high as can be."""
        self._space = space_of(row)
        self._worth = worth
        self._policies: dict[int | None, _Policy] = {}
        self.outcomes = self._space.outcomes

    def options(self, turn: CrazyTurn) -> dict[Choice, float]:
        """Every legal choice, with the mean worth that it leads to."""
        if turn.needs_bid:
            return dict(self._bids)
        policy = self._policy(turn.bid)
        if not turn.thrown:
            return {Roll(): policy.first_throw_value}
        options: dict[Choice, float] = {}
        if turn.may_score:
            options[Score()] = float(policy.scored[self._space.position(turn)])
        if turn.throws_left:
            ahead = policy.action_values[len(turn.throws)].tolist()
            options |= {choice: ahead[action] for choice, action in self._space.throws(turn)}
        return options

    def best(self, turn: CrazyTurn) -> Choice:
        """The best choice. Among equals it stops if it can, and otherwise keeps the most dice."""
        if turn.needs_bid:
            return best_of(self._bids)[0]
        if not turn.thrown:
            return Roll()
        if not turn.throws_left:
            return Score()
        chosen = int(
            self._policy(turn.bid).best_actions[len(turn.throws)][self._space.position(turn)]
        )
        return Score() if chosen == STOP else self._space.throw(turn, chosen)

    def odds(self, turn: CrazyTurn, choice: Choice | None = None) -> Floats:
        """The chance of each of `outcomes`: after `choice`, or the best one, and then by plan."""
        choice = choice or self.best(turn)
        policy = self._policy(choice.amount if isinstance(choice, Bid) else turn.bid)
        if not turn.thrown:
            return policy.odds[0][0, :]
        if isinstance(choice, Score):
            outcome = policy.outcome_at[self._space.position(turn)]
            return np.eye(len(self.outcomes))[outcome, :]
        action = next(action for each, action in self._space.throws(turn) if each == choice)
        return policy.odds[len(turn.throws)][action, :]

    @cached_property
    def _bids(self) -> dict[Choice, float]:
        values = bid_values(self._space, self._worth[:, None])[:, 0].tolist()
        return {Bid(bid): value for bid, value in zip(self._space.bids, values, strict=True) if bid}

    def _policy(self, bid: int | None) -> "_Policy":
        if bid not in self._policies:
            self._policies[bid] = _Policy(self._space, bid, self._worth)
        return self._policies[bid]


class _Policy:
    """The best action in every position of a turn, once any bid is made.

    Its tables are keyed by the number of throws made so far.
    """

    def __init__(self, space: TurnSpace, bid: int | None, worth: Floats) -> None:
        self._space = space
        self.outcome_at: Ints = space.outcome_at[space.bids.index(bid)]
        self.scored = worth[self.outcome_at]
        """What each position is worth if its score is written."""
        self.action_values: dict[int, Floats] = {}
        """The mean worth that each action leads to."""
        self.best_actions: dict[int, Ints] = {}
        """Each position's best action, or STOP."""
        values = self.scored
        for thrown in reversed(range(1, space.row.most_throws)):
            ahead = space.expect(values[:, None])[:, 0]
            offers = ahead[space.actions]
            values = offers.max(axis=1)
            first_best = (offers >= values[:, None] - EQUAL).argmax(axis=1)
            chosen = space.actions[np.arange(len(values)), first_best]
            if thrown >= space.row.least_throws:
                chosen[self.scored >= values - EQUAL] = STOP
                values = np.maximum(values, self.scored)
            self.action_values[thrown], self.best_actions[thrown] = ahead, chosen
        self.first_throw_value = float((space.first_throw * values).sum())

    @cached_property
    def odds(self) -> dict[int, Floats]:
        """The chance of each outcome after each action. The first throw is the one action at 0."""
        written = positions = np.eye(len(self._space.outcomes))[self.outcome_at]
        odds = {}
        for thrown, chosen in self.best_actions.items():
            odds[thrown] = self._space.expect(positions)
            positions = np.where(chosen[:, None] == STOP, written, odds[thrown][chosen])
        return odds | {0: np.einsum("p,po->o", self._space.first_throw, positions)[None]}


@cache
def plan_for_points(row: Row) -> Plan:
    """The plan that gives the most points on this row, whatever comes later."""
    return Plan(row, space_of(row).outcomes.astype(float))
