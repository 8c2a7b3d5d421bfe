"""Plays a window as a person would: by keys, and by clicks on what is in view."""

import time

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollArea
from shiboken6 import isValid

from engine import referee
from engine.crazy.moves import Bid
from engine.games import GAMES
from engine.moves import Score
from engine.notation import parse_move
from engine.players import Player
from engine.pluss.moves import Aside
from engine.record import Record
from gui.table.view import Role, Spot


class Driver:
    def __init__(self, qtbot, window, folder=None):
        self.qtbot, self.window, self.folder = qtbot, window, folder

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
        return self.window.stack.screen_in_view

    def start(self, game="crazy", players=("Åsa", "Bo"), moves=(), rules=None, **options):
        """Go to the table with a game in which `moves` have been played."""
        players = tuple(Player(each) if isinstance(each, str) else each for each in players)
        moves = tuple(parse_move(each) if isinstance(each, str) else each for each in moves)
        self.window.session.start(Record(GAMES[game](**rules or {}), players, moves, **options))
        QApplication.processEvents()
        return self

    def quit(self):
        """As the program ends: once the store has closed, no timer or signal reaches the window."""
        if isValid(self.window):
            self.window.close()
            self.window.hide()
            self.window.store.close()
            self.window.deleteLater()
            QApplication.sendPostedEvents(self.window, QEvent.Type.DeferredDelete)

    def press(self, *keys):
        """Keys by name: "Space", "Return", "3", "Ctrl+Z"."""
        for key in keys:
            combination = QKeySequence(key)[0]
            target = QApplication.activePopupWidget() or self.window.focusWidget() or self.window
            QTest.keyClick(target, combination.key(), combination.keyboardModifiers())
            QApplication.processEvents()

    def command(self, name):
        """As if chosen in the menu."""
        self.window.commands.named[name].trigger()
        QApplication.processEvents()

    def type(self, text):
        QTest.keyClicks(self.window.focusWidget(), text)

    def buttons(self):
        """The buttons that a click can reach."""
        top = self.window.stack.dialogs[0] if self.window.stack.dialogs else self.page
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

    def step(self, by_mouse=False):
        """Make the obvious next press."""
        view = self.view
        primary = [n for n, action in enumerate(view.actions) if action.primary and action.intent]
        if self.state.question and not primary:
            for letter in str(self.state.question.answer):
                self.click("Minus" if letter == "-" else letter) if by_mouse else self.press(letter)
        elif primary and by_mouse:
            self.click(f"action{primary[0] + 1}")
        elif primary:
            self.press("Return" if view.actions[primary[0]].role is Role.WRITE else "Space")
        elif view.pad:
            face = 1 + len(self.moves) % 6
            self.click(f"pad{face}") if by_mouse else self.press(str(face))
        else:
            loose = (n for n, die in enumerate(view.dice, 1) if die.spot is Spot.TABLE)
            place = next(n for n in loose if view.dice[n - 1].press and not view.dice[n - 1].picked)
            self.click(f"die{place}") if by_mouse else self.press(str(place))

    def play_out(self, by_mouse=False, each=None, paint=True):
        """Play to the result, calling `each` whenever the table is at rest.

        Painting takes most of the time. Leave it out where another test paints the same views.
        """
        self.window.setUpdatesEnabled(paint)
        for _ in range(5000):
            self.settle()
            if each:
                each()
            if self.state.finished:
                self.window.setUpdatesEnabled(True)
                return
            if self.view.by_computer:
                self.wait_for_computers()
            else:
                self.step(by_mouse)
        raise AssertionError("the game does not end")


def moves_until(turns, game="crazy", players=2, seed=1, **rules):
    """The moves of so many turns, each played as briefly as the rules allow."""
    state = referee.start(GAMES[game](**rules), [Player(str(each)) for each in range(players)])
    moves = []
    while sum(len(seat.turns) for seat in state.seats) < turns:
        tries = Score(), Bid(18), Aside((0, 1)), *(Aside((place,)) for place in range(5))
        legal = (move for move in tries if referee.is_legal(state, move))
        moves.append(next(legal, None) or referee.dealt_throw(state, seed))
        state = referee.apply(state, moves[-1])
    return moves


def moves_to_row(row, players=2, **rules):
    """Up to the first player's turn on a row of Crazy."""
    round_ = [each.name for each in GAMES["crazy"]().rows].index(row)
    return moves_until(round_ * players, players=players, **rules)
