"""The keys and clicks of a stunt, which come from a nose, a blind hand or a drummer."""

from collections.abc import Callable
from time import monotonic

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from gui.table.board import Board
from gui.table.director import Director
from gui.table.draft import Draft
from gui.table.view import CLICK, Role

_COMMAND_KEYS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)
_FORGET_SECONDS = 1
"""A held key repeats sooner than this. After it, its release must have gone to another window."""
_NEAR_MISS = 22
"""A click this near a die, in design units, was meant for the die."""


class StuntKeys(QObject):
    """Takes the letter keys from the shortcuts while a view has `any_key` or `noise`.

    Keys that go down together count once, so a chin cannot both throw and write.
    """

    def __init__(self, screen: QWidget, director: Director, projecting: Callable[[], bool]) -> None:
        super().__init__(screen)
        self._director, self._projecting = director, projecting
        self._down: set[int] = set()
        self._just_released: int | None = None
        self._last_press = 0.0
        self._last_was_taken = False
        screen.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        key = event.key()
        if event.type() == QEvent.Type.KeyRelease:
            self._just_released = key if key in self._down else None
            self._down.discard(key)
            return False
        if event.isAutoRepeat() and key == self._just_released:
            self._down.add(key)  # X11 sends a release before each repeat.
        if event.modifiers() & _COMMAND_KEYS:
            return False
        if monotonic() - self._last_press > _FORGET_SECONDS:
            self._down.clear()
            self._last_was_taken = False
        letter = chr(key) if key < Qt.Key.Key_Escape and chr(key).isalpha() else ""
        if letter and self._is_one_too_many():
            event.accept()
            return True
        taken = bool(self._down) or self._is_wanted(letter)
        if event.type() == QEvent.Type.KeyPress:
            self._press(event, letter, taken)
        event.setAccepted(taken)  # An accepted ShortcutOverride keeps the key from the shortcuts.
        return taken

    def _is_wanted(self, letter: str) -> bool:
        view = self._director.shown
        blanks = letter == "B" and self._projecting()  # A presenter's clicker sends it.
        return bool(letter and (view.any_key or (view.noise and not blanks)))

    def _is_one_too_many(self) -> bool:
        """Whether the stunt has just ended. With shut eyes, a child types on for a moment."""
        view = self._director.shown
        is_over = not (view.any_key or view.noise or self._down)
        return is_over and self._last_was_taken and self._director.moving

    def _press(self, event: QKeyEvent, letter: str, taken: bool) -> None:
        is_first, may_lead = not self._down, letter or event.key() == Qt.Key.Key_Space
        if may_lead and (self._down or self._director.shown.any_key):
            self._down.add(event.key())
        self._last_press, self._last_was_taken = monotonic(), taken
        if letter and taken and not event.isAutoRepeat():
            self._director.strike(letter, steps=is_first)


class StuntClicks(QObject):
    """Lets a click on a board's bare parts do what a letter key does."""

    def __init__(
        self, board: Board, director: Director, follows_a_click: Callable[[int], bool]
    ) -> None:
        super().__init__(board)
        self._board, self._director, self._follows_a_click = board, director, follows_a_click
        self._may_step = False
        board.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QMouseEvent) and event.button() == Qt.MouseButton.LeftButton):
            return False
        if event.type() == QEvent.Type.MouseButtonRelease:
            # Not until now, since the press might have begun a flick.
            if self._may_step and not self._director.view.held:
                self._director.strike(CLICK, steps=True)
            self._may_step = False
        elif self._director.shown.noise:
            self._director.strike(CLICK, steps=False)
        else:
            self._may_step = self._is_meant(event)
        return False

    def _is_meant(self, press: QMouseEvent) -> bool:
        """Whether a press asks for the next step. A stray one must never cost a good throw."""
        view = self._director.view
        step = view.action(Role.STEP)
        if self._director.moving or not (view.any_key and step and step.primary):
            return False
        is_double = press.type() == QEvent.Type.MouseButtonDblClick
        is_second = is_double or self._follows_a_click(press.timestamp())
        return isinstance(step.intent, Draft) or not (
            is_second or self._is_by_a_die(press.position())
        )

    def _is_by_a_die(self, pixel: QPointF) -> bool:
        layout, margin = self._board.view_layout, _NEAR_MISS
        assert layout
        boxes = (layout.die_box(n) for n, die in enumerate(layout.view.dice) if die.press)
        point = pixel / self._board.unit
        return any(box.adjusted(-margin, -margin, margin, margin).contains(point) for box in boxes)
