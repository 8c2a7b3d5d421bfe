"""A presenter's clicker has two buttons: one steps through the choices, the other takes one."""

import sys
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from engine.moves import Reveal
from gui.table.view import Intent, Role, Spot, View

Mark = tuple[str, int]
Key = Qt.Key
_ARROWS = {Key.Key_Left: Key.Key_PageUp, Key.Key_Right: Key.Key_PageDown}
_UNDER_THE_DIGITS = (
    Key.Key_Insert, Key.Key_End, Key.Key_Down, Key.Key_PageDown, Key.Key_Left,
    Key.Key_Clear, Key.Key_Right, Key.Key_Home, Key.Key_Up, Key.Key_PageUp,
)  # fmt: skip


def meant_key(event: QKeyEvent, arrows_click: bool) -> int:
    """Many clickers send arrows. And with Num Lock off the keypad's 3 is Page Down, which would
    reveal the answer to someone who is typing it."""
    key = event.key()
    # A Mac has no Num Lock, and Qt counts its arrows to the keypad.
    keypad = event.modifiers() & Qt.KeyboardModifier.KeypadModifier and sys.platform != "darwin"
    if keypad and key in _UNDER_THE_DIGITS:
        return Key.Key_0 + _UNDER_THE_DIGITS.index(key)
    return _ARROWS[Key(key)] if arrows_click and key in _ARROWS else key


class Clicker:
    def __init__(self) -> None:
        self._in_use = False
        self._mark: Mark | None = None

    def reset(self) -> None:
        self._mark = None

    def put_down(self) -> bool:
        """Someone has gone back to the keyboard. Returns whether the mark was showing."""
        was, self._in_use = self._in_use, False
        return was

    def marking(self, view: View) -> View:
        return replace(view, marked=self._marked(view)) if self._in_use else view

    def step(self, view: View) -> None:
        marks, current = self._marks(view), self._marked(view)
        if current and self._in_use:
            self._mark = marks[(marks.index(current) + 1) % len(marks)]
        self._in_use = True

    def take(self, view: View) -> Intent | None:
        """What the marked choice does."""
        if view.state.question:
            return (Reveal(),)
        mark, self._in_use = self._marked(view), True
        # A picked die stays marked, unless that pick is all that the next step needs.
        keeping = view.state.turn and view.state.turn.may_keep
        self._mark = mark if mark and mark[0] == "die" and keeping else None
        return view.choices()[mark] if mark else None

    def _marks(self, view: View) -> list[Mark]:
        return [] if view.state.question or view.state.finished else list(view.choices())

    def _marked(self, view: View) -> Mark | None:
        marks = self._marks(view)
        if self._mark in marks:
            return self._mark
        obvious = [("action", n) for n, action in enumerate(view.actions) if action.primary]
        obvious += [("action", n) for n, each in enumerate(view.actions) if each.role is Role.WRITE]
        unpicked = [
            ("die", place)
            for place, die in enumerate(view.dice)
            if die.spot is Spot.TABLE and not die.picked
        ]
        return next((mark for mark in obvious + unpicked + marks if mark in marks), None)
