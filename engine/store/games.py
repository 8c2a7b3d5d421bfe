"""Games and their moves, in and out of the tables. Whatever is read is checked."""

import json
from collections.abc import Iterator
from sqlite3 import Connection
from typing import Any, NamedTuple

from engine.errors import Refusal
from engine.store import ledger
from engine.store.faults import Damaged, holds, sealed
from engine.store.ledger import Kind, Traces
from engine.store.saved import Activity, Glance, Saved, chained, first_link
from engine.store.trouble import StoreTrouble


class Head(NamedTuple):
    """All of a game but its moves."""

    number: int
    id: str
    class_id: str | None
    setup: str
    moves: int
    chain: int
    activity: Activity

    @property
    def stamp(self) -> tuple[str, int]:
        """Equal for equal games, in whichever database."""
        return self.setup, self.chain


def number_of(connection: Connection, id_: str) -> int | None:
    row = connection.execute("SELECT number FROM games WHERE id = ?", (id_,)).fetchone()
    return row[0] if row else None


def _head(row: tuple[Any, ...]) -> Head:
    if not holds(row[:5]):
        raise Damaged
    return Head(row[0], row[1], row[2], row[3], *progress_in(row[5:]))


def progress_in(row: tuple[Any, ...] | None) -> tuple[int, int, Activity]:
    """From a row of `activity`: how many moves there are, their checksum, and the rest."""
    if row is None or not holds(row):
        raise Damaged
    _, played, recency, finished, moves, chain, begun, glance, _ = row
    return moves, chain, Activity(played, recency, finished, begun, glance)


_HEADS = "SELECT * FROM games LEFT JOIN activity ON game = number"


def head(connection: Connection, id_: str) -> Head | None:
    row = connection.execute(f"{_HEADS} WHERE id = ?", (id_,)).fetchone()
    if row and row[1] != id_:
        raise Damaged
    return _head(row) if row else None


def heads(connection: Connection) -> list[Head]:
    """Every game, the one played longest ago first."""
    found = list(map(_head, connection.execute(_HEADS).fetchall()))
    if len({each.id for each in found}) != ledger.read(connection).games:
        raise Damaged
    return sorted(found, key=lambda each: (each.activity.recency, each.activity.played))


def of_class(connection: Connection, class_id: str) -> list[Head]:
    rows = connection.execute(f"{_HEADS} WHERE class_id = ?", (class_id,))
    return list(map(_head, rows.fetchall()))


def to_continue(connection: Connection) -> Glance | None:
    for test in ("begun", "glance != ''"):
        row = connection.execute(
            "SELECT games.*, activity.* FROM activity CROSS JOIN games ON number = game"
            f" WHERE NOT finished AND {test} ORDER BY recency DESC, played DESC LIMIT 1"
        ).fetchone()
        if row:
            found = _head(row)
            title, round_, rounds, players, names = json.loads(found.activity.glance)
            return Glance(found.id, title, round_, rounds, players, tuple(names))
    return None


def lines(connection: Connection, number: int) -> tuple[str, int]:
    """A game's moves, unchecked, and the number of the last."""
    text, last = connection.execute(
        "SELECT group_concat(move || char(10), ''), max(number)"
        " FROM (SELECT move, number FROM moves WHERE game = ? ORDER BY number)",
        (number,),
    ).fetchone()
    return text or "", last or 0


def whole(connection: Connection, found: Head) -> Saved:
    text, last = lines(connection, found.number)
    saved = Saved(found.id, found.class_id, found.setup, text, found.activity)
    if (saved.chain, last) != (found.chain, found.moves):
        raise Damaged
    return saved


def read(connection: Connection, id_: str) -> Saved:
    if found := head(connection, id_):
        return whole(connection, found)
    raise Refusal(StoreTrouble.NO_SUCH_GAME)


def put(connection: Connection, saved: Saved) -> int:
    """Write a whole game, over any with its id. Returns its number."""
    number = number_of(connection, saved.id)
    if number is None:
        ledger.add(connection, games=1)
        ledger.note_back(connection, Kind.GAME, saved.id)
        (number,) = connection.execute("SELECT coalesce(max(number), 0) + 1 FROM games").fetchone()
    put_setup(connection, number, saved.id, saved.class_id, saved.setup)
    _put_moves(connection, number, 0, first_link(saved.id), saved.lines, saved.activity)
    return number


def put_setup(
    connection: Connection, number: int, id_: str, class_id: str | None, setup: str
) -> None:
    connection.execute(
        "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5)"
        " ON CONFLICT (number) DO UPDATE SET class_id = ?3, setup = ?4, checksum = ?5",
        sealed(number, id_, class_id, setup),
    )


def extend(connection: Connection, found: Head, keep: int, more: str, activity: Activity) -> int:
    """Replace all but the first `keep` moves. Returns the checksum of them all."""
    link = found.chain if keep == found.moves else _link(connection, found, keep)
    return _put_moves(connection, found.number, keep, link, more, activity)


def _link(connection: Connection, found: Head, keep: int) -> int:
    """The checksum of the first `keep` moves."""
    if not keep:
        return first_link(found.id)
    query = "SELECT chain, move FROM moves WHERE game = ? AND number >= ? ORDER BY number"
    rows = connection.execute(query, (found.number, keep)).fetchall()
    link, undone = rows[0][0] if rows else None, "".join(f"{move}\n" for _, move in rows[1:])
    if isinstance(link, int) and chained(undone, link) == found.chain:
        return link
    # Moves from version 1 have no checksums of their own.
    kept = whole(connection, found).lines.split("\n")[:keep]
    return chained("".join(f"{line}\n" for line in kept), first_link(found.id))


def _put_moves(
    connection: Connection, number: int, keep: int, link: int, more: str, activity: Activity
) -> int:
    texts = more.split("\n")[:-1]

    def rows() -> Iterator[tuple[int, int, str, int]]:
        nonlocal link
        for count, text in enumerate(texts, keep + 1):
            link = chained(f"{text}\n", link)
            yield number, count, text, link

    connection.execute("DELETE FROM summaries WHERE game = ?", (number,))
    connection.execute("DELETE FROM moves WHERE game = ? AND number > ?", (number, keep))
    connection.executemany("INSERT INTO moves VALUES (?, ?, ?, ?)", rows())
    put_activity(connection, number, keep + len(texts), link, activity)
    return link


def put_activity(
    connection: Connection, number: int, moves: int, chain: int, activity: Activity
) -> None:
    played, recency, finished, begun, glance = activity
    if recency is None:
        query = "SELECT coalesce(max(recency), 0) + 1 FROM activity"
        (recency,) = connection.execute(query).fetchone()
    connection.execute(
        "REPLACE INTO activity VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        sealed(number, played, recency, finished, moves, chain, begun, glance),
    )


def delete(connection: Connection, id_: str) -> None:
    gone = connection.execute("DELETE FROM games WHERE id = ?", (id_,)).rowcount
    ledger.add(connection, games=-gone)
    ledger.note_deleted(connection, Kind.GAME, id_)
    ledger.note_traces(connection, Traces.OF_A_GAME)
