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


def total_after(state: State, seat: int, rounds: int) -> int:
    return state.rules.total(state.rules.column(state.seats[seat].turns[:rounds]))


def leader_after(state: State, rounds: int) -> int | None:
    """Who was alone in front after so many rounds, if anyone was."""
    totals = {seat: total_after(state, seat, rounds) for seat in state.playing}
    best = (min if state.rules.lowest_wins else max)(totals.values())
    first, *level = (seat for seat in totals if totals[seat] == best)
    return None if level else first


def new_leader(state: State) -> int | None:
    """Who has taken the lead from another, if a round has just ended. In the middle of one,
    whoever played last would seem to."""
    played, *uneven = {len(state.seats[seat].turns) for seat in state.playing}
    if uneven or played < 2:
        return None
    earlier = (leader_after(state, rounds) for rounds in range(played - 1, 0, -1))
    now, before = leader_after(state, played), next((s for s in earlier if s is not None), None)
    return None if before in (None, now) else now
