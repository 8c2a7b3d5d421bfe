"""Makes everything that scrolls follow a finger, on the screen or on a trackpad.

QScroller will not do: on touches it also presses the button under the finger, and on mouse events
it takes the mouse's drags too. And by Qt's own rule a table runs far ahead of a trackpad.
"""

from collections import deque
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QEvent, QObject, QPointF, Qt, QVariantAnimation
from PySide6.QtGui import QInputDevice, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QAbstractSlider,
    QApplication,
    QPlainTextEdit,
    QScrollBar,
    QWidget,
)
from shiboken6 import isValid

OWN_DRAG = "ownDrag"
"""The property of a widget that is itself dragged."""
_TAP_SLACK = 16
"""Pixels that a tap may slide."""
_GLIDE_MS = 900
_SPEED_SPAN_MS = 100
"""The finger's speed is measured over its last so many milliseconds."""
_FLING_SPEED = 0.4
"""Pixels a millisecond. A slower finger leaves the list where it is."""


def trackpad_pixels(event: QWheelEvent) -> QPointF | None:
    """How far a trackpad has scrolled. None for a wheel, which is counted in notches."""
    smooth = event.phase() != Qt.ScrollPhase.NoScrollPhase and not event.pixelDelta().isNull()
    return QPointF(event.pixelDelta()) if smooth else None


class _Grip(NamedTuple):
    """A scroll bar, and where it stood when it was taken hold of."""

    bar: QScrollBar
    start: int
    step: int
    """Pixels to each of its values."""

    def along(self, movement: QPointF) -> float:
        return movement.y() if self.bar.orientation() == Qt.Orientation.Vertical else movement.x()

    def pull(self, pixels: float) -> None:
        if isValid(self.bar):  # Its page may have been rebuilt.
            self.bar.setValue(self.start - round(pixels / self.step))


def _grip(widget: QWidget | None, movement: QPointF) -> _Grip | None:
    """Take hold of the innermost list round `widget` that can scroll in this direction."""
    vertical = abs(movement.y()) >= abs(movement.x())
    back = (movement.y() if vertical else movement.x()) > 0
    while widget and not isinstance(widget, QAbstractSlider) and not widget.property(OWN_DRAG):
        if isinstance(widget, QAbstractScrollArea):
            bar = widget.verticalScrollBar() if vertical else widget.horizontalScrollBar()
            if bar.value() != (bar.minimum() if back else bar.maximum()):
                by_line = vertical and isinstance(widget, QPlainTextEdit)
                return _Grip(bar, bar.value(), widget.fontMetrics().height() if by_line else 1)
        widget = widget.parentWidget()
    return None


class Scrolling(QObject):
    """Filters the events of `window`'s handle, which sees them before any widget does."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._touched: QWidget | None = None
        self._origin = QPointF()
        self._grip: _Grip | None = None
        self._trail: deque[tuple[int, float]] = deque(maxlen=32)
        self._glide = QVariantAnimation(self)
        self._glide.setDuration(_GLIDE_MS)
        self._glide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._glide.valueChanged.connect(self._on_glide)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QWheelEvent):
            return self._swipe(event)
        if not isinstance(event, QMouseEvent):
            return False
        finger = event.deviceType() == QInputDevice.DeviceType.TouchScreen
        if event.type() == QEvent.Type.MouseButtonPress:
            was_gliding = self._stop()
            self._touched = self._window.childAt(event.position()) if finger else None
            self._origin = event.position()
            return finger and was_gliding  # The touch that stops a list presses nothing.
        if finger and self._touched and event.type() == QEvent.Type.MouseMove:
            return self._drag(self._touched, event)
        if event.type() == QEvent.Type.MouseButtonRelease:
            self._let_go(event.timestamp())
        return False

    def _swipe(self, event: QWheelEvent) -> bool:
        self._stop()
        movement = trackpad_pixels(event)
        grip = _grip(self._window.childAt(event.position()), movement) if movement else None
        if not (movement and grip and grip.step == 1):  # Text fields scroll by whole lines.
            return False
        grip.pull(grip.along(movement))
        return True

    def _drag(self, touched: QWidget, event: QMouseEvent) -> bool:
        movement = event.position() - self._origin
        if not self._grip and movement.manhattanLength() > _TAP_SLACK and isValid(touched):
            self._grip = _grip(touched, movement)
            if self._grip:
                _take_back_press(touched)
        if self._grip and isValid(self._grip.bar):
            self._trail.append((event.timestamp(), self._grip.along(movement)))
            self._grip.pull(self._grip.along(movement))
        return self._grip is not None

    def _let_go(self, now: int) -> None:
        recent = [each for each in self._trail if now - each[0] <= _SPEED_SPAN_MS]
        self._touched = None
        self._trail.clear()
        if recent and now > recent[0][0]:
            (then, first), (_, last) = recent[0], recent[-1]
            speed = (last - first) / (now - then)
            if abs(speed) > _FLING_SPEED:
                # The curve sets off at three times its mean speed.
                self._glide.setKeyValues([(0.0, last), (1.0, last + speed * _GLIDE_MS / 3)])
                self._glide.start()

    def _on_glide(self, pixels: float) -> None:
        if self._grip and self._glide.state() == QVariantAnimation.State.Running:
            self._grip.pull(pixels)

    def _stop(self) -> bool:
        """Stop any glide, and say whether a list was still moving."""
        grip, self._grip = self._grip, None
        gliding = self._glide.state() == QVariantAnimation.State.Running
        self._glide.stop()
        if not (gliding and grip and isValid(grip.bar)):
            return False
        bar = grip.bar
        return bar.minimum() < bar.value() < bar.maximum()


def _take_back_press(widget: QWidget) -> None:
    """Cancel the press on `widget`, by releasing the button far outside it."""
    away, button = QPointF(-1e4, -1e4), Qt.MouseButton
    how = button.LeftButton, button.NoButton, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(widget, QMouseEvent(QEvent.Type.MouseButtonRelease, away, away, *how))
