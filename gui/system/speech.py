"""Speaks text: through a screen reader, or in the system's voice for those who ask for it."""

import re
import sys
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QAbstractItemView, QWidget

from gui.kit.i18n import language, tr, without_isolates
from gui.system.sound import follow_output

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

DESCRIPTION_MS = 3000
"""How long a widget carries an announcement as its description."""
AFTER_FOCUS_MS = 100
"""The reading of a new focus must not cut an announcement short."""


def tell_screen_reader(window: QWidget, text: str) -> None:
    """Have the screen reader say `text`.

    Orca 43 knows no announcements, so on Linux the text becomes the focused widget's description
    instead. Never both, or a newer Orca would say it twice.
    """
    focus, text = window.focusWidget(), in_words(text)
    if not QAccessible.isActive():
        return
    if sys.platform == "linux" and focus and _can_carry_announcement(focus):
        if text == focus.accessibleDescription():
            text += " "  # It must change to be read.
        focus.setProperty("announcement", text)
        focus.setAccessibleDescription(text)
        QTimer.singleShot(DESCRIPTION_MS, focus, lambda: _clear_description(focus, text))
    else:
        # An announcement cancels the one before it, so those that come together are joined.
        waiting = window.property("waiting announcement")
        window.setProperty("waiting announcement", f"{waiting} {text}" if waiting else text)
        if not waiting:
            QTimer.singleShot(AFTER_FOCUS_MS, window, lambda: _announce_waiting(window))


def _announce_waiting(window: QWidget) -> None:
    _announce(window, window.property("waiting announcement"))
    window.setProperty("waiting announcement", "")


def _announce(window: QWidget, text: str) -> None:
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, text))


def _can_carry_announcement(focus: QWidget) -> bool:
    """Whether its description is free and will be read. In a table Orca reads the cell's."""
    unused = focus.accessibleDescription() in ("", focus.property("announcement"))
    return unused and not isinstance(focus, QAbstractItemView)


def _clear_description(widget: QWidget, text: str) -> None:
    if widget.accessibleDescription() == text:
        widget.setAccessibleDescription("")


class Announcer(QObject):
    """Reads aloud in the system's voice."""

    def __init__(self, window: QObject) -> None:
        super().__init__(window)
        self.voice: QTextToSpeech | None = None
        self._engine: QTextToSpeech | None = None
        self._wanted = False

    def set_aloud(self, aloud: bool) -> bool:
        """Switch the voice on or off, and return whether there is one.

        The first time can take seconds, so it must not happen during a throw.
        """
        self._wanted = aloud
        self.voice = self._voice_for(QLocale(language())) if aloud else None
        return self.voice is not None

    def announce(self, text: str) -> None:
        if self.voice and text.strip(". "):
            self.voice.enqueue(in_words(text))

    def hush(self) -> None:
        """Stop speaking."""
        if self.voice:
            self.voice.stop()

    def _renew_voice(self) -> None:
        if self._engine:
            self._engine.deleteLater()
        self._engine = None
        self.set_aloud(self._wanted)

    def _voice_for(self, locale: QLocale) -> "QTextToSpeech | None":
        try:
            from PySide6.QtTextToSpeech import QTextToSpeech
        except ImportError:
            return None
        follow_output(self, self._renew_voice)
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
