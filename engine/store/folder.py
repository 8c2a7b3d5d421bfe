"""The files in the data folder: the database, its count of changes, snapshots and damaged files."""

import contextlib
import os
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from engine import files
from engine.store.checksums import Traces, checksum
from engine.store.connections import log_index_of, log_of

SNAPSHOTS_KEPT = 3


class FileStatus(NamedTuple):
    """Which files the database and its log are. A missing file has None."""

    file_id: int | None
    log_id: int | None
    modified: int | None


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.database = path / "games.sqlite"
        self._count_file = path / "games.count"
        self._recovered_file = path / "games.new"

    def status(self) -> FileStatus:
        file_id = log_id = modified = None
        with contextlib.suppress(OSError):
            file = self.database.stat()
            file_id, modified = file.st_ino, file.st_mtime_ns
        with contextlib.suppress(OSError):
            log_id = log_of(self.database).stat().st_ino
        return FileStatus(file_id, log_id, modified)

    def noted_changes(self) -> int | None:
        """How many changes the database has had at least, or None if that is not known."""
        with contextlib.suppress(OSError, ValueError):
            changes, check = map(int, self._count_file.read_bytes().split())
            return changes if check == checksum(changes) else None
        return None

    def note_changes(self, changes: int) -> None:
        """Keep the number of changes outside SQLite, which silently drops a log's damaged end.

        It is written in place and not synced: a stale or torn count is merely not believed."""
        with (
            contextlib.suppress(OSError),
            os.fdopen(os.open(self._count_file, os.O_WRONLY | os.O_CREAT, 0o666), "wb") as file,
        ):
            file.write(b"%20d %10d\n" % (changes, checksum(changes)))

    def snapshots(self) -> list[Path]:
        """The snapshots, newest first."""
        found = [path for path in self.path.glob("snapshot-*.sqlite") if _snapshot_number(path)]
        return sorted(found, key=_snapshot_number, reverse=True)

    def take_snapshot(self, copy: Connection) -> None:
        """Write a checked copy of the database, unless the newest snapshot is the same."""
        older, content = self.snapshots(), copy.serialize()
        if older and older[0].read_bytes() == content:
            return
        number = _snapshot_number(older[0]) + 1 if older else 1
        files.write_whole(self.path / f"snapshot-{number}.sqlite", content)
        for path in older[SNAPSHOTS_KEPT - 1 :]:
            path.unlink(missing_ok=True)

    def remove_copies(self, traces: int) -> None:
        """Remove every file beside the database that may hold what has been deleted."""
        patterns = ["snapshot-*.sqlite", ".omkast-*.part"]
        if traces == Traces.OF_A_PUPIL:
            patterns += ["damaged-*.sqlite*", "errors.log"]
        for pattern in patterns:
            for path in self.path.glob(pattern):
                path.unlink(missing_ok=True)

    def next_damaged_file(self) -> Path:
        """The name that the database will get if it is set aside."""
        names = (self.path / f"damaged-{number}.sqlite" for number in count(1))
        return next(name for name in names if not (name.exists() or log_of(name).exists()))

    def write_recovered(self, recovered: Connection) -> None:
        """Write a recovered database beside the damaged one, which stays until this is safe."""
        files.write_whole(self._recovered_file, recovered.serialize())

    def install_recovered(self) -> None:
        """Set the damaged files aside for a recovered one, if any waits. A kill may leave one."""
        if not self._recovered_file.exists():
            return
        aside = self.next_damaged_file()
        log_index_of(self.database).unlink(missing_ok=True)
        for old, new in ((self.database, aside), (log_of(self.database), log_of(aside))):
            with contextlib.suppress(FileNotFoundError):
                files.move(old, new)
        files.move(self._recovered_file, self.database)


def _snapshot_number(path: Path) -> int:
    """The N of snapshot-N.sqlite, or 0 for a file that only looks like one."""
    number = path.stem.removeprefix("snapshot-")
    return int(number) if number.isdecimal() else 0
