"""A database that keeps working when its disk does not.

Normally `_connection` is the file. When the file fails, is damaged or is replaced, it is a copy
in memory, which is written back as soon as that can be done.
"""

import contextlib
import threading
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING, TypeVar

from engine.errors import Refusal
from engine.store import checking, connections, games, ledger, snapshots
from engine.store.faults import FAULTS, Damaged, of_the_disk
from engine.store.file import DatabaseFile, current
from engine.store.news import Listener, News
from engine.store.saved import Saved
from engine.store.trouble import StoreTrouble

if TYPE_CHECKING:
    from engine.store.reconciling import Contents

T = TypeVar("T")


class Database:
    """For any thread."""

    def __init__(self, folder: Path) -> None:
        self.notices: list[Refusal] = []
        self.listeners: list[Listener] = []
        self.versions: Counter[str] = Counter()
        """How often each game has changed since the start."""
        self.in_hand: Callable[[], Saved | None] = lambda: None
        """The game at the table, which no damage to a file can touch."""
        self.unsaved = False
        self.unread = False
        """The file could not even be read, so its games are not here."""
        self._file = DatabaseFile(folder)
        self._lock, self._upkeep = threading.RLock(), threading.Lock()
        self._depth = 0
        self._news: list[News] = []
        self._on_disk = True
        self._agreed: Contents | None = None
        """What the file held when the copy in memory left it, if that is known."""
        self._replaces_file = False
        self._warned = self.closed = False
        try:
            self._connection = self._file.open()
        except FAULTS as fault:
            self._start_in_memory(fault)
            self._try_the_disk()

    @contextlib.contextmanager
    def held(self) -> Iterator[None]:
        """No other thread comes between. Listeners are told once it is let go."""
        news: list[News] = []
        try:
            with self._lock:
                self._depth += 1
                try:
                    yield
                finally:
                    self._depth -= 1
                    if not self._depth:
                        news, self._news = self._news, []
        finally:
            for each in news:
                for listener in self.listeners:
                    listener(each)

    def changed(self, games: Iterable[str] = (), classes: Iterable[str] = ()) -> None:
        """Call it while the database is still held for the change."""
        news = News(frozenset(games), frozenset(classes))
        self.versions.update(news.games)
        self._news.append(news)

    def read(self, query: Callable[[Connection], T]) -> T:
        with self.held():
            was_on_disk = self._on_disk
            answer = self._run(query)
            if was_on_disk and not self._on_disk:
                self._try_the_disk()
            return answer

    def write(self, change: Callable[[Connection], T], cache: bool = False) -> T:
        """Make `change` in one transaction. After a fault it is called again. A change to the
        `cache` is one that nobody would miss."""

        def commit(connection: Connection) -> T:
            with connections.transaction(connection):
                answer = change(connection)
                ledger.add(connection, changes=not cache)
            if self._on_disk:
                self._file.written(connection)
            return answer

        with self.held():
            answer = self._run(commit)
            if not self._on_disk:
                self.unsaved |= not cache
                self._try_the_disk()
            return answer

    def flush(self) -> None:
        """Try to get back on the disk, and to wipe from it what has been deleted."""
        with self.held():
            if self.closed:
                return
            if not self._on_disk:
                self._try_the_disk()
            traces = self.read(ledger.read).traces and self._on_disk
        if traces:
            self.look_after()

    def look_after(self) -> None:
        """Check everything and take a snapshot. Only wiping and recovery hold the database."""
        with self._upkeep:
            if self.closed:
                return
            for _ in range(2):
                try:
                    self._wipe()
                    if self._on_disk:
                        self._file.check_and_snapshot()
                    else:
                        self.read(checking.check)
                    return
                except FAULTS as fault:
                    if of_the_disk(fault):
                        return  # Snapshots can wait; the next move finds out if moves cannot.
                    self.read(checking.check)

    def close(self) -> None:
        self.flush()
        if not self.closed and self._file.snapshot_is_due:
            self.look_after()
        with self._upkeep, self._lock:
            self.closed = True
            self._connection.close()

    def _wipe(self) -> None:
        with self.held():
            if (traces := self.read(ledger.read).traces) and self._on_disk:
                self._file.wipe(self._connection, traces)

    def _run(self, work: Callable[[Connection], T]) -> T:
        if self._on_disk and not self.closed and self._file.is_replaced():
            self._follow_the_folder()
        for _ in range(2):  # A full disk, and then damage in the copy.
            try:
                return work(self._connection)
            except FAULTS as fault:
                if self.closed:
                    raise
                self._cope(fault)
        return work(self._connection)

    def _cope(self, fault: BaseException) -> None:
        try:
            if not of_the_disk(fault):
                if checking.is_sound(self._connection):
                    raise fault
                self._recover(self._connection)
                return
        except FAULTS as other:
            if not of_the_disk(other):
                raise
            fault = other
        if not self._on_disk:
            raise fault
        self._connection.close()
        self._start_in_memory(fault)

    def _start_in_memory(self, fault: BaseException) -> None:
        """With what can be read of the file, which is not open."""
        from engine.store.reconciling import Contents

        self._on_disk = False
        try:
            copy = self._file.copy()
        except Damaged:
            self._recover(None)
            return
        except FAULTS as other:
            if not of_the_disk(other):
                raise
            copy, self.unread = current(connections.in_memory()), True
        else:
            if not of_the_disk(fault):
                copy.close()
                raise fault
        self._connection, self._agreed = copy, Contents.of(copy)

    def _recover(self, opened: Connection | None) -> None:
        """Go on with all that holds. `opened` is the damaged database, if it is open."""
        self._connection = self._recovered(opened)
        self._on_disk, self._replaces_file, self.unsaved = False, True, True

    def _recovered(self, opened: Connection | None) -> Connection:
        sound, notice = self._file.recover(opened, self.in_hand())
        self.notices.append(notice)
        self._news.append(News(everything=True))
        return sound

    def _follow_the_folder(self) -> None:
        """SQLite would write on, without a word, to a file that is no longer there."""
        self._connection = self._file.abandon(self._connection)
        self._on_disk, self._agreed, self.unsaved = False, None, True
        if saved := self.in_hand():
            with connections.transaction(self._connection):
                games.put(self._connection, saved)
        self._try_the_disk()

    def _try_the_disk(self) -> None:
        try:
            self._return_to_disk()
        except (*FAULTS, Refusal) as fault:
            if not isinstance(fault, Refusal) and not of_the_disk(fault):
                raise
            if not self._warned:
                self.notices.append(Refusal(StoreTrouble.UNSAVED, folder=self._file.folder))
            self._warned = True

    def _return_to_disk(self) -> None:
        if not self._replaces_file:
            try:
                disk = self._file.open(to_write=True)
                with connections.closed_on_failure(disk):
                    self._write_into(disk)
            except FAULTS as fault:
                if of_the_disk(fault) or not self._file.is_damaged():
                    raise
                sound = self._recovered(None)
                self._write_into(sound)
                self._connection.close()
                self._connection, self._replaces_file, self.unsaved = sound, True, True
        if self._replaces_file:
            snapshots.replace_file(self._file.path, self._connection)
            self._agreed, self._replaces_file = None, False
            disk = self._file.open()
        self._file.written(disk)
        self._connection.close()
        self._connection, self._on_disk = disk, True
        self._warned = self.unsaved = self.unread = False

    def _write_into(self, disk: Connection) -> None:
        from engine.store.reconciling import Contents, reconcile

        before = Contents.of(disk)
        self.versions.update(reconcile(self._connection, disk, self._agreed or Contents()))
        if before != self._agreed:
            self._news.append(News(everything=True))
        if self._agreed is None and before != Contents.of(disk):
            self.notices.append(Refusal(StoreTrouble.REPLACED, folder=self._file.folder))
