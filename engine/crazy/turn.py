"""One player's turn on one row of Crazy."""

from dataclasses import dataclass, replace
from functools import cached_property

from engine.crazy.moves import Bid, CrazyIllegal, FloorThrow, SpoiledFinal
from engine.crazy.rows import BIDS, Row, Stunt
from engine.crazy.scoring import ADDED_UP, ExplainedScore, Verdict
from engine.dice import FACES, NO_FACE, PLACES, UNTHROWN, Dice, after_throw, draw
from engine.errors import Illegal, IllegalMove
from engine.moves import DiceMove, Final, Move, Stop, Throw
from engine.players import Level
from engine.questions import Question, Topic
from engine.rules import Turn


@dataclass(frozen=True)
class CrazyTurn(Turn):
    row: Row
    dice: Dice = UNTHROWN
    throws: tuple[Throw, ...] = ()
    floor: int | None = None
    """The place of the die that lies on the floor, if one does."""
    bid: int | None = None
    spoiled: bool = False
    """A reroll has shown the row's `spoiler`, so the turn scores nothing."""
    final: bool = False
    """Only the final dice were typed in; `throws` is empty."""
    stopped: bool = False
    """The player has left the dice as they lie, to add them up."""

    @property
    def thrown(self) -> bool:
        return self.final or bool(self.throws)

    @property
    def begun(self) -> bool:
        return self.thrown or self.bid is not None

    @property
    def needs_bid(self) -> bool:
        return bool(self.row.bid_row) and self.bid is None

    @property
    def drops_a_die(self) -> bool:
        """Whether the next throw puts one die on the floor."""
        return self.row.floor_die and not self.thrown

    @property
    def throws_left(self) -> int:
        return 0 if self.final or self.stopped else self.row.most_throws - len(self.throws)

    @property
    def throwable(self) -> tuple[int, ...]:
        if self.needs_bid or not self.throws_left:
            return ()
        stuck = self.floor if self.row.floor_die_stays else None
        return tuple(place for place in PLACES if place != stuck)

    @property
    def may_keep(self) -> bool:
        return bool(self.throws) and self.throws_left > 0 and not self.row.best_throw

    @property
    def may_score(self) -> bool:
        return self.throws_owed == 0

    @property
    def final_sizes(self) -> tuple[int, ...]:
        """How many dice a `final` move may list."""
        if not self.row.floor_die:
            return (5,)
        return (4,) if self.row.floor_die_stays else (4, 5)

    @property
    def on_table(self) -> Dice:
        """The faces of the dice, but for one on the floor."""
        return tuple(face for place, face in enumerate(self.dice) if place != self.floor)

    @cached_property
    def explained_score(self) -> ExplainedScore:
        """What the dice are worth as they lie. Ask only once they are thrown."""
        if self.row.best_throw and self.throws:
            sums = tuple(self.row.score_of(throw.faces).points for throw in self.throws)
            return ExplainedScore(max(sums), Verdict.BEST_THROW, sums)
        return self.row.score_of(self.on_table, self.bid, self.spoiled)

    @property
    def points(self) -> int:
        return self.explained_score.points

    @property
    def counted(self) -> Dice:
        if self.row.best_throw and self.throws:
            return self.throws[self.explained_score.terms.index(self.points)].faces
        return self.on_table

    @property
    def scoring_places(self) -> tuple[int, ...]:
        """The dice that earn the points, as they lie. A miss has none, whatever it is worth."""
        scored, lying = self.explained_score, [place for place in PLACES if place != self.floor]
        match scored.verdict:
            case Verdict.MATCHING | Verdict.ALL_BUT:
                return tuple(place for place in lying if self.dice[place] in scored.terms)
            case Verdict.AT_MOST | Verdict.OVER:
                earned = scored.total in self.row.good_sums()
            case Verdict.BEST_THROW:
                earned = scored.terms[-1] == scored.points
            case _:
                earned = scored.points > 0
        return tuple(lying) if earned else ()

    @property
    def throws_owed(self) -> int:
        """How many more throws the row demands before the score may be written."""
        return 0 if self.final else max(0, self.row.least_throws - len(self.throws))

    @property
    def has_top_score(self) -> bool:
        return self.points == self.row.top_score(self.bid)

    @property
    def has_free_reroll(self) -> bool:
        """Whether there is more to get, and some die can be rerolled with nothing to lose."""

        def is_free(place: int) -> bool:
            throws = (
                Throw(tuple(face if each == place else NO_FACE for each in PLACES))
                for face in FACES
            )
            return all(self.apply(throw).points >= self.points for throw in throws)

        return self.may_keep and not self.has_top_score and any(map(is_free, self.throwable))

    @property
    def sum_to_do(self) -> tuple[int, ...]:
        """What a pupil would add up to find the score. Nothing on a row with no such sum."""
        if self.stopped or not self.thrown or self.row.stunt is Stunt.BLINDFOLD:
            return ()
        _, verdict, terms, *_ = self.explained_score
        return terms if verdict in ADDED_UP and len(terms) > 1 else ()

    def question(self, before: "CrazyTurn", level: Level, round_: int) -> Question | None:
        if self.stopped and level is not Level.SHOW and before.sum_to_do:
            return Question(Topic.ROUND, round_, before.sum_to_do)
        return None

    def dealt(self, faces: Dice, key: tuple[int, ...]) -> Throw:
        if self.drops_a_die:
            return FloorThrow(faces, floor=(draw(len(PLACES), *key, "floor"),))
        return Throw(faces)

    @property
    def typed(self) -> Final | None:
        if not self.final:
            return None
        return SpoiledFinal(self.on_table) if self.spoiled else Final(self.on_table)

    def corrected(self, move: Move, throws_before: int, right: Final) -> Move:
        return right if isinstance(move, Final) else move

    def check_score(self) -> None:
        if self.needs_bid:
            raise IllegalMove(CrazyIllegal.BID_FIRST)
        if not self.thrown:
            raise IllegalMove(Illegal.THROW_FIRST)
        if not self.may_score:
            raise IllegalMove(Illegal.MUST_THROW_AGAIN, least=self.row.least_throws)

    def apply(self, move: DiceMove) -> "CrazyTurn":
        if isinstance(move, Bid):
            return self._bid(move)
        if isinstance(move, Stop):
            return self._stop()
        if not isinstance(move, Throw | Final):
            raise IllegalMove(Illegal.OTHER_GAME)
        if self.needs_bid:
            raise IllegalMove(CrazyIllegal.BID_FIRST)
        return self._throw(move) if isinstance(move, Throw) else self._final(move)

    def _stop(self) -> "CrazyTurn":
        self.check_score()
        if self.stopped:
            raise IllegalMove(Illegal.NO_THROWS_LEFT)
        return replace(self, stopped=True)

    def _bid(self, move: Bid) -> "CrazyTurn":
        if not self.needs_bid:
            raise IllegalMove(CrazyIllegal.NO_BID_NOW)
        if move.amount not in BIDS:
            raise IllegalMove(CrazyIllegal.BID_RANGE, low=BIDS[0], high=BIDS[-1])
        return replace(self, bid=move.amount)

    def _throw(self, move: Throw) -> "CrazyTurn":
        places = move.places
        if not self.throws_left:
            raise IllegalMove(Illegal.NO_THROWS_LEFT)
        if not self.may_keep and len(places) < len(PLACES):
            raise IllegalMove(Illegal.THROW_ALL)
        if not places:
            raise IllegalMove(Illegal.THROW_SOME)
        dropped = move.floor if isinstance(move, FloorThrow) else ()
        if self.drops_a_die and len(dropped) != 1:
            raise IllegalMove(CrazyIllegal.FLOOR_DIE_NEEDED)
        if dropped and not self.drops_a_die:
            raise IllegalMove(CrazyIllegal.NO_FLOOR_DIE)
        floor = dropped[0] if dropped else self.floor
        if self.floor in places:
            if self.row.floor_die_stays:
                raise IllegalMove(CrazyIllegal.FLOOR_DIE_STAYS)
            floor = None
        is_reroll = bool(self.throws)
        spoils = is_reroll and self.row.spoiler != 0 and self.row.spoiler in move.faces
        return replace(
            self,
            dice=after_throw(self.dice, move.faces),
            throws=(*self.throws, move),
            floor=floor,
            spoiled=self.spoiled or spoils,
        )

    def _final(self, move: Final) -> "CrazyTurn":
        if self.thrown:
            raise IllegalMove(Illegal.FINAL_TOO_LATE)
        if len(move.faces) not in self.final_sizes:
            raise IllegalMove(Illegal.FINAL_COUNT)
        spoiled = isinstance(move, SpoiledFinal)
        if spoiled and not self.row.spoiler:
            raise IllegalMove(CrazyIllegal.NOTHING_SPOILS)
        dice = (move.faces + UNTHROWN)[: len(PLACES)]
        floor = PLACES[-1] if len(move.faces) < len(PLACES) else None
        return replace(self, dice=dice, floor=floor, spoiled=spoiled, final=True)
