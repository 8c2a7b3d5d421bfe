"""The table on the second screen. That may be a smartboard, which only a touch can tell."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from gui.system.audience import Audience
from gui.table.director import Director
from gui.table.display import TableDisplay


class ProjectorTable(TableDisplay):
    """Shows the table to the class. It gets buttons once it has been touched."""

    touched = Signal()

    def __init__(self, director: Director, smartboard: bool) -> None:
        super().__init__(director, Audience.CLASS)
        self._smartboard = smartboard

    def refresh(self) -> None:
        # No move is made here while the teacher has something open over the table.
        paused = self.director.paused
        self.board.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, paused)
        self.audience = Audience.EVERYONE if self._smartboard and not paused else Audience.CLASS
        super().refresh()
        for child in self.findChildren(QWidget):
            child.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The keyboard is the laptop's.
            child.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonRelease and not self._smartboard:
            # The buttons push everything aside, so they wait until this touch has had its effect.
            QTimer.singleShot(0, self, self._show_controls)
        return False

    def _show_controls(self) -> None:
        self._smartboard = True
        self.touched.emit()
        self.refresh()
