"""An exception that nobody expected: write it down, say so plainly, and play on."""

import contextlib
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal

from engine import files
from engine.errors import Refusal
from gui import __version__
from gui.kit.i18n import tr

LOG_NAME = "errors.log"
LOG_BYTES = 200_000


class _Reporter(QObject):
    _logged = Signal(bool)

    def __init__(self, log: Path, tell: Callable[[str], None]) -> None:
        super().__init__()
        self._log, self._tell = log, tell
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
            logged = self._append(text)
        if not logged and sys.stderr:
            print(text, file=sys.stderr)
        self._logged.emit(logged)

    def _append(self, text: str) -> bool:
        heading = f"\n{time.strftime('%Y-%m-%d %H:%M:%S')} Omkast {__version__} {sys.platform}\n"
        log = (heading + text).encode(errors="backslashreplace")
        with contextlib.suppress(OSError):
            log = self._log.read_bytes() + log
        try:
            files.write_whole(self._log, log[-LOG_BYTES:])
        except Refusal:
            return False
        return True

    def _say(self, logged: bool) -> None:
        message = tr("Something went wrong in Omkast. No move has been lost.")
        if logged:
            message += " " + tr("The details are in {file}.", file=self._log)
        self._tell(message)


def install(folder: Path, tell: Callable[[str], None]) -> None:
    """Call this on the window's thread, which is also where `tell` is called."""
    reporter = _Reporter(folder / LOG_NAME, tell)
    sys.excepthook = reporter.report
    threading.excepthook = lambda raised: reporter.report(
        raised.exc_type, raised.exc_value, raised.exc_traceback
    )
