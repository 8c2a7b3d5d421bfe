"""The few commands that are always at hand at the table."""

from collections.abc import Iterable
from math import ceil

from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QWidget

from gui.kit.controls import ActionButton
from gui.kit.theme import px

BUTTON = 48


class Toolbar(QWidget):
    """A row of icon buttons. It wraps into more rows rather than get too small for a finger."""

    def __init__(self, parent: QWidget, actions: Iterable[QAction]) -> None:
        super().__init__(parent)
        self.buttons = [ActionButton(action) for action in actions]
        for button in self.buttons:
            button.setParent(self)

    def heightForWidth(self, width: int) -> int:
        rows, _, side = self._grid(width)
        return rows * side

    def resizeEvent(self, event: QResizeEvent) -> None:
        _, columns, side = self._grid(self.width())
        left = self.width() - columns * side
        for index, button in enumerate(self.buttons):
            row, column = divmod(index, columns)
            button.setGeometry(left + column * side, row * side, side, side)

    def _grid(self, width: int) -> tuple[int, int, int]:
        """Rows, columns and the side of a button."""
        rows = ceil(len(self.buttons) / max(1, width // px(BUTTON - 4)))
        columns = ceil(len(self.buttons) / rows)
        return rows, columns, min(width // columns, px(BUTTON if rows == 1 else BUTTON + 10))
