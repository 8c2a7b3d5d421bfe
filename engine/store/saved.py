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
from engine.store.errors import StoreProblem


class GameOverview(NamedTuple):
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
    """When a game was last played, and how far it has come."""

    played: str
    recency: int | None
    """Higher is later, even if the clock was put back. None asks for the highest yet."""
    finished: int
    begun: int
    """Something has been thrown."""
    overview: str
    """The fields of a `GameOverview`, as JSON. Its column is called `glance`."""

    @staticmethod
    def of(state: State, moves: Iterable[Move], played: str, recency: int | None) -> "Activity":
        begun = any(isinstance(move, Throw | Final) for move in moves)
        round_ = state.rounds if state.finished else min(state.round + 1, state.rounds)
        called = names(state) if len(state.seats) < 5 else []
        overview = [state.rules.title, round_, state.rounds, len(state.seats), called]
        text = json.dumps(overview, ensure_ascii=False)
        return Activity(played, recency, int(state.finished), int(begun), text)

    def overview_of(self, id_: str) -> GameOverview:
        title, round_, rounds, players, called = json.loads(self.overview)
        return GameOverview(id_, title, round_, rounds, players, tuple(called))


@dataclass(frozen=True)
class SavedGame:
    id: str
    class_id: str | None
    setup: str
    """The record without its moves, as JSON."""
    lines: str
    """A line for each move."""
    activity: Activity

    @staticmethod
    def of(record: Record, state: State, played: str, recency: int | None = None) -> "SavedGame":
        """The text of a record. `state` is where its moves lead."""
        activity = Activity.of(state, record.moves, played, recency)
        lines = lines_of(record.moves)
        return SavedGame(str(record.id), record.class_id, setup_text(record), lines, activity)

    @property
    def move_count(self) -> int:
        return self.lines.count("\n")

    @property
    def checksum(self) -> int:
        """The checksum of the moves. It starts from the id, so that it fits no other game."""
        return continue_checksum(0, self.id + self.lines)

    def up_to(self, move_count: int) -> "SavedGame":
        """The same game with only its first moves."""
        kept = split_lines(self.lines)[:move_count]
        return replace(self, lines="".join(f"{line}\n" for line in kept))

    def record(self) -> Record:
        """Parse the text. Only a replay finds whether the moves are legal."""
        try:
            moves = record_format.parse_moves(split_lines(self.lines), parse_line)
            return replace(record_format.loads(self.setup), id=self.id, moves=moves)
        except Refusal as reason:
            raise Refusal(StoreProblem.BAD_GAME, reason=reason) from None


def setup_text(record: Record) -> str:
    return json.dumps(record_format.to_json(replace(record, id=None, moves=())), ensure_ascii=False)


def lines_of(moves: Iterable[Move]) -> str:
    """A line for each move. A pupil's id follows a tab, which no name can hold."""
    return "".join(
        f"{move}\t{move.id}\n" if isinstance(move, Naming) and move.id else f"{move}\n"
        for move in moves
    )


def split_lines(lines: str) -> list[str]:
    return lines.split("\n")[:-1]


@lru_cache(maxsize=2**14)
def parse_line(line: str) -> Move:
    text, _, id_ = line.partition("\t")
    move = parse_move(text)
    return replace(move, id=id_) if id_ and isinstance(move, Naming) else move


def continue_checksum(so_far: int, text: str) -> int:
    """Add text to a running checksum, so that a move costs the same however long the game is."""
    return zlib.crc32(text.encode(), so_far)
