"""Checksums that find a changed row, and counts that find a missing one."""

import json
import zlib
from enum import IntEnum, StrEnum
from sqlite3 import Connection
from typing import Any, NamedTuple

from engine.store.errors import Damaged

Row = tuple[Any, ...]


def checksum(*values: object) -> int:
    return zlib.crc32(json.dumps(values, default=repr).encode())


def with_checksum(*values: object) -> Row:
    """A row of these values, with their checksum last."""
    return *values, checksum(*values)


def checksum_holds(row: Row | None) -> bool:
    return row is not None and checksum(*row[:-1]) == row[-1]


class Traces(IntEnum):
    """What the data folder's files may still hold of things that have been deleted."""

    NONE = 0
    OF_A_GAME = 1
    OF_A_PUPIL = 2


class Kind(StrEnum):
    GAME = "game"
    CLASS = "class"
    PUPIL = "pupil"


class Counts(NamedTuple):
    """The one row of the table `ledger`."""

    changes: int = 0
    games: int = 0
    classes: int = 0
    deleted: int = 0
    traces: int = Traces.NONE


def read_counts(connection: Connection) -> Counts:
    row = connection.execute("SELECT * FROM ledger").fetchone()
    if not checksum_holds(row):
        raise Damaged
    return Counts(*row[:-1])


def write_counts(connection: Connection, counts: Counts) -> None:
    connection.execute(
        "REPLACE INTO ledger (rowid, changes, games, classes, deleted, traces, checksum)"
        " VALUES (1, ?, ?, ?, ?, ?, ?)",
        with_checksum(*counts),
    )


def add_to_count(connection: Connection, name: str, more: int) -> None:
    if more:
        counts = read_counts(connection)
        write_counts(connection, counts._replace(**{name: getattr(counts, name) + more}))


def deleted_ids(connection: Connection, kind: Kind) -> set[str]:
    rows = connection.execute("SELECT * FROM deleted").fetchall()
    if len(rows) != read_counts(connection).deleted or not all(map(checksum_holds, rows)):
        raise Damaged
    return {id_ for kind_of_row, id_, _ in rows if kind_of_row == kind}


def mark_deleted(connection: Connection, kind: Kind, id_: str) -> None:
    """Remember a deleted id, so that no later save or file brings it back unasked."""
    row = with_checksum(kind.value, id_)
    added = connection.execute("INSERT OR IGNORE INTO deleted VALUES (?, ?, ?)", row)
    add_to_count(connection, "deleted", added.rowcount)


def unmark_deleted(connection: Connection, kind: Kind, id_: str) -> None:
    gone = connection.execute("DELETE FROM deleted WHERE kind = ? AND id = ?", (kind.value, id_))
    add_to_count(connection, "deleted", -gone.rowcount)


def mark_traces(connection: Connection, traces: Traces) -> None:
    """Note, in a deletion's own transaction, that the files are still to be wiped."""
    counts = read_counts(connection)
    write_counts(connection, counts._replace(traces=max(counts.traces, traces.value)))
