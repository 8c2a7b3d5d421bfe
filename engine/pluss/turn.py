"""One player's round of Pluss og minus: four throws that fill five slots."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import accumulate, combinations, pairwise, product

from engine.dice import PLACES, UNTHROWN, Dice, after_throw
from engine.errors import Illegal, IllegalMove
from engine.moves import DiceMove, Final, Move, Throw
from engine.players import Level
from engine.pluss.goals import points_for
from engine.pluss.moves import Aside, PlussIllegal
from engine.questions import Question, Step, Topic
from engine.rules import Turn

SIGNS = (1, 1, -1, 1, -1)
"""What each slot does to the running value."""
DICE_PICKED = (2, 1, 1, 1)
"""How many dice are set aside from each throw."""
FILLED_AFTER = tuple(accumulate(DICE_PICKED))
"""How many slots are full once each throw has been dealt with."""
THROW_SIGNS = tuple(SIGNS[filled - 1] for filled in FILLED_AFTER)
"""Whether the dice that are picked from each throw are added or taken away."""
DICE_THROWN = tuple(len(PLACES) - filled for filled in (0, *FILLED_AFTER[:-1]))
Picks = tuple[tuple[int, ...], ...]
"""For each throw, which of the dice that it showed are set aside, counted from the left."""


def signed(faces: Iterable[int]) -> tuple[int, ...]:
    """The faces in the slots, from the first, as the terms of a sum."""
    return tuple(sign * face for sign, face in zip(SIGNS, faces, strict=False))


@cache
def _loose(slots: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(place for place in PLACES if place not in slots)


@dataclass(frozen=True)
class PlussTurn(Turn):
    dice: Dice = UNTHROWN
    throws: tuple[Throw, ...] = ()
    slots: tuple[int, ...] = ()
    """The places of the dice set aside, in the order of the slots."""
    start: int = 0
    """The number that the round starts from."""
    target: int | None = None
    """The number to land on, if the round scores stars."""

    @property
    def loose(self) -> tuple[int, ...]:
        return _loose(self.slots)

    @property
    def to_set_aside(self) -> int:
        """How many dice the player must pick now."""
        return FILLED_AFTER[len(self.throws) - 1] - len(self.slots) if self.throws else 0

    @property
    def throwable(self) -> tuple[int, ...]:
        """The places that the next throw must include; none if no throw is legal."""
        return () if self.to_set_aside else self.loose

    @property
    def may_score(self) -> bool:
        return not self.loose

    @property
    def terms(self) -> tuple[int, ...]:
        """The sum so far: the start unless it is 0, and then the dice in the slots, signed."""
        return self._terms(self.counted)

    def _terms(self, faces: Iterable[int]) -> tuple[int, ...]:
        return (self.start, *signed(faces)) if self.start else signed(faces)

    @property
    def steps(self) -> tuple[Step, ...]:
        """The equations so far: one for each term after the first."""
        terms = self.terms
        return tuple(Step(sum(terms[:slot]), terms[slot]) for slot in range(1, len(terms)))

    @property
    def last_sum(self) -> tuple[int, ...]:
        """The terms of the sum that the latest pick made. After a start, the first has three."""
        return self.terms if len(self.slots) <= FILLED_AFTER[0] else self.steps[-1].terms

    @cached_property
    def result(self) -> int:
        """Where the sum stands."""
        return sum(self.terms)

    @property
    def points(self) -> int:
        return points_for(self.result, self.target)

    def best_result(self, lowest_wins: bool) -> int:
        """The best-scoring result that a finished turn's throws allowed, seen afterwards."""
        best = min if lowest_wins else max
        return best(self.possible, key=lambda result: points_for(result, self.target))

    def best_points(self, lowest_wins: bool) -> int:
        """What `best_result` scores."""
        return points_for(self.best_result(lowest_wins), self.target)

    @property
    def counted(self) -> Dice:
        return tuple(self.dice[place] for place in self.slots)

    @property
    def next_slots(self) -> range:
        """The slots that are to be filled next."""
        filled = len(self.slots)
        return range(filled, next((each for each in FILLED_AFTER if each > filled), filled))

    @property
    def hands(self) -> tuple[Dice, ...]:
        """What each throw showed."""
        return tuple(tuple(filter(None, throw.faces)) for throw in self.throws)

    @property
    def picks(self) -> Picks:
        """The player's own picks, for as many throws as have been picked from."""
        own = (self.slots[start:stop] for start, stop in pairwise((0, *FILLED_AFTER)))
        return tuple(
            tuple(map(throw.places.index, places))
            for throw, places in zip(self.throws, own, strict=False)
            if places
        )

    def offers(self) -> list[list[tuple[int, ...]]]:
        """For each throw, every way to pick from it."""
        counts = (stop - start for start, stop in pairwise((0, *FILLED_AFTER)))
        return [
            list(combinations(range(len(hand)), count))
            for hand, count in zip(self.hands, counts, strict=False)
        ]

    def terms_with(self, picks: Picks) -> tuple[int, ...]:
        """The sum that someone gets who has the same throws and picks otherwise."""
        faces = (hand[each] for hand, pick in zip(self.hands, picks, strict=False) for each in pick)
        return self._terms(faces)

    @cached_property
    def ways(self) -> dict[int, Picks]:
        """For each result that the throws allow, picks that give it; the player's own if any."""
        everyones = (*product(*self.offers()), self.picks)
        return {sum(self.terms_with(picks)): picks for picks in everyones}

    @property
    def possible(self) -> list[int]:
        """The results that the throws allow, ascending."""
        return sorted(self.ways)

    def question(self, before: "PlussTurn", level: Level, round_: int) -> Question | None:
        if self.slots == before.slots:
            return None
        if level in (Level.PAPER, Level.TOGETHER):
            terms = self.last_sum
            return Question(Topic.STEP if len(terms) == 2 else Topic.ROUND, round_, terms)
        if level is Level.HEAD and self.may_score:
            return Question(Topic.ROUND, round_, self.terms)
        return None

    @property
    def typed(self) -> Final:
        return Final(self.counted)

    def corrected(self, move: Move, throws_before: int, right: Final) -> Move:
        if len(right.faces) != len(self.slots):
            raise IllegalMove(Illegal.FINAL_COUNT)
        if not isinstance(move, Throw):
            return move
        # Each slot's die got its face from the last throw that included it.
        later, faces = self.throws[throws_before + 1 :], list(move.faces)
        for place, face in zip(self.slots, right.faces, strict=True):
            if faces[place] and not any(throw.faces[place] for throw in later):
                faces[place] = face
        return Throw(tuple(faces))

    def check_score(self) -> None:
        if not self.thrown:
            raise IllegalMove(Illegal.THROW_FIRST)
        if not self.may_score:
            raise IllegalMove(Illegal.MUST_THROW_AGAIN, least=len(FILLED_AFTER))

    def apply(self, move: DiceMove) -> "PlussTurn":
        if isinstance(move, Throw):
            return self._throw(move)
        if isinstance(move, Aside):
            return self._aside(move)
        raise IllegalMove(Illegal.OTHER_GAME)

    def _throw(self, move: Throw) -> "PlussTurn":
        if self.to_set_aside:
            raise IllegalMove(PlussIllegal.ASIDE_FIRST)
        if not self.loose:
            raise IllegalMove(Illegal.NO_THROWS_LEFT)
        if move.places != self.loose:
            raise IllegalMove(PlussIllegal.THROW_THE_REST if self.slots else Illegal.THROW_ALL)
        # The last die leaves no choice, so it goes straight into its slot.
        slots = self.slots + self.loose if len(self.loose) == 1 else self.slots
        dice = after_throw(self.dice, move.faces)
        return replace(self, dice=dice, throws=(*self.throws, move), slots=slots)

    def _aside(self, move: Aside) -> "PlussTurn":
        if not self.to_set_aside:
            raise IllegalMove(PlussIllegal.NO_ASIDE_NOW if self.thrown else Illegal.THROW_FIRST)
        if len(move.places) != self.to_set_aside:
            raise IllegalMove(PlussIllegal.ASIDE_COUNT, count=self.to_set_aside)
        if len(set(move.places) & set(self.loose)) != len(move.places):
            raise IllegalMove(PlussIllegal.ALREADY_ASIDE)
        return replace(self, slots=self.slots + move.places)
