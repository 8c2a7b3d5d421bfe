"""Finding damage."""

from contextlib import closing
from functools import cache
from pathlib import Path
from sqlite3 import Connection

from engine.store import class_rows, connections, games, ledger, schema, snapshots, summaries
from engine.store.faults import FAULTS, Damaged, of_the_disk


def expected_changes(folder: Path) -> int | None:
    """None if nothing in the folder says that it has had a database. Ask before opening it."""
    changes = ledger.witnessed(folder)
    return 0 if changes is None and snapshots.newest_first(folder) else changes


def check_quickly(connection: Connection, expected: int | None) -> int:
    """That it is Omkast's, and no older than its folder remembers. Returns its version."""
    version = connections.version_of(connection)
    if not version and expected is not None:
        raise Damaged
    changes = ledger.read(connection).changes if version > 1 else 0
    if changes < (expected or 0):
        raise Damaged
    return version


def check(connection: Connection) -> None:
    """Everything. Raises one of FAULTS."""
    version = connections.version_of(connection)
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise Damaged
    if _shape(connection) != _right_shape(version):
        raise Damaged
    if version == schema.VERSION:
        ledger.deleted(connection)
        class_rows.every(connection)
        for head in games.heads(connection):
            games.whole(connection, head)
            summaries.read(connection, head.number)


def is_sound(connection: Connection) -> bool:
    try:
        check(connection)
    except FAULTS as fault:
        if of_the_disk(fault):
            raise
        return False
    return True


def _shape(connection: Connection) -> list[object]:
    rows = connection.execute("SELECT type, name, sql FROM sqlite_schema ORDER BY name")
    return [(kind, name, "".join(str(sql).split())) for kind, name, sql in rows]


@cache
def _right_shape(version: int) -> list[object]:
    with closing(connections.in_memory()) as blank:
        blank.executescript("".join(schema.STEPS[:version]))
        return _shape(blank)
