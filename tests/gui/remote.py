"""The real `omkast` command, worked from another process: python -m tests.gui.remote [ARGS]

Each line on standard input is a command, answered by a line of JSON that says what is on screen.
"""

import json
import os
import random
import sys
import traceback

from PySide6.QtCore import QSocketNotifier, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from gui.app import tasks
from gui.app.application import application
from gui.app.window import Window
from gui.main import main
from tests.driver import Driver


def choose_file(window, path):
    """Type a path into the open file dialog, and accept it."""
    (dialog,) = (each for each in window.findChildren(QFileDialog) if each.isVisible())
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    QApplication.processEvents()


class Remote(Driver):
    def report(self):
        window = self.window
        shown = {
            "moves": self.moves if window.table else None,
            "dialogs": [dialog.text for dialog in window.stack.dialogs],
            "minimized": window.isMinimized(),
        }
        print(json.dumps(shown), flush=True)

    def look(self):
        QApplication.processEvents()

    def choose(self, path):
        choose_file(self.window, path)

    def minimize(self):
        self.window.showMinimized()

    def fail(self):
        QTimer.singleShot(0, lambda: 1 / 0)
        for _ in range(2):
            QApplication.processEvents()

    def quit(self):
        QTimer.singleShot(0, self.window.close)

    def play_for_ever(self, seed):
        """Each move is printed as it is announced, which is before anything draws it."""
        self.window.session.changed.connect(lambda change: print(change.played, flush=True))
        chance = random.Random(seed)
        while True:
            self.press(chance.choice(["Space", "Space", "Return", *"12345"]))


def obey():
    (window,) = (each for each in QApplication.topLevelWidgets() if isinstance(each, Window))
    command, *arguments = json.loads(sys.stdin.readline())
    remote = Remote(None, window)
    remote.look()  # The first command can come before the window has the focus.
    getattr(remote, command)(*arguments)
    remote.report()


def obey_or_die():
    """Omkast would log the exception and play on, and the test would wait for ever."""
    try:
        obey()
    except Exception:
        traceback.print_exc()
        os._exit(1)


if __name__ == "__main__":
    application()
    tasks.BAR_DELAY = 120
    commands = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Type.Read)
    commands.activated.connect(obey_or_die)
    sys.exit(main())
