"""A clock that moves only when it is told to, and the timers and background jobs that run on it.

With these in place of the real ones, nobody waits for an animation, and the same steps always
have the same effect.
"""

from datetime import datetime, timedelta
from itertools import count

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from gui.kit.background import Background

SLOWEST_FRAME_MS = 96
"""A repeating timer fires this seldom, as on a slow computer. Every frame costs time to run."""
FIRST_DAY = datetime(2026, 11, 2, 9)


class Clock:
    def __init__(self):
        self.now = 1_000_000
        """In milliseconds."""
        self.job_milliseconds = 0
        """How long each background job takes."""
        self._alarms = {}
        self._numbers = count()

    def reset(self, job_milliseconds):
        self.__init__()
        self.job_milliseconds = job_milliseconds

    def seconds(self):
        return self.now / 1000

    def set_alarm(self, milliseconds, owner, call):
        """Call `call` after so long, unless the QObject `owner` has gone. Returns a handle."""
        alarm = self.now + milliseconds, next(self._numbers)
        self._alarms[alarm] = owner, call
        return alarm

    def cancel(self, alarm):
        self._alarms.pop(alarm, None)

    def advance(self, milliseconds):
        end = self.now + milliseconds
        while self._alarms and (alarm := min(self._alarms))[0] <= end:
            owner, call = self._alarms.pop(alarm)
            self.now = max(self.now, alarm[0])
            if owner is None or isValid(owner):
                call()
        self.now = end


clock = Clock()


class Timer(QObject):
    """Stands in for QTimer."""

    timeout = Signal()

    def __init__(self, parent=None, singleShot=False, interval=0, timerType=None):
        super().__init__(parent)
        self._once, self._interval, self._alarm = singleShot, interval, None

    @staticmethod
    def singleShot(milliseconds, owner, call):
        clock.set_alarm(milliseconds, owner, call)

    def setInterval(self, milliseconds):
        self._interval = milliseconds

    def isActive(self):
        return self._alarm is not None

    def start(self, milliseconds=None):
        self.stop()
        if milliseconds is not None:
            self._interval = milliseconds
        is_frame_timer = not self._once and self._interval > 0
        wait = max(self._interval, SLOWEST_FRAME_MS if is_frame_timer else 1)
        self._alarm = clock.set_alarm(wait, self, self._fire)

    def stop(self):
        clock.cancel(self._alarm)
        self._alarm = None

    def _fire(self):
        self.stop() if self._once else self.start()
        self.timeout.emit()


class ElapsedTimer:
    """Stands in for QElapsedTimer."""

    def start(self):
        self._started = clock.now

    def elapsed(self):
        return clock.now - self._started

    def restart(self):
        elapsed = self.elapsed()
        self.start()
        return elapsed


class DateTime(datetime):
    @classmethod
    def now(cls, tz=None):
        return FIRST_DAY + timedelta(milliseconds=clock.now)


class _Job:
    """Its work is done at once, on this thread. Only the result waits for the clock."""

    def __init__(self, owner, work, done):
        self._owner, self._done = owner, done
        self._result = self._error = None
        self.due = clock.now + clock.job_milliseconds
        try:
            self._result = work()
        except Exception as error:
            self._error = error

    def deliver(self):
        if self._owner.awaited is not self:
            return
        self._owner.awaited = None
        if self._error:
            raise self._error
        self._done(self._result)


def run_jobs_on_the_clock():
    """Replace Background's threads, whose results would arrive at a different step each time."""

    def run(background, work, done):
        job = background.awaited = _Job(background, work, done)
        clock.set_alarm(max(1, clock.job_milliseconds), background, job.deliver)

    def wait(background, seconds):
        job = background.awaited
        if job is None:
            return True
        if seconds is not None and clock.now + seconds * 1000 < job.due:
            return False
        job.deliver()
        return True

    Background.run, Background.wait = run, wait
