"""A few true things worth saying about a finished game."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from engine.crazy.rows import SNURR, SUMMA
from engine.crazy.scoring import Verdict
from engine.crazy.turn import CrazyTurn
from engine.state import State


class Feat(Enum):
    LUCKIEST_SNURR = auto()
    BOLDEST_BID = auto()
    STRAIGHT = auto()
    BEST_ROUND = auto()
    BELOW_ZERO = auto()


@dataclass(frozen=True)
class Highlight:
    feat: Feat
    seats: tuple[int, ...]
    """Everyone who did equally well."""
    numbers: tuple[int, ...]


def highlights(state: State) -> list[Highlight]:
    best: dict[Feat, tuple[tuple[int, ...], Highlight]] = {}
    for seat in state.playing:
        for feat, merit, numbers in _feats(state, seat):
            rank = (merit, *numbers)
            if feat not in best or rank > best[feat][0]:
                best[feat] = rank, Highlight(feat, (seat,), numbers)
            elif rank == best[feat][0] and seat not in best[feat][1].seats:
                best[feat] = rank, Highlight(feat, (*best[feat][1].seats, seat), numbers)
    return [best[feat][1] for feat in Feat if feat in best]


def _feats(state: State, seat: int) -> Iterator[tuple[Feat, int, tuple[int, ...]]]:
    column = state.column(seat)
    if SNURR in column and column[SNURR] > column[SUMMA]:
        yield Feat.LUCKIEST_SNURR, column[SNURR] - column[SUMMA], (column[SUMMA], column[SNURR])
    for turn in state.seats[seat].turns:
        points = turn.points
        if not isinstance(turn, CrazyTurn):
            yield Feat.BEST_ROUND, -points if state.rules.lowest_wins else points, (points,)
            if points < 0 and not state.rules.lowest_wins:
                yield Feat.BELOW_ZERO, -points, (points,)
        elif turn.reckoning.verdict is Verdict.HIT:
            yield Feat.BOLDEST_BID, points, (points,)
        elif turn.reckoning.verdict is Verdict.STRAIGHT:
            yield Feat.STRAIGHT, points, turn.reckoning.terms
