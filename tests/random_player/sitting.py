"""One sitting at the program: a fresh data folder, and the window on it."""

import json
import shutil
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from gui.app.window import Flags, Window
from tests.random_player.clock import clock
from tests.random_player.openings import CLASS, earlier_lessons

DATA = Path(__file__).parents[1] / "data"
DOCUMENTS = [
    "records/crazy-unfinished.omkast",
    "records/pluss-tie.omkast",
    "format-1/real-dice.omkast",
    "format-1/teams.omkast",
    "class-lists/typed.txt",
    "class-lists/excel-no.csv",
    "store/version-1-lessons.zip",
]
SMALLEST_WINDOW = 640, 480


class _Shutter(QObject):
    """Holds a window's painting back until `paint`. One click would paint it three times."""

    def __init__(self, window):
        super().__init__(window)
        self._is_open = self._is_due = False
        window.installEventFilter(self)

    def eventFilter(self, window, event):
        is_held = not self._is_open and event.type() == QEvent.Type.UpdateRequest
        self._is_due |= is_held
        return is_held

    def paint(self, window):
        if self._is_due:
            self._is_open, self._is_due = True, False
            QApplication.sendEvent(window, QEvent(QEvent.Type.UpdateRequest))
            self._is_open = False


class Sitting:
    def __init__(self, computer, opening):
        self.computer, self.opening = computer, opening
        self.folder = computer.folder / "sitting"
        self.data, self.documents = self.folder / "data", self.folder / "documents"
        self.window = None
        self.has_passed_cover = False
        """A cover was shown, and only private pages since. One step can both show and pass it."""

    def begin(self):
        opening = self.opening
        self.computer.reset(opening.seed, opening.two_screens, opening.job_milliseconds)
        self.data.mkdir(parents=True)
        self.documents.mkdir()
        for name in DOCUMENTS:
            shutil.copy(DATA / name, self.documents)
        (self.data / "settings.json").write_text(json.dumps(opening.settings))
        self.open_window()
        if opening.has_class or opening.sets_up_lesson:
            self.window.store.classes.save(CLASS)
            for lesson in earlier_lessons():
                self.window.store.adopt(lesson, lesson.date)
        if opening.game:
            self.window.session.start(opening.game)
        elif opening.sets_up_lesson:
            self.window.pages.classroom()
            self.window.stack.top._other_ways()
            self.window.stack.top._show_levels()
        self.window.projector.switch(opening.projector)
        self.pass_time(0)

    def end(self):
        if self.window:
            self.close_window()
        shutil.rmtree(self.folder)

    def open_window(self):
        self.window = Window(self.data, Flags(no_animation=not self.opening.animation))
        self._shutter = _Shutter(self.window)
        self.window.stack.top_changed.connect(self._note_cover)
        self.window.setGeometry(0, 0, *SMALLEST_WINDOW)
        self.window.go_home()
        self.window.show()
        self.window.activateWindow()
        self.pass_time(0)

    def _note_cover(self):
        self.has_passed_cover |= self.window.stack.cover is not None

    def close_window(self):
        if popup := QApplication.activePopupWidget():
            popup.close()
        self.computer.file_dialog = None
        self.window.close()
        self.window.hide()
        self.window.store.close()
        self.window.deleteLater()
        self.window = None
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()

    def pass_time(self, milliseconds):
        """Let timers fire, and then let Qt lay out, paint and delete, as its event loop would."""
        clock.advance(milliseconds)
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()
        self._shutter.paint(self.window)
