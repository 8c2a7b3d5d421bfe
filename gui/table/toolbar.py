"""The few commands that are always at hand at the table."""

from collections.abc import Iterable

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QWidget

from gui.kit.controls import ActionButton
from gui.kit.theme import px


class Toolbar(QWidget):
    def __init__(self, parent: QWidget, actions: Iterable[QAction]) -> None:
        super().__init__(parent)
        self.buttons = [ActionButton(action) for action in actions]
        for button in self.buttons:
            button.setParent(self)

    def sizeHint(self) -> QSize:
        return QSize(px(48) * len(self.buttons), px(48))

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = min(self.height(), self.width() // len(self.buttons))
        for index, button in enumerate(reversed(self.buttons), 1):
            button.setGeometry(self.width() - index * side, 0, side, side)
