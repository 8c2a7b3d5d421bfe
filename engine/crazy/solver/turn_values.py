"""What a whole Crazy turn is worth, in thousands of situations at once.

`worth` has a line for each of the row's outcomes and a column for each situation: the expected
total, or the win chance, that ending the turn with that outcome leads to.
"""

from functools import cache

import numpy as np

from engine.crazy.solver.spaces import TurnSpace
from engine.odds.lattice import Floats, Ints

BATCH = 64
"""Situations solved together: few enough to stay in the processor's cache."""


def turn_values(space: TurnSpace, worth: Floats) -> Floats:
    """For each situation, the value of the turn when it is played as well as it can be."""
    values: Floats = bid_values(space, worth).max(axis=0)
    return values


def bid_values(space: TurnSpace, worth: Floats) -> Floats:
    """As `turn_values`, with a line for each bid. A row without bids has one line."""
    if (two_outcomes := _all_or_nothing(space)) is None:
        return np.array([_in_batches(space, worth, outcome_at) for outcome_at in space.outcome_at])
    # With two outcomes there are only two ways to play: for the high one, or for the low one.
    low, high, most, least = two_outcomes
    gain = worth[high] - worth[low]
    values: Floats = worth[low] + np.maximum(gain * most[:, None], gain * least[:, None])
    return values


@cache
def _all_or_nothing(space: TurnSpace) -> tuple[Ints, Ints, Floats, Floats] | None:
    """For each bid: its low and high outcome, and the best and worst chance of the high one.

    None unless every bid has just two outcomes.
    """
    outcome_at = space.outcome_at.T
    low, high = outcome_at.min(axis=0), outcome_at.max(axis=0)
    if ((low < outcome_at) & (outcome_at < high)).any():
        return None
    hit = (outcome_at == high).astype(float)
    return low, high, _solve_backwards(space, hit), -_solve_backwards(space, -hit)


def _in_batches(space: TurnSpace, worth: Floats, outcome_at: Ints) -> Floats:
    starts = range(0, worth.shape[1], BATCH)
    return np.concatenate(
        [
            _solve_backwards(space, worth[:, start : start + BATCH].take(outcome_at, 0))
            for start in starts
        ]
    )


def _solve_backwards(space: TurnSpace, scored: Floats) -> Floats:
    """The value of a turn, worked out from its last throw back to its first.

    `scored` is what each position is worth if its score is written.
    """
    values = scored
    for thrown in reversed(range(1, space.row.most_throws)):
        values = space.best(space.expect(values))
        if thrown >= space.row.least_throws:
            np.maximum(values, scored, out=values)
    means: Floats = np.einsum("p,pn->n", space.first_throw, values)
    return means
