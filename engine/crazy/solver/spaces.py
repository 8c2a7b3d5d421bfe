"""A Crazy row as numbered positions (how the dice lie) and actions (what to throw from there).

Only the fields of a `Row` and its `score_of` are read, so a new row needs nothing here.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import combinations

import numpy as np

from engine.crazy.rows import BIDS, Row
from engine.crazy.turn import CrazyTurn
from engine.dice import PLACES
from engine.odds import lattice
from engine.odds.choices import Reroll, Roll
from engine.odds.lattice import HANDS, LINES, Floats, Ints

ALL_DICE = len(PLACES)


class TurnSpace(ABC):
    """All the positions and actions of a turn on one row."""

    first_throw: Floats
    """The chance of each position after the first throw."""

    def __init__(self, row: Row) -> None:
        self.row = row
        self.bids: tuple[int | None, ...] = tuple(BIDS) if row.bid_row else (None,)
        points = self._points()
        # A bid is written on a row of its own, and counts whatever the dice do.
        points += np.array([bid or 0 for bid in self.bids])[:, None]
        self.outcomes: Ints = lattice.distinct(points)
        """All that the turn can add to a column, ascending."""
        self.outcome_at: Ints = self.outcomes.searchsorted(points)
        """For each bid and position, which of `outcomes` it scores."""

    @abstractmethod
    def _points(self) -> Ints:
        """What the dice score, for each bid and position."""

    @property
    @abstractmethod
    def actions(self) -> Ints:
        """For each position its actions, the ones that throw fewest dice first."""

    @abstractmethod
    def expect(self, positions: Floats) -> Floats:
        """The value of each action, from the values of the positions that it leads to."""

    @abstractmethod
    def best(self, actions: Floats) -> Floats:
        """The value of each position's best action."""

    @abstractmethod
    def position(self, turn: CrazyTurn) -> int:
        """The number of the position that `turn` is in."""

    @abstractmethod
    def throws(self, turn: CrazyTurn) -> Iterator[tuple[Roll | Reroll, int]]:
        """Every way to throw again, with its action."""

    @abstractmethod
    def throw(self, turn: CrazyTurn, action: int) -> Roll | Reroll:
        """The choice that carries `action` out with the dice of `turn`."""


