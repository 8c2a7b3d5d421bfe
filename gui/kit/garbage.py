"""Runs Python's garbage collector from the event loop, and from nowhere else.

Left to itself, the collector starts wherever an object happens to be made. Inside a QObject's
destructor it can then wait for a lock that its own thread holds, which freezes the window for
good. On a job's thread it could free Qt objects that belong to the window's.
"""

import gc
from functools import cache

from PySide6.QtCore import QAbstractEventDispatcher, QObject

NEW_OBJECTS = 700
"""A collection is due when so many more objects have been made than freed."""
OLDER_EVERY = 10
"""As in Python's own schedule, each generation is collected this much less often than the last."""


class _Collector(QObject):
    def __init__(self) -> None:
        super().__init__()
        self._collections = 0
        # Not a timer: the event loop wakes only when something happens, so idling costs nothing.
        QAbstractEventDispatcher.instance().awake.connect(self._collect_if_due)

    def _collect_if_due(self) -> None:
        if gc.get_count()[0] < NEW_OBJECTS:
            return
        self._collections += 1
        if self._collections % OLDER_EVERY**2 == 0:
            gc.collect(2)
        elif self._collections % OLDER_EVERY == 0:
            gc.collect(1)
        else:
            gc.collect(0)


_collector = cache(_Collector)


def collect_from_event_loop() -> None:
    """Switch automatic collection off, and collect between events instead."""
    gc.disable()
    _collector()
