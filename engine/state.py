"""A moment of a game, as a frozen value."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from engine.players import Level, Player, Pupil, look_of
from engine.questions import Question
from engine.rules import Rules, Turn

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class Seat:
    """A player and all that they have done."""

    player: Player
    turns: tuple[Turn, ...] = ()
    """The scored turns, one for each round."""
    questions: tuple[Question, ...] = ()
    left: bool = False
    on_duty: int = 0
    """Which of a team's members has the turn under way, or else the coming one."""
    at_home: frozenset[int] = frozenset()
    member_order: tuple[int, ...] = ()
    """The order in which a team's members play, once it has been changed."""
    played: tuple[int, ...] = ()
    """The member who scored each of `turns`."""
    asked: tuple[int, ...] = ()
    """The member who had the first try at each of `questions`."""

    @property
    def present(self) -> list[int]:
        """A team's members who have not gone home."""
        return [each for each in range(len(self.player.members)) if each not in self.at_home]

    def in_turn_from(self, member: int) -> list[int]:
        """The members who are present, in playing order from `member` onwards."""
        order = [*self.member_order, *range(len(self.member_order), len(self.player.members))]
        if not order:
            return []
        start = order.index(member)
        return [each for each in order[start:] + order[:start] if each not in self.at_home]

    def after(self, member: int) -> int:
        """The member whose turn follows that member's."""
        return next((each for each in self.in_turn_from(member) if each != member), member)

    def level_of(self, member: int) -> Level:
        """The level at which a member plays; for a player who is no team, their own."""
        members = self.player.members
        own = members[member].level if members else None
        return own or self.player.level

    def member(self, round_: int) -> Pupil | None:
        """The team member who played a round, or who will as things stand."""
        if not self.player.members:
            return None
        member = self.played[round_] if round_ < len(self.played) else self.on_duty
        for _ in range(len(self.played), round_):
            member = self.after(member)
        return self.player.members[member]


@dataclass(frozen=True)
class State:
    """A game at one moment. `referee.apply` gives the next one."""

    rules: Rules
    seats: tuple[Seat, ...]
    """In order of arrival. A seat's number never changes, however the players are reordered."""
    order: tuple[int, ...]
    rounds: int
    """As the rules say, or fewer once the table has agreed to finish early."""
    real_dice: bool = False
    own_totals: bool = False
    """After the last round each player adds up their own column."""
    waiting: tuple[int, ...] = ()
    """The seats still to play this round, the current one first."""
    turn: Turn | None = None
    """None once the last round is over."""
    everyone: bool = False
    """A whole class has these throws. The one player's picks are those on the board."""
    stop: int | None = None
    """Which lesson of the trail it is, if any."""

    @property
    def finished(self) -> bool:
        return not self.waiting

    @property
    def seat(self) -> int:
        """Whose turn it is. Ask only while the game is on, as for `player` and `round`."""
        return self.waiting[0]

    @property
    def player(self) -> Player:
        """The current player. A team has the level of the member whose turn it is."""
        seat = self.seats[self.seat]
        level = seat.level_of(seat.on_duty)
        return seat.player if level is seat.player.level else replace(seat.player, level=level)

    @property
    def member(self) -> Pupil | None:
        """Who has the turn, if the current player is a team."""
        return self.seats[self.seat].member(self.round)

    @property
    def round(self) -> int:
        """The current player's round, from 0. A latecomer's lags behind the table's."""
        return len(self.seats[self.seat].turns)

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats that have not left, in playing order."""
        return tuple(seat for seat in self.order if not self.seats[seat].left)

    @property
    def people(self) -> list[int]:
        """Those of `playing` who are no computers."""
        return [seat for seat in self.playing if not self.seats[seat].player.computer]

    @property
    def computers(self) -> list[int]:
        return [seat for seat in self.playing if self.seats[seat].player.computer]

    @property
    def neighbour(self) -> int | None:
        """The seat on the current player's left; None for someone who plays alone."""
        playing = self.playing
        if len(playing) == 1:
            return None
        return playing[(playing.index(self.seat) + 1) % len(playing)]

    @property
    def next_up(self) -> tuple[int, int] | None:
        """The seat and the round of the turn after this one, if there is to be one."""
        if self.turn is None:
            return None
        if len(self.waiting) > 1:
            return self.waiting[1], len(self.seats[self.waiting[1]].turns)
        played = {seat: len(self.seats[seat].turns) for seat in self.playing}
        played[self.seat] += 1
        seat = min(played, key=played.__getitem__)
        return (seat, played[seat]) if played[seat] < self.rounds else None

    @property
    def question(self) -> Question | None:
        """The sum that the current player owes an answer to."""
        asked = self.seats[self.seat].questions if self.waiting else ()
        return asked[-1] if asked and asked[-1].open else None

    @property
    def has_levels(self) -> bool:
        """Whether levels may be changed. A game that is not about sums needs one to be set."""
        if self.everyone:
            return False
        someone_has_one = any(seat.player.level is not Level.SHOW for seat in self.seats)
        return self.rules.asks_sums or (self.rules.takes_levels and someone_has_one)

    @property
    def typed_in(self) -> bool:
        """Whether this turn's faces come from real dice. A computer never throws real ones."""
        return self.real_dice and not self.finished and not self.player.computer

    def column(self, seat: int) -> dict[str, int]:
        """A seat's filled rows, by name."""
        has_the_turn = not self.finished and seat == self.seat
        current = self.turn if has_the_turn else None
        return self.rules.column(self.seats[seat].turns, current)

    def total(self, seat: int) -> int:
        return self.rules.total(self.column(seat))

    def scored_total(self, seat: int) -> int:
        """The total without what a turn under way has written, such as a bid."""
        return self.rules.total(self.rules.column(self.seats[seat].turns))

    def look(self, seat: int) -> int:
        """The number of a seat's animal or troll."""
        return look_of([each.player for each in self.seats], seat)


def once_per_state(work: Callable[Concatenate[State, P], T]) -> Callable[Concatenate[State, P], T]:
    """Caches a slow function's result on the state that it was given. Never change the result."""

    @wraps(work)
    def kept(state: State, /, *args: P.args, **named: P.kwargs) -> T:
        known: dict[object, T] = vars(state).setdefault("_cache", {})
        key = work, *args, *named.values()
        if key not in known:
            known[key] = work(state, *args, **named)
        return known[key]

    return kept
