"""The database's file in its folder: opening it, watching it, copying it and wiping it."""

import contextlib
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from engine.errors import Refusal
from engine.store import checking, connections, ledger, schema, snapshots
from engine.store.connections import closed_on_failure, transaction
from engine.store.faults import FAULTS, Damaged, of_the_disk
from engine.store.saved import Saved
from engine.store.trouble import StoreTrouble

Stamp = tuple[int, int, int] | None


def current(connection: Connection) -> Connection:
    """The same database, at today's version."""
    with closed_on_failure(connection):
        if connections.version_of(connection) < schema.VERSION:
            from engine.store.migrations import migrate

            migrate(connection)
    return connection


class DatabaseFile:
    def __init__(self, folder: Path) -> None:
        self.folder, self.path = folder, folder / connections.FILE_NAME
        self._stamps: tuple[Stamp, Stamp] = None, None
        """Of the file and its log, as we left them."""
        self._changes = 0

    def open(self, to_write: bool = False) -> Connection:
        """Made or migrated if need be. A file that is newer or plainly damaged is not touched.
        `to_write` finds out, at little cost, whether the disk takes a change."""
        snapshots.finish_replacing(self.path)
        expected = checking.expected_changes(self.folder)
        with closing(self._for_reading()) as reader:
            version = checking.check_quickly(reader, expected)
            if 0 < version < schema.VERSION:
                with closing(connections.in_memory(reader)) as old:
                    checking.check(old)
                    if not self._is_latest_snapshot(old):
                        snapshots.take(self.folder, old)
        with closed_on_failure(current(connections.for_writing(self.path))) as connection:
            if to_write:
                with transaction(connection):
                    ledger.add(connection, changes=1)
            self.written(connection)
        return connection

    def _is_latest_snapshot(self, copy: Connection) -> bool:
        """A migration that is tried again and again must not push the other snapshots out."""
        latest = snapshots.newest_first(self.folder)[:1]
        return any(path.read_bytes() == copy.serialize() for path in latest)

    def _for_reading(self) -> Connection:
        return connections.for_reading(self.path) if self.path.exists() else connections.in_memory()

    def copy(self) -> Connection:
        """In memory, at today's version. Raises Damaged if, and only if, a check finds damage."""
        expected = checking.expected_changes(self.folder)
        try:
            with closing(self._for_reading()) as reader:
                copy = connections.in_memory(reader)
            with closed_on_failure(copy):
                checking.check_quickly(copy, expected)
                checking.check(copy)
        except FAULTS as fault:
            if of_the_disk(fault):
                raise
            raise Damaged from fault
        return current(copy)

    def is_damaged(self) -> bool:
        try:
            self.copy().close()
        except Damaged:
            return True
        return False

    def view(self) -> Connection:
        """One moment's view, at today's version. Nothing on the disk changes."""
        expected = checking.expected_changes(self.folder)
        with closed_on_failure(self._for_reading()) as reader:
            reader.execute("BEGIN")
            if checking.check_quickly(reader, expected) == schema.VERSION:
                return reader
        reader.close()
        return self.copy()

    def written(self, connection: Connection) -> None:
        changes = ledger.read(connection).changes
        ledger.witness(self.folder, changes)
        self._changes, self._stamps = changes, self._stamped()

    def _stamped(self) -> tuple[Stamp, Stamp]:
        return _stamp(self.path), _stamp(connections.companions(self.path)[0])

    def is_replaced(self) -> bool:
        """Someone else has deleted, replaced or written to it."""
        return self._stamped() != self._stamps

    def abandon(self, connection: Connection) -> Connection:
        """Close a connection whose file is replaced. Returns what it could still see, in memory."""
        from engine.store.recovery import rebuild

        try:
            with closed_on_failure(connections.in_memory(connection)) as ours:
                checking.check(ours)
            ours = current(ours)
        except (*FAULTS, Refusal):
            ours = rebuild(connection, None)[0]
        # The last writer to close copies its log into the file, which may be another's by now.
        with contextlib.ExitStack() as readers:
            with contextlib.suppress(*FAULTS):
                reader = readers.enter_context(closing(connections.for_reading(self.path)))
                reader.execute("SELECT count(*) FROM sqlite_schema")
            connection.close()
        with contextlib.suppress(OSError):
            if self._stamped()[1] == self._stamps[1]:
                for companion in connections.companions(self.path):
                    companion.unlink(missing_ok=True)
            if ledger.witnessed(self.folder) == self._changes:
                (self.folder / ledger.WITNESS).unlink()
        return ours

    def recover(
        self, opened: Connection | None, in_hand: Saved | None
    ) -> tuple[Connection, Refusal]:
        """A sound database in memory, and what to tell the user. `opened` gets closed."""
        from engine.store.recovery import rebuild

        with contextlib.suppress(*FAULTS):
            opened = opened or connections.for_reading(self.path)
        sound, missing = rebuild(opened, self.folder, in_hand)
        if opened:
            opened.close()
        told = {"games": ledger.read(sound).games, "missing": missing}
        if not self.path.exists():
            return sound, Refusal(StoreTrouble.FILE_GONE, **told)
        return sound, Refusal(
            StoreTrouble.RECOVERED, file=snapshots.next_aside(self.folder), **told
        )

    @property
    def snapshot_is_due(self) -> bool:
        return self._changes != self._in_snapshot()

    def _in_snapshot(self) -> int | None:
        for path in snapshots.newest_first(self.folder)[:1]:
            with contextlib.suppress(*FAULTS), closing(connections.for_reading(path)) as latest:
                return ledger.read(latest).changes
            return None
        return 0

    def check_and_snapshot(self) -> None:
        """It has a connection of its own, so play goes on meanwhile."""
        with closing(self._for_reading()) as reader, closing(connections.in_memory(reader)) as copy:
            checking.check(copy)
            book = ledger.read(copy)
            if book.changes != self._in_snapshot() and not book.traces:
                snapshots.take(self.folder, copy)

    def wipe(self, connection: Connection, traces: int) -> None:
        """Leave no byte of what has been deleted."""
        checking.check(connection)  # The snapshots are about to go.
        snapshots.wipe(self.folder, traces)
        try:
            # Secure deletion misses the copies that a row leaves when it moves between pages.
            connection.execute("VACUUM")
            busy, *_ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            if not busy:
                with transaction(connection):
                    ledger.write(connection, ledger.read(connection)._replace(traces=0))
        finally:
            self._stamps = self._stamped()


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns
