"""Carries out steps, as real events to the window. Each public method of `Hand` is a kind of step.

A step names its target, and a place on it as shares of its width and height. A step whose target
is not there does nothing, so that any step can be left out of a list.
"""

import json
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QEvent, QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea

from engine import referee
from engine.moves import Rename
from engine.store.people import new_names
from gui.system.single_instance import Request
from tests.random_player.targets import menu_items, targets

LEFT, NO_KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
STEP_MS = 200
"""The time between two steps."""
PAINTS_IN_A_WAIT = 2


class Step(NamedTuple):
    kind: str
    arguments: tuple = ()

    def __str__(self):
        return f"{self.kind} {json.dumps(self.arguments, ensure_ascii=False)[1:-1]}".strip()

    @classmethod
    def read(cls, line):
        kind, _, arguments = line.strip().partition(" ")
        return cls(kind, tuple(json.loads(f"[{arguments}]")))


class _NoTargetError(Exception):
    pass


@cache
def _touch_screen():
    return QTest.createTouchDevice()


class Hand:
    def __init__(self, sitting):
        self._sitting, self._computer = sitting, sitting.computer

    def __call__(self, step):
        if self._computer.file_dialog and step.kind != "choose_file":
            self._close_file_dialog()
        try:
            getattr(self, step.kind)(*step.arguments)
        except _NoTargetError:
            return
        self._sitting.pass_time(STEP_MS)
        if not self._window.isVisible():  # It was told to quit.
            self.restart()

    def click(self, target, x=0.5, y=0.5):
        """A mouse does not jump, so it comes by way of the window's middle."""
        handle, point = self._place(target, x, y)
        QTest.mouseMove(handle, QPoint(handle.width() // 2, handle.height() // 2))
        QTest.mouseMove(handle, point)
        QTest.mouseClick(handle, LEFT, NO_KEYS, point)

    def double_click(self, target, x, y):
        handle, point = self._place(target, x, y)
        QTest.mouseDClick(handle, LEFT, NO_KEYS, point)

    def right_click(self, target, x, y):
        handle, point = self._place(target, x, y)
        QTest.mouseClick(handle, Qt.MouseButton.RightButton, NO_KEYS, point)

    def tap(self, target, x, y):
        handle, point = self._place(target, x, y)
        QTest.touchEvent(handle, _touch_screen(), False).press(0, point, handle).commit()
        QTest.touchEvent(handle, _touch_screen(), False).release(0, point, handle).commit()

    def hover(self, target, x, y):
        QTest.mouseMove(*self._place(target, x, y))

    def drag(self, target, x, y, right, down, key=""):
        """Slowly, by so many pixels. The other hand may press a key on the way."""
        self._stroke(self._place(target, x, y), QPoint(right, down), 200, key)

    def flick(self, target, x, y, right, down):
        self._stroke(self._place(target, x, y), QPoint(right, down), 10, "")

    def scroll(self, target, x, y, notches):
        QTest.wheelEvent(*self._place(target, x, y), QPoint(0, 120 * notches))

    def menu_item(self, caption):
        if caption not in menu_items():
            raise _NoTargetError
        menu = QApplication.activePopupWidget()
        point = menu.actionGeometry(menu_items()[caption]).center()
        QTest.mouseMove(menu.windowHandle(), point)
        QTest.mouseClick(menu.windowHandle(), LEFT, NO_KEYS, point)

    def key(self, name):
        combination = QKeySequence(name)[0]
        handle = self._window.windowHandle()
        QTest.keyClick(handle, combination.key(), combination.keyboardModifiers())

    def type(self, text):
        for letter in text:
            if letter.isascii():
                QTest.keyClick(self._window.windowHandle(), letter)
            else:  # QTest knows no other letters.
                press = QKeyEvent(QEvent.Type.KeyPress, 0, NO_KEYS, letter)
                QApplication.sendEvent(self._window.windowHandle(), press)

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.key("Ctrl+V")

    def wait(self, milliseconds):
        for _ in range(PAINTS_IN_A_WAIT):
            self._sitting.pass_time(milliseconds // PAINTS_IN_A_WAIT)

    def choose_file(self, name):
        if self._computer.file_dialog is None:
            raise _NoTargetError
        self._computer.file_dialog.fileSelected.emit(str(self._sitting.documents / name))
        self._close_file_dialog()

    def drop_file(self, name):
        files = QMimeData()
        files.setUrls([QUrl.fromLocalFile(self._sitting.documents / name)])
        how = self._window.rect().center(), Qt.DropAction.CopyAction, files, LEFT, NO_KEYS
        for event in (QDragEnterEvent(*how), QDropEvent(*how)):
            QApplication.sendEvent(self._window.windowHandle(), event)

    def start_again_with(self, name):
        """A double click on a file, outside the program."""
        self._window.handle_request(Request(self._sitting.documents / name))

    def resize(self, width, height):
        if not self._window.isFullScreen():
            self._window.resize(width, height)

    def toggle_cable(self):
        self._computer.toggle_cable()

    def restart(self):
        """Quit, start the program again, and go on with the game that was at the table."""
        stack = self._window.stack
        game = self._window.session.game if stack.has_table and not stack.tasks.busy else None
        self._sitting.close_window()
        self._sitting.open_window()
        if game:
            self._window.session.continue_game(game.setup.id)
            self._window.stack.tasks.wait(None)
            assert self._window.stack.has_table, "The game cannot be continued"
            assert self._window.table.director.view.state == self._today(game), (
                "It is another table"
            )
            self._sitting.pass_time(0)

    def _today(self, game):
        """The game's state, with the names that an unfinished family game is continued under."""
        state = game.state
        if not (state.finished or game.setup.lesson):
            players = [seat.player for seat in state.seats]
            for seat, name in new_names(self._window.store, players).items():
                state = referee.apply(state, Rename(seat, name))
        return state

    @property
    def _window(self):
        return self._sitting.window

    def _close_file_dialog(self):
        dialog, self._computer.file_dialog = self._computer.file_dialog, None
        dialog.deleteLater()

    def _place(self, target, x, y):
        """The QWindow that holds the target, and the point in it. It is scrolled into view."""
        widget = targets(self._window).get(target)
        if widget is None:
            raise _NoTargetError
        area = widget.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if area:
            area.ensureWidgetVisible(widget)
        top = widget.window()
        point = widget.mapTo(top, QPoint(int(x * widget.width()), int(y * widget.height())))
        if not top.rect().contains(point):
            raise _NoTargetError
        return top.windowHandle(), point

    def _stroke(self, start, way, milliseconds_a_move, key):
        handle, point = start
        size = handle.size()
        end = QPoint(
            max(1, min(point.x() + way.x(), size.width() - 1)),
            max(1, min(point.y() + way.y(), size.height() - 1)),
        )
        QTest.mousePress(handle, LEFT, NO_KEYS, point)
        QTest.mouseMove(handle, (point + end) / 2, milliseconds_a_move)
        QApplication.processEvents()
        if key:
            self.key(key)
        QTest.mouseMove(handle, end, milliseconds_a_move)
        QTest.mouseRelease(handle, LEFT, NO_KEYS, end, milliseconds_a_move)
