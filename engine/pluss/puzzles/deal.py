"""What a puzzle is made from: a round's throws, and the dice that were picked on the board."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, combinations, product
from typing import TypeVar

from engine.dice import Dice, draw
from engine.pluss.rules import PlussRules
from engine.pluss.turn import Picks, PlussTurn, signed
from engine.questions import Step

T = TypeVar("T")
Way = Dice
"""The faces that someone picks, slot by slot. Of the first two, the larger comes first."""
_HARDEST = 2


@dataclass(frozen=True)
class Deal:
    """A finished round."""

    hands: tuple[Dice, ...]
    faces: Dice
    """The five dice in the board's slots."""
    round: int = 0
    start: int = 0
    below_zero: bool = False
    """Whether a puzzle may ask about numbers below zero."""

    @classmethod
    def of(cls, turn: PlussTurn, rules: PlussRules, round_: int) -> "Deal":
        return cls(turn.hands, turn.counted, round_, rules.start, rules.lowest_wins)

    @property
    def level(self) -> int:
        """How hard a puzzle should be: 0 in the first round, then 1, and 2 from then on."""
        return min(self.round, _HARDEST)

    @cached_property
    def blind_ways(self) -> list[Way]:
        """A way for every choice of dice, so that one with a common face comes more often."""
        first, *later = self.hands
        pairs = combinations(sorted(first, reverse=True), 2)
        return [(*pair, *rest) for pair in pairs for rest in product(*later)]

    @cached_property
    def ways(self) -> list[Way]:
        """Every way through the throws, counted by faces, the largest dice first."""
        return sorted(set(self.blind_ways), reverse=True)

    @cached_property
    def thrown(self) -> list[int]:
        """The faces that came up, ascending."""
        return sorted({face for hand in self.hands for face in hand})

    @cached_property
    def own_sums(self) -> set[Step]:
        """The sums that some way leads to."""
        return {step for way in self.ways for step in self.steps(way)}

    @cached_property
    def sums(self) -> list[Step]:
        """Every number that a way passes, plus and minus every face, as far as it may be asked."""
        passed = sorted({value for step in self.own_sums for value in (step.start, step.result)})
        changes = [sign * face for face in self.thrown for sign in (1, -1)]
        steps = (Step(value, change) for value in passed for change in changes)
        return [step for step in steps if self.may_ask([step])]

    def way(self, picks: Picks) -> Way:
        """The way that someone has picked, or has begun to."""
        faces = [hand[each] for hand, pick in zip(self.hands, picks, strict=False) for each in pick]
        return (*sorted(faces[:2], reverse=True), *faces[2:])

    def steps(self, way: Way) -> tuple[Step, ...]:
        """The equations of a way. From a start of 0, the first die needs none."""
        changes = signed(way)
        steps = tuple(map(Step, accumulate(changes, initial=self.start), changes))
        return steps if self.start else steps[1:]

    def result(self, way: Way) -> int:
        return self.start + sum(signed(way))

    def may_ask(self, steps: Iterable[Step]) -> bool:
        return self.below_zero or not any(step.below_zero for step in steps)

    def is_on_board(self, step: Step) -> bool:
        """Whether the class has just seen this sum worked out, either way round."""
        seen = self.steps(self.faces)
        return step in seen or Step(step.change, step.start) in seen

    def choose(self, options: Iterable[T], merit: Callable[[T], tuple[int, ...]]) -> T | None:
        """One of the options with most merit, always the same for a deal. None if there is none."""
        rated = [(merit(option), option) for option in options]
        most = max((rating for rating, _ in rated), default=None)
        best = [option for rating, option in rated if rating == most]
        return best[self.random_below(len(best), "choice")] if best else None

    def random_below(self, below: int, purpose: int | str) -> int:
        """A number in `range(below)` that follows from the throws."""
        return draw(below, "puzzle", self.round, str(self.hands), purpose)
