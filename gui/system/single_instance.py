"""Allows only one window for each data folder.

The first start holds a lock that the system drops when the process ends, however it ends. A later
start leaves a note in an inbox that the first one watches. No socket is involved.
QLockFile will not do: it must write a file, so on a full disk every start would open a window.
"""

import contextlib
import json
import os
import sys
import time
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QDir, QFileSystemWatcher, QObject, QTimer, Signal

from engine import files, record_format
from engine.errors import Refusal
from engine.record import Record

PATIENCE = 10.0
"""Seconds that a later start waits for an answer, in case the first is starting or closing."""
STALE = 60.0
"""Seconds after which a note is for a window that never read it."""
INBOX_MODE = 0o777 if sys.platform == "win32" else 0o700
"""On Windows a private folder made by "Run as administrator" would lock the user out for good."""


class Request(NamedTuple):
    """What a start of Omkast asks for. A second start hands it to the window that is open."""

    file: Path | None = None
    new_game: Record | None = None
    seed: int | None = None
    projector: bool = False

    def message(self) -> bytes:
        file = self.file and str(self.file.absolute())
        new_game = self.new_game and record_format.to_json(self.new_game)
        return json.dumps([file, new_game, self.seed, self.projector]).encode()

    @staticmethod
    def read(message: bytes) -> "Request":
        """The request in `message`. One that cannot be read only brings the window forward."""
        try:
            file, new_game, seed, projector = json.loads(message)
            return Request(
                Path(file) if file else None,
                record_format.from_json(new_game) if new_game else None,
                None if seed is None else int(seed),
                bool(projector),
            )
        except (ValueError, TypeError, Refusal):
            return Request()


class Instance(QObject):
    """Holds the lock, and reads the notes that later starts leave."""

    started_again = Signal(bytes)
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
                self.started_again.emit(message)


def claim(folder: Path, message: bytes = b"") -> Instance | None:
    """Take the lock on `folder`. If another window has it, hand that `message` and return None.

    Raises TimeoutError if that window does not answer.
    """
    inbox = next(_inboxes(folder), None)
    notes: list[Path] | None = None
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            lock = _lock(folder, inbox)
        except BlockingIOError:
            if notes is None:
                _let_window_come_forward()
                notes = list(_leave_notes(folder, message))
            was_read = not all(note.exists() for note in notes)
            if was_read:
                _remove_notes(notes)
                return None
            if time.monotonic() > deadline:
                _remove_notes(notes)
                raise TimeoutError from None
            time.sleep(0.02)
        else:
            _remove_notes(notes or [])
            return Instance(lock, inbox)


def _let_window_come_forward() -> None:
    """Pass on the right to take the foreground, which Windows gives to a program just started."""
    if sys.platform == "win32":
        import ctypes

        any_process = -1
        ctypes.windll.user32.AllowSetForegroundWindow(any_process)


def _inboxes(folder: Path) -> Iterator[Path]:
    """The folders for notes that can be written: one in the data folder, and a spare."""
    key = zlib.crc32(os.fsencode(os.path.realpath(folder)))
    for inbox in (folder / "knocks", Path(QDir.tempPath()) / f"omkast-{key:08x}"):
        try:
            inbox.mkdir(INBOX_MODE, parents=True, exist_ok=True)
            ours = sys.platform == "win32" or inbox.lstat().st_uid == os.getuid()
        except OSError:
            continue
        if ours and os.access(inbox, os.W_OK):
            yield inbox


def _leave_notes(folder: Path, message: bytes) -> Iterator[Path]:
    """Leave a note in each inbox, since the window may be watching either."""
    for inbox in _inboxes(folder):
        note = inbox / f"{time.time_ns()}-{os.getpid()}.knock"
        with contextlib.suppress(Refusal):
            files.write_whole(note, message)
            yield note


def _remove_notes(notes: list[Path]) -> None:
    for note in notes:
        with contextlib.suppress(OSError):
            note.unlink()
            if note.parent.name != "knocks":
                note.parent.rmdir()


def _lock(folder: Path, inbox: Path | None) -> int | None:
    """Lock the folder, and return the handle. Raises BlockingIOError if another window has it.

    Returns None where nothing can be locked, so that the game can still be played.
    """
    try:
        if sys.platform == "win32":
            handle = os.open((inbox or folder) / "lock", os.O_RDWR | os.O_CREAT)
        else:
            # Locking the folder itself takes no room on the disk, and no right to write there.
            handle = os.open(folder if folder.is_dir() else inbox or folder, os.O_RDONLY)
    except OSError:
        return None
    try:
        _lock_handle(handle)
    except OSError as error:
        os.close(handle)
        if isinstance(error, BlockingIOError | PermissionError):
            raise BlockingIOError from None
        return None
    return handle


def _lock_handle(handle: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
