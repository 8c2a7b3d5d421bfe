"""The one connection to the saved games, and what happens when the disk or the file fails.

- The disk is full or cannot be written: a change is refused, with the cause. If the file cannot
  even be opened for writing, a copy in memory answers questions until it can.
- The file is another file: what is there now is opened.
- A checksum fails: the files are set aside, and `recovery` builds a new database.
- Something was deleted: the file is rewritten and the snapshots are replaced.
"""

import contextlib
import threading
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from typing import Concatenate, ParamSpec, TypeVar

from engine.errors import Refusal
from engine.store import connections, schema
from engine.store.checking import check_everything, open_checked
from engine.store.checksums import add_to_count, read_counts, write_counts
from engine.store.connections import closed_on_failure, transaction
from engine.store.errors import STORAGE_ERRORS, Damaged, StoreProblem, WriteRefused, disk_problem
from engine.store.folder import DataFolder
from engine.store.migrations import migrate
from engine.store.saved import SavedGame

P = ParamSpec("P")
T = TypeVar("T")


class Database:
    """Runs queries and changes from any thread, one at a time."""

    def __init__(self, folder: Path) -> None:
        """Raises Refusal only for a database from a newer version, which is left untouched."""
        self.folder = DataFolder(folder)
        self.lock = threading.RLock()
        self.notices: list[Refusal] = []
        self.listeners: list[Callable[[list[str]], object]] = []
        self.versions: Counter[str] = Counter()
        """How often each game has changed since the start."""
        self.game_at_table: Callable[[], SavedGame | None] = lambda: None
        """Gives a recovery the one game that no damage to a file can touch."""
        self.on_reopening: Callable[[], object] = lambda: None
        """Called when the file that comes next may lack the game at the table."""
        self.problem: Refusal | None = None
        """Why the file is not open. While there is one, the connection is to a copy in memory."""
        self.unreadable = False
        """The file could not even be read, so that copy is blank."""
        self.closed = False
        self._file_is_open = False
        self._snapshot_lock = threading.Lock()
        self._losses_reported = ""
        self._connection = connections.in_memory()
        self._status = self.folder.status()
        self._open()
        if self.problem and self.problem.cause is StoreProblem.NEWER:
            self._connection.close()
            raise self.problem

    def announce(self, game_ids: Iterable[str] = ()) -> None:
        """Tell the listeners that something has changed, and give these games a new version."""
        changed = list(game_ids)
        self.versions.update(changed)
        for listener in self.listeners:
            listener(changed)

    def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        """Call `query(connection, …)`. After a fault it runs again, on what could be recovered."""
        with self.lock:
            self._follow_file()
            try:
                return query(self._connection, *args, **named)
            except STORAGE_ERRORS as fault:
                self._handle(fault)
            return query(self._connection, *args, **named)

    def write(self, change: Callable[[Connection], T]) -> T:
        """Make a change in one transaction, or raise WriteRefused. After damage it runs again."""
        with self.lock:
            self.reconnect()
            try:
                return self._commit(change)
            except STORAGE_ERRORS as fault:
                self._handle(fault)
            return self._commit(change)

    def write_cache(self, change: Callable[[Connection], object]) -> None:
        """Make a change that can be made again later, and that the disk is free to refuse."""
        with self.lock, contextlib.suppress(*STORAGE_ERRORS):
            self._follow_file()
            try:
                with transaction(self._connection):
                    change(self._connection)
            finally:
                self._status = self.folder.status()

    def _commit(self, change: Callable[[Connection], T]) -> T:
        if self.problem:
            raise WriteRefused(self.problem)
        try:
            with transaction(self._connection):
                result = change(self._connection)
                add_to_count(self._connection, "changes", 1)
                changes = read_counts(self._connection).changes
        except STORAGE_ERRORS as fault:
            if problem := disk_problem(fault, self.folder.path):
                raise WriteRefused(problem) from None
            raise
        finally:
            self._status = self.folder.status()
        self.folder.note_changes(changes)
        return result

    def reconnect(self) -> None:
        """Open the file if it is not open, or if it is no longer the one that was opened."""
        with self.lock:
            if self.problem and not self.closed:
                self._open()
            else:
                self._follow_file()

    def _follow_file(self) -> None:
        """Notice if another program has been at the file. SQLite would write on without a word."""
        before, now = self._status, self.folder.status()
        if now == before or self.problem or self.closed:
            return
        same_file, same_log = now.file_id == before.file_id, now.log_id == before.log_id
        if not same_file:
            # Opening the new file would empty the log's index under the old connection's feet.
            with contextlib.suppress(OSError):
                connections.log_index_of(self.folder.database).unlink()
        if same_file != same_log:  # The file and its log no longer belong together.
            self._recover()
            return
        # With a new date alone, nothing may have happened; or the file was overwritten in place.
        self._open(check_all=True)
        if not same_file:
            self.notices.append(Refusal(StoreProblem.REPLACED, folder=self.folder.path))

    def _open(self, check_all: bool = False) -> None:
        """Connect to the file that is in the folder now, or else to a copy in memory."""
        self.on_reopening()
        try:
            self._use(self._open_file(check_all))
        except (*STORAGE_ERRORS, Refusal) as fault:
            if problem := disk_problem(fault, self.folder.path):
                self._use_copy(problem)
            elif isinstance(fault, Damaged) or not self._file_is_sound():
                self._recover()
            else:
                raise

    def _open_file(self, check_all: bool = False) -> Connection:
        self.folder.install_recovered()
        with closing(open_checked(self.folder)) as reader:
            needs_migration = 0 < schema.version_of(reader) < schema.VERSION
            if check_all or needs_migration:
                check_everything(reader)
            if needs_migration:
                with closing(connections.in_memory(reader)) as copy:
                    self.folder.take_snapshot(copy)
        with closed_on_failure(connections.for_writing(self.folder.database)) as connection:
            migrate(connection)
            self.folder.note_changes(read_counts(connection).changes)
        return connection

    def _file_is_sound(self) -> bool:
        with contextlib.suppress(*STORAGE_ERRORS), closing(open_checked(self.folder)) as reader:
            check_everything(reader)
            return True
        return False

    def _use(self, connection: Connection, problem: Refusal | None = None) -> None:
        self._connection.close()
        self._connection, self.problem, self.unreadable = connection, problem, False
        self._file_is_open, self._status = problem is None, self.folder.status()
        self.announce()

    def _use_copy(self, problem: Refusal) -> None:
        """Go on with a copy in memory, which answers questions but takes no change."""
        if self.problem:  # There is a copy already.
            self.problem = problem
            return
        try:
            self._use(copy_of_database(self.folder), problem)
        except (*STORAGE_ERRORS, Refusal) as fault:
            if not disk_problem(fault, self.folder.path):
                self._recover()
                return
            self._use(migrate(connections.in_memory()), problem)
            self.unreadable = True
            self.notices.append(Refusal(StoreProblem.UNREADABLE))

    def _handle(self, fault: BaseException) -> None:
        """Reopen after a disk fault, and recover from damage. Any other fault is a bug."""
        if self.closed:
            raise fault
        if not disk_problem(fault, self.folder.path):
            try:
                check_everything(self._connection)
            except STORAGE_ERRORS as found:
                fault = found
            else:
                raise fault
        if disk_problem(fault, self.folder.path):
            self._open()
        else:
            self._recover()

    def _recover(self) -> None:
        """Build a sound database from all that can be read, and put it in the file's place."""
        from engine.store.recovery import recover

        in_use = self._connection if self._file_is_open else None
        recovered, notice = recover(self.folder, in_use, self.game_at_table())
        missing = str(notice.details["missing"])
        if missing != self._losses_reported:  # On a full disk every move recovers anew.
            self.notices.append(notice)
        self._losses_reported = missing
        self._connection.close()  # Windows renames no file that is open.
        try:
            self.folder.write_recovered(recovered)
            self._use(self._open_file())
        except (*STORAGE_ERRORS, Refusal) as fault:
            problem = disk_problem(fault, self.folder.path) or Refusal(StoreProblem.UNREADABLE)
            self._use(recovered, problem)
            self.on_reopening()
        else:
            recovered.close()
            self._losses_reported = ""

    def check_and_snapshot(self) -> None:
        """Wipe what was deleted, check every checksum, recover if need be, and take a snapshot."""
        with self._snapshot_lock:
            if self.closed:
                return
            if self.read(read_counts).traces:
                self._wipe()
            # A copy is checked, so that moves can be saved meanwhile.
            with closing(self.read(connections.in_memory)) as copy:
                try:
                    check_everything(copy)
                except STORAGE_ERRORS:
                    self.read(check_everything)
                    return
                if self._needs_snapshot(copy):
                    with contextlib.suppress(OSError, Refusal):  # The next one may succeed.
                        self.folder.take_snapshot(copy)

    def _needs_snapshot(self, connection: Connection) -> bool:
        counts, snapshots = read_counts(connection), self.folder.snapshots()
        if self.problem or counts.traces or counts.changes == 0:
            return False
        with contextlib.suppress(*STORAGE_ERRORS):
            if snapshots:
                with closing(connections.without_log(snapshots[0])) as newest:
                    return read_counts(newest).changes != counts.changes
        return True

    def _wipe(self) -> None:
        """Leave no byte of what has been deleted, or else tell the user why some are left."""
        with self.lock:
            self.read(check_everything)  # The snapshots are about to go.
            problem = self.problem
            try:
                if not problem:
                    self._rewrite_file()
            except (*STORAGE_ERRORS, Refusal) as fault:
                problem = disk_problem(fault, self.folder.path) or Refusal(StoreProblem.UNREADABLE)
            self._status = self.folder.status()
            if problem:
                self.notices.append(Refusal(StoreProblem.NOT_WIPED, reason=problem))
                self.announce()

    def _rewrite_file(self) -> None:
        counts = read_counts(self._connection)
        self.folder.remove_copies(counts.traces)  # First, since that makes room on the disk.
        # Secure deletion misses the copies that a row leaves when it moves between pages.
        self._connection.execute("VACUUM")
        log_is_in_use, _, _ = self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        if log_is_in_use:
            raise Refusal(StoreProblem.LOCKED)
        with transaction(self._connection):
            write_counts(self._connection, read_counts(self._connection)._replace(traces=0))

    def close(self) -> None:
        if self.read(self._needs_snapshot) or self.read(read_counts).traces:
            self.check_and_snapshot()
        with self._snapshot_lock, self.lock:
            self.closed = True
            self._connection.close()


def copy_of_database(folder: DataFolder) -> Connection:
    """The folder's database in memory, checked and at today's version. No file is changed."""
    with closing(open_checked(folder)) as reader:
        copy = connections.in_memory(reader)
    with closed_on_failure(copy):
        check_everything(copy)
        return migrate(copy)
