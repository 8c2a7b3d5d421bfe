"""A few true things worth saying about a finished game."""

from dataclasses import dataclass
from enum import Enum

from engine.state import State


@dataclass(frozen=True)
class Highlight:
    feat: Enum
    seats: tuple[int, ...]
    """Everyone who did equally well."""
    numbers: tuple[int, ...]


def highlights(state: State) -> list[Highlight]:
    best: dict[Enum, tuple[tuple[int, ...], Highlight]] = {}
    for seat in state.playing:
        for feat, merit, numbers in state.rules.feats(state.seats[seat].turns):
            rank = (merit, *numbers)
            if feat not in best or rank > best[feat][0]:
                best[feat] = rank, Highlight(feat, (seat,), numbers)
            elif rank == best[feat][0] and seat not in best[feat][1].seats:
                best[feat] = rank, Highlight(feat, (*best[feat][1].seats, seat), numbers)
    return [best[feat][1] for feat in sorted(best, key=lambda feat: feat.value)]
