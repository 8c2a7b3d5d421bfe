"""Slow work, kept off the thread that paints.

No Qt object may be used or freed on a job's thread. So a job reports through one object that is
never deleted, all that it refers to is let go of on the window's thread, and the collector, which
runs on whichever thread happens to trip it, waits until the jobs are done.
"""

import gc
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
MANY_OBJECTS = 10_000

# Qt calls Python hundreds of times to show a page, and each call waits this long for a job to let
# go of the interpreter. The default is 5 ms.
sys.setswitchinterval(0.0002)


@dataclass
class _Job:
    owner: "Background"
    work: Callable[[], Any]
    done: Callable[[Any], object]
    over: threading.Event = field(default_factory=threading.Event)
    result: Any = None
    error: Exception | None = None

    def hand_over(self, number: int) -> None:
        if isValid(self.owner) and self.owner.awaited == number:
            self.owner.awaited = None
            if self.error:
                raise self.error
            self.done(self.result)


class _Jobs(QObject):
    _finished = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._jobs: dict[int, _Job] = {}
        self._numbers = count()
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def send(self, job: _Job) -> int:
        number = next(self._numbers)
        self._jobs[number] = job
        gc.disable()
        threading.Thread(target=self._in_thread, args=(number,), daemon=True).start()
        return number

    def _in_thread(self, number: int) -> None:
        try:
            self._jobs[number].result = self._jobs[number].work()
        except Exception as error:
            self._jobs[number].error = error
        self._jobs[number].over.set()
        if isValid(self):  # Not so if the program has ended meanwhile.
            self._finished.emit(number)

    def wait(self, number: int, seconds: float | None) -> bool:
        if over := self._jobs[number].over.wait(seconds):
            self._jobs[number].hand_over(number)
        return over

    def _deliver(self, number: int) -> None:
        job = self._jobs.pop(number)
        if not self._jobs:
            if gc.get_count()[0] > MANY_OBJECTS:
                gc.freeze()  # Looking through a huge game for cycles would stop the window.
            gc.enable()
        job.hand_over(number)


_jobs = cache(_Jobs)


class Background(QObject):
    """Runs one job at a time for its parent. A newer job, or `cancel`, drops an older result."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.awaited: int | None = None

    @property
    def busy(self) -> bool:
        return self.awaited is not None

    def run(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        """Call `work` on another thread, then `done` with its result on this one."""
        self.awaited = _jobs().send(_Job(self, work, done))

    def wait(self, seconds: float | None) -> bool:
        """Whether the job ends within so long. If it does, `done` has been called."""
        return self.awaited is None or _jobs().wait(self.awaited, seconds)

    def cancel(self) -> None:
        self.awaited = None
