"""The kinds of puzzle, and the one that follows the round in play."""

from engine.pluss.trail import PuzzleKind, stop_numbered
from engine.state import State
from gui.games.pluss.puzzles import comparing, every_way, hidden_die, mistake, our_results, thinking
from gui.games.pluss.puzzles.stage import Puzzle

PUZZLES: dict[PuzzleKind, Puzzle] = {
    PuzzleKind.HOW_DID_YOU_THINK: thinking.PUZZLE,
    PuzzleKind.HIDDEN_DIE: hidden_die.PUZZLE,
    PuzzleKind.OUR_RESULTS: our_results.PUZZLE,
    PuzzleKind.EVERY_WAY: every_way.PUZZLE,
    PuzzleKind.TROLLS_MISTAKE: mistake.PUZZLE,
    PuzzleKind.SAME_MORE_OR_LESS: comparing.PUZZLE,
}


def puzzle_in(state: State) -> Puzzle | None:
    """The puzzle that follows the round under way. Off the trail there is none."""
    stop = stop_numbered(state.stop)
    kind = stop and stop.puzzle_after(state.round)
    return PUZZLES.get(kind) if kind else None
