"""A game looked back on: what was to be expected, what the dice gave and what choices cost."""

from dataclasses import dataclass
from math import ceil

from engine.moves import Score
from engine.odds.solver import Solver
from engine.progress import Progress, unwatched
from engine.record import Record
from engine.solver import winning
from engine.solver.games import solver_for
from engine.solver.player_review import PlayerReview
from engine.state import State

MOST_CHANCES = 15_000
"""Win chances for each player after each turn, up to this many; then after fewer turns."""


@dataclass(frozen=True)
class WinChances:
    round: int
    """Of the turn that was just scored; 0 at the start too."""
    chances: dict[int, float]
    """By seat. Someone who has yet to join is missing."""


@dataclass(frozen=True)
class Review:
    end: State
    accounts: dict[int, PlayerReview]
    """By seat."""
    moments: tuple[WinChances, ...]
    estimated: bool
    """Some of the win chances are estimates."""


def review(record: Record, progress: Progress = unwatched, end: State | None = None) -> Review:
    """Given the state at the record's end, it replays once instead of twice."""
    start, end, solver = record.start(), end or record.replay(), solver_for(record.rules)
    turns = sum(len(seat.turns) for seat in end.seats)
    stride = max(1, ceil(turns * len(end.seats) / MOST_CHANCES))
    accounts = _opened(solver, end)
    moments = [WinChances(0, winning.win_chances(start))]
    estimated, scored = winning.is_estimate(start), 0
    for before, move, after in record.steps(progress):
        written = end.seats[before.seat].turns[before.round : before.round + 1]
        if written and solver.judges(written[0]):
            accounts[before.seat].enter(solver, before, move, after)
        if isinstance(move, Score):
            scored += 1
            if scored % stride == 0 or scored == turns:
                # The last moment takes in what followed the last score, such as someone leaving.
                state = end if scored == turns else after
                moments.append(WinChances(before.round, winning.win_chances(state)))
                estimated |= winning.is_estimate(state)
    return Review(end, accounts, tuple(moments), estimated)


def _opened(solver: Solver, end: State) -> dict[int, PlayerReview]:
    """With all that the finished sheet tells."""
    rules, sign = end.rules, -1 if end.rules.lowest_wins else 1
    means = [solver.round_scores(round_).mean for round_ in range(rules.rounds)]
    return {
        number: PlayerReview(
            number,
            end.scored_total(number),
            solver.mean_total(len(seat.turns)),
            unjudged_turns=sum(not solver.judges(turn) for turn in seat.turns),
            good_turns=sum(
                sign * rules.total(rules.column([turn])) > sign * mean
                for turn, mean in zip(seat.turns, means, strict=False)
            ),
        )
        for number, seat in enumerate(end.seats)
    }
