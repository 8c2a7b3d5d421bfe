"""Logs an unexpected exception and tells the user, while the program runs on."""

import sys
import threading
from collections.abc import Callable
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal

from gui.kit.i18n import tr
from gui.system import error_log


class _Reporter(QObject):
    _logged = Signal(str)

    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        super().__init__()
        self._folder, self._tell = folder, tell
        self._seen: set[object] = set()
        self._writing = threading.Lock()
        # Queued: the exception may come from another thread, or from the middle of a repaint.
        self._logged.connect(self._say, Qt.ConnectionType.QueuedConnection)

    def report(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        import traceback

        if issubclass(kind, KeyboardInterrupt | SystemExit):
            return
        # A fault in painting, or in the telling itself, would otherwise be told without end.
        where = kind, *((frame.f_code, line) for frame, line in traceback.walk_tb(trace))
        with self._writing:
            if where in self._seen:
                return
            self._seen.add(where)
            text = "".join(traceback.format_exception(kind, error, trace))
            log = error_log.append(self._folder, text)
        if not log and sys.stderr:
            print(text, file=sys.stderr)
        self._logged.emit(str(log or ""))

    def _say(self, log: str) -> None:
        message = tr("Something went wrong in Omkast. No move has been lost.")
        if log:
            message += " " + tr("The details are in {file}.", file=log)
        self._tell(message)


def install(folder: Path, tell: Callable[[str], None]) -> None:
    """Catch every thread's exceptions. Call this on the window's thread, where `tell` will run."""
    reporter = _Reporter(folder, tell)
    sys.excepthook = reporter.report
    threading.excepthook = lambda raised: reporter.report(
        raised.exc_type, raised.exc_value, raised.exc_traceback
    )
