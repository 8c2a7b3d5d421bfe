"""The ways to open a database."""

import contextlib
import sqlite3
import sys
from collections.abc import Iterator
from pathlib import Path
from sqlite3 import Connection

from engine.errors import Refusal
from engine.store import schema
from engine.store.faults import Damaged, of_the_disk
from engine.store.trouble import StoreTrouble

FILE_NAME = "games.sqlite"
PAGE = 4096


def companions(path: Path) -> tuple[Path, Path]:
    """The log that holds the latest changes, and its index."""
    return path.with_name(f"{path.name}-wal"), path.with_name(f"{path.name}-shm")


def for_writing(path: Path) -> Connection:
    """The file is made if need be."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # A Mac's plain fsync stops at the drive's cache. The first pragma covers checkpoints too.
    pragmas = "PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
    return _connect(_uri(path, "mode=rwc"), pragmas)


def for_reading(path: Path) -> Connection:
    """The database as it stands, with no file made or changed."""
    log, index = companions(path)
    if not log.exists():
        return _connect(_uri(path, "immutable=1"))
    if not path.stat().st_size:
        if log.stat().st_size:
            raise Damaged  # SQLite would take it for a new database, and delete the log.
        return in_memory()
    if index.exists():
        try:
            return _connect(_uri(path, "mode=ro"), "PRAGMA user_version;")
        except sqlite3.Error as fault:
            if not of_the_disk(fault):
                raise
    if not log.stat().st_size:
        return _connect(_uri(path, "immutable=1"))
    # SQLite keeps the log's index in memory, where there is no room or right to write it, only
    # for one who has the file to itself; and a reader can have that only by not locking at all.
    unlocked = "win32-none" if sys.platform == "win32" else "unix-none"
    return _connect(_uri(path, f"mode=ro&vfs={unlocked}"), "PRAGMA locking_mode = EXCLUSIVE;")


def in_memory(source: Connection | None = None) -> Connection:
    """A database that needs no disk: blank, or a copy of `source`."""
    connection = _connect(":memory:")
    if source:
        with closed_on_failure(connection):
            source.execute("SELECT count(*) FROM sqlite_schema")  # `backup` would wait for ever.
            source.backup(connection)
    return connection


def _uri(path: Path, options: str) -> str:
    uri = path.absolute().as_uri()
    if not uri.startswith("file:///"):
        uri = uri.replace("file://", "file:////")  # SQLite's spelling of a Windows share.
    return f"{uri}?{options}"


def _connect(uri: str, pragmas: str = "") -> Connection:
    # Only a stranger's program can hold a lock for long, and play must not wait for it.
    connection = sqlite3.connect(
        uri, uri=True, isolation_level=None, timeout=0.1, check_same_thread=False
    )
    connection.text_factory = lambda text: text.decode(errors="replace")
    with closed_on_failure(connection):
        connection.executescript(
            f"PRAGMA page_size = {PAGE}; {pragmas} PRAGMA foreign_keys = ON;"
            "PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON; PRAGMA cell_size_check = ON;"
        )
    return connection


@contextlib.contextmanager
def closed_on_failure(connection: Connection) -> Iterator[Connection]:
    try:
        yield connection
    except BaseException:
        connection.close()
        raise


@contextlib.contextmanager
def transaction(connection: Connection) -> Iterator[None]:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def version_of(connection: Connection) -> int:
    """0 for a blank database. Raises Refusal for a newer one, and Damaged for a stranger's."""
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if application == schema.APPLICATION and version > schema.VERSION:
        raise Refusal(StoreTrouble.NEWER, version=version)
    (tables,) = connection.execute("SELECT count(*) FROM sqlite_schema").fetchone()
    ours = application == schema.APPLICATION and version > 0
    if not (ours if tables else (application, version) == (0, 0)):
        raise Damaged
    return int(version)
