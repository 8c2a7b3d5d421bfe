"""Marks the repeats of a held key as repeats, so that it acts only once.

X11 repeats a key as a release and a press with the same timestamp. Qt marks the pair as a repeat
only if it reads both at once, which on a busy machine it seldom does.
"""

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtGui import QKeyEvent, QWindow


class HeldKeys(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._released: tuple[int, int] | None = None

    def watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        # A key that has been shown to a screen reader comes back without its time.
        if not isinstance(event, QKeyEvent) or event.isAutoRepeat() or not event.timestamp():
            return False
        stroke = event.key(), event.timestamp()
        if event.type() == QEvent.Type.KeyRelease:
            self._released = stroke
            return False
        if stroke != self._released:
            return False
        event.accept()  # Also keeps it from the shortcuts.
        if event.type() == QEvent.Type.KeyPress:
            repeat = QKeyEvent(event.type(), event.key(), event.modifiers(), event.text(), True)
            QCoreApplication.sendEvent(window, repeat)
        return True
