"""A window to set a scene in, and the looks that each scene is shown in."""

from contextlib import ExitStack
from dataclasses import replace
from typing import NamedTuple
from unittest.mock import patch

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication

from gui.app.window import Flags, Window
from gui.kit import i18n
from gui.kit.background import Background
from gui.kit.languages import LANGUAGES
from gui.kit.theme import Theme, theme
from tests import made_up_class
from tests.driver import Driver
from tests.made_up_games import played_until

SIZES = (1024, 768), (1920, 1080)
SEED = 1


class Look(NamedTuple):
    language: str
    size: tuple[int, int]
    large_text: bool

    def __str__(self):
        text = "large" if self.large_text else "usual"
        return f"{self.language} {self.size[0]}×{self.size[1]} {text}"


LOOKS = [
    Look(language, size, large)
    for size in SIZES
    for language in LANGUAGES
    for large in (False, True)
]


class Stage(Driver):
    """Use it in a `with`. A scene is set in English, and then shown in one look after another."""

    def __init__(self, folder):
        super().__init__(None, Window(folder, Flags("en", SEED, no_animation=True)), folder)
        self._patches = ExitStack()
        self.uncovers = True
        """A teacher's page is shown at once, instead of its cover."""

    def __enter__(self):
        # However busy the machine, no scene is caught behind a progress bar.
        self._patches.enter_context(patch("gui.app.tasks.BAR_DELAY", 120))
        # On the only screen, the window keeps its size, and so stands for a screen of that size.
        self._patches.enter_context(patch("gui.system.projector.set_full_screen"))
        # It is laid out as usual, but painted only when it is grabbed.
        self.window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self.window.setUpdatesEnabled(False)
        self.window.preferences.change(muted=True, theme="felt")
        self.window.resize(*SIZES[0])
        self.window.go_home()
        self.window.show()
        return self

    def __exit__(self, *error):
        self.quit()
        self._patches.close()
        vars(theme).update(vars(Theme()))
        i18n.set_language("en")

    def show_in(self, look):
        self.window.resize(*look.size)
        self.window.preferences.change(language=look.language, large_text=look.large_text)
        self.rest()

    def rest(self):
        """Wait until all work is done, and everything is laid out."""
        for _ in range(3):  # One layout's change leads to the next one's.
            for jobs in self.window.findChildren(Background):
                jobs.wait(None)
            if self.uncovers and self.window.stack.cover:
                self.window.stack.uncover()
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def go(self, *steps):
        """Each step is the name of a command, or else of a button."""
        for step in steps:
            if step in self.window.commands.named:
                self.command(step)
            else:
                self.button(step).click()
            self.rest()
        return self

    def play(self, record, until=lambda state: False):
        """Go to the table with `record`, played on until `until(state)` or to its end."""
        record = played_until(replace(record, seed=SEED), until, SEED)
        self.window.session.start(record)
        self.rest()
        return self

    def teach(self, weeks=2):
        """Save a class of 28, and some weeks of its lessons."""
        made_up_class.teach(self.window.store, weeks, rounds=2)
        return self

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.window.stack.restore_focus()
        self.press("Ctrl+V")
        self.rest()
        return self

    def wall(self):
        """Makes the scene one of the second screen, instead of the laptop's."""

        def projected():
            wall = self.page.projected()
            wall.setParent(self.window, Qt.WindowType.Window)
            wall.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
            wall.setUpdatesEnabled(False)
            wall.resize(self.window.size())
            wall.show()
            self.window.preferences.changed.connect(wall.deleteLater)
            self.rest()
            return wall

        return projected
