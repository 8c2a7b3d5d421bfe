"""Real buttons, laid unseen over what a board paints: for the mouse, Tab and screen readers."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from engine.dice import PLACES
from gui.kit.canvas import Canvas
from gui.kit.theme import faded, px
from gui.table.drawing.layout import Layout
from gui.table.view import Role, Spot


class Press(NamedTuple):
    """How a button was pressed. The default is by a key, or by a screen reader."""

    is_click: bool = False
    milliseconds: int = 0
    is_double: bool = False
    """Qt took it for the second click of a double click."""


class Hotspot(QAbstractButton):
    """An unseen button. It paints only its focus ring, and a glow under the pointer."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.press = Press()
        self.takes_keys = True
        """False where Space and Enter must keep their meaning: neither starts a new game, and
        Space never writes a score."""
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def nextCheckState(self) -> None:
        """Does nothing, since the next view says whether the die is kept."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_space = event.key() == Qt.Key.Key_Space
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        is_die = self.isCheckable()  # On a die, Enter still writes the score.
        if not (self.takes_keys and (is_space or (is_enter and not is_die))):
            event.ignore()
        elif not event.isAutoRepeat():
            self.press = Press()
            self.click()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # Qt calls this for a double click too.
        is_double = event.type() == QEvent.Type.MouseButtonDblClick
        self.press = Press(True, event.timestamp(), is_double)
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
    """A board's buttons, one for each of `View.choices`. Each is made when first needed."""

    def __init__(self, board: QWidget, chosen: Callable[[str, int, Press], None]) -> None:
        self._board, self._chosen = board, chosen
        self.buttons: dict[tuple[str, int], Hotspot] = {}

    def dice(self) -> list[Hotspot]:
        return [self.buttons.get(("die", place)) or self._add("die", place) for place in PLACES]

    def arrange(self, layout: Layout[Any], unit: float) -> None:
        """Places, names and enables the buttons for a view, and hides the rest."""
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
                self._return_focus()
            if key not in names:
                button.hide()
        for (kind, index), name in names.items():
            button = self.buttons.get((kind, index)) or self._add(kind, index)
            box = layout.box(kind, index)
            button.setGeometry(QRectF(box.topLeft() * unit, box.size() * unit).toRect())
            button.setAccessibleName(name)
            button.setEnabled((kind, index) in possible)
            if kind == "die":
                button.setChecked(view.dice[index].picked)
            elif kind == "action":
                action = view.actions[index]
                # Qt would let a greyed button swallow a click that is meant for the whole board.
                greyed = action.intent is None
                button.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, greyed)
                button.takes_keys = action.role is Role.OTHER and not action.primary
                button.setAccessibleDescription(action.note)
            button.show()

    def _return_focus(self) -> None:
        """Gives the focus to the table. Qt would give it to the next button, for Space to press."""
        (self._board.parentWidget() or self._board).setFocus()

    def _on_clicked(self, kind: str, index: int) -> None:
        button = self.buttons[kind, index]
        press, button.press = button.press, Press()
        self._chosen(kind, index, press)

    def _add(self, kind: str, index: int) -> Hotspot:
        button = self.buttons[kind, index] = Hotspot(self._board)
        button.setObjectName(f"{kind}{index + 1}")
        button.setCheckable(kind == "die")
        button.clicked.connect(lambda: self._on_clicked(kind, index))
        order = sorted(
            self.buttons, key=lambda key: (("die", "pad", "action").index(key[0]), key[1])
        )
        for earlier, later in pairwise(order):
            QWidget.setTabOrder(self.buttons[earlier], self.buttons[later])
        return button