class KeepAndReroll(TurnSpace):
    """The usual turn: keep some dice and throw the others.

    Positions are the hands of five, then the hands of four beside a floor die, then "spoiled".
    Actions are the keeps that lead to five dice, then those that lead to four, then "spoiled".
    """

    def __init__(self, row: Row) -> None:
        self._sizes = (ALL_DICE, ALL_DICE - 1) if row.floor_die else (ALL_DICE,)
        self._hands = [hand for size in self._sizes for hand in HANDS[size]]
        self._positions = {hand: position for position, hand in enumerate(self._hands)}
        self._spoiled_action = sum(LINES[size].start for size in self._sizes)
        first = lattice.hand_chances(self._sizes[-1])
        self.first_throw = np.zeros(len(self._hands) + 1)
        self.first_throw[-1 - len(first) : -1] = first
        super().__init__(row)

    def _points(self) -> Ints:
        row = self.row
        # A bid is a bid on the sum, so one hand speaks for all that add up alike.
        kinds = [sum(hand) for hand in self._hands] if row.bid_row else range(len(self._hands))
        samples = dict(sorted(zip(kinds, self._hands, strict=True)))
        points = [
            [row.score_of(hand, bid).points for hand in samples.values()] for bid in self.bids
        ]
        # Without a spoiler the last position is never reached, and must add no outcome.
        spoiled = [row.score_of(self._hands[0], bid, bool(row.spoiler)).points for bid in self.bids]
        return np.column_stack(
            [np.array(points)[:, np.searchsorted(list(samples), kinds)], spoiled]
        )

    @cached_property
    def actions(self) -> Ints:
        blocks = [lattice.parts(ALL_DICE)[:, 1:]]
        if self.row.floor_die:
            picked_up = lattice.parts(ALL_DICE - 1)
            left_on_floor = picked_up[:, 1:] + LINES[ALL_DICE].start
            if self.row.floor_die_stays:
                # It cannot be picked up. Repeats fill the line to the width of the others.
                picked_up = np.hstack([left_on_floor, left_on_floor[:, :1]])
            blocks.append(np.hstack([picked_up, left_on_floor]))
        blocks.append(np.full((1, blocks[0].shape[1]), self._spoiled_action))
        return np.vstack(blocks)

    def expect(self, positions: Floats) -> Floats:
        hands = positions[: len(HANDS[ALL_DICE])], positions[len(HANDS[ALL_DICE]) : -1]
        means = [
            lattice.average(block, size, self.row.spoiler, positions[-1])
            for size, block in zip(self._sizes, hands, strict=False)
        ]
        return np.concatenate([*means, positions[-1:]])

    def best(self, actions: Floats) -> Floats:
        blocks = [lattice.best_part(actions, ALL_DICE)]
        if self.row.floor_die:
            four = lattice.best_part(actions[LINES[ALL_DICE].start :], ALL_DICE - 1)
            if not self.row.floor_die_stays:
                with_others = lattice.best_part(actions, ALL_DICE - 1)
                four = np.maximum.reduce([four, with_others, actions[LINES[ALL_DICE - 1]]])
            blocks.append(four)
        return np.concatenate([*blocks, actions[-1:]])

    def position(self, turn: CrazyTurn) -> int:
        return len(self._hands) if turn.spoiled else self._positions[tuple(sorted(turn.on_table))]

    def throws(self, turn: CrazyTurn) -> Iterator[tuple[Roll | Reroll, int]]:
        for reroll, kept, floor_stays in _rerolls(turn.throwable, turn.floor):
            line = lattice.line_of(tuple([turn.dice[place] for place in kept]))
            action = line + LINES[ALL_DICE].start if floor_stays else line
            yield reroll, self._spoiled_action if turn.spoiled else action

    def throw(self, turn: CrazyTurn, action: int) -> Roll | Reroll:
        if turn.spoiled:
            return Reroll(turn.throwable)
        floor_stays, line = divmod(action, LINES[ALL_DICE].start)
        to_keep, places = list(lattice.KEEPS[line]), []
        for place, face in enumerate(turn.dice):
            if place != turn.floor and face in to_keep:
                to_keep.remove(face)
            elif place != turn.floor or not floor_stays:
                places.append(place)
        return Reroll(tuple(places))


@cache
def _rerolls(
    throwable: tuple[int, ...], floor: int | None
) -> list[tuple[Reroll, tuple[int, ...], bool]]:
    """Each reroll, the places that it keeps on the table, and whether a die stays on the floor."""
    return [
        (
            Reroll(places),
            tuple(place for place in PLACES if place not in places and place != floor),
            floor is not None and floor not in places,
        )
        for count in range(1, len(throwable) + 1)
        for places in combinations(throwable, count)
    ]


class BestThrow(TurnSpace):
    """Every throw is of all five dice. A position, and its one action, is the best score so far."""

    def __init__(self, row: Row) -> None:
        points = [row.score_of(hand).points for hand in HANDS[ALL_DICE]]
        self._scores = sorted(set(points))
        ranks = np.searchsorted(self._scores, points)
        self.first_throw = np.bincount(ranks, lattice.hand_chances(ALL_DICE)).astype(float)
        improves = np.triu(np.tile(self.first_throw, (len(self._scores), 1)), 1)
        self._leads_to = improves + np.diag(self.first_throw.cumsum())
        super().__init__(row)

    def _points(self) -> Ints:
        return np.array([self._scores])

    @property
    def actions(self) -> Ints:
        return np.arange(len(self._scores))[:, None]

    def expect(self, positions: Floats) -> Floats:
        means: Floats = np.einsum("ap,pn->an", self._leads_to, positions)
        return means

    def best(self, actions: Floats) -> Floats:
        return actions

    def position(self, turn: CrazyTurn) -> int:
        return self._scores.index(turn.points)

    def throws(self, turn: CrazyTurn) -> Iterator[tuple[Roll | Reroll, int]]:
        yield Roll(), self.position(turn)

    def throw(self, turn: CrazyTurn, action: int) -> Roll | Reroll:
        return Roll()


@cache
def space_of(row: Row) -> TurnSpace:
    return BestThrow(row) if row.best_throw else KeepAndReroll(row)
