"""Which function makes each kind of puzzle."""

from collections.abc import Callable

from engine.pluss.puzzles.comparing import Comparison, same_more_or_less
from engine.pluss.puzzles.deal import Deal
from engine.pluss.puzzles.every_way import EveryWay, every_way
from engine.pluss.puzzles.hidden_die import HiddenDie, hidden_die
from engine.pluss.puzzles.mistake import TrollsMistake, trolls_mistake
from engine.pluss.puzzles.our_results import OurResults, our_results
from engine.pluss.puzzles.thinking import HowDidYouThink, how_did_you_think
from engine.pluss.trail import PuzzleKind

Puzzle = HowDidYouThink | HiddenDie | OurResults | EveryWay | TrollsMistake | Comparison

_MAKERS: dict[PuzzleKind, Callable[[Deal], Puzzle | None]] = {
    PuzzleKind.HOW_DID_YOU_THINK: how_did_you_think,
    PuzzleKind.HIDDEN_DIE: hidden_die,
    PuzzleKind.OUR_RESULTS: our_results,
    PuzzleKind.EVERY_WAY: every_way,
    PuzzleKind.TROLLS_MISTAKE: trolls_mistake,
    PuzzleKind.SAME_MORE_OR_LESS: same_more_or_less,
}


def make_puzzle(kind: PuzzleKind, deal: Deal) -> Puzzle | None:
    """The puzzle of this kind for a round. Rarely, the dice are too alike to give one."""
    return _MAKERS[kind](deal)
