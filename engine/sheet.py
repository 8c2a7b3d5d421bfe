"""The protocol as plain data: what `omkast show --json` prints."""

from typing import Any

from engine.standings import winners
from engine.state import State


def sheet(state: State) -> dict[str, Any]:
    return {
        "game": state.rules.game,
        "finished": state.finished,
        "players": [_column(state, seat) for seat in state.order],
        "winners": [state.seats[seat].player.name for seat in winners(state)],
    }


def _column(state: State, seat: int) -> dict[str, Any]:
    column = {
        "name": state.seats[seat].player.name,
        "rows": state.column(seat),
        "total": state.total(seat),
    }
    return column | {"left": True} if state.seats[seat].left else column
