"""Totals and places."""

from dataclasses import dataclass

from engine.state import State


@dataclass(frozen=True)
class Standing:
    seat: int
    total: int
    place: int | None
    """Equal totals share a place (1, 1, 3). Someone who has left has none."""


def standings(state: State) -> list[Standing]:
    """Best first, and those who have left last."""
    totals = {seat: state.total(seat) for seat in state.order}
    ranked = sorted(state.playing, key=totals.__getitem__, reverse=not state.rules.lowest_wins)
    places: dict[int, int] = {}
    for position, seat in enumerate(ranked, 1):
        places.setdefault(totals[seat], position)
    return [Standing(seat, totals[seat], places[totals[seat]]) for seat in ranked] + [
        Standing(seat, totals[seat], None) for seat in state.order if state.seats[seat].left
    ]


def winners(state: State) -> list[int]:
    """The seats in first place; nobody until the game is over."""
    return [each.seat for each in standings(state) if each.place == 1] if state.finished else []
