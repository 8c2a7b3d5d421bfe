"""Buttons, choices and switches: painted by us, and known to screen readers as what they are."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QHelpEvent, QKeyEvent, QKeySequence, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QToolTip, QWidget

from gui.kit.art import draw_icon
from gui.kit.canvas import CENTRE, LEFT, Canvas, square, text_width
from gui.kit.flow import Flow
from gui.kit.i18n import number, tr
from gui.kit.theme import Palette, faded, px, text_px, theme
from gui.kit.widgets import label, on_paper, row

T = TypeVar("T")


class Control(QAbstractButton):
    """The base of every painted button. `caption` is shown as typed, `&` and all."""

    def __init__(self, caption: str, on_click: Callable[[], object] | None = None) -> None:
        super().__init__()
        self.caption = caption
        self.backdrop_palette: Palette | None = None
        """The colours of what lies behind it, if they are not the theme's."""
        self.setAccessibleName(caption)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        if on_click:
            self.clicked.connect(lambda: on_click())

    def set_caption(self, caption: str) -> None:
        self.caption = caption
        self.setAccessibleName(caption)
        self.updateGeometry()
        self.update()

    @property
    def ink(self) -> str:
        return (
            theme.palette.ink
            if on_paper(self)
            else (self.backdrop_palette or theme.palette).on_table
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        with Canvas(self) as canvas:
            whole = QRectF(self.rect())
            if not self.isEnabled():
                canvas.setOpacity(0.45)
            self.draw(canvas, whole.adjusted(px(4), px(4), -px(4), -px(4)))
            if self.hasFocus():
                edge = 1.5 * theme.unit
                ring = whole.adjusted(edge, edge, -edge, -edge)
                canvas.box(ring, px(15), None, self.ink, 2.5 * theme.unit)

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        """Paint the control into `rect`, in pixels."""

    def draw_plate(self, canvas: Canvas, rect: QRectF, filled: bool, framed: bool = True) -> str:
        """Draw the button's background, and return the colour for its text."""
        palette = theme.palette
        if filled:
            canvas.box(rect, px(12), palette.accent, faded(palette.on_accent, 0.35), px(1))
        elif framed:
            canvas.box(rect, px(12), None, faded(self.ink, 0.6), 1.6 * theme.unit)
        ink = palette.on_accent if filled else self.ink
        if self.isEnabled() and (self.isDown() or self.underMouse()):
            canvas.box(rect, px(12), faded(ink, 0.18 if self.isDown() else 0.08))
        return ink


class Button(Control):
    """A text button. `kind` is "primary" for the obvious next step, "quiet" for no frame."""

    def __init__(
        self,
        caption: str,
        on_click: Callable[[], object] | None = None,
        kind: str = "",
        size: float = 19,
        icon: str = "",
    ) -> None:
        super().__init__(caption, on_click)
        self._kind, self._size, self._icon = kind, text_px(size), icon

    def _icon_name(self) -> str:
        return self._icon

    def sizeHint(self) -> QSize:
        width = text_width(self.caption, self._size, True) + self._size * 1.3 + px(16)
        icon = self._size * 1.3 if self._icon_name() else 0
        return QSize(round(width + icon), round(self._size * 1.6) + px(20))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(50), self.sizeHint().height())

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        filled = self._kind == "primary" or self.isChecked()
        ink = self.draw_plate(canvas, rect, filled, self._kind != "quiet")
        words = rect.adjusted(px(6), 0, -px(6), 0)
        if self._icon_name():
            spot = square(words.left() + self._size, rect.center().y(), self._size * 0.9)
            draw_icon(canvas, spot, self._icon_name(), ink)
            words.setLeft(words.left() + self._size * 1.3)
        canvas.text(words, self.caption, self._size, ink, bold=True, align=CENTRE)


class SingleClickButton(Button):
    """Ignores the second click of a double click, whose first may have brought it into view."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()


class IconButton(Control):
    """A button with only an icon. Its caption is its tooltip and its accessible name."""

    def __init__(self, icon: str, caption: str, on_click: Callable[[], object]) -> None:
        super().__init__(caption, on_click)
        self.icon_name = icon

    def event(self, event: QEvent) -> bool:
        # Not `setToolTip`: Qt would hand that to screen readers, markup and all.
        if isinstance(event, QHelpEvent):
            escaped = self.caption.replace("&", "&amp;").replace("<", "&lt;")
            QToolTip.showText(event.globalPos(), f"<nobr>{escaped}</nobr>", self, self.rect())
            return True
        return super().event(event)

    def sizeHint(self) -> QSize:
        side = px(32) + text_px(16)
        return QSize(side, side)

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        ink = self.draw_plate(canvas, rect, self.isChecked(), framed=False)
        centre = rect.center()
        draw_icon(canvas, square(centre.x(), centre.y(), rect.height() * 0.56), self.icon_name, ink)


class ActionButton(IconButton):
    """An icon button for a QAction. The action's data, or else its object name, names the icon."""

    def __init__(self, action: QAction) -> None:
        super().__init__("", "", action.trigger)
        self._action = action
        self.setObjectName(action.objectName())
        action.changed.connect(self._follow)
        self._follow()

    def nextCheckState(self) -> None:
        """Do nothing: the action decides whether the button is checked."""

    def _follow(self) -> None:
        action = self._action
        key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        self.icon_name = action.data() or action.objectName()
        self.set_caption(f"{action.text()} ({key})")
        self.setEnabled(action.isEnabled())
        self.setCheckable(action.isCheckable() and not action.data())
        self.setChecked(action.isChecked())


