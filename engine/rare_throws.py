"""Finds the throws that are worth a celebration, and works out their chances."""

from collections import Counter
from enum import Enum, auto
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

from engine.dice import FACES, PLACES, Dice
from engine.rules import Turn


class Hand(Enum):
    FIVE_ALIKE = auto()
    STRAIGHT = auto()


class RareThrow(NamedTuple):
    hand: Hand
    throws: int
    """How many throws it took: 1 if all five dice were thrown at once."""
    chance: float
    """Of getting the hand within so many throws, for someone who tries for nothing else."""


def rare_throw(turn: Turn) -> RareThrow | None:
    """What is rare about the dice that a turn's latest throw has left on the table, if anything.

    A straight counts only at one throw. With rerolls it comes one time in four.
    """
    hand, latest = _hand(turn.dice), turn.throws[-1]
    if hand and len(latest.places_on_table) == len(PLACES):
        return RareThrow(hand, 1, chance_at_once(hand))
    all_count = len(turn.counted) == len(PLACES)
    if hand is Hand.FIVE_ALIKE and all_count and turn.loose:
        return RareThrow(hand, len(turn.throws), chance_of_five_alike(len(turn.throws)))
    return None


def _hand(dice: Dice) -> Hand | None:
    faces = set(dice)
    if len(faces) == 1:
        return Hand.FIVE_ALIKE
    is_straight = len(faces) == len(PLACES) == max(faces) - min(faces) + 1
    return Hand.STRAIGHT if is_straight else None


@cache
def chance_at_once(hand: Hand) -> float:
    """The chance that one throw of five dice is this hand."""
    throws = _throws_of(len(PLACES))
    return sum(ways for dice, ways in throws.items() if _hand(dice) is hand) / throws.total()


@cache
def chance_of_five_alike(throws: int, kept: int = 0) -> float:
    """The chance within so many throws, if the commonest face is kept after each."""
    if kept == len(PLACES) or not throws:
        return float(kept == len(PLACES))
    outcomes = _most_alike(kept)
    ways = sum(count * chance_of_five_alike(throws - 1, alike) for alike, count in outcomes.items())
    return ways / outcomes.total()


@cache
def _most_alike(kept: int) -> Counter[int]:
    """Counts the throws beside `kept` like dice by how many dice are then alike."""
    outcomes: Counter[int] = Counter()
    for rest, ways in _throws_of(len(PLACES) - kept).items():
        hand = (FACES[0],) * kept + rest
        outcomes[max(map(hand.count, FACES))] += ways
    return outcomes


@cache
def _throws_of(count: int) -> Counter[Dice]:
    """Each throw of so many dice, sorted, with the number of orders in which it can fall."""
    return Counter(
        {
            dice: factorial(count) // prod(factorial(dice.count(face)) for face in FACES)
            for dice in combinations_with_replacement(FACES, count)
        }
    )
