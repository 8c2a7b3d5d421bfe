"""Troll Mountain: the lessons of Everyone plays, in the order in which a class climbs them.

A new lesson is one entry in `STOPS`. Saved games name a stop by its number, which never changes.
"""

from dataclasses import dataclass
from enum import Enum, auto

from engine.players import Skill
from engine.pluss.rules import PlussRules
from engine.pluss.tasks import Task, tasks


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
    exit_sums: tuple[Task, ...] = ()
    """Three, which end the pupils' sheet and show who has got the lesson's idea."""
    harder: tuple[Task, ...] = ()
    """For those who finish first. The sheet has room for four answers."""
    rival: Skill = Skill.EASY
    """Which troll the class plays against."""

    def puzzle_after(self, round_: int) -> PuzzleKind | None:
        """The kind of puzzle that follows a round, counted from 0."""
        return self.puzzles[round_ % len(self.puzzles)] if self.puzzles else None


STOPS = (
    Stop(
        1,
        PlussRules(rounds=5),
        exit_sums=tasks("9 + 4 = ?", "12 - 3 = ?", "6 + 2 - 5 = ?"),
        harder=tasks("D + D - D + D - D = 15"),
    ),
    Stop(
        2,
        PlussRules(rounds=3),
        (PuzzleKind.HOW_DID_YOU_THINK,),
        exit_sums=tasks("7 + 3 = ?", "6 + 6 = ?", "7 + 6 = ?"),
        harder=tasks("? + ? = 14", "? + ? + 1 = 17", "8 + 5 + ? = 15", "4 + ? + ? + 6 = 28"),
    ),
    Stop(
        3,
        PlussRules(rounds=3),
        (PuzzleKind.HIDDEN_DIE,),
        exit_sums=tasks("7 + ? = 12", "? - 4 = 9", "8 = ? - 6"),
        harder=tasks("? + 5 - 3 = 11", "12 - ? + 2 = 9", "6 = ? - 5 - 4", "15 - ? = ? + 3"),
    ),
    Stop(
        4,
        PlussRules(rounds=3, target=5),
        (PuzzleKind.OUR_RESULTS,),
        exit_sums=tasks("2 + ? = 5", "9 - ? = 5", "11 - ? = 5"),
        harder=tasks("7 + D - D = 5"),
    ),
    Stop(
        5,
        PlussRules(rounds=3, target=7),
        (PuzzleKind.EVERY_WAY,),
        exit_sums=tasks("D + D = 9", "D - D = 4", "3 + D - D = 7"),
        harder=tasks("D + D - D = 9"),
    ),
    Stop(
        6,
        PlussRules(rounds=3, target=5),
        (PuzzleKind.TROLLS_MISTAKE,),
        exit_sums=tasks("9 + 4 = 12", "13 - 5 = 8", "11 - 3 = 14"),
        harder=tasks("9 ± 4 ± 2 = 7", "8 ± 5 ± 6 = 9", "15 ± 6 ± 4 = 5", "12 ± 3 ± 5 ± 4 = 10"),
    ),
    Stop(
        7,
        PlussRules(rounds=3, target=7),
        (PuzzleKind.SAME_MORE_OR_LESS,),
        exit_sums=tasks("8 + 5 ~ 5 + 8", "14 - 6 ~ 14 - 5", "9 + 4 - 3 ~ 9"),
        harder=tasks("8 + 4 = ? + 5", "13 - 5 = 14 - ?", "27 + 9 = ? + 10", "35 - 9 = ? - 10"),
    ),
    Stop(
        8,
        PlussRules(rounds=3, winner="lowest"),
        (PuzzleKind.OUR_RESULTS,),
        exit_sums=tasks("3 - 5 = ?", "-2 + 3 = ?", "-1 - 4 = ?"),
        harder=tasks("D + D - D + D - D = -8"),
    ),
    Stop(
        9,
        PlussRules(rounds=3, start=37),
        (PuzzleKind.HOW_DID_YOU_THINK,),
        exit_sums=tasks("38 + 5 = ?", "49 + 3 = ?", "42 - 4 = ?"),
        harder=tasks("87 + 6 = ?", "103 - 5 = ?", "68 + ? = 74", "? - 7 = 95"),
    ),
    Stop(
        10,
        PlussRules(rounds=3, start=45, target=50),
        (PuzzleKind.HIDDEN_DIE, PuzzleKind.EVERY_WAY, PuzzleKind.TROLLS_MISTAKE),
        exit_sums=tasks("47 + ? = 53", "46 + D - D = 50", "51 - 4 = 48"),
        harder=tasks("45 + D + D - D = 54"),
        rival=Skill.PERFECT,
    ),
)


def stop_numbered(number: int | None) -> Stop | None:
    """The stop that a record names. None off the trail, or for a stop of a newer Omkast."""
    return next((stop for stop in STOPS if stop.number == number), None)
