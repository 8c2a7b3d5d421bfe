"""Ranks the players by their totals, and follows who leads."""

from dataclasses import dataclass

from engine.state import State, once_per_state


@dataclass(frozen=True)
class Standing:
    seat: int
    total: int
    place: int | None
    """Equal totals share a place (1, 1, 3). Someone who has left has none."""


@once_per_state
def standings(state: State) -> list[Standing]:
    """Every player's total and place: the best first, and those who have left last."""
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


def leaders(state: State) -> list[int | None]:
    """Who was alone in front, if anyone, after each round that everyone has played."""
    seats, best = state.playing, min if state.rules.lowest_wins else max
    running = (state.rules.running_totals(state.seats[seat].turns)[1:] for seat in seats)
    found = []
    for totals in zip(*running, strict=False):
        is_alone = totals.count(best(totals)) == 1
        found.append(seats[totals.index(best(totals))] if is_alone else None)
    return found


def new_leader(state: State) -> int | None:
    """The seat that has just taken the lead from another, if any.

    It counts only at the end of a round. In the middle of one, whoever played last would seem to.
    """
    rounds_played = {len(state.seats[seat].turns) for seat in state.playing}
    if len(rounds_played) > 1:
        return None
    *earlier, leader = leaders(state) or [None]
    previous = next((seat for seat in reversed(earlier) if seat is not None), None)
    if previous is None or previous == leader:
        return None
    return leader
