"""Starts Qt, and says why if it cannot start."""

import builtins
import os
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QLibraryInfo,
    QMessageLogContext,
    Qt,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

import resources
from gui.kit.i18n import set_language, tr
from gui.system import alert
from gui.system.held_keys import HeldKeys

# PySide hooks every import, and reads each module's source to see whether it wants a feature
# that Omkast does not use. Without the hook the window opens a tenth sooner.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


class Application(QApplication):
    """Keeps the files that macOS hands over on a double click, until the window is there."""

    def __init__(self) -> None:
        self._files: list[Path] = []
        self._open: Callable[[Path], object] = self._files.append
        # It does the same with the command line's words, but Qt drops those that it knows of.
        words = sys.orig_argv[1:] if sys.platform == "darwin" else []
        super().__init__(["omkast", *(word for word in words if not word.startswith("-"))])
        # On a Mac, Tab would stop only at fields and lists.
        self.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)

    def open_files_with(self, open_file: Callable[[Path], object]) -> None:
        self._open = open_file
        while self._files:
            open_file(self._files.pop(0))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self._open(Path(event.file()))
            return True
        return super().event(event)


def application() -> QApplication:
    """The application, made on first use. With no display it says so and exits with 2."""
    existing = QApplication.instance()
    if isinstance(existing, QApplication):
        return existing
    qInstallMessageHandler(_on_qt_message)
    # Above 64 pixels Qt would trace each letter afresh, every time it is drawn.
    os.environ.setdefault("QT_MAX_CACHED_GLYPH_SIZE", "256")
    # For fills as small as ours, waking Qt's helper threads takes longer than the fill.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    app = Application()
    app.setApplicationName("Omkast")
    app.setDesktopFileName("omkast")
    app.setWindowIcon(QIcon(str(resources.FOLDER / "omkast.png")))
    app.focusWindowChanged.connect(HeldKeys(app).watch)
    return app


def _on_qt_message(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    if kind == QtMsgType.QtFatalMsg:
        cause = _why_no_display() if "platform plugin" in message else message
        print(f"omkast: {cause}", file=sys.stderr, flush=True)
        if sys.platform == "win32" and alert.is_needed():
            set_language(None, qt_too=False)
            alert.show(tr("Omkast could not start.") + "\n\n" + message)
        os._exit(2)
    if os.environ.get("OMKAST_DEBUG"):
        print(message, file=sys.stderr)


def _why_no_display() -> str:
    """Why no window can open. Qt may blame the wrong library; the loader names the right one."""
    import ctypes

    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    plugin = plugins / "platforms" / "libqxcb.so"
    if os.environ.get("DISPLAY") and plugin.exists():
        try:
            ctypes.CDLL(str(plugin))
        except OSError as error:
            return f"Qt needs a system library that is not installed: {str(error).split(':')[0]}"
    return "there is no display to open the window on (subcommands need none: see omkast --help)"
