"""The made-up computer that the random player sits at: its screens, dialogs, clock and chance.

It changes Qt and the gui for the whole process, so the random player runs in a process of its own.
"""

import contextlib
import json
import os
import random
import sys
import time
import traceback
from datetime import datetime

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, qInstallMessageHandler
from PySide6.QtGui import QDesktopServices, QGuiApplication
from PySide6.QtPrintSupport import QPrintDialog, QPrinterInfo
from PySide6.QtWidgets import QFileDialog

from gui.app.application import application
from gui.kit.garbage import collect_from_event_loop
from tests.gui_modules import gui_classes, gui_modules
from tests.random_player import clock

SCREEN = {"y": 0, "width": 800, "height": 600, "logicalDpi": 96, "logicalBaseDpi": 96, "dpr": 1}
SCREENS = [SCREEN | {"name": "laptop", "x": 0}, SCREEN | {"name": "wall", "x": 800}]
HARMLESS_WARNING = "This plugin does not support"


class Computer:
    def __init__(self, folder):
        """Starts Qt. Every file that is written goes into `folder`."""
        self.folder = folder
        self.errors = []
        """What was raised or logged: a line that says what and where, and then the details."""
        self.file_dialog = None
        """The one that is open. It is never shown."""
        self._app = self._start_qt()
        self._all_screens = QGuiApplication.screens
        self.plugged_in = True
        self._catch_errors()
        self._replace_devices()
        self._replace_dialogs_and_clock()

    def reset(self, seed, two_screens, job_milliseconds):
        """Make it the same computer each time that a game begins with `seed`."""
        self.plugged_in, self.file_dialog = two_screens, None
        self.errors.clear()
        self._app.clipboard().clear()
        clock.clock.reset(job_milliseconds)
        random.seed(seed)
        # `secrets` draws through the second name.
        os.urandom = random._urandom = random.Random(seed).randbytes

    def toggle_cable(self):
        """Plug the second screen in, or pull it out. Offscreen, Qt can only be told so."""
        self.plugged_in = not self.plugged_in
        news = self._app.screenAdded if self.plugged_in else self._app.screenRemoved
        news.emit(self._all_screens()[1])

    def note_error(self, error):
        frames = traceback.extract_tb(error.__traceback__)
        place = "".join(f" in {frame.name}" for frame in reversed(frames[-3:]))
        details = "".join(traceback.format_exception(error))
        self.errors.append((f"{type(error).__name__}{place}", details))

    def _start_qt(self):
        (self.folder / "screens.json").write_text(json.dumps({"screens": SCREENS}))
        # The path is relative, because Qt would split it at a drive's colon.
        os.environ["QT_QPA_PLATFORM"] = "offscreen:configfile=screens.json"
        with contextlib.chdir(self.folder):
            app = application()
        collect_from_event_loop()
        return app

    def _catch_errors(self):
        def on_qt_message(kind, context, message):
            if HARMLESS_WARNING not in message:
                self.errors.append((f"Qt: {message[:40]}", message))

        qInstallMessageHandler(on_qt_message)
        sys.excepthook = lambda kind, error, trace: self.note_error(error)
        sys.unraisablehook = lambda raised: self.note_error(raised.exc_value)
        # Under the event loop, what an event handler raises goes to `sys.excepthook`. Under QTest,
        # PySide leaves it pending, and can then crash.
        for kind in gui_classes(QObject):
            for name, method in list(vars(kind).items()):
                if name.endswith("Event") or name in ("event", "eventFilter"):
                    setattr(kind, name, self._noting_errors(method))

    def _noting_errors(self, handler):
        def handle(*arguments):
            try:
                return handler(*arguments)
            except Exception as error:
                self.note_error(error)
                return False

        return handle

    def _replace_devices(self):
        # Omkast plays on in silence when these cannot be imported.
        sys.modules["PySide6.QtMultimedia"] = sys.modules["PySide6.QtTextToSpeech"] = None
        QGuiApplication.screens = lambda *_: self._all_screens()[: 2 if self.plugged_in else 1]
        QDesktopServices.openUrl = lambda url: True

    def _replace_dialogs_and_clock(self):
        def open_file_dialog(dialog):
            self.file_dialog = dialog

        def print_to_file(dialog):
            dialog.printer().setOutputFileName(str(self.folder / "printed.pdf"))
            return random.choice([0, 1])

        QFileDialog.open = open_file_dialog
        QPrintDialog.exec = print_to_file
        # Windows cannot make a print dialog for a printer that is not there.
        printers = QPrinterInfo.availablePrinterNames() if sys.platform == "win32" else ["Printer"]
        QPrinterInfo.availablePrinterNames = lambda: random.choice([[], printers])
        clock.run_jobs_on_the_clock()
        stand_ins = [
            (QTimer, clock.Timer),
            (QElapsedTimer, clock.ElapsedTimer),
            (time.monotonic, clock.clock.seconds),
            (datetime, clock.DateTime),
        ]
        for module in gui_modules():
            for name, value in list(vars(module).items()):
                for real, stand_in in stand_ins:
                    if value is real:
                        setattr(module, name, stand_in)
