"""Runs slow work on another thread, and hands its result back on the window's.

None of the window's Qt objects may be used or freed on a job's thread. So jobs report through one
object that is never deleted, and all that a job refers to is let go of on the window's thread. The
garbage collector stays on that thread too: see `gui.kit.garbage`.
"""

import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

T = TypeVar("T")

# Qt calls Python hundreds of times to show a page, and each call waits this long for a job to let
# go of the interpreter. The default is 5 ms.
sys.setswitchinterval(0.0002)


@dataclass
class _Job:
    owner: "Background"
    work: Callable[[], Any]
    done: Callable[[Any], object]
    finished: threading.Event = field(default_factory=threading.Event)
    result: Any = None
    error: Exception | None = None

    def deliver(self, number: int) -> None:
        """Call `done`, or raise the job's error, if its owner still waits for this job."""
        if isValid(self.owner) and self.owner.awaited == number:
            self.owner.awaited = None
            if self.error:
                raise self.error
            self.done(self.result)


class _Runner(QObject):
    """Starts a thread for each job. The thread knows its job only by number."""

    _finished = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.jobs: dict[int, _Job] = {}
        self._numbers = count()
        self._finished.connect(self._on_finished, Qt.ConnectionType.QueuedConnection)

    def start(self, job: _Job) -> int:
        number = next(self._numbers)
        self.jobs[number] = job
        threading.Thread(target=self._run_in_thread, args=(number,), daemon=True).start()
        return number

    def wait(self, number: int, seconds: float | None) -> bool:
        finished = self.jobs[number].finished.wait(seconds)
        if finished:
            self.jobs[number].deliver(number)
        return finished

    def _run_in_thread(self, number: int) -> None:
        try:
            self.jobs[number].result = self.jobs[number].work()
        except Exception as error:
            self.jobs[number].error = error
        self.jobs[number].finished.set()
        if isValid(self):  # Not so if the program has ended meanwhile.
            self._finished.emit(number)

    def _on_finished(self, number: int) -> None:
        self.jobs.pop(number).deliver(number)


_runner = cache(_Runner)


class Background(QObject):
    """Runs one job at a time for its parent. A newer job, or `cancel`, drops an older result."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.awaited: int | None = None
        """The number of the job whose result is wanted."""

    @property
    def busy(self) -> bool:
        return self.awaited is not None

    def run(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        """Call `work` on another thread, then `done` with its result on this one."""
        self.awaited = _runner().start(_Job(self, work, done))

    def wait(self, seconds: float | None) -> bool:
        """Wait so long for the job, and say whether it ended. If so, `done` has been called."""
        return self.awaited is None or _runner().wait(self.awaited, seconds)

    def cancel(self) -> None:
        """Drop the result. The job itself runs on to its end."""
        self.awaited = None
