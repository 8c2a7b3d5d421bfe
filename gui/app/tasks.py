"""Work that someone is waiting for: one piece at a time, on another thread, behind a bar."""

from collections import deque
from collections.abc import Callable, Generator
from dataclasses import dataclass
from time import monotonic
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from engine.errors import Refusal
from engine.progress import Progress
from gui.kit.background import Background
from gui.kit.dialog import Dialog, Waiting
from gui.kit.i18n import explain
from gui.kit.steps import Steps

GRACE = 0.03
"""Seconds that the window waits before it shows a bar. Most work is over by then."""


class _CancelledError(Exception):
    """Raised inside the work, when it next says how far it is."""


@dataclass
class Task:
    """See `Navigator.work`."""

    caption: str
    work: Callable[[Progress], Any]
    done: Callable[[Any], object]
    failed: str
    writes: bool
    stopped: Callable[[], object]
    share: float | None = None
    cancelled: bool = False
    steps: Steps[Any] | None = None

    def run(self) -> Any:
        """Its result, or else the exception that ended it."""
        try:
            return self.work(self._progress)
        except Exception as error:
            return error

    def _progress(self, share: float) -> None:
        if self.cancelled:
            raise _CancelledError
        self.share = share


class TaskQueue(Background):
    outlasted = Signal()
    """Work that needed a bar is over."""

    def __init__(
        self, parent: QWidget, show: Callable[[Dialog], None], tell: Callable[[str], None]
    ) -> None:
        super().__init__(parent)
        self._over, self._show, self._tell = parent, show, tell
        self._queue: deque[Task] = deque()
        self._bar: Waiting | None = None
        self._stepper = QTimer(self)
        self._stepper.timeout.connect(self._step)

    @property
    def busy(self) -> bool:
        return super().busy or self._stepper.isActive()

    def add(self, task: Task) -> None:
        self._queue.append(task)
        self._begin()

    def give_up(self) -> None:
        """At closing. What is being written is first finished, or taken back."""
        if self._queue:
            self._queue = deque([self._queue[0]])
            self._stop()
            self.wait(None)

    def _begin(self) -> None:
        if self.busy or not self._queue:
            return
        task, until = self._queue[0], monotonic() + GRACE
        self.run(task.run, self._worked)
        self.wait(GRACE)
        while task.steps and monotonic() < until:
            self._step()
        if self._queue and self._queue[0] is task:
            self._bar = Waiting(self._over, task.caption, lambda: task.share, self._stop)
            self._show(self._bar)

    def _worked(self, outcome: object) -> None:
        if isinstance(outcome, Generator):
            self._queue[0].steps = outcome
            self._stepper.start()
        else:
            self._end(outcome)

    def _step(self) -> None:
        task = self._queue[0]
        assert task.steps
        try:
            task.share = next(task.steps)
        except Exception as end:
            self._end(end.value if isinstance(end, StopIteration) else end)

    def _stop(self) -> None:
        self._queue[0].cancelled = True
        if not self._queue[0].writes:
            self.cancel()
            self._end(_CancelledError())

    def _end(self, outcome: object) -> None:
        task, bar, self._bar = self._queue.popleft(), self._bar, None
        steps, task.steps = task.steps, None
        self._stepper.stop()
        try:
            if not isinstance(outcome, Exception):
                task.done(outcome)
                return
            task.stopped()
            if isinstance(outcome, Refusal):
                self._tell(f"{task.failed} {explain(outcome)}".strip())
            elif not isinstance(outcome, _CancelledError):
                raise outcome
        finally:
            if steps:
                steps.close()
            if bar:
                bar.closed.emit()
                self.outlasted.emit()
            self._begin()
