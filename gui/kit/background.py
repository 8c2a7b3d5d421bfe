"""Slow work, kept off the thread that paints."""

import sys
import threading
from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

T = TypeVar("T")

# A painter that wants the interpreter back from a job then waits 1 ms for it, not 5.
sys.setswitchinterval(0.001)


class Background(QObject):
    """Runs one job at a time for its parent. A newer job, or `cancel`, drops an older result."""

    _finished = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: object | None = None
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def run(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        """Call `work` on another thread, then `done` with its result on this one."""
        job = self._job = object()

        def in_thread() -> None:
            try:
                result = work()
            except Exception as error:
                self._report(job, (_raise, error))
            else:
                self._report(job, (done, result))

        threading.Thread(target=in_thread, daemon=True).start()

    def cancel(self) -> None:
        self._job = None

    def _report(self, job: object, outcome: tuple[Any, Any]) -> None:
        try:
            self._finished.emit(job, outcome)
        except RuntimeError:
            return  # The page that asked has been closed meanwhile.

    def _deliver(self, job: object, outcome: tuple[Any, Any]) -> None:
        if job is self._job:
            self._job = None
            outcome[0](outcome[1])


def _raise(error: Exception) -> None:
    raise error
