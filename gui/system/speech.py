"""Words for the ear: through a screen reader, or in the system's voice for those who ask."""

import re
import sys
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QAbstractItemView, QWidget

from gui.kit.i18n import language, tr, without_isolates

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

LENT_MS = 3000
AFTER_FOCUS_MS = 100
"""The reading of a new focus must not cut an announcement short."""


def tell_screen_reader(window: QWidget, text: str) -> None:
    """Orca 43 knows no announcements, but every Orca reads a new description of what has the focus.

    Never both, or a newer one would say it twice.
    """
    focus, text = window.focusWidget(), in_words(text)
    if not QAccessible.isActive():
        return
    if sys.platform == "linux" and focus and _can_carry_news(focus):
        text += " " * (text == focus.accessibleDescription())  # It must change to be read.
        focus.setProperty("news", text)
        focus.setAccessibleDescription(text)
        QTimer.singleShot(LENT_MS, focus, lambda: _forget(focus, text))
    else:
        QTimer.singleShot(AFTER_FOCUS_MS, window, lambda: _announce(window, text))


def _announce(window: QWidget, text: str) -> None:
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, text))


def _can_carry_news(focus: QWidget) -> bool:
    """In a list or a table Orca attends to the cell, not to the widget."""
    unused = focus.accessibleDescription() in ("", focus.property("news"))
    return unused and not isinstance(focus, QAbstractItemView)


def _forget(widget: QWidget, news: str) -> None:
    if widget.accessibleDescription() == news:
        widget.setAccessibleDescription("")


class Announcer(QObject):
    def __init__(self, window: QObject) -> None:
        super().__init__(window)
        self.voice: QTextToSpeech | None = None
        self._engine: QTextToSpeech | None = None

    def set_aloud(self, aloud: bool) -> bool:
        """Returns whether there is a voice. The first time takes seconds: never in a throw."""
        self.voice = self._voice_for(QLocale(language())) if aloud else None
        return self.voice is not None

    def announce(self, text: str) -> None:
        if self.voice and text.strip(". "):
            self.voice.enqueue(in_words(text))

    def hush(self) -> None:
        if self.voice:
            self.voice.stop()

    def _voice_for(self, locale: QLocale) -> "QTextToSpeech | None":
        try:
            from PySide6.QtTextToSpeech import QTextToSpeech
        except ImportError:
            return None
        engine = self._engine = self._engine or QTextToSpeech(self)
        for spoken in (locale, *engine.availableLocales()):
            if spoken in engine.availableLocales() and spoken.language() == locale.language():
                engine.setLocale(spoken)
                return engine
        return None


def in_words(text: str) -> str:
    """`text` as it is to be spoken: with its signs spelled out, since voices skip them."""
    text = without_isolates(text)
    text = re.sub(r"(?<=\d) · (?=\d)", " × ", text)  # Between words the dot only parts them.
    signs = {"−": tr("minus"), "+": tr("plus"), "=": tr("makes"), "×": tr("times")}
    return " ".join("".join(f" {signs[c]} " if c in signs else c for c in text).split())
