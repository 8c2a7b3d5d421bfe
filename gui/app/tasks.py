"""Slow work that the user waits for: one task at a time, on another thread, behind a bar."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.errors import Refusal
from engine.progress import Progress
from gui.kit.background import Background
from gui.kit.dialog import Dialog, Waiting
from gui.kit.i18n import explain

BAR_DELAY = 0.03
"""Seconds that the window waits before it shows a bar. Most work is over by then."""


class _CancelledError(Exception):
    """Raised inside the work, the next time that it reports its progress."""


@dataclass
class Task:
    """The arguments of `Navigator.work`, and how far the work has come."""

    caption: str
    work: Callable[[Progress], Any]
    done: Callable[[Any], object]
    failed: str
    writes: bool
    stopped: Callable[[], object]
    share: float | None = None
    cancelled: bool = False

    def run(self) -> Any:
        """Do the work. Returns its result, or else the exception that ended it."""
        try:
            return self.work(self._progress)
        except Exception as error:
            return error

    def _progress(self, share: float) -> None:
        if self.cancelled:
            raise _CancelledError
        self.share = share


class TaskQueue(Background):
    """Runs tasks in order. `show` is given the bar of a slow one, and `tell` why one failed."""

    bar_closed = Signal()

    def __init__(
        self, parent: QWidget, show: Callable[[Dialog], None], tell: Callable[[str], None]
    ) -> None:
        super().__init__(parent)
        self._bar_parent, self._show, self._tell = parent, show, tell
        self._queue: deque[Task] = deque()
        """The first is running."""
        self._bar: Waiting | None = None

    def add(self, task: Task) -> None:
        self._queue.append(task)
        self._start_next()

    def cancel_all(self) -> None:
        """Drop every task. One that is writing is first finished, or taken back."""
        if self._queue:
            self._queue = deque([self._queue[0]])
            self._cancel_running()
            self.wait(None)

    def _start_next(self) -> None:
        if self.busy or not self._queue:
            return
        task = self._queue[0]
        self.run(task.run, self._finish)
        if not self.wait(BAR_DELAY):
            self._bar = Waiting(
                self._bar_parent, task.caption, lambda: task.share, self._cancel_running
            )
            self._show(self._bar)

    def _cancel_running(self) -> None:
        task = self._queue[0]
        task.cancelled = True
        if not task.writes:  # Otherwise only the work itself knows whether it was in time.
            self.cancel()
            self._finish(_CancelledError())

    def _finish(self, outcome: object) -> None:
        task = self._queue.popleft()
        bar, self._bar = self._bar, None
        try:
            self._report(task, outcome)
        finally:
            if bar:
                bar.closed.emit()
                self.bar_closed.emit()
            self._start_next()

    def _report(self, task: Task, outcome: object) -> None:
        if not isinstance(outcome, Exception):
            task.done(outcome)
            return
        task.stopped()
        if isinstance(outcome, Refusal):
            self._tell(f"{task.failed} {explain(outcome)}".strip())
        elif not isinstance(outcome, _CancelledError):
            raise outcome
