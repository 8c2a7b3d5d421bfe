"""The coach's advice, as data for the window to word. It always plays for expected points."""

from dataclasses import dataclass, replace
from enum import Enum, auto

import numpy as np

from engine.crazy.moves import Bid
from engine.crazy.rows import Stunt
from engine.crazy.solver.plan import plan_for_points
from engine.crazy.solver.reasons import OFTEN_NOTHING
from engine.crazy.solver.solver import CrazySolver
from engine.crazy.turn import CrazyTurn
from engine.dice import PLACES, Dice
from engine.odds.choices import Choice, Reroll, best_of
from engine.odds.lattice import Floats, Ints
from engine.state import State


class Why(Enum):
    """The reason that the coach gives. The names in backquotes are fields of `Advice`."""

    HIT = auto()
    """The bid `target` is hit with `chance`."""
    PRIZE = auto()
    """The row's top score, `target`, comes with `chance`."""
    ANY_POINTS = auto()
    """The row scores more than nothing with `chance`."""
    MEAN = auto()
    """The row scores `mean` on average."""
    TOP_SCORE = auto()
    """Stop: `target` is the most that the row gives."""
    ENOUGH = auto()
    """Stop: a reroll does no better than `target` on average."""
    SNURR = auto()
    """Give up points for the Summa `target`, which comes with `chance`."""
    STEER = auto()
    """Give up points for a better Snurr some rows later."""


@dataclass(frozen=True)
class Advice:
    choice: Choice
    why: Why
    places: tuple[int, ...] = ()
    """The dice to light up, and keep on the table."""
    faces: Dice = ()
    """What those dice show, ascending."""
    pick_up: bool = False
    """The floor die is among those to throw."""
    target: int = 0
    chance: float = 1.0
    mean: float = 0.0

    @property
    def bid(self) -> int | None:
        return self.choice.amount if isinstance(self.choice, Bid) else None


def advise(state: State) -> Advice | None:
    """The best choice for the current player, with one reason for it.

    None under the blindfold, while an answer is owed, and when there is nothing to choose.
    """
    turn = state.turn
    if not isinstance(turn, CrazyTurn) or state.question:
        return None
    has_a_choice = (turn.needs_bid or turn.may_keep) and not turn.spoiled
    if not has_a_choice or turn.row.stunt is Stunt.BLINDFOLD:
        return None
    plan = CrazySolver(state.rules).plan(state)
    choice = plan.best(turn)
    if isinstance(choice, Bid):
        return Advice(choice, Why.HIT, target=choice.amount, chance=_hit_chance(turn, choice))
    thrown = choice.places if isinstance(choice, Reroll) else ()
    kept = tuple(place for place in PLACES if place not in thrown and place != turn.floor)
    advice = Advice(choice, Why.MEAN, kept, _faces(turn.dice, kept), pick_up=turn.floor in thrown)
    gives_up_points = choice not in best_of(plan_for_points(turn.row).options(turn))
    if gives_up_points:
        return _advice_for_snurr(advice, state, plan.outcomes, plan.odds(turn))
    if not thrown:
        top = turn.bid or plan.outcomes[-1]
        return replace(
            advice, why=Why.TOP_SCORE if turn.points == top else Why.ENOUGH, target=turn.points
        )
    return _advice_for_points(advice, turn, plan.outcomes, plan.odds(turn))


def bid_chances(state: State) -> dict[int, float]:
    """The chance of hitting each bid with best play. Empty unless a bid is due."""
    turn = state.turn
    if not (isinstance(turn, CrazyTurn) and turn.needs_bid):
        return {}
    bids = plan_for_points(turn.row).options(turn)
    return {bid.amount: _hit_chance(turn, bid) for bid in bids if isinstance(bid, Bid)}


def _hit_chance(turn: CrazyTurn, bid: Bid) -> float:
    """The chance of hitting a bid, which is the highest of its outcomes."""
    odds = plan_for_points(turn.row).odds(turn, bid)
    return float(odds[odds > 0][-1])


def _faces(dice: Dice, places: tuple[int, ...]) -> Dice:
    return tuple(sorted(dice[place] for place in places))


def _advice_for_points(advice: Advice, turn: CrazyTurn, outcomes: Ints, odds: Floats) -> Advice:
    if turn.bid is not None:
        return replace(advice, why=Why.HIT, target=turn.bid, chance=float(odds[1:].sum()))
    if len(outcomes) == 2:
        return replace(advice, why=Why.PRIZE, target=int(outcomes[1]), chance=float(odds[1]))
    if outcomes[0] == 0 and odds[0] >= OFTEN_NOTHING:
        return replace(advice, why=Why.ANY_POINTS, chance=float(odds[1:].sum()))
    return replace(advice, mean=float((outcomes * odds).sum()))


def _advice_for_snurr(advice: Advice, state: State, outcomes: Ints, odds: Floats) -> Advice:
    schedule, total = CrazySolver(state.rules).schedule(state), state.scored_total(state.seat)
    if state.round + 1 < schedule.turns_to_snurr:
        return replace(advice, why=Why.STEER)
    # The Summa to name is the one that does most to lift the mean.
    totals = schedule.next_totals(state.round, np.array([total]))[:, 0]
    lift = (totals - (totals * odds).sum()) * odds
    aim = int(np.where(odds > 0, lift, -np.inf).argmax())
    return replace(
        advice, why=Why.SNURR, target=total + int(outcomes[aim]), chance=float(odds[aim])
    )
