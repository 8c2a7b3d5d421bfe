"""Dragging dice by mouse or finger: one to the shelf, or a handful to shake and flick."""

import math
from collections import deque
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent

from gui.table.board import Board
from gui.table.drawing.tray import Tray
from gui.table.landing import Flick
from gui.table.view import Hold

Point = tuple[float, float]
"""From the middle of the felt. Like every length here, it is measured in dice."""

_CLICK_SLIP = 0.45
"""A press that moves less than this is a click."""
_FLICK_SPEED = 7
"""The least speed of a flick, in dice a second."""
_HARDEST_FLICK_SPEED = 35
_FLICK_MS = 90
"""A flick's speed is measured over this time."""
_SHAKES_TO_THROW = 3
"""Dice that have been shaken so often are thrown, however gently they are let go."""
_LEAST_STROKE = 0.2
"""The pointer's direction is taken each time that it has moved this far."""


class _Sample(NamedTuple):
    milliseconds: int
    point: Point


class _Drag:
    """Follows the pointer from a press to its release."""

    def __init__(self, start: _Sample, die: int | None, in_tray: bool) -> None:
        self.die, self.began_in_tray = die, in_tray
        """`die` is the place of the die that was pressed, or None for the cloth."""
        self.hold: Hold | None = None
        """None while the press may still be a click."""
        self.shakes = 0
        self._trail = deque([start], maxlen=128)
        self._stroke_start = start.point
        self._stroke = (0.0, 0.0)

    def move_to(self, sample: _Sample) -> None:
        point, last = sample.point, self._trail[-1].point
        if not self.hold and math.dist(point, last) < _CLICK_SLIP:
            self._trail[-1] = _Sample(sample.milliseconds, last)
            return
        self._trail.append(sample)
        if math.dist(point, self._stroke_start) > _LEAST_STROKE:
            stroke = _difference(point, self._stroke_start)
            turned_back = stroke[0] * self._stroke[0] + stroke[1] * self._stroke[1] < 0
            self.shakes += turned_back
            self._stroke_start, self._stroke = point, stroke
        travelled = math.dist(point, last) + (self.hold.travelled if self.hold else 0)
        self.hold = Hold(*point, travelled, self.die)

    def flick(self, release: _Sample) -> Flick | None:
        """How the dice were thrown, or None if the dice were only put down."""

        def speed(since: _Sample) -> float:
            milliseconds = max(release.milliseconds - since.milliseconds, 16)
            return 1000 * math.dist(release.point, since.point) / milliseconds

        # On a slow computer Qt merges moves, so the last one before the flick's time counts too.
        older = sum(release.milliseconds - each.milliseconds > _FLICK_MS for each in self._trail)
        start = max(list(self._trail)[max(0, older - 1) : older + 1], key=speed)
        if speed(start) > _FLICK_SPEED:
            x, y = _difference(release.point, start.point)
        elif self.shakes >= _SHAKES_TO_THROW:
            x, y = self._stroke
        else:
            return None
        strength = (speed(start) - _FLICK_SPEED) / (_HARDEST_FLICK_SPEED - _FLICK_SPEED)
        return Flick(math.degrees(math.atan2(y, x)), min(1, max(0, strength)))


def _difference(end: Point, start: Point) -> Point:
    return end[0] - start[0], end[1] - start[1]


class DiceDragger(QObject):
    """Watches a board and the buttons on its dice for drags, and leaves plain clicks to them.

    A drag from a die carries that die alone. A drag from the cloth gathers all the loose dice.
    """

    moved = Signal(Hold)
    rattled = Signal()
    flicked = Signal(Flick)
    released = Signal()
    """Any dice that are still held are to go back."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        assert board.hotspots
        self._board, self._buttons = board, board.hotspots.dice()
        self._drag: _Drag | None = None
        board.setMouseTracking(True)
        for watched in (board, *self._buttons):
            watched.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        board, layout = self._board, self._board.view_layout
        if not (layout and layout.tray):
            self._drag = None
            board.unsetCursor()
            return False
        at = board.mapFromGlobal(event.globalPosition()) / board.unit
        sample = _Sample(event.timestamp(), layout.tray.on_bed(at))
        in_tray, may_throw = layout.tray.felt.contains(at), layout.view.throwing is not None
        is_left = event.button() == Qt.MouseButton.LeftButton
        if event.type() == QEvent.Type.MouseMove:
            if self._drag and event.buttons() & Qt.MouseButton.LeftButton:
                self._move(self._drag, sample, may_throw)
        elif is_left and event.type() == QEvent.Type.MouseButtonRelease:
            self._release(sample, layout.tray, at)
        elif is_left:
            die = self._place_of(watched)
            takes_dice = die is not None or (in_tray and may_throw)
            self._drag = _Drag(sample, die, in_tray) if takes_dice else None
        if self._drag and self._drag.hold:
            board.setCursor(Qt.CursorShape.ClosedHandCursor)
        elif in_tray and may_throw:
            board.setCursor(Qt.CursorShape.OpenHandCursor)
        else:
            board.unsetCursor()
        return False

    def _place_of(self, watched: QObject) -> int | None:
        """The place of the die whose button this is, if that die may be pressed."""
        pressed = (
            n for n, each in enumerate(self._buttons) if each is watched and each.isEnabled()
        )
        return next(pressed, None)

    def _move(self, drag: _Drag, sample: _Sample, may_throw: bool) -> None:
        shakes = drag.shakes
        drag.move_to(sample)
        if not drag.hold:
            return
        means_to_throw = may_throw and drag.began_in_tray and drag.shakes >= _SHAKES_TO_THROW
        hold = replace(drag.hold, die=None) if means_to_throw else drag.hold
        if drag.shakes > shakes and hold.die is None:
            self.rattled.emit()
        self.moved.emit(hold)

    def _release(self, sample: _Sample, tray: Tray, at: QPointF) -> None:
        drag, self._drag = self._drag, None
        if not (drag and drag.hold):
            return
        button = None if drag.die is None else self._buttons[drag.die]
        if button:
            button.setDown(False)  # Otherwise the release would be a click as well.
        if drag.began_in_tray:
            moved_over = at.y() < tray.felt.top() and drag.shakes < _SHAKES_TO_THROW
        else:
            moved_over = tray.felt.contains(at)
        if button and moved_over:
            button.click()  # Up to the shelf, or back down. However fast, it costs no throw.
        elif drag.began_in_tray and (flick := drag.flick(sample)):
            self.flicked.emit(flick)
        self.released.emit()
