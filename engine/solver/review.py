"""A game looked back on: what was to be expected, what the dice gave and what choices cost."""

from collections import defaultdict
from dataclasses import dataclass
from math import ceil

from engine.moves import Aside, Bid, Move, Score, Throw
from engine.odds.choices import Choice, Reroll, best_of
from engine.odds.solver import Solver
from engine.record import Record
from engine.rules import Turn
from engine.solver import winning
from engine.solver.games import solver_for
from engine.state import State

LEAST_GAIN = 1e-13
"""Any rise in the win chance excuses a choice, so long as it is more than rounding."""
MOST_CHANCES = 15_000
"""Win chances for each player after each turn, up to this many; then after fewer turns."""


@dataclass(frozen=True)
class Loss:
    """A choice that made the expected total worse."""

    round: int
    turn: Turn
    """As it stood when the choice was made."""
    chosen: Choice
    better: Choice
    points: float
    """What it took off the expected total: negative where lowest wins."""
    for_the_win: bool = False
    """It raised a duel's win chance, so it was no mistake."""


@dataclass(frozen=True)
class Account:
    """total = expectation + luck − lost, over the turns that the player has scored."""

    seat: int
    total: int
    expectation: float
    losses: tuple[Loss, ...]
    unjudged_turns: int
    """Played blindfold, or typed in as final dice. Whatever happened there counts as luck."""

    @property
    def lost(self) -> float:
        return sum(loss.points for loss in self.losses)

    @property
    def luck(self) -> float:
        return self.total - self.expectation + self.lost

    @property
    def spent_to_win(self) -> float:
        return sum(loss.points for loss in self.losses if loss.for_the_win)

    @property
    def mistakes(self) -> list[Loss]:
        """The costliest first."""
        mistakes = (loss for loss in self.losses if not loss.for_the_win)
        return sorted(mistakes, key=lambda loss: -abs(loss.points))

    def rounded(self) -> tuple[float, float, float]:
        """Expectation, luck and lost to a tenth, in such a way that they still add up."""
        expectation, lost = round(10 * self.expectation), round(10 * self.lost)
        return expectation / 10, (10 * self.total - expectation + lost) / 10, lost / 10


@dataclass(frozen=True)
class WinChances:
    round: int
    """Of the turn that was just scored; 0 at the start too."""
    chances: dict[int, float]
    """By seat. Someone who has yet to join is missing."""


@dataclass(frozen=True)
class Review:
    end: State
    accounts: dict[int, Account]
    """By seat."""
    moments: tuple[WinChances, ...]
    estimated: bool
    """Some of the win chances are estimates."""


def review(record: Record) -> Review:
    start, end, solver = record.start(), record.replay(), solver_for(record.rules)
    turns = sum(len(seat.turns) for seat in end.seats)
    stride = max(1, ceil(turns * len(end.seats) / MOST_CHANCES))
    losses: defaultdict[int, list[Loss]] = defaultdict(list)
    moments = [WinChances(0, winning.win_chances(start))]
    estimated, scored = winning.is_estimate(start), 0
    for before, move, after in record.steps():
        written = end.seats[before.seat].turns[before.round : before.round + 1]
        if written and solver.judges(written[0]) and (loss := _loss(solver, before, move)):
            losses[before.seat].append(loss)
        if isinstance(move, Score):
            scored += 1
            if scored % stride == 0 or scored == turns:
                # The last moment takes in what followed the last score, such as someone leaving.
                state = end if scored == turns else after
                moments.append(WinChances(before.round, winning.win_chances(state)))
                estimated |= winning.is_estimate(state)
    accounts = {
        number: Account(
            number,
            end.scored_total(number),
            solver.mean_total(len(seat.turns)),
            tuple(losses[number]),
            sum(not solver.judges(turn) for turn in seat.turns),
        )
        for number, seat in enumerate(end.seats)
    }
    return Review(end, accounts, tuple(moments), estimated)


def _chosen(turn: Turn, move: Move) -> Choice | None:
    """The choice that `move` carried out, if there was one to make."""
    if isinstance(move, Aside):
        return Aside(tuple(sorted(move.places)))
    if isinstance(move, Throw) and turn.may_keep:
        return Reroll(move.places)
    return move if isinstance(move, Bid | Score) else None


def _loss(solver: Solver, state: State, move: Move) -> Loss | None:
    if not (state.turn and (chosen := _chosen(state.turn, move))):
        return None
    totals, sign = solver.options(state), -1 if state.rules.lowest_wins else 1
    best = best_of({choice: sign * total for choice, total in totals.items()})
    if chosen in best:
        return None
    better, for_the_win = best[0], False
    if winning.is_duel(state):
        chances = solver.duel_options(state)
        better = best_of({choice: chances[choice] for choice in best})[0]
        for_the_win = chances[chosen] > chances[better] + LEAST_GAIN
    # Rounded, so that a whole number of points comes out whole.
    points = round(totals[better] - totals[chosen], 10)
    return Loss(state.round, state.turn, chosen, better, points, for_the_win)
