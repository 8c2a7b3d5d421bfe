"""A database that keeps working when its disk does not.

Normally `_connection` is the file. When the file fails, it is a copy in memory, and the changes
that the file has missed wait in `_backlog` until it takes them.
"""

import contextlib
import threading
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from engine import files
from engine.errors import Refusal
from engine.store import pages, schema
from engine.store.news import Listener, News
from engine.store.schema import FAULTS, is_damage
from engine.store.trouble import StoreTrouble

T = TypeVar("T")
Change = Callable[[Connection], object]


class Database:
    def __init__(self, folder: Path) -> None:
        self.notices: list[Refusal] = []
        self.lock = threading.RLock()
        self.listeners: list[Listener] = []
        self.versions: dict[str, int] = {}
        self._path = folder / schema.FILE_NAME
        self._fresh = self._path.with_suffix(".new")
        self._backlog: list[Change] = []
        self._on_disk = True
        self._replaces_file = False
        """The file is damaged or gone, so all of the copy in memory is to take its place."""
        self._needs_scrub = False
        self._warned = False
        try:
            if self._fresh.exists() and not self._path.exists():
                self._fresh.rename(self._path)  # The program died in the middle of a rescue.
            self._connection = schema.open_for_writing(self._path)
        except FAULTS as fault:
            self._move_to_memory(fault)
            self.flush()

    @property
    def unsaved(self) -> bool:
        return bool(self._backlog) or self._replaces_file

    def announce(self, news: News) -> None:
        for listener in self.listeners:
            listener(news)

    def read(self, query: Callable[[Connection], T]) -> T:
        with self.lock:
            return self._read(query)

    def write(self, change: Callable[[Connection], T]) -> T:
        with self.lock:
            return self._write(change)

    def flush(self) -> None:
        with self.lock:
            self._flush()

    def _read(self, query: Callable[[Connection], T]) -> T:
        try:
            return query(self._connection)
        except FAULTS as fault:
            answer = self._retry_in_memory(fault, query)
        self.flush()
        return answer

    def _write(self, change: Callable[[Connection], T]) -> T:
        """Make `change` in one transaction. It may be called again later, and must do the same."""

        def commit(connection: Connection) -> T:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                return change(connection)

        try:
            self._notice_if_gone()
            answer = commit(self._connection)
        except FAULTS as fault:
            answer = self._retry_in_memory(fault, commit)
        if not self._on_disk:
            self._backlog.append(change)
            self.flush()
        return answer

    def erase(self, change: Change) -> None:
        """Make a change whose deletions must leave no trace in the files."""
        self.write(change)
        self._needs_scrub = True
        self.flush()

    def _flush(self) -> None:
        """Try to get back on the disk, with everything that it has missed."""
        if not self._on_disk:
            try:
                self._return_to_disk()
            except (*FAULTS, Refusal):
                if not self._warned:
                    self.notices.append(Refusal(StoreTrouble.UNSAVED, folder=self._path.parent))
                self._warned = True
        if self._on_disk and self._needs_scrub:
            # Secure deletion misses the copies that a row leaves when it moves between pages.
            with contextlib.suppress(*FAULTS):
                self._connection.execute("VACUUM")
                busy, *_ = self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
                self._needs_scrub = bool(busy)

    def close(self) -> None:
        self.flush()
        self._connection.close()

    def _notice_if_gone(self) -> None:
        """SQLite would write on, without a word, to a file that has been deleted."""
        if self._on_disk and not self._path.exists():
            copy = schema.in_memory()
            self._connection.backup(copy)
            self._connection.close()
            self._connection, self._on_disk, self._replaces_file = copy, False, True

    def _retry_in_memory(self, fault: Exception, work: Callable[[Connection], T]) -> T:
        if self._on_disk:
            self._connection.close()
            self._move_to_memory(fault)
            with contextlib.suppress(*FAULTS):
                return work(self._connection)
        # The copy has the file's damage.
        self._rescue(self._connection.serialize())
        return work(self._connection)

    def _move_to_memory(self, fault: Exception) -> None:
        self._on_disk = False
        try:
            image = pages.image(self._path)
        except OSError:
            self._connection = schema.in_memory()
            return
        if not is_damage(fault):
            with contextlib.suppress(*FAULTS):
                self._connection = schema.in_memory(image)
                return
        self._rescue(image)

    def _rescue(self, image: bytes) -> None:
        from engine.store.rescue import rescue

        self._connection = schema.in_memory()
        games = rescue(image, self._connection)
        self._replaces_file = True
        self.notices.append(Refusal(StoreTrouble.RECOVERED, games=games, file=self._aside()))

    def _return_to_disk(self) -> None:
        if self._replaces_file:
            self._replace_file()
        try:
            self._catch_up()
        except FAULTS as fault:
            if not is_damage(fault):
                raise
            self._rescue(pages.image(self._path))
            _commit_all(self._connection, self._backlog)
            self._replace_file()
            self._catch_up()

    def _catch_up(self) -> None:
        disk = schema.open_for_writing(self._path)
        try:
            # One change first, so that finding the disk still full costs little.
            for size in (1, len(self._backlog)):
                _commit_all(disk, self._backlog[:size])
                del self._backlog[:size]
        except BaseException:
            disk.close()
            raise
        self._connection.close()
        self._connection, self._on_disk, self._warned = disk, True, False

    def _replace_file(self) -> None:
        """The old file stays where it is until the new one is safe on the disk."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        files.write_whole(self._fresh, self._connection.serialize())
        aside = self._aside()
        (log, index), (log_aside, _) = pages.companions(self._path), pages.companions(aside)
        index.unlink(missing_ok=True)
        for old, new in ((log, log_aside), (self._path, aside)):
            with contextlib.suppress(FileNotFoundError):
                old.rename(new)
        self._fresh.rename(self._path)
        self._replaces_file = False
        self._backlog.clear()

    def _aside(self) -> Path:
        names = (self._path.with_stem(f"damaged-{number}") for number in count(1))
        return next(name for name in names if not name.exists())


def _commit_all(connection: Connection, changes: Sequence[Change]) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for change in changes:
            change(connection)
