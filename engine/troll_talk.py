"""Decides when a troll speaks, and of what. The words themselves are the gui's."""

from collections.abc import Container, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from engine.dice import draw
from engine.players import Skill
from engine.standings import leaders, new_leader, winners
from engine.state import State

STRETCHES = 3
"""A game has this many stretches of rounds. In each, a troll speaks once of each occasion."""


class Occasion(Enum):
    """What a troll may speak of. A person's bad luck is never among them."""

    START = auto()
    GREAT_TURN = auto()
    POOR_TURN = auto()
    PERSONS_GREAT_TURN = auto()
    TAKES_THE_LEAD = auto()
    OVERTAKEN = auto()
    STUNT = auto()
    WINS = auto()
    TIES = auto()
    LOSES = auto()


class Bands(Protocol):
    """Tells a round's great and poor scores from the ordinary ones."""

    def is_great(self, points: int) -> bool: ...

    def is_poor(self, points: int) -> bool: ...


class Line(NamedTuple):
    """Names one of the things that a troll can say."""

    skill: Skill
    occasion: Occasion
    number: int
    """Counts round and round the lines that there are for the occasion."""
    row: str = ""
    """The row whose stunt it is about."""


class Remark(NamedTuple):
    line: Line
    speaker: int
    about: int
    """The seat of the player whom the line may name."""


class TrollTalk:
    """The trolls' remarks in one game, from the state in which it was opened. None comes twice.

    `bands` has one entry for each round, or none while the solver has not answered.
    """

    def __init__(self, opened: State, seed: int, stunt_rows: Container[str] = ()) -> None:
        self._opened, self._seed, self._stunt_rows = opened, seed, stunt_rows
        self._said: set[Line] = set()

    def greeting(self) -> Remark | None:
        """The word at the start of a new game."""
        trolls, people = self._opened.computers, self._opened.people
        if not (trolls and people):
            return None
        speaker, about = self._one_of(trolls, "start"), self._one_of(people, "greeted")
        return self._first_new([self._remark(self._opened, speaker, Occasion.START, about)])

    def after_turn(self, state: State, seat: int, bands: Sequence[Bands]) -> Remark | None:
        """The one remark, if any, now that `seat` has finished a turn and `state` follows."""
        if not (state.computers and state.people):
            return None
        if state.finished:
            return None if self._opened.finished else self._first_new([self._farewell(state)])
        if state.turn is None:  # Someone is adding up their total.
            return None
        round_ = len(state.seats[seat].turns) - 1
        remarks = [*self._on_the_lead(state, round_), *self._on_a_turn(state, seat, round_, bands)]
        earlier = set(self._perhaps_said_before_opening(bands)) if remarks else set()
        return self._first_new([each for each in remarks if each.line not in earlier])

    def _first_new(self, remarks: Sequence[Remark]) -> Remark | None:
        remark = next((each for each in remarks if each.line not in self._said), None)
        if remark:
            self._said.add(remark.line)
        return remark

    def _perhaps_said_before_opening(self, bands: Sequence[Bands]) -> Iterator[Line]:
        """Remarks are not saved, so this is every line that the earlier turns gave cause for."""
        state = self._opened
        trolls = state.computers
        for seat in state.order if trolls else ():
            for round_ in range(len(state.seats[seat].turns)):
                yield from (each.line for each in self._on_a_turn(state, seat, round_, bands))
                for occasion in (Occasion.TAKES_THE_LEAD, Occasion.OVERTAKEN):
                    if seat in trolls:
                        yield self._remark(state, seat, occasion, seat, round_).line

    def _on_the_lead(self, state: State, round_: int) -> Iterator[Remark]:
        leader = None if state.own_totals else new_leader(state)
        if leader is None:
            return
        former = next(seat for seat in reversed(leaders(state)[:-1]) if seat is not None)
        if state.seats[leader].player.computer:
            yield self._remark(state, leader, Occasion.TAKES_THE_LEAD, former, round_)
        elif state.seats[former].player.computer:
            yield self._remark(state, former, Occasion.OVERTAKEN, leader, round_)

    def _on_a_turn(
        self, state: State, seat: int, round_: int, bands: Sequence[Bands]
    ) -> Iterator[Remark]:
        points, row = state.seats[seat].turns[round_].points, state.rules.row_name(round_)
        is_great = bool(bands) and bands[round_].is_great(points)
        if not state.seats[seat].player.computer:
            if is_great:
                speaker = self._one_of(state.computers, "praise", seat, round_)
                yield self._remark(state, speaker, Occasion.PERSONS_GREAT_TURN, seat, round_)
            return
        if is_great:
            yield self._remark(state, seat, Occasion.GREAT_TURN, seat, round_)
        elif bands and bands[round_].is_poor(points):
            yield self._remark(state, seat, Occasion.POOR_TURN, seat, round_)
        # Only every other stunt, so that there are some left for another evening.
        if row in self._stunt_rows and draw(2, self._seed, "stunt", seat, row):
            yield self._remark(state, seat, Occasion.STUNT, seat, row=row)

    def _farewell(self, state: State) -> Remark:
        first, trolls = winners(state), state.computers
        if winning := [seat for seat in trolls if seat in first]:
            occasion = Occasion.WINS if len(first) == 1 else Occasion.TIES
            return self._remark(state, winning[0], occasion, winning[0])
        return self._remark(state, self._one_of(trolls, "finish"), Occasion.LOSES, first[0])

    def _remark(
        self,
        state: State,
        speaker: int,
        occasion: Occasion,
        about: int,
        round_: int = 0,
        row: str = "",
    ) -> Remark:
        """The seed picks an occasion's first line, and each later stretch has the next one."""
        skill = state.seats[speaker].player.computer
        assert skill
        first = draw(2**16, self._seed, "line", skill, occasion.name, row)
        stretch = round_ * STRETCHES // state.rules.rounds
        return Remark(Line(skill, occasion, first + stretch, row), speaker, about)

    def _one_of(self, seats: Sequence[int], *key: int | str) -> int:
        return seats[draw(len(seats), self._seed, *key)]
