"""A game as the tables hold it: all text, so that it is checked and copied without a replay."""

import json
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from engine import record_format
from engine.errors import Refusal
from engine.moves import Final, Move, Naming, Throw
from engine.notation import parse_move
from engine.record import Record
from engine.sheet import names
from engine.state import State
from engine.store.trouble import StoreTrouble


class Glance(NamedTuple):
    """What the start screen shows of a game."""

    id: str
    title: str
    round: int
    """The one being played, from 1."""
    rounds: int
    players: int
    names: tuple[str, ...]
    """Empty if there are five or more."""


class Activity(NamedTuple):
    played: str
    recency: int | None
    """Higher is later, even if the clock was put back. None asks for the highest yet."""
    finished: int
    begun: int
    """Something has been thrown."""
    glance: str

    @staticmethod
    def of(state: State, moves: Iterable[Move], played: str, recency: int | None) -> "Activity":
        begun = any(isinstance(move, Throw | Final) for move in moves)
        round_ = state.rounds if state.finished else min(state.round + 1, state.rounds)
        called = names(state) if len(state.seats) < 5 else []
        glance = [state.rules.title, round_, state.rounds, len(state.seats), called]
        text = json.dumps(glance, ensure_ascii=False)
        return Activity(played, recency, int(state.finished), int(begun), text)


@dataclass(frozen=True)
class Saved:
    id: str
    class_id: str | None
    setup: str
    lines: str
    """A line for each move."""
    activity: Activity

    @staticmethod
    def of(record: Record, state: State, played: str, recency: int | None = None) -> "Saved":
        """`state` is where the moves of `record` lead."""
        activity = Activity.of(state, record.moves, played, recency)
        lines = lines_of(record.moves)
        return Saved(str(record.id), record.class_id, setup_of(record), lines, activity)

    @property
    def count(self) -> int:
        return self.lines.count("\n")

    @property
    def chain(self) -> int:
        return chained(self.lines, first_link(self.id))

    def record(self) -> Record:
        """Its moves are well-formed; only a replay finds whether they are legal."""
        try:
            moves = record_format.parse_moves(self.lines.split("\n")[:-1], move_in)
            return replace(record_format.loads(self.setup), id=self.id, moves=moves)
        except Refusal as reason:
            raise Refusal(StoreTrouble.BAD_GAME, reason=reason) from None

    def leads_to(self, later: "Saved") -> bool:
        """`later` is this game, as far or further on."""
        one, other = json.loads(self.setup), json.loads(later.setup)
        alike = all(one.get(key) == other.get(key) for key in ("game", "rules", "players"))
        return alike and later.lines.startswith(self.lines)


def setup_of(record: Record) -> str:
    return json.dumps(record_format.to_json(replace(record, id=None, moves=())), ensure_ascii=False)


def lines_of(moves: Iterable[Move]) -> str:
    """A pupil's id follows a tab, which no name can hold."""
    texts: dict[int, str] = {}  # A long record is the same few objects over and over.
    return "".join(
        [texts.get(id(move)) or texts.setdefault(id(move), _line(move)) for move in moves]
    )


@lru_cache(maxsize=2**14)
def move_in(line: str) -> Move:
    text, _, id_ = line.partition("\t")
    move = parse_move(text)
    return replace(move, id=id_) if id_ and isinstance(move, Naming) else move


def _line(move: Move) -> str:
    return f"{move}\t{move.id}\n" if isinstance(move, Naming) and move.id else f"{move}\n"


def first_link(id_: str) -> int:
    return zlib.crc32(id_.encode())


def chained(lines: str, link: int) -> int:
    """The checksum of a game's moves goes on from that of the moves before: one more costs the
    same however many there are."""
    return zlib.crc32(lines.encode(), link)
