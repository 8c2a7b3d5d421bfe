"""The kinds of puzzle, and the one that follows the round in play."""

from engine.pluss.trail import PuzzleKind, stop_numbered
from engine.state import State
from gui.games.pluss.puzzles.stage import Puzzle

PUZZLES: dict[PuzzleKind, Puzzle] = {}


def puzzle_in(state: State) -> Puzzle | None:
    """The puzzle that follows the round under way. Off the trail there is none."""
    stop = stop_numbered(state.stop)
    kind = stop and stop.puzzle_after(state.round)
    return PUZZLES.get(kind) if kind else None
