"""Opening SQLite: a file to write, a file to read without touching it, or a copy in memory."""

import contextlib
import sqlite3
import sys
from collections.abc import Iterator
from pathlib import Path
from sqlite3 import Connection

from engine.store.errors import Damaged, disk_problem

PAGE_SIZE = 4096


def log_of(path: Path) -> Path:
    """SQLite's write-ahead log, which holds the latest changes."""
    return path.with_name(f"{path.name}-wal")


def log_index_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-shm")


def for_writing(path: Path) -> Connection:
    """Open a database, and make it if need be. Every commit is synced to the disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # A Mac's plain fsync stops at the drive's cache. The first pragma covers checkpoints too.
    pragmas = "PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
    return _connect(_uri(path, "mode=rwc"), pragmas)


def for_reading(path: Path) -> Connection:
    """Open a database as it stands, with no file made or changed. A missing one is blank."""
    log = log_of(path)
    log_has_changes = log.exists() and log.stat().st_size > 0
    if not path.exists() or path.stat().st_size == 0:
        if log_has_changes:
            raise Damaged  # SQLite would take it for a new database, and delete the log.
        return in_memory()
    if log.exists() and log_index_of(path).exists():
        try:
            return _connect(_uri(path, "mode=ro"), "PRAGMA user_version;")
        except sqlite3.Error as fault:
            if not disk_problem(fault, path.parent):
                raise
    if not log_has_changes:
        return without_log(path)
    # There is no room or right to write the log's index. SQLite keeps it in memory only for one
    # who has the file to itself, and a reader can have that only by not locking at all.
    unlocked = "win32-none" if sys.platform == "win32" else "unix-none"
    return _connect(_uri(path, f"mode=ro&vfs={unlocked}"), "PRAGMA locking_mode = EXCLUSIVE;")


def without_log(path: Path) -> Connection:
    """Open the file alone for reading, whatever log lies beside it."""
    return _connect(_uri(path, "immutable=1"))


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
    # Only another program can hold a lock for long, and play must not wait for it.
    connection = sqlite3.connect(
        uri, uri=True, isolation_level=None, timeout=0.1, check_same_thread=False
    )
    connection.text_factory = lambda text: text.decode(errors="replace")
    with closed_on_failure(connection):
        connection.executescript(
            f"PRAGMA page_size = {PAGE_SIZE}; {pragmas} PRAGMA foreign_keys = ON;"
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
