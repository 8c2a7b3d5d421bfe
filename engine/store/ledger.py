"""What a checksum in each row cannot show: that no row is missing, and what was deleted.

The number of changes is also written to a small file beside the database. SQLite drops a damaged
end of its log without a word, and only something outside it can tell.
"""

import contextlib
import os
from enum import IntEnum, StrEnum
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from engine.store.faults import Damaged, checksum, holds, sealed

WITNESS = "games.count"


class Traces(IntEnum):
    """What the data folder may still hold of things that have been deleted."""

    NONE = 0
    OF_A_GAME = 1
    OF_A_PUPIL = 2


class Kind(StrEnum):
    GAME = "game"
    CLASS = "class"
    PUPIL = "pupil"


class Ledger(NamedTuple):
    changes: int = 0
    games: int = 0
    classes: int = 0
    deleted: int = 0
    traces: int = 0


def read(connection: Connection) -> Ledger:
    row = connection.execute("SELECT * FROM ledger").fetchone()
    if not holds(row):
        raise Damaged
    return Ledger(*row[:-1])


def write(connection: Connection, ledger: Ledger) -> None:
    connection.execute(
        "REPLACE INTO ledger (rowid, changes, games, classes, deleted, traces, checksum)"
        " VALUES (1, ?, ?, ?, ?, ?, ?)",
        sealed(*ledger),
    )


def add(connection: Connection, **more: int) -> None:
    if any(more.values()):
        old = read(connection)
        write(connection, old._replace(**{key: getattr(old, key) + more[key] for key in more}))


def deleted(connection: Connection) -> set[tuple[Kind, str]]:
    rows = connection.execute("SELECT * FROM deleted").fetchall()
    if len(rows) != read(connection).deleted or not all(map(holds, rows)):
        raise Damaged
    return {(Kind(kind), id_) for kind, id_, _ in rows}


def is_deleted(connection: Connection, kind: Kind, id_: str | None) -> bool:
    query = "SELECT 1 FROM deleted WHERE kind = ? AND id = ?"
    return bool(connection.execute(query, (kind.value, id_)).fetchone())


def note_deleted(connection: Connection, kind: Kind, id_: str) -> None:
    row = sealed(kind.value, id_)
    added = connection.execute("INSERT OR IGNORE INTO deleted VALUES (?, ?, ?)", row).rowcount
    add(connection, deleted=added)


def note_back(connection: Connection, kind: Kind, id_: str) -> None:
    gone = connection.execute("DELETE FROM deleted WHERE kind = ? AND id = ?", (kind.value, id_))
    add(connection, deleted=-gone.rowcount)


def note_traces(connection: Connection, traces: Traces) -> None:
    """In the deletion's own transaction, so that a kill cannot make Omkast forget to wipe them."""
    old = read(connection)
    write(connection, old._replace(traces=max(old.traces, traces.value)))


def witnessed(folder: Path) -> int | None:
    """How many changes the folder's database has had at least."""
    with contextlib.suppress(OSError, ValueError):
        changes, check = map(int, (folder / WITNESS).read_bytes().split())
        return changes if check == checksum(changes) else None
    return None


def witness(folder: Path, changes: int) -> None:
    """Written in place and not synced: a stale or torn count is merely not believed."""
    with (
        contextlib.suppress(OSError),
        os.fdopen(os.open(folder / WITNESS, os.O_WRONLY | os.O_CREAT, 0o666), "wb") as file,
    ):
        file.write(b"%20d %10d\n" % (changes, checksum(changes)))
