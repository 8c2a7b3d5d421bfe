"""Telling a bad disk from a bad file, and the checksum that finds the latter."""

import json
import sqlite3
import zlib


class Damaged(sqlite3.DatabaseError):
    """A file that SQLite accepts, but that is not what Omkast wrote."""


FAULTS = (sqlite3.Error, OSError, UnicodeDecodeError, MemoryError)
"""All that a bad disk or file raises. SQLite's message may quote bytes that are not text, and a
damaged length may be taken for a row too large for memory."""

_OF_THE_DISK = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
)


def of_the_disk(fault: BaseException) -> bool:
    """Any other fault is damage only if a check of the file finds some; or else it is a bug."""
    code = getattr(fault, "sqlite_errorcode", 0) & 0xFF
    return isinstance(fault, OSError) or code in _OF_THE_DISK


def checksum(*values: object) -> int:
    return zlib.crc32(json.dumps(values, default=repr).encode())


def sealed(*values: object) -> tuple[object, ...]:
    """A row with its checksum last."""
    return *values, checksum(*values)


def holds(row: tuple[object, ...] | None) -> bool:
    return row is not None and checksum(*row[:-1]) == row[-1]
