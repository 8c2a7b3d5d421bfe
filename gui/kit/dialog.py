"""A question or a message, laid over the window. Unlike a QMessageBox it never blocks."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from gui.kit.controls import Button
from gui.kit.flow import Flow
from gui.kit.i18n import tr
from gui.kit.style import style_sheet
from gui.kit.theme import faded, px, text_px
from gui.kit.widgets import Card, label


def takes_every_key(event: QEvent) -> bool:
    """Keeps the window's shortcuts from whatever has the focus, if called from its `event`."""
    if event.type() == QEvent.Type.ShortcutOverride:
        event.accept()
        return True
    return False


class Dialog(QWidget):
    closed = Signal()

    def __init__(
        self, parent: QWidget, text: str, yes: str = "", on_yes: Callable[[], object] | None = None
    ) -> None:
        super().__init__(parent)
        self.text = text
        self._on_yes = on_yes
        self.setAccessibleName(text)
        self.setStyleSheet(style_sheet())
        self.buttons = [Button(yes or tr("OK"), self._accept, "primary", 21)]
        if on_yes:
            self.buttons.append(Button(tr("Cancel"), self.closed.emit, size=21))
        for button in self.buttons:
            button.setAccessibleDescription(text)
        self._card = Card(label(text, 22), Flow(*self.buttons, centred=True), padding=28, gap=22)
        self._card.setParent(self)

    def take_focus(self) -> None:
        """On the harmless button, since a child may still be pressing Space."""
        self.buttons[-1].setFocus()

    def _accept(self) -> None:
        self.closed.emit()
        if self._on_yes:
            self._on_yes()

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = min(text_px(620), self.width() - px(40))
        self._card.resize(width, min(self._card.heightForWidth(width), self.height()))
        self._card.move(self.rect().center() - self._card.rect().center())

    def focusNextPrevChild(self, next: bool) -> bool:
        self.buttons[-1 if self.buttons[0].hasFocus() else 0].setFocus()
        return True

    def event(self, event: QEvent) -> bool:
        return takes_every_key(event) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        elif event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.focusNextPrevChild(True)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Nothing under it can be clicked."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), faded("#000000", 0.6))
