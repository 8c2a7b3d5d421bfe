"""Throws and scores in words: always for screen readers, and aloud for those who ask."""

import re
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QObject
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from gui.kit.i18n import language, tr

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech


class Announcer(QObject):
    def __init__(self, window: QObject) -> None:
        super().__init__(window)
        self._window = window
        self.voice: QTextToSpeech | None = None
        self._engine: QTextToSpeech | None = None

    def set_aloud(self, aloud: bool) -> bool:
        """Returns whether there is a voice. The first time takes seconds: never in a throw."""
        self.voice = self._voice_for(QLocale(language())) if aloud else None
        return self.voice is not None

    def announce(self, text: str, aloud: bool = True) -> None:
        if not text.strip(". "):
            return
        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._window, text))
        if self.voice and aloud:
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
    """Voices pass over signs in silence."""
    text = re.sub(r"(?<=\d) · (?=\d)", " × ", text)  # Between words the dot only parts them.
    signs = {"−": tr("minus"), "+": tr("plus"), "=": tr("makes"), "×": tr("times")}
    return " ".join("".join(f" {signs[c]} " if c in signs else c for c in text).split())
