"""How dice become points. Each function gives its reasoning as data, for the window to word."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from engine.dice import Dice, underside


class Verdict(Enum):
    """Why a row scored what it did."""

    SUM = auto()
    MATCHING = auto()
    ALL_BUT = auto()
    TOO_FEW = auto()
    AVOIDED = auto()
    SPOILED = auto()
    AT_MOST = auto()
    OVER = auto()
    UNDERSIDES = auto()
    BID = auto()
    HIT = auto()
    MISSED = auto()
    STRAIGHT = auto()
    NO_STRAIGHT = auto()
    BEST_THROW = auto()
    COLUMN = auto()
    REVERSED = auto()


ADDED_UP = {
    Verdict.SUM, Verdict.MATCHING, Verdict.ALL_BUT, Verdict.UNDERSIDES,
    Verdict.AT_MOST, Verdict.OVER, Verdict.HIT, Verdict.MISSED,
}  # fmt: skip
"""The verdicts that follow from a sum of dice."""


class ExplainedScore(NamedTuple):
    """A score, with the reasoning behind it."""

    points: int
    verdict: Verdict
    terms: tuple[int, ...] = ()
    """The numbers that were looked at; for most verdicts, added up."""
    target: int = 0
    """The face, limit or bid that the verdict is about."""
    factor: int = 1

    @property
    def total(self) -> int:
        return sum(self.terms)

    @property
    def gap(self) -> int:
        """How far the dice are from a bid."""
        return abs(self.total - self.target)


Scoring = Callable[[Dice], ExplainedScore]


def sum_of_all(factor: int = 1) -> Scoring:
    return lambda dice: ExplainedScore(factor * sum(dice), Verdict.SUM, dice, factor=factor)


def sum_of(face: int, least: int = 0, factor: int = 1) -> Scoring:
    """Scores the dice that show `face`, if there are at least `least` of them."""

    def score(dice: Dice) -> ExplainedScore:
        matching = (face,) * dice.count(face)
        if len(matching) < least:
            return ExplainedScore(0, Verdict.TOO_FEW, matching, face)
        return ExplainedScore(factor * sum(matching), Verdict.MATCHING, matching, face, factor)

    return score


def all_but(face: int) -> Scoring:
    """Scores every die that does not show `face`."""

    def score(dice: Dice) -> ExplainedScore:
        others = tuple(die for die in dice if die != face)
        return ExplainedScore(sum(others), Verdict.ALL_BUT, others, face)

    return score


def spoiled_by(face: int, dice: Dice = ()) -> ExplainedScore:
    """No points. The terms are those of `dice` that show the face."""
    return ExplainedScore(0, Verdict.SPOILED, (face,) * dice.count(face), face)


def without(face: int, points: int) -> Scoring:
    """Scores `points` if no die shows `face`."""
    avoided = ExplainedScore(points, Verdict.AVOIDED, target=face)
    return lambda dice: spoiled_by(face, dice) if face in dice else avoided


def against_limit(limit: int, at_most: int, over: int) -> Scoring:
    """Scores `at_most` for a sum up to `limit`, and `over` for a higher one."""

    def score(dice: Dice) -> ExplainedScore:
        if sum(dice) <= limit:
            return ExplainedScore(at_most, Verdict.AT_MOST, dice, limit)
        return ExplainedScore(over, Verdict.OVER, dice, limit)

    return score


def undersides(dice: Dice) -> ExplainedScore:
    hidden = tuple(map(underside, dice))
    return ExplainedScore(sum(hidden), Verdict.UNDERSIDES, hidden)


def straights(points: dict[Dice, int]) -> Scoring:
    """Scores the runs that `points` lists, in any order."""

    def score(dice: Dice) -> ExplainedScore:
        run = tuple(sorted(dice))
        verdict = Verdict.STRAIGHT if run in points else Verdict.NO_STRAIGHT
        return ExplainedScore(points.get(run, 0), verdict, run)

    return score


def against_bid(bid: int, dice: Dice) -> ExplainedScore:
    """Scores the bid if the sum is just that, and otherwise takes it away."""
    if sum(dice) == bid:
        return ExplainedScore(bid, Verdict.HIT, dice, bid)
    return ExplainedScore(-bid, Verdict.MISSED, dice, bid)


def reversed_digits(number: int) -> int:
    """The Snurr of a Summa: 89 gives 98."""
    return int(str(number)[::-1])
