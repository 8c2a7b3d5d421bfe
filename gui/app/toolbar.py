"""The few buttons that are always at hand at the table."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from gui.kit.controls import IconButton
from gui.kit.theme import px
from gui.table.director import Director

if TYPE_CHECKING:
    from gui.app.window import Window

_ICONS = ("hint", "undo", "sound", "projector", "help", "menu")


class Toolbar(QWidget):
    """Each button stands for the menu's entry of the same name."""

    def __init__(self, window: "Window", director: Director) -> None:
        super().__init__()
        self._menu = window.menu
        self.buttons: dict[str, IconButton] = {}
        for name in _ICONS:
            button = IconButton(name, "", partial(self._press, name))
            button.setObjectName(name)
            button.setParent(self)
            self.buttons[name] = button
        window.top_changed.connect(self.refresh)
        window.projector.changed.connect(self.refresh)
        director.coach.switched.connect(self.refresh)

    def _press(self, name: str) -> None:
        self._menu.entries()[name].do()
        self.refresh()

    def refresh(self) -> None:
        entries = self._menu.entries()
        for name, button in self.buttons.items():
            entry = entries[name]
            button.set_caption(entry.label_with_key)
            if name == "sound":
                button.icon_name = "sound" if entry.checked else "mute"
            elif entry.checked is not None:
                button.setCheckable(True)
                button.setChecked(entry.checked)

    def sizeHint(self) -> QSize:
        return QSize(px(48) * len(_ICONS), px(48))

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = min(self.height(), self.width() // len(_ICONS))
        for index, button in enumerate(reversed(self.buttons.values()), 1):
            button.setGeometry(self.width() - index * side, 0, side, side)
