"""Why one choice was better than another, in terms that a child can check."""

from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from engine.crazy.moves import Bid
from engine.crazy.scoring import reversed_digits
from engine.crazy.solver import solo
from engine.crazy.solver.plan import Plan
from engine.crazy.solver.schedule import Schedule
from engine.crazy.turn import CrazyTurn
from engine.moves import Score
from engine.odds.choices import Choice

OFTEN_NOTHING = 0.3
"""On a row that scores nothing this often, the chance of any points says more than the mean."""
LEAST_POINTS = 0.5
LEAST_CHANCE = 0.03
LEAST_STEERING = 3
"""Smaller differences than these are not worth telling. Steering is the hardest to follow."""


class Gives(Enum):
    """What a choice leads to. The names in backquotes are fields of `Prospect`."""

    POINTS = auto()
    """`number` points, for certain."""
    MEAN = auto()
    """About `number` points."""
    PRIZE = auto()
    """`number` points, with `chance`."""
    ANY_POINTS = auto()
    """More than nothing, with `chance`."""
    HIT = auto()
    """The bid `number`, with `chance`."""
    BID = auto()
    """The same, for a bid that is yet to be made: its size matters too."""
    SUMMA = auto()
    """The Summa `number`, with `chance`."""
    TOGETHER = auto()
    """Summa and Snurr that make about `number`."""


class Prospect(NamedTuple):
    """What a choice leads to, with best play after it."""

    gives: Gives
    number: int = 0
    chance: float = 1.0

    @property
    def snurr(self) -> int:
        return reversed_digits(self.number)


Reason = tuple[Prospect, Prospect]
"""The worse choice's prospect, and the better one's."""
Pair = tuple[Choice, Choice]


def reason(
    schedule: Schedule, played: int, total: int, turn: CrazyTurn, pair: Pair
) -> Reason | None:
    """Why the second choice of `pair` beats the first. None if the difference is too fine."""
    plan = solo.plan(schedule, played, total)[0]
    if played >= schedule.turns_to_snurr:
        return _reason_in_points(plan, turn, pair)
    is_last_before_snurr = played + 1 == schedule.turns_to_snurr
    after_snurr = float(solo.expected(schedule, schedule.turns_to_snurr, np.zeros(1, np.intp))[0])
    worse, better = (plan.options(turn)[choice] - after_snurr for choice in pair)
    together = Prospect(Gives.TOGETHER, round(worse)), Prospect(Gives.TOGETHER, round(better))
    if better - worse < LEAST_STEERING:
        return None if is_last_before_snurr else _reason_in_points(plan, turn, pair)
    if not is_last_before_snurr:
        return _reason_in_points(plan, turn, pair) or together
    odds = [plan.odds(turn, choice) for choice in pair]
    # The Summa to name is the one whose better chance does most to lift the mean.
    lift = (schedule.next_totals(played, np.array([total]))[:, 0] - worse) * (odds[1] - odds[0])
    aim = int(np.where(odds[1] > odds[0], lift, -np.inf).argmax())
    missed, aimed = (
        Prospect(Gives.SUMMA, total + int(plan.outcomes[aim]), float(each[aim])) for each in odds
    )
    if isinstance(pair[0], Score):
        return Prospect(Gives.SUMMA, total + turn.points), aimed
    if isinstance(pair[1], Score) or missed.chance == 0:
        return together[0], aimed
    return missed, aimed


def _reason_in_points(plan: Plan, turn: CrazyTurn, pair: Pair) -> Reason | None:
    """Compares the two choices by this row's own points."""
    outcomes, odds = plan.outcomes, [plan.odds(turn, choice) for choice in pair]
    means = [float((outcomes * each).sum()) for each in odds]
    chances = [float(each[1:].sum()) for each in odds]
    if means[1] - means[0] < LEAST_POINTS:
        return None
    clearly_safer = chances[1] >= chances[0] + LEAST_CHANCE
    often_nothing = outcomes[0] == 0 and chances[1] <= 1 - OFTEN_NOTHING
    number = 0
    if turn.row.bid_row:
        gives, number = Gives.HIT, turn.bid or 0
    elif len(outcomes) == 2:
        gives, number = Gives.PRIZE, int(outcomes[1])
    elif often_nothing and clearly_safer:
        gives = Gives.ANY_POINTS
    elif round(means[0]) < round(means[1]):
        gives = Gives.MEAN
    else:
        return None

    def prospect(choice: Choice, mean: float, chance: float) -> Prospect:
        if isinstance(choice, Score):
            return Prospect(Gives.POINTS, turn.points)
        if isinstance(choice, Bid):
            return Prospect(Gives.BID, choice.amount, chance)
        if gives is Gives.MEAN:
            return Prospect(gives, round(mean))
        return Prospect(gives, number, chance)

    worse, better = map(prospect, pair, means, chances)
    return worse, better
