"""A question, a message or a bar, laid over the window. Unlike a QMessageBox it never blocks."""

from collections.abc import Callable
from functools import partial
from time import monotonic

from PySide6.QtCore import QEvent, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from gui.kit.canvas import Canvas
from gui.kit.controls import Button, SingleClickButton
from gui.kit.flow import Flow
from gui.kit.i18n import tr
from gui.kit.style import style_sheet
from gui.kit.theme import faded, px, text_px, theme
from gui.kit.widgets import Card, Picture, label

Answer = tuple[str, Callable[[], object]]


def takes_every_key(event: QEvent) -> bool:
    """Call from a widget's `event` to switch the window's shortcuts off while it has focus."""
    if event.type() == QEvent.Type.ShortcutOverride:
        event.accept()
        return True
    return False


class Dialog(QWidget):
    """A message with OK; or, given `answers`, a question with those and Cancel."""

    closed = Signal()

    def __init__(
        self,
        parent: QWidget,
        text: str,
        *answers: Answer,
        still_valid: Callable[[], bool] = lambda: True,
        harmful: bool = False,
    ) -> None:
        """The first answer is marked as the way on; or, if it is `harmful`, Cancel is."""
        super().__init__(parent)
        self.text, self.still_valid, self._harmful = text, still_valid, harmful
        first, button_type = ("", SingleClickButton) if harmful else ("primary", Button)
        self.setAccessibleName(text)
        self.setStyleSheet(style_sheet())
        self.buttons: list[Button] = [
            button_type(caption, partial(self._answer, act), first if place == 0 else "", 21)
            for place, (caption, act) in enumerate(answers)
        ]
        self.buttons.append(self._closing_button())
        for button in self.buttons:
            button.setAccessibleDescription(text)
        self._card = Card(label(text, 22), Flow(*self.buttons, centred=True), padding=28, gap=22)
        self._card.setParent(self)

    def _closing_button(self) -> Button:
        if self.buttons:
            return Button(tr("Cancel"), self.dismiss, "primary" if self._harmful else "", 21)
        return Button(tr("OK"), self.dismiss, "primary", 21)

    def take_focus(self) -> None:
        """Focus the harmless button, since a child may still be pressing Space."""
        self.buttons[-1].setFocus()

    def dismiss(self) -> None:
        self.closed.emit()

    def _answer(self, act: Callable[[], object]) -> None:
        meant = self.still_valid()
        self.closed.emit()
        if meant:
            act()

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = min(text_px(620), self.width() - px(40))
        self._card.resize(width, min(self._card.heightForWidth(width), self.height()))
        self._card.move(self.rect().center() - self._card.rect().center())

    def focusNextPrevChild(self, next: bool) -> bool:
        place = max((n for n, each in enumerate(self.buttons) if each.hasFocus()), default=-1)
        self.buttons[(place + (1 if next else -1)) % len(self.buttons)].setFocus()
        return True

    def event(self, event: QEvent) -> bool:
        return takes_every_key(event) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.focusNextPrevChild(True)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Nothing under it can be clicked."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), faded("#000000", 0.6))


class Waiting(Dialog):
    """A progress bar with Cancel. While `share` gives None, it only shows that work goes on."""

    def __init__(
        self,
        parent: QWidget,
        text: str,
        share: Callable[[], float | None],
        cancel: Callable[[], object],
    ) -> None:
        super().__init__(parent, text)
        self._share, self._cancel = share, cancel
        bar = Picture(self._draw_bar, text, 26)
        # Or else the page beneath it is painted again with every step.
        bar.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._card.body.insertWidget(1, bar)
        timer = QTimer(self, interval=80)
        timer.timeout.connect(bar.update)
        timer.start()

    def _closing_button(self) -> Button:
        return Button(tr("Cancel"), self.dismiss, size=21)

    def take_focus(self) -> None:
        """Focus the dialog and not Cancel: the Enter that began the work may come twice."""
        self.setFocus()

    def dismiss(self) -> None:
        self._cancel()

    def _draw_bar(self, canvas: Canvas, rect: QRectF) -> None:
        palette, track, share = theme.palette, rect.adjusted(2, 2, -2, -2), self._share()
        canvas.fillRect(rect.adjusted(0, 0, 1, 1), palette.paper)
        canvas.box(track, 11, palette.band, palette.line, 1.5)
        filled = QRectF(track)
        filled.setWidth(max(track.height(), track.width() * (0.2 if share is None else share)))
        if share is None:
            filled.translate(abs(monotonic() % 3 / 1.5 - 1) * track.width() * 0.8, 0)
        canvas.box(filled, 11, palette.positive)
