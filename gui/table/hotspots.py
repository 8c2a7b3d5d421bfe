"""Real buttons, laid unseen over what a board paints: for the mouse, Tab and screen readers."""

from collections.abc import Callable
from enum import Enum, auto
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from engine.dice import PLACES
from gui.kit.canvas import Canvas
from gui.kit.theme import faded, px
from gui.table.drawing.layout import Layout
from gui.table.view import Role, Spot


class Press(Enum):
    KEY = auto()
    CLICK = auto()
    SECOND_CLICK = auto()
    """Of a double click, by the system's own interval."""


class Hotspot(QAbstractButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.press = Press.KEY
        self.takes_keys = True
        """False where Space and Enter must keep their meaning: neither starts a new game, and
        Space never writes a score."""
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def nextCheckState(self) -> None:
        """The next view says whether the die is kept."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys = Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter
        if not (self.takes_keys and event.key() in keys[: 1 if self.isCheckable() else None]):
            event.ignore()
        elif not event.isAutoRepeat():
            self.press = Press.KEY
            self.click()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # Qt calls this for a double click too.
        second = event.type() == QEvent.Type.MouseButtonDblClick
        self.press = Press.SECOND_CLICK if second else Press.CLICK
        super().mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        hovered = self.isEnabled() and self.underMouse()
        if not (hovered or self.hasFocus()):
            return
        rect = QRectF(self.rect())
        with Canvas(self) as canvas:
            if hovered and not self.isCheckable():  # A die lies askew, and has no box to light.
                canvas.box(rect, px(18), faded("#ffffff", 0.22 if self.isDown() else 0.1))
            if self.hasFocus():
                ring = rect.adjusted(px(3), px(3), -px(3), -px(3))
                canvas.box(ring, px(15), None, "#000000", px(6))
                canvas.box(ring, px(15), None, "#ffffff", px(3))


class Hotspots:
    def __init__(self, board: QWidget, chosen: Callable[[str, int, Press], None]) -> None:
        self._board, self._chosen = board, chosen
        self.buttons: dict[tuple[str, int], Hotspot] = {}

    def dice(self) -> list[Hotspot]:
        return [self.buttons.get(("die", place)) or self._made("die", place) for place in PLACES]

    def arrange(self, layout: Layout[Any], unit: float) -> None:
        view, possible = layout.view, layout.view.choices()
        names = {
            ("die", n): die.name for n, die in enumerate(view.dice) if die.spot is not Spot.HAND
        }
        if layout.shows_pad or layout.interactive:
            names |= {("pad", n): key.name or key.label for n, key in enumerate(view.pad)}
        if layout.interactive:
            names |= {("action", n): action.label for n, action in enumerate(view.actions)}
        for key, button in self.buttons.items():
            if key not in possible and button.hasFocus():
                self._rest_focus()
            if key not in names:
                button.hide()
        for (kind, index), name in names.items():
            button = self.buttons.get((kind, index)) or self._made(kind, index)
            box = layout.box(kind, index)
            button.setGeometry(QRectF(box.topLeft() * unit, box.size() * unit).toRect())
            button.setAccessibleName(name)
            button.setEnabled((kind, index) in possible)
            if kind == "die":
                button.setChecked(view.dice[index].picked)
            elif kind == "action":
                action = view.actions[index]
                button.takes_keys = action.role is Role.OTHER and not action.primary
                button.setAccessibleDescription(action.note)
            button.show()

    def _rest_focus(self) -> None:
        """Otherwise Qt would hand it to the next button, and Space would press that."""
        (self._board.parentWidget() or self._board).setFocus()

    def _made(self, kind: str, index: int) -> Hotspot:
        button = self.buttons[kind, index] = Hotspot(self._board)
        button.setObjectName(f"{kind}{index + 1}")
        button.setCheckable(kind == "die")
        button.clicked.connect(lambda: self._chosen(kind, index, button.press))
        order = sorted(
            self.buttons, key=lambda key: (("die", "pad", "action").index(key[0]), key[1])
        )
        for earlier, later in pairwise(order):
            QWidget.setTabOrder(self.buttons[earlier], self.buttons[later])
        return button
