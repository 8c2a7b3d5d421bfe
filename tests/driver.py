"""Plays a window as a person would: by keys, and by clicks on what is in view."""

import time

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollArea

from engine.notation import parse_move
from engine.players import Player
from engine.record import Record
from engine.state import GAMES


class Driver:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window

    @property
    def state(self):
        return self.window.session.state

    @property
    def moves(self):
        return [str(move) for move in self.window.session.game.moves]

    @property
    def director(self):
        return self.window.table.director

    @property
    def view(self):
        return self.director.shown

    @property
    def page(self):
        return self.window.screen_in_view

    def start(self, game="crazy", players=("Åsa", "Bo"), moves=(), rules=None, **options):
        """Go to the table with a game in which `moves` have been played."""
        players = tuple(Player(each) if isinstance(each, str) else each for each in players)
        moves = tuple(parse_move(each) if isinstance(each, str) else each for each in moves)
        self.window.start_game(Record(GAMES[game](**rules or {}), players, moves, **options))
        QApplication.processEvents()
        return self

    def press(self, *keys):
        """Keys by name: "Space", "Return", "3", "Ctrl+Z"."""
        for key in keys:
            combination = QKeySequence(key)[0]
            target = QApplication.activePopupWidget() or self.window.focusWidget() or self.window
            QTest.keyClick(target, combination.key(), combination.keyboardModifiers())
            QApplication.processEvents()

    def type(self, text):
        QTest.keyClicks(self.window.focusWidget(), text)

    def buttons(self):
        """The buttons that a click can reach."""
        top = self.window.dialogs[0] if self.window.dialogs else self.page
        return [each for each in top.findChildren(QAbstractButton) if each.isVisible()]

    def button(self, name):
        """By its object name, its accessible name, or the start of that."""
        buttons = self.buttons()
        found = [each for each in buttons if name in (each.objectName(), each.accessibleName())]
        found += [each for each in buttons if each.accessibleName().startswith(name)]
        assert found, f"no {name!r} among {[each.accessibleName() for each in buttons]}"
        return found[0]

    def click(self, *names):
        for name in names:
            button = self.button(name)
            for area in self.page.findChildren(QScrollArea):
                if area.isAncestorOf(button):
                    area.ensureWidgetVisible(button)
            self.click_at(button.mapTo(self.window, button.rect().center()))

    def click_at(self, point: QPoint):
        target = self.window.childAt(point)
        QTest.mouseClick(target, Qt.MouseButton.LeftButton, pos=target.mapFrom(self.window, point))
        QApplication.processEvents()

    def settle(self, paint=False):
        """Run every movement to its end without waiting for the clock, and let the guard pass."""
        motion = self.director.motion
        while motion.clip:
            if paint:
                self.window.repaint()
            motion.advance(max(1, motion.clip.milliseconds // 4))
        self.director._guarded_until = 0
        QApplication.processEvents()

    def wait_for_computers(self):
        deadline = time.monotonic() + 120
        while self.director.busy:
            assert time.monotonic() < deadline
            self.qtbot.wait(1)
