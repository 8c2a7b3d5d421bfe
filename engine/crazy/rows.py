"""Crazy as a table. The referee, the solver, the scenes, the rules page and paper all read it."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from itertools import combinations_with_replacement

from engine.crazy import scoring
from engine.crazy.scoring import ExplainedScore, Scoring
from engine.dice import FACES, PLACES, Dice

BIDS = range(5, 31)
SUMMA = "Summa"
SNURR = "Snurr"
_LOWEST, _HIGHEST = ((face,) * len(PLACES) for face in (FACES[0], FACES[-1]))


class Stunt(Enum):
    """What the players do, or watch, on a row. It never changes a score."""

    NONE = auto()
    FLOOR = auto()
    NOSE = auto()
    CHANT = auto()
    CHIN = auto()
    DODGE = auto()
    OWL = auto()
    YODEL = auto()
    FLIP = auto()
    TARGET = auto()
    DARK = auto()
    SHOULDER = auto()
    ONE_THROW = auto()
    NEIGHBOUR = auto()
    BLINDFOLD = auto()


@dataclass(frozen=True)
class Row:
    """A row that is thrown for: one turn for each player."""

    name: str
    score: Scoring
    stunt: Stunt = Stunt.NONE
    least_throws: int = 1
    most_throws: int = 3
    upper: bool = False
    """It counts through Summa and Snurr, not by itself."""
    floor_die: bool = False
    floor_die_stays: bool = False
    spoiler: int = 0
    """A face that makes the turn worth nothing when a rerolled die shows it; 0 for none."""
    bid_row: str = ""
    """The row where a bid is written before the first throw. The dice then score against it."""
    best_throw: bool = False
    """Every throw is of all five dice, and the best one counts."""

    @property
    def target(self) -> int:
        """The face or the limit that the row is about."""
        return self.score(_LOWEST).target

    @property
    def factor(self) -> int:
        """How many times over the dice count, when they do."""
        return max(self.score((face,) * len(PLACES)).factor for face in FACES)

    def good_sums(self, bid: int | None = None) -> range:
        """The sums to aim for, on a row with a bid or a limit."""
        if bid is not None:
            return range(bid, bid + 1)
        if self.score(_LOWEST).points > self.score(_HIGHEST).points:
            return range(BIDS.start, self.target + 1)
        return range(self.target + 1, BIDS.stop)

    def top_score(self, bid: int | None = None) -> int:
        """The most that the dice can score on this row."""
        return bid or _top_score(self.score)

    def score_of(self, dice: Dice, bid: int | None = None, spoiled: bool = False) -> ExplainedScore:
        """Score the dice on the table for this row."""
        if spoiled:
            return scoring.spoiled_by(self.spoiler, dice)
        return self.score(dice) if bid is None else scoring.against_bid(bid, dice)


@cache
def _top_score(score: Scoring) -> int:
    return max(score(hand).points for hand in combinations_with_replacement(FACES, len(PLACES)))


@cache
def rows(
    whomp: str, floor_die: str, bwap: str, gluten_twenty: int, crazy_reroll: str
) -> tuple[Row, ...]:
    """The rows in playing order, with the house rules of `CrazyRules` worked in."""
    whomp_factor = 3 if whomp == "triple" else 1
    gluten_limit = 19 if gluten_twenty == 40 else 20
    # fmt: off
    return (
        Row("Spel", scoring.sum_of(1), Stunt.FLOOR, upper=True,
            floor_die=True, floor_die_stays=floor_die == "stays"),
        Row("Wonk", scoring.all_but(2), Stunt.NOSE, upper=True),
        Row("Whomp", scoring.sum_of(3, least=3, factor=whomp_factor), Stunt.CHANT, upper=True),
        Row("Poyl", scoring.sum_of(4), Stunt.CHIN, upper=True),
        Row("Bwap", scoring.without(5, points=25), Stunt.DODGE, upper=True,
            least_throws=3, spoiler=5 if bwap == "rerolls" else 0),
        Row("Thup", scoring.sum_of_all(), upper=True),
        Row("Uggle", scoring.against_limit(10, at_most=20, over=-20), Stunt.OWL),
        Row("Uggle-Gluten", scoring.against_limit(gluten_limit, at_most=1, over=40), Stunt.YODEL),
        Row("Chomp", scoring.undersides, Stunt.FLIP),
        Row("Ztilhsak", scoring.sum_of_all(), Stunt.TARGET, bid_row="Kashlitz"),
        Row("Shooka", scoring.sum_of_all(), Stunt.DARK),
        Row("Dink-Dink", scoring.straights({(1, 2, 3, 4, 5): 15, (2, 3, 4, 5, 6): 20}),
            Stunt.SHOULDER),
        Row("Yap", scoring.sum_of_all(), Stunt.ONE_THROW, most_throws=1),
        Row("Yap-yap", scoring.sum_of_all(), Stunt.NEIGHBOUR, least_throws=3, best_throw=True),
        Row("Crazy", scoring.sum_of_all(factor=2), Stunt.BLINDFOLD,
            least_throws=2 if crazy_reroll == "required" else 1),
    )
    # fmt: on
