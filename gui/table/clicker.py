"""A presenter's clicker has two buttons: one steps through the choices, the other takes one."""

import sys
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from engine.moves import Reveal
from gui.table.command import Command
from gui.table.draft import Draft
from gui.table.view import Intent, Role, Spot, View

Mark = tuple[str, int]
"""One of `View.choices`, or UNDO."""
UNDO: Mark = ("undo", 0)

Key = Qt.Key
_ARROWS = {Key.Key_Left: Key.Key_PageUp, Key.Key_Right: Key.Key_PageDown}
_KEYPAD_WITHOUT_NUM_LOCK = (
    Key.Key_Insert, Key.Key_End, Key.Key_Down, Key.Key_PageDown, Key.Key_Left,
    Key.Key_Clear, Key.Key_Right, Key.Key_Home, Key.Key_Up, Key.Key_PageUp,
)  # fmt: skip
"""What the keypad's digits send, from 0 to 9."""


def meant_key(event: QKeyEvent, arrows_are_clicker: bool) -> int:
    """The key that the user meant to press.

    Many clickers send arrows. And with Num Lock off the keypad's 3 is Page Down, which would
    reveal the answer to someone who is typing it.
    """
    key = event.key()
    # A Mac has no Num Lock, and Qt counts its arrows to the keypad.
    keypad = event.modifiers() & Qt.KeyboardModifier.KeypadModifier and sys.platform != "darwin"
    if keypad and key in _KEYPAD_WITHOUT_NUM_LOCK:
        return Key.Key_0 + _KEYPAD_WITHOUT_NUM_LOCK.index(key)
    return _ARROWS[Key(key)] if arrows_are_clicker and key in _ARROWS else key


class Clicker:
    """Keeps track of the marked choice. The mark shows only while a clicker is in use."""

    def __init__(self) -> None:
        self.in_use = False
        self._mark: Mark | None = None

    def reset(self) -> None:
        """Lets the mark go back to the obvious next step."""
        self._mark = None

    def with_mark(self, view: View) -> View:
        return replace(view, marked=self._marked(view)) if self.in_use else view

    def step(self, view: View, may_undo: bool) -> None:
        """Moves the mark to the next choice. The first press only shows it."""
        current = self._marked(view)
        if current and self.in_use:
            marks = _marks(view) + ([UNDO] if may_undo or current == UNDO else [])
            self._mark = marks[(marks.index(current) + 1) % len(marks)]
        self.in_use = True

    def take(self, view: View) -> Intent | None:
        """What the marked choice does."""
        mark, self.in_use = self._marked(view), True
        # A kept die stays marked, so that the next one is a single step away.
        may_keep = view.state.turn is not None and view.state.turn.may_keep
        self._mark = mark if mark and mark[0] == "die" and may_keep else None
        if mark == UNDO:
            return Command.UNDO
        return view.choices()[mark] if mark else None

    def _marked(self, view: View) -> Mark | None:
        """The choice that was stepped to, or else the obvious one, which is never Undo."""
        marks = _marks(view)
        if self._mark == UNDO or self._mark in marks:
            return self._mark
        actions, dice = list(enumerate(view.actions)), enumerate(view.dice)
        obvious = [] if view.likeliest_key is None else [("pad", view.likeliest_key)]
        obvious += [("action", n) for n, action in actions if action.primary]
        obvious += [("action", n) for n, action in actions if action.role is Role.WRITE]
        obvious += [("die", n) for n, die in dice if die.spot is Spot.TABLE and not die.picked]
        return next((mark for mark in obvious + marks if mark in marks), None)


def _marks(view: View) -> list[Mark]:
    """The choices that a clicker can take, in the order in which it steps through them."""
    choices = view.choices()
    actions = [mark for mark in choices if mark[0] == "action"]
    if view.state.finished:
        # It leads through a lesson's ending, but never away from a finished game.
        return [mark for mark in actions if isinstance(choices[mark], Draft)]
    if view.state.question:
        # A clicker gives no answers. It ends a pause before the answer, or reveals it.
        return [m for m in actions if isinstance(choices[m], Draft) or choices[m] == (Reveal(),)]
    dice = [mark for mark in choices if mark[0] == "die"]
    pad = [mark for mark in choices if mark[0] == "pad"]
    if not pad or view.pad[0].face:
        return dice + pad + actions
    offered_bid = next((key for key in view.pad if key.chosen), None)
    if offered_bid and not view.state.everyone:
        pad.sort(key=lambda mark: _distance(view.pad[mark[1]].label, _value(offered_bid.label)))
    return dice + actions[:1] + pad + actions[1:]


def _distance(label: str, shown: int) -> tuple[bool, int, int]:
    """Sorts the numbers as 19, 17, 20, 16 round 18, since the one wanted is mostly near."""
    value = _value(label)
    return value == shown, abs(value - shown), -value


def _value(label: str) -> int:
    return int(label.replace("−", "-"))
