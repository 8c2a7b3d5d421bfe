"""The tables, and the ways to open them."""

import sqlite3
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from engine.errors import Refusal
from engine.store import pages
from engine.store.trouble import StoreTrouble

FILE_NAME = "games.sqlite"
VERSION = 1
APPLICATION = int.from_bytes(b"Omka")

# engine.store.rescue tells the first four tables' rows apart by the types of their columns.
_TABLES = f"""
BEGIN;
CREATE TABLE games (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, class_id TEXT, setup TEXT NOT NULL
);
CREATE INDEX games_by_class ON games (class_id) WHERE class_id IS NOT NULL;
CREATE TABLE moves (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL, move TEXT NOT NULL, PRIMARY KEY (game, number)
) WITHOUT ROWID;
CREATE TABLE activity (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    played TEXT NOT NULL, recency INTEGER NOT NULL, finished INTEGER NOT NULL
);
CREATE INDEX activity_by_recency ON activity (recency, played);
CREATE INDEX unfinished_by_recency ON activity (recency, played) WHERE NOT finished;
CREATE TABLE classes (id TEXT NOT NULL UNIQUE, name TEXT NOT NULL, pupils TEXT NOT NULL);

CREATE TABLE summaries (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    kind TEXT NOT NULL, search TEXT NOT NULL, entry TEXT NOT NULL
);
CREATE TABLE results (
    game INTEGER NOT NULL REFERENCES summaries ON DELETE CASCADE,
    variant TEXT NOT NULL, person TEXT NOT NULL, date TEXT NOT NULL,
    name TEXT NOT NULL, look INTEGER NOT NULL, total INTEGER NOT NULL, won INTEGER NOT NULL,
    rewound INTEGER NOT NULL, points TEXT NOT NULL,
    PRIMARY KEY (variant, person, date, game)
) WITHOUT ROWID;
CREATE INDEX results_by_game ON results (game, total);
CREATE TABLE faces (
    game INTEGER NOT NULL REFERENCES summaries ON DELETE CASCADE, real_dice INTEGER NOT NULL,
    ones INTEGER, twos INTEGER, threes INTEGER, fours INTEGER, fives INTEGER, sixes INTEGER,
    PRIMARY KEY (game, real_dice)
) WITHOUT ROWID;
PRAGMA application_id = {APPLICATION};
PRAGMA user_version = {VERSION};
COMMIT;
"""
_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,  # A table or a column is missing.
    sqlite3.SQLITE_CONSTRAINT,  # An index disagrees with its table.
    sqlite3.SQLITE_MISMATCH,
    sqlite3.SQLITE_TOOBIG,
)


class Damaged(sqlite3.DatabaseError):
    """A file that SQLite accepts, but that is not what Omkast wrote."""


FAULTS = (sqlite3.Error, OSError, UnicodeDecodeError)
"""All that a bad disk or file raises. SQLite's message may quote bytes that are not text."""


def is_damage(fault: Exception) -> bool:
    """The file is at fault, not the disk or the folder that it lies in."""
    code = getattr(fault, "sqlite_errorcode", 0) & 0xFF
    return isinstance(fault, Damaged | UnicodeDecodeError) or code in _DAMAGE


def open_for_writing(path: Path) -> Connection:
    """The database, made if need be. One that is newer or plainly damaged is not touched."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists():
        open_for_reading(path).close()
    connection = _connect(path, "mode=rwc")
    try:
        connection.executescript(
            f"PRAGMA page_size = {pages.PAGE}; PRAGMA journal_mode = WAL;"
            "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA cell_size_check = ON;"
        )
        return _with_tables(connection)
    except BaseException:
        connection.close()
        raise


def open_for_reading(path: Path) -> Connection:
    """The database as it stands, with no file made or changed."""
    log, index = pages.companions(path)
    if not log.exists():
        return _checked(_connect(path, "immutable=1"))
    if log.stat().st_size and not path.stat().st_size:
        raise Damaged  # SQLite would take it for a new database, and delete the log.
    if index.exists():
        try:
            return _checked(_connect(path, "mode=ro"))
        except sqlite3.Error as fault:
            if is_damage(fault):
                raise
    return in_memory(pages.image(path))


def in_memory(image: bytes = b"") -> Connection:
    """A database that needs no disk: empty, or holding `image`."""
    connection = _configured(
        sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    )
    connection.execute(f"PRAGMA page_size = {pages.PAGE}")
    if image:
        with closing(sqlite3.connect(":memory:")) as source:
            source.deserialize(image)
            source.backup(connection)
    return _with_tables(_checked(connection))


def _connect(path: Path, options: str) -> Connection:
    uri = path.absolute().as_uri()
    if not uri.startswith("file:///"):
        uri = uri.replace("file://", "file:////")  # SQLite's spelling of a Windows share.
    # Only a stranger's program can hold a lock for long, and play must not wait for it.
    return _configured(
        sqlite3.connect(
            f"{uri}?{options}", uri=True, isolation_level=None, timeout=0.1, check_same_thread=False
        )
    )


def _configured(connection: Connection) -> Connection:
    connection.text_factory = lambda text: text.decode(errors="replace")
    connection.executescript("PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY;")
    return connection


def _checked(connection: Connection) -> Connection:
    try:
        application = _number(connection, "application_id")
        version = _number(connection, "user_version")
        if application == APPLICATION and version > VERSION:
            raise Refusal(StoreTrouble.NEWER, version=version)
        has_tables = connection.execute("SELECT count(*) FROM sqlite_schema").fetchone()[0]
        if (application, version) != ((APPLICATION, VERSION) if has_tables else (0, 0)):
            raise Damaged
    except BaseException:
        connection.close()
        raise
    return connection


def _with_tables(connection: Connection) -> Connection:
    if is_blank(connection):
        connection.executescript(_TABLES)
    return connection


def is_blank(connection: Connection) -> bool:
    return not _number(connection, "user_version")


def _number(connection: Connection, pragma: str) -> int:
    return int(connection.execute(f"PRAGMA {pragma}").fetchone()[0])
