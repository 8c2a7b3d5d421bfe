"""The plain solver: a dense table from keeps to hands, and a gather for each maximum.

It shares nothing with engine.solver. The tests take it as their reference, and the benchmark as
the speed to beat.
"""

from functools import cache
from itertools import combinations, combinations_with_replacement, product

import numpy as np

from engine.crazy.rows import BIDS

FACES = range(1, 7)
BATCH = 256


@cache
def tables(size, spoiler=0):
    """Hands, keeps, the chance of each hand from each keep, and each hand's smaller keeps."""
    hands = list(combinations_with_replacement(FACES, size))
    keeps = [keep for n in range(size + 1) for keep in combinations_with_replacement(FACES, n)]
    chances = np.zeros((len(keeps), len(hands)))
    column = {hand: number for number, hand in enumerate(hands)}
    line = {keep: number for number, keep in enumerate(keeps)}
    for keep in keeps:
        for thrown in product(FACES, repeat=size - len(keep)):
            if spoiler not in thrown:
                chances[line[keep], column[tuple(sorted(keep + thrown))]] += 6.0 ** -len(thrown)
    parts = [[line[keep] for n in range(size) for keep in combinations(hand, n)] for hand in hands]
    return hands, keeps, chances, np.array(parts)


@cache
def points(row, bid, size):
    return np.array([row.score_of(hand, bid).points + (bid or 0) for hand in tables(size)[0]])


def outcomes(row):
    bids = BIDS if row.bid_row else [None]
    sizes = (4, 5) if row.floor_die else (5,)
    return np.array(sorted({p for bid in bids for n in sizes for p in points(row, bid, n)}))


def turn(row, worth):
    """The turn's value for each column of `worth`, which has a line for each outcome."""
    scores = outcomes(row)
    batches = np.split(worth, range(BATCH, worth.shape[1], BATCH), axis=1)
    bids = BIDS if row.bid_row else [None]
    return np.concatenate(
        [np.max([throws(row, bid, scores, each) for bid in bids], axis=0) for each in batches]
    )


def throws(row, bid, scores, worth):
    opening = tables(5)[2][0]
    if row.best_throw:
        at_most = np.array([opening[points(row, bid, 5) <= score].sum() for score in scores])
        return np.diff(at_most**row.most_throws, prepend=0) @ worth
    _, _, chances, parts = tables(5, row.spoiler)
    scored = five = worth[scores.searchsorted(points(row, bid, 5))]
    if row.floor_die:
        _, keeps_of_four, chances_of_four, parts_of_four = tables(4)
        scored_four = four = worth[scores.searchsorted(points(row, bid, 4))]
    for thrown in reversed(range(1, row.most_throws)):
        means = chances @ five
        if row.spoiler:
            means += np.outer(1 - chances.sum(axis=1), worth[0])
        five = means[parts].max(axis=1)
        if thrown >= row.least_throws:
            five = np.maximum(five, scored)
        if row.floor_die:
            four = np.maximum((chances_of_four @ four)[parts_of_four].max(axis=1), scored_four)
            if not row.floor_die_stays:
                all_four = means[len(keeps_of_four) - len(four) : len(keeps_of_four)]
                four = np.maximum.reduce([four, means[parts_of_four].max(axis=1), all_four])
    return chances_of_four[0] @ four if row.floor_die else opening @ five


def summas(rules):
    """For each count of upper rows played, 0 to the highest possible sum."""
    highest = np.cumsum([0] + [outcomes(row)[-1] for row in rules.rows if row.upper])
    return [np.arange(top + 1) for top in highest]


def with_snurr(sums):
    return np.array([summa + int(str(summa)[::-1]) for summa in sums])


def solo(rules):
    """The expected total."""
    upper, sums = rules.upper_rounds, summas(rules)
    lower = sum(turn(row, outcomes(row)[:, None] * 1.0)[0] for row in rules.rows[upper:])
    values = with_snurr(sums[upper]) + lower
    for played in reversed(range(upper)):
        row = rules.rows[played]
        values = turn(row, values[outcomes(row)[:, None] + sums[played]])
    return values[0]


def duel(rules):
    """The first player's chance."""
    upper, sums = rules.upper_rounds, summas(rules)
    reach = 1 + sum(np.ptp(outcomes(row)) for row in rules.rows[upper:]) + 60
    leads = np.arange(-reach, reach + 1)
    by_lead = (np.sign(leads) + 1) / 2
    for row in reversed(rules.rows[upper:]):
        scores = outcomes(row)[:, None]
        by_lead = -turn(row, -by_lead.take(leads - scores + reach, mode="clip"))
        by_lead = turn(row, by_lead.take(leads + scores + reach, mode="clip"))
    totals = with_snurr(sums[upper])
    table = by_lead.take(totals[:, None] - totals + reach, mode="clip")
    for played in reversed(range(upper)):
        row = rules.rows[played]
        after = outcomes(row)[:, None] + sums[played]
        # The second player's turn and then the first's: each sees the table from their own side.
        for _ in range(2):
            worth = (1 - table.T)[after]
            table = turn(row, worth.reshape(len(worth), -1)).reshape(worth.shape[1:])
    return table[0, 0]
