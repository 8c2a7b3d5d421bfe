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
"""The most win chances to work out. A larger game gets them after only some of its turns."""


@dataclass(frozen=True)
class WinChances:
    round: int
    """The round of the turn that was just scored; 0 at the start too."""
    chances: dict[int, float]
    """By seat. Someone who has yet to join is missing."""


@dataclass(frozen=True)
class Review:
    end: State
    players: dict[int, PlayerReview]
    """By seat."""
    moments: tuple[WinChances, ...]
    """The win chances at the start, and after each turn."""
    estimated: bool
    """Some of the win chances are estimates."""


def review(record: Record, progress: Progress = unwatched, end: State | None = None) -> Review:
    """Reviews every player's game. Pass the last state as `end`, if known, to save a replay."""
    start, end, solver = record.start(), end or record.replay(), solver_for(record.rules)
    turns = sum(len(seat.turns) for seat in end.seats)
    stride = max(1, ceil(turns * len(end.seats) / MOST_CHANCES))
    players = _reviews_from_sheet(solver, end)
    moments = [WinChances(0, winning.win_chances(start))]
    estimated, scored = winning.is_estimate(start), 0
    for before, move, after in record.steps(progress):
        scored_turns = end.seats[before.seat].turns
        is_scored = before.round < len(scored_turns)
        if is_scored and solver.can_review(scored_turns[before.round]):
            players[before.seat].add_move(solver, before, move, after)
        if isinstance(move, Score):
            scored += 1
            if scored % stride == 0 or scored == turns:
                # The last moment takes in what followed the last score, such as someone leaving.
                state = end if scored == turns else after
                moments.append(WinChances(before.round, winning.win_chances(state)))
                estimated |= winning.is_estimate(state)
    return Review(end, players, tuple(moments), estimated)


def _reviews_from_sheet(solver: Solver, end: State) -> dict[int, PlayerReview]:
    """Starts each player's review with what the score sheet alone can tell."""
    rules, sign = end.rules, end.rules.sign
    means = [solver.round_scores(round_).mean for round_ in range(rules.rounds)]
    return {
        number: PlayerReview(
            number,
            end.scored_total(number),
            solver.mean_total(len(seat.turns)),
            unjudged_turns=sum(not solver.can_review(turn) for turn in seat.turns),
            good_turns=sum(
                sign * rules.total(rules.column([turn])) > sign * mean
                for turn, mean in zip(seat.turns, means, strict=False)
            ),
        )
        for number, seat in enumerate(end.seats)
    }
