"""Picking the dice up, shaking them and flicking them, by mouse or finger."""

import math
from collections import deque
from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractButton

from gui.table.board import Board
from gui.table.landing import Hold

Point = tuple[float, float]
"""In dice, like every length here."""

_SLIP = 0.45
"""A click may slip this far."""
_FLICK = 7
"""The least speed of a flick, each second."""
_FLICK_MS = 90
"""Its speed is taken over this time."""
_SHAKES = 3
"""Dice that have been shaken so often are thrown however gently they are let go."""
_STRIDE = 0.2


class Hand(QObject):
    """It watches the board, and the buttons on its dice, and leaves plain clicks to them."""

    moved = Signal(Hold)
    rattled = Signal()
    flicked = Signal(float)
    """The direction, in degrees."""
    put_back = Signal()

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._board = board
        self._trail: deque[tuple[int, Point]] = deque(maxlen=128)
        self._hold: Hold | None = None
        self._corner = self._way = (0.0, 0.0)
        self._shakes = 0
        assert board.hotspots
        board.setMouseTracking(True)
        for watched in (board, *board.hotspots.dice()):
            watched.installEventFilter(self)

    def _drop(self) -> None:
        self._trail.clear()
        self._hold = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        board, layout = self._board, self._board.view_layout
        if not (layout and layout.tray and layout.view.throwing):
            self._drop()
            board.unsetCursor()
            return False
        at = board.mapFromGlobal(event.globalPosition()) / board.unit
        point, within = layout.tray.on_bed(at), layout.tray.felt.contains(at)
        left = event.button() == Qt.MouseButton.LeftButton
        if event.type() == QEvent.Type.MouseMove:
            if self._trail and event.buttons() & Qt.MouseButton.LeftButton:
                self._move(event.timestamp(), point)
            hand = Qt.CursorShape.ClosedHandCursor if self._hold else Qt.CursorShape.OpenHandCursor
            board.setCursor(hand if within or self._hold else Qt.CursorShape.ArrowCursor)
        elif left and event.type() == QEvent.Type.MouseButtonRelease:
            board.unsetCursor()
            die = watched if isinstance(watched, QAbstractButton) else None
            if self._hold and die:
                die.setDown(False)  # It is no click.
            self._let_go(event.timestamp(), point, die if at.y() < layout.tray.felt.top() else None)
        elif left:
            self._drop()
            if within:
                self._trail.append((event.timestamp(), point))
        return False

    def _move(self, now: int, point: Point) -> None:
        last = self._trail[-1][1]
        if not self._hold:
            if math.dist(point, last) < _SLIP:
                self._trail[-1] = now, last
                return
            self._hold, self._corner, self._way, self._shakes = Hold(*point, 0), last, (0, 0), 0
        self._trail.append((now, point))
        if math.dist(point, self._corner) > _STRIDE:
            way = point[0] - self._corner[0], point[1] - self._corner[1]
            if way[0] * self._way[0] + way[1] * self._way[1] < 0:
                self._shakes += 1
                self.rattled.emit()
            self._corner, self._way = point, way
        travelled = self._hold.travelled + math.dist(point, last)
        self._hold = replace(self._hold, x=point[0], y=point[1], travelled=travelled)
        self.moved.emit(self._hold)

    def _let_go(self, now: int, point: Point, carried_up: QAbstractButton | None) -> None:
        held, trail = self._hold, list(self._trail)
        self._drop()
        if not held:
            return

        def speed(since: tuple[int, Point]) -> float:
            return 1000 * math.dist(point, since[1]) / max(now - since[0], 16)

        # On a slow computer Qt merges moves, and the one before the last may be all there is.
        earlier = sum(now - then > _FLICK_MS for then, _ in trail)
        start = max(trail[max(0, earlier - 1) : earlier + 1], key=speed)
        origin, fast = start[1], speed(start) > _FLICK
        x, y = (point[0] - origin[0], point[1] - origin[1]) if fast else self._way
        if self._shakes < _SHAKES and carried_up:
            # One die, carried to where dice are kept. That must never cost a throw.
            self.put_back.emit()
            carried_up.click()
        elif fast or self._shakes >= _SHAKES:
            self.flicked.emit(math.degrees(math.atan2(y, x)))
        else:
            self.put_back.emit()
