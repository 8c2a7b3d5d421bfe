"""A game looked back on: what was to be expected, what the dice gave and what choices cost."""

from collections import defaultdict
from dataclasses import dataclass
from math import ceil

from engine.crazy.rows import Stunt
from engine.crazy.turn import CrazyTurn
from engine.moves import Aside, Bid, Move, Score, Throw
from engine.pluss.turn import PlussTurn
from engine.record import Record
from engine.solver import outlook, pluss, winning
from engine.solver.choices import Choice, Reroll, best_of
from engine.state import State, Turn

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
class Moment:
    round: int
    """Of the turn that was just scored; 0 at the start too."""
    chances: dict[int, float]
    """By seat. Someone who has yet to join is missing."""


@dataclass(frozen=True)
class Review:
    end: State
    accounts: dict[int, Account]
    """By seat."""
    moments: tuple[Moment, ...]
    estimated: bool
    """Some of the win chances are estimates."""


def review(record: Record) -> Review:
    start, end = record.start(), record.replay()
    turns = sum(len(seat.turns) for seat in end.seats)
    stride = max(1, ceil(turns * len(end.seats) / MOST_CHANCES))
    losses: defaultdict[int, list[Loss]] = defaultdict(list)
    moments = [Moment(0, winning.win_chances(start))]
    estimated, scored = winning.is_estimate(start), 0
    for before, move, after in record.steps():
        written = end.seats[before.seat].turns[before.round : before.round + 1]
        if written and _is_judged(written[0]) and (loss := _loss(before, move)):
            losses[before.seat].append(loss)
        if isinstance(move, Score):
            scored += 1
            if scored % stride == 0 or scored == turns:
                # The last moment takes in what followed the last score, such as someone leaving.
                state = end if scored == turns else after
                moments.append(Moment(before.round, winning.win_chances(state)))
                estimated |= winning.is_estimate(state)
    accounts = {
        number: Account(
            number,
            outlook.tally(end, number),
            outlook.mean_total(end.rules, len(seat.turns)),
            tuple(losses[number]),
            sum(not _is_judged(turn) for turn in seat.turns),
        )
        for number, seat in enumerate(end.seats)
    }
    return Review(end, accounts, tuple(moments), estimated)


def _is_judged(turn: Turn) -> bool:
    return not (isinstance(turn, CrazyTurn) and (turn.final or turn.row.stunt is Stunt.BLINDFOLD))


def _loss(state: State, move: Move) -> Loss | None:
    turn = state.turn
    if isinstance(turn, PlussTurn) and isinstance(move, Aside):
        gains, better = pluss.gains(turn), outlook.best(state)
        picked = Aside(tuple(sorted(move.places)))
        points = gains[better] - gains[picked]
        return Loss(state.round, turn, picked, better, points) if points else None
    if isinstance(turn, CrazyTurn) and isinstance(move, Bid | Score):
        return _crazy_loss(state, turn, move)
    if isinstance(turn, CrazyTurn) and isinstance(move, Throw) and turn.may_keep:
        return _crazy_loss(state, turn, Reroll(move.places))
    return None


def _crazy_loss(state: State, turn: CrazyTurn, chosen: Choice) -> Loss | None:
    totals = outlook.options(state)
    best = best_of(totals)
    if chosen in best:
        return None
    better, for_the_win = best[0], False
    if winning.is_duel(state):
        chances = winning.duel_options(state)
        better = best_of({choice: chances[choice] for choice in best})[0]
        for_the_win = chances[chosen] > chances[better] + LEAST_GAIN
    return Loss(state.round, turn, chosen, better, totals[better] - totals[chosen], for_the_win)
