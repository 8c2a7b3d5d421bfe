"""Starting Qt, and running the window until it closes."""

import argparse
import builtins
import gc
import os
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import (
    QLibraryInfo,
    QMessageLogContext,
    QSize,
    Qt,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

import resources
from engine.record import Record
from gui.commands import about

if TYPE_CHECKING:
    from gui.app.window import Window

# PySide hooks every import, and reads each module's source to see whether it wants a feature
# that Omkast does not use. Without the hook the window opens a tenth sooner.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)

FIRST_SIZE = QSize(1366, 768)
FRAME = QSize(10, 40)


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
    return app


def run_window(
    args: argparse.Namespace, folder: Path, new_game: Record | None, opened: Record | None
) -> None:
    from gui.app.window import Flags, Window
    from gui.system import crash, single_instance

    app = application()
    instance = single_instance.claim(folder, args.file)
    if instance is None:
        print("Omkast is already open, and has been brought forward.")
        return
    with about(folder):
        window = Window(folder, Flags(args.lang, args.seed, args.no_animation))
    room = window.screen().availableSize()
    window.resize(room.boundedTo(FIRST_SIZE))
    if room.boundedTo(FIRST_SIZE + FRAME) != FIRST_SIZE + FRAME:
        window.setWindowState(Qt.WindowState.WindowMaximized)
    window.apply_settings()
    if new_game:
        window.start_game(new_game)
    elif opened:
        window.open_record(opened)
    else:
        window.go_home()
    crash.install(folder, window.tell)
    instance.knocked.connect(lambda file: _come_forward(window, file))
    # Every move is saved already, so Ctrl+C in the terminal may simply end the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.show()
    if args.projector:
        window.projector.switch(True)
    window.activateWindow()
    gc.freeze()
    gc.enable()
    app.exec()
    window.store.close()
    instance.close()


def _come_forward(window: "Window", file: str) -> None:
    if window.isMinimized():
        window.showNormal()
    window.raise_()
    window.activateWindow()
    if file:
        window.open_file(Path(file))


def _on_qt_message(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    if kind == QtMsgType.QtFatalMsg:
        cause = _why_no_display() if "platform plugin" in message else message
        print(f"omkast: {cause}", file=sys.stderr, flush=True)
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
