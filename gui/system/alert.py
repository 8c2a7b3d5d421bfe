"""Shows a fatal error in a box, for someone who started Omkast with a click (no terminal)."""

import os
import stat
import sys
from pathlib import Path

from engine.errors import Cause

_ERROR_ON_TOP = 0x10 | 0x10000  # MB_ICONERROR and MB_SETFOREGROUND


class StartProblem(Cause):
    NOT_A_FOLDER = "--data-dir must be a folder, not a file"
    NO_ANSWER = "Omkast is already open there, but does not answer"
    NO_QT = "Qt cannot be loaded: {message}"


def is_needed() -> bool:
    """Whether nobody will see standard error.

    Windows gives `omkast-gui` none, and other desktops lead it to a log.
    """
    if sys.stderr is None:
        return True
    if Path(sys.argv[0]).stem != "omkast-gui":
        return False
    return not (sys.stderr.isatty() or stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode))


def show(text: str) -> None:
    """Show `text` and wait for OK. On Windows this works without Qt; elsewhere Qt must run."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, "Omkast", _ERROR_ON_TOP)
    else:
        from PySide6.QtCore import Qt
        from PySide6.QtWidgets import QMessageBox

        box = QMessageBox(QMessageBox.Icon.Critical, "Omkast", text)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.exec()
