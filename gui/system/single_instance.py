"""One window for each data folder.

The first start holds a lock that the system drops when the process ends, however it ends. A later
start knocks: it leaves a note in an inbox that the first one watches. No socket is involved.
QLockFile will not do: it must write a file, so on a full disk every start would open a window.
"""

import contextlib
import os
import sys
import time
import zlib
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QDir, QFileSystemWatcher, QObject, QTimer, Signal

from engine import files
from engine.errors import Refusal

PATIENCE = 10.0
"""Seconds that a later start waits for an answer, in case the first is starting or closing."""
STALE = 60.0
"""Seconds after which a note is for a window that never read it."""


class Instance(QObject):
    knocked = Signal(bytes)
    """Omkast was started again, and left this message."""

    def __init__(self, lock: int | None, inbox: Path | None) -> None:
        super().__init__()
        self._lock, self._inbox = lock, inbox
        self._watcher = QFileSystemWatcher(self)
        self._watcher.directoryChanged.connect(self._read_notes)
        if inbox:
            self._watcher.addPath(str(inbox))
            QTimer.singleShot(0, self, self._read_notes)

    def close(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
        self._lock = self._inbox = None

    def _read_notes(self) -> None:
        for note in sorted(self._inbox.glob("*.knock")) if self._inbox else ():
            try:
                message, age = note.read_bytes(), time.time() - note.stat().st_mtime
                note.unlink()
            except OSError:
                continue
            if age < STALE:
                self.knocked.emit(message)


def claim(folder: Path, message: bytes = b"") -> Instance | None:
    """The right to open a window; or None, once the window that has it has been left `message`.

    Raises TimeoutError if that window could not be reached."""
    inbox = next(_inboxes(folder), None)
    notes: list[Path] | None = None
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            lock = _lock(folder, inbox)
        except BlockingIOError:
            notes = list(_knock(folder, message)) if notes is None else notes
            if not all(note.exists() for note in notes):
                _withdraw(notes)
                return None
            if time.monotonic() > deadline:
                _withdraw(notes)
                raise TimeoutError from None
            time.sleep(0.02)
        else:
            _withdraw(notes or [])
            return Instance(lock, inbox)


def _inboxes(folder: Path) -> Iterator[Path]:
    """The one in the data folder and a spare for when that cannot be written, each made if able."""
    key = zlib.crc32(os.fsencode(os.path.realpath(folder)))
    for inbox in (folder / "knocks", Path(QDir.tempPath()) / f"omkast-{key:08x}"):
        try:
            inbox.mkdir(0o700, parents=True, exist_ok=True)
            ours = sys.platform == "win32" or inbox.lstat().st_uid == os.getuid()
        except OSError:
            continue
        if ours and os.access(inbox, os.W_OK):
            yield inbox


def _knock(folder: Path, message: bytes) -> Iterator[Path]:
    """Leave a note in each inbox, since the window may be watching either."""
    for inbox in _inboxes(folder):
        note = inbox / f"{time.time_ns()}-{os.getpid()}.knock"
        with contextlib.suppress(Refusal):
            files.write_whole(note, message)
            yield note


def _withdraw(notes: list[Path]) -> None:
    for note in notes:
        with contextlib.suppress(OSError):
            note.unlink()
            if note.parent.name != "knocks":
                note.parent.rmdir()


def _lock(folder: Path, inbox: Path | None) -> int | None:
    """Raises BlockingIOError if another has it. None where nothing can be locked: play anyway."""
    try:
        if sys.platform == "win32":
            handle = os.open((inbox or folder) / "lock", os.O_RDWR | os.O_CREAT)
        else:
            # Locking the folder itself takes no room on the disk, and no right to write there.
            handle = os.open(folder if folder.is_dir() else inbox or folder, os.O_RDONLY)
    except OSError:
        return None
    try:
        _take(handle)
    except OSError as error:
        os.close(handle)
        if isinstance(error, BlockingIOError | PermissionError):
            raise BlockingIOError from None
        return None
    return handle


def _take(handle: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