class Choice(QWidget):
    """One of a few values, as a row of buttons; the chosen one is filled and underlined."""

    def __init__(
        self,
        name: str,
        options: Mapping[T, str],
        current: T | None,
        on_change: Callable[[T], object],
        size: float = 17,
        notes: Mapping[T, str] | None = None,
    ) -> None:
        """`notes` stand in small print under the captions."""
        super().__init__()
        self.setAccessibleName(name)
        flow = Flow(gap=2)
        self.setLayout(flow)
        for value, caption in options.items():
            option = (
                _OptionWithNote(caption, notes[value], size)
                if notes
                else _Option(caption, size=size)
            )
            flow.addWidget(option)
            option.setAccessibleDescription(f"{name} {notes[value]}" if notes else name)
            option.setCheckable(True)
            option.setAutoExclusive(True)
            option.setChecked(value == current)
            if current in options and value != current:
                option.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Tab stops at the chosen one.
            option.toggled.connect(lambda on, value=value: on and on_change(value))


class _Option(Button):
    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        super().draw(canvas, rect)
        if self.isChecked():
            _underline(canvas, rect)


class _OptionWithNote(Button):
    def __init__(self, caption: str, note: str, size: float) -> None:
        super().__init__(caption, size=size)
        self.note = note
        self.setObjectName(caption)  # It keeps the focus when the note changes.

    def sizeHint(self) -> QSize:
        width = max(text_width(self.caption, self._size, True), text_width(self.note, self._size))
        return QSize(round(width + self._size) + px(16), round(self._size * 2.5) + px(18))

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        ink, size = self.draw_plate(canvas, rect, self.isChecked()), self._size
        line = QRectF(rect.left(), rect.center().y() - size * 1.3, rect.width(), size * 1.2)
        canvas.text(line, self.caption, size, ink, bold=True)
        canvas.text(line.translated(0, size * 1.15), self.note, size * 0.9, ink)
        if self.isChecked():
            _underline(canvas, rect)


def _underline(canvas: Canvas, rect: QRectF) -> None:
    y, middle = rect.bottom() - px(3), rect.center().x()
    canvas.line(theme.palette.on_accent, px(3), (middle - px(12), y), (middle + px(12), y))


class Switch(Control):
    """Yes or no, as a box with a tick."""

    def __init__(
        self, caption: str, checked: bool, on_change: Callable[[bool], object], size: float = 19
    ) -> None:
        super().__init__(caption)
        self._size = text_px(size)
        self.setCheckable(True)
        self.setChecked(checked)
        self.toggled.connect(on_change)

    def sizeHint(self) -> QSize:
        width = text_width(self.caption, self._size) + self._size * 2.4 + px(12)
        return QSize(round(width), round(self._size * 1.5) + px(14))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(50), self.sizeHint().height())

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        self.draw_plate(canvas, rect, filled=False, framed=False)
        size, palette = self._size, theme.palette
        box = square(rect.left() + size * 0.9, rect.center().y(), size * 1.25)
        canvas.box(box, size * 0.3, palette.accent if self.isChecked() else None, self.ink, px(2))
        if self.isChecked():
            draw_icon(canvas, box, "tick", palette.on_accent)
        words = rect.adjusted(size * 2, 0, 0, 0)
        canvas.text(words, self.caption, size, self.ink, align=LEFT, wrap=True, least=size / 2)


class Stepper(QWidget):
    """A whole number, between a minus and a plus button."""

    def __init__(
        self, name: str, value: int, allowed: range, on_change: Callable[[int], object]
    ) -> None:
        super().__init__()
        self._value, self._allowed, self._on_change = value, allowed, on_change
        self._shown = label(number(value), 24, bold=True, wrap=False)
        self._shown.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._shown.setFixedWidth(text_px(14 + 17 * len(str(allowed[-1]))))
        fewer = IconButton("minus", tr("{what}: fewer", what=name), lambda: self._step(-1))
        more = IconButton("plus", tr("{what}: more", what=name), lambda: self._step(1))
        for button in (fewer, more):
            button.setAutoRepeat(True)
        self.setLayout(row(fewer, self._shown, more, gap=0))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def _step(self, change: int) -> None:
        if self._value + change in self._allowed:
            self._value += change
            self._shown.setText(number(self._value))
            self._on_change(self._value)
