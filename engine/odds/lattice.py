"""The 462 ways to keep dice, each linked to those with one die more and one die fewer.

Averaging and maximising along these links, one die at a time, takes about 3,000 steps for what
the 462 × 252 table of keeps and hands does in 120,000. Arrays hold a line for each keep, and a
column for each situation that is solved at the same time.

`average` and `best_part` add into one array, link by link. Gathering all the links at once needs
temporary arrays so large that the allocator gives their memory back to the system after each call.
"""

from functools import cache
from itertools import accumulate, combinations_with_replacement, pairwise
from math import factorial, prod

import numpy as np
from numpy.typing import NDArray

from engine.dice import FACES, PLACES, Dice

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]

HANDS = [list(combinations_with_replacement(FACES, size)) for size in range(len(PLACES) + 1)]
"""For each number of dice, the sorted hands."""
KEEPS = [hand for hands in HANDS for hand in hands]
INDEX = {keep: line for line, keep in enumerate(KEEPS)}
LINES = [slice(*ends) for ends in pairwise(accumulate(map(len, HANDS), initial=0))]
"""For each number of dice, where its keeps stand in `KEEPS`."""


def distinct(values: Ints) -> Ints:
    """The distinct values, ascending. `np.unique` takes longer to import than a game to solve."""
    return np.array(sorted(set(values.ravel().tolist())))


def line_of(dice: Dice) -> int:
    """Where these dice stand in `KEEPS`, and so in an array."""
    return INDEX[tuple(sorted(dice))]


@cache
def hand_chances(size: int) -> Floats:
    """The chance of each hand in one throw of `size` dice."""
    repeats = [prod(factorial(hand.count(face)) for face in set(hand)) for hand in HANDS[size]]
    return np.array([factorial(size) / each / len(FACES) ** size for each in repeats])


@cache
def _with_a_die_more(size: int) -> Ints:
    """For each face and each keep of `size` dice, the keep with that face added."""
    return np.array([[line_of((*keep, face)) for keep in HANDS[size]] for face in FACES])


@cache
def _with_a_die_fewer(size: int) -> Ints:
    """For each die and each keep of `size` dice, the keep without that die."""
    return np.array(
        [[INDEX[keep[:die] + keep[die + 1 :]] for keep in HANDS[size]] for die in range(size)]
    )


@cache
def parts(size: int) -> Ints:
    """For each hand of `size` dice, the keeps in it: most dice first, from itself down to none."""
    masks = sorted(range(1 << size), key=int.bit_count, reverse=True)
    keeps = np.zeros((len(HANDS[size]), len(masks)), np.intp)
    grown = np.hstack([_with_a_die_more(smaller) for smaller in range(size)])
    for die, faces in enumerate(np.array(HANDS[size]).T - FACES[0]):
        held = [column for column, mask in enumerate(masks) if mask >> die & 1]
        keeps[:, held] = grown[faces[:, None], keeps[:, held]]
    return keeps


def average(hands: Floats, size: int, spoiler: int, spoiled: Floats) -> Floats:
    """For each keep of fewer than `size` dice, the mean of `hands` once the rest are thrown.

    A thrown die that shows `spoiler` leads to `spoiled` instead, whatever the others show.
    """
    means = np.zeros((LINES[size].stop, hands.shape[1]))
    means[LINES[size]] = hands
    for kept in reversed(range(size)):
        level = means[LINES[kept]]
        for face, with_face in zip(FACES, _with_a_die_more(kept), strict=True):
            level += spoiled if face == spoiler else means.take(with_face, axis=0)
        level *= 1 / len(FACES)
    return means[: LINES[size].start]


def best_part(keeps: Floats, size: int) -> Floats:
    """For each hand of `size` dice, the best of `keeps` that leaves at least one die out."""
    best = np.empty((LINES[size].stop, keeps.shape[1]))
    best[: LINES[size].start] = keeps[: LINES[size].start]
    best[LINES[size]] = -np.inf
    for kept in range(1, size + 1):
        level = best[LINES[kept]]
        for without_die in _with_a_die_fewer(kept):
            np.maximum(level, best.take(without_die, axis=0), out=level)
    return best[LINES[size]]
