"""Games and their moves, in and out of the tables."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from sqlite3 import Connection

from engine import record_format
from engine.errors import Refusal
from engine.moves import Move
from engine.record import Record
from engine.state import State
from engine.store.schema import Damaged
from engine.store.summaries import ILLEGIBLE, Summary, summarise
from engine.store.trouble import StoreTrouble

_replay = lru_cache(maxsize=1)(Record.replay)
"""The game to continue is asked for several times over on the way to the first frame."""


@dataclass(frozen=True)
class Update:
    """All that one save writes. It holds values only, since it may wait long for the disk."""

    id: str
    setup: Record | None
    """None if it has not changed."""
    keep: int
    moves: Sequence[Move]
    """Those after the first `keep`."""
    finished: bool
    summary: Summary | None
    played: str
    recent: bool = True
    """It becomes the game played most recently; one from a backup does not."""

    def apply(self, connection: Connection) -> bool:
        """False, with nothing written, if what it builds on is not there."""
        game = number_of(connection, self.id)
        if (game is None and not self.setup) or _move_count(connection, game) < self.keep:
            return False
        if self.setup:
            game = put_setup(connection, self.id, self.setup)
        put_moves(connection, game, self.keep, self.moves)
        if _move_count(connection, game) != self.keep + len(self.moves):
            raise Damaged  # A damaged key can lead SQLite astray without an error.
        connection.execute(
            "INSERT OR REPLACE INTO activity"
            " VALUES (?, ?, ? * (SELECT coalesce(max(recency), 0) + 1 FROM activity), ?)",
            (game, self.played, self.recent, self.finished),
        )
        if self.summary:
            self.summary.put(connection, self.id)
        return True


def whole(record: Record, state: State, played: str, recent: bool = True) -> Update:
    """The update that writes all of `record`, whose moves lead to `state`."""
    summary = summarise(record, state)
    return Update(str(record.id), record, 0, record.moves, state.finished, summary, played, recent)


def number_of(connection: Connection, id_: str) -> int | None:
    row = connection.execute("SELECT number FROM games WHERE id = ?", (id_,)).fetchone()
    return row[0] if row else None


def _move_count(connection: Connection, game: int | None) -> int:
    last = connection.execute("SELECT max(number) FROM moves WHERE game = ?", (game,)).fetchone()[0]
    return last if isinstance(last, int) else 0


def put_setup(connection: Connection, id_: str, record: Record) -> int | None:
    setup = record_format.to_json(replace(record, id=None, moves=()))
    connection.execute(
        "INSERT INTO games (id, class_id, setup) VALUES (?1, ?2, ?3)"
        " ON CONFLICT (id) DO UPDATE SET class_id = ?2, setup = ?3",
        (id_, record.lesson and record.lesson.class_id, json.dumps(setup, ensure_ascii=False)),
    )
    return number_of(connection, id_)


def put_moves(connection: Connection, game: int | None, keep: int, moves: Iterable[Move]) -> None:
    """Replace all but the first `keep` moves. What was worked out from the old ones goes too."""
    connection.execute("DELETE FROM summaries WHERE game = ?", (game,))
    connection.execute("DELETE FROM moves WHERE game = ? AND number > ?", (game, keep))
    connection.executemany(
        "INSERT INTO moves VALUES (?, ?, ?)",
        ((game, number, str(move)) for number, move in enumerate(moves, keep + 1)),
    )


def delete(connection: Connection, id_: str) -> None:
    connection.execute("DELETE FROM games WHERE id = ?", (id_,))


def read(connection: Connection, id_: str) -> Record:
    """A saved game whose moves are well-formed; `replayed` also finds whether they are legal."""
    row = connection.execute("SELECT number, setup FROM games WHERE id = ?", (id_,)).fetchone()
    if row is None:
        raise Refusal(StoreTrouble.NO_SUCH_GAME)
    texts = connection.execute(
        "SELECT CAST(move AS TEXT) FROM moves WHERE game = ? ORDER BY number", row[:1]
    )
    try:
        moves = record_format.parse_moves([text for (text,) in texts])
        return replace(record_format.loads(str(row[1])), id=id_, moves=moves)
    except Refusal as reason:
        raise Refusal(StoreTrouble.BAD_GAME, reason=reason) from None


def replayed(connection: Connection, id_: str) -> tuple[Record, State]:
    record = read(connection, id_)
    try:
        return record, _replay(record)
    except Refusal as reason:
        raise Refusal(StoreTrouble.BAD_GAME, reason=reason) from None


def missing_summaries(connection: Connection) -> dict[str, Summary]:
    query = "SELECT id FROM games WHERE number NOT IN (SELECT game FROM summaries)"
    return {id_: _summary(connection, id_) for (id_,) in connection.execute(query).fetchall()}


def _summary(connection: Connection, id_: str) -> Summary:
    try:
        return summarise(*replayed(connection, id_))
    except Refusal:
        return ILLEGIBLE


def by_recency(connection: Connection, unfinished: bool = False) -> Iterable[str]:
    rows = connection.execute(
        "SELECT id FROM activity CROSS JOIN games ON number = game"
        f" {'WHERE NOT finished' if unfinished else ''} ORDER BY recency DESC, played DESC"
    )
    return (id_ for (id_,) in rows)
