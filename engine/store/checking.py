"""Finding damage in a database. Each check raises one of STORAGE_ERRORS if it finds any."""

from contextlib import closing
from sqlite3 import Connection

from engine.store import class_rows, connections, game_rows, people_rows, schema, summaries
from engine.store.checksums import Kind, deleted_ids, read_counts
from engine.store.errors import Damaged
from engine.store.folder import DataFolder


def open_checked(folder: DataFolder) -> Connection:
    """One moment's view of the database, known to be Omkast's and to have the latest changes."""
    noted_changes = folder.noted_changes()  # Read first, as another process may be writing.
    has_had_a_database = noted_changes is not None or bool(folder.snapshots())
    with connections.closed_on_failure(connections.for_reading(folder.database)) as reader:
        reader.execute("BEGIN")
        version = schema.version_of(reader)
        changes = read_counts(reader).changes if version > 1 else 0
        if (version == 0 and has_had_a_database) or changes < (noted_changes or 0):
            raise Damaged
    return reader


def check_everything(connection: Connection) -> None:
    """Check SQLite's own structure, the tables' definitions, and every checksum and count."""
    version = schema.version_of(connection)
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise Damaged
    with closing(connections.in_memory()) as blank:
        blank.executescript("".join(schema.STEPS[:version]))
        if _definitions(connection) != _definitions(blank):
            raise Damaged
    if version > 1:
        deleted_ids(connection, Kind.GAME)
        class_rows.read_all(connection)
        for head in game_rows.heads(connection):
            game_rows.with_moves(connection, head)
            summaries.read(connection, head.id)
    if version > 2:
        people_rows.read_all(connection)


def _definitions(connection: Connection) -> list[object]:
    rows = connection.execute("SELECT type, name, sql FROM sqlite_schema ORDER BY name")
    return [(kind, name, "".join(str(sql).split())) for kind, name, sql in rows]
