"""Troll Mountain: the lessons of Everyone plays, in the order in which a class climbs them.

A new lesson is one entry in `STOPS`. Saved games name a stop by its number, which never changes.
"""

from dataclasses import dataclass
from enum import Enum, auto

from engine.players import Skill
from engine.pluss.rules import PlussRules


class PuzzleKind(Enum):
    """What the class talks about after a round."""

    HOW_DID_YOU_THINK = auto()
    HIDDEN_DIE = auto()
    OUR_RESULTS = auto()
    EVERY_WAY = auto()
    TROLLS_MISTAKE = auto()
    SAME_MORE_OR_LESS = auto()


@dataclass(frozen=True)
class Stop:
    """One lesson."""

    number: int
    rules: PlussRules
    puzzles: tuple[PuzzleKind, ...] = ()
    """They take turns, one after each round."""
    rival: Skill = Skill.EASY
    """Which troll the class plays against."""

    def puzzle_after(self, round_: int) -> PuzzleKind | None:
        """The kind of puzzle that follows a round, counted from 0."""
        return self.puzzles[round_ % len(self.puzzles)] if self.puzzles else None


STOPS = (
    Stop(1, PlussRules(rounds=5)),
    Stop(2, PlussRules(rounds=3), (PuzzleKind.HOW_DID_YOU_THINK,)),
    Stop(3, PlussRules(rounds=3), (PuzzleKind.HIDDEN_DIE,)),
    Stop(4, PlussRules(rounds=3, target=5), (PuzzleKind.OUR_RESULTS,)),
    Stop(5, PlussRules(rounds=3, target=7), (PuzzleKind.EVERY_WAY,)),
    Stop(6, PlussRules(rounds=3, target=5), (PuzzleKind.TROLLS_MISTAKE,)),
    Stop(7, PlussRules(rounds=3, target=7), (PuzzleKind.SAME_MORE_OR_LESS,)),
    Stop(8, PlussRules(rounds=3, winner="lowest"), (PuzzleKind.OUR_RESULTS,)),
    Stop(9, PlussRules(rounds=3, start=37), (PuzzleKind.HOW_DID_YOU_THINK,)),
    Stop(
        10,
        PlussRules(rounds=3, start=45, target=50),
        (PuzzleKind.HIDDEN_DIE, PuzzleKind.EVERY_WAY, PuzzleKind.TROLLS_MISTAKE),
        Skill.PERFECT,
    ),
)


def stop_numbered(number: int | None) -> Stop | None:
    """The stop that a record names. None off the trail, or for a stop of a newer Omkast."""
    return next((stop for stop in STOPS if stop.number == number), None)
