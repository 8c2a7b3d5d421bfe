"""Starting Qt."""

import builtins
import os
import sys
from pathlib import Path

from PySide6.QtCore import (
    QLibraryInfo,
    QMessageLogContext,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

import resources
from gui.kit.i18n import set_language, tr
from gui.system import alert
from gui.system.held_keys import HeldKeys

# PySide hooks every import, and reads each module's source to see whether it wants a feature
# that Omkast does not use. Without the hook the window opens a tenth sooner.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def application() -> QApplication:
    """Without a display Qt would abort; this says why in one line, and exits with 2."""
    existing = QApplication.instance()
    if isinstance(existing, QApplication):
        return existing
    qInstallMessageHandler(_on_qt_message)
    # Above 64 pixels Qt would trace each letter afresh, every time it is drawn.
    os.environ.setdefault("QT_MAX_CACHED_GLYPH_SIZE", "256")
    # For fills as small as ours, waking Qt's helper threads takes longer than the fill.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    app = QApplication(["omkast"])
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
    """Qt's own message may blame the wrong library; the loader names the right one."""
    import ctypes

    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    plugin = plugins / "platforms" / "libqxcb.so"
    if os.environ.get("DISPLAY") and plugin.exists():
        try:
            ctypes.CDLL(str(plugin))
        except OSError as error:
            return f"Qt needs a system library that is not installed: {str(error).split(':')[0]}"
    return "there is no display to open the window on (subcommands need none: see omkast --help)"
