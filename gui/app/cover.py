"""The curtain that stands in for a teacher's page while pupils may be looking.

It only keeps the page off the screen. Nothing is encrypted, and the code is kept with the settings.
"""

import math
from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QKeyEvent, QLinearGradient, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLabel, QSizePolicy, QWidget

from gui.kit.canvas import Canvas
from gui.kit.cast import ANIMALS, Mood, draw_figure
from gui.kit.controls import Button, Control, IconButton, SingleClickButton
from gui.kit.flow import Flow
from gui.kit.i18n import tr
from gui.kit.page import Navigator, Page
from gui.kit.theme import PALETTES, faded, px, text_px, theme
from gui.kit.widgets import Card, Part, Picture, column, fill, label, row
from gui.system.settings import CODE_LENGTH, Preferences
from gui.system.speech import tell_screen_reader

_OWL = list(ANIMALS).index("owl")
_VELVET, _VELVET_LIT, _VELVET_SHADED = "#8c1c2b", "#b02a3a", "#54101b"
_GOLD = "#e9b949"


class _Step(Enum):
    """What the cover is waiting for."""

    PRESS = auto()
    """One press shows the page: there is no code, or it has only just been chosen."""
    CODE = auto()
    CODE_TO_REMOVE = auto()
    NEW_CODE = auto()
    NEW_CODE_AGAIN = auto()


class Cover(Page):
    """Shown instead of `page`. It calls `uncover` after one press, or after the right code."""

    public = True
    widest = 780

    def __init__(
        self, nav: Navigator, page: Page, preferences: Preferences, uncover: Callable[[], object]
    ) -> None:
        super().__init__(nav)
        self.page, self._preferences, self._uncover = page, preferences, uncover
        self._code_is_new = False
        self._step = self._first_step()
        self._typed = ""
        self._new_code = ""
        self._error = ""

    def title(self) -> str:
        return f"{self.page.title()}. {self._instruction()}"

    def header(self) -> Part:
        """Back is on the card, since the themes' inks are not made for red velvet."""
        return row()

    def build(self, body: QBoxLayout) -> None:
        tone = "negative" if self._error else ""
        words = column(
            None,
            _centred(label(tr("For the teacher"), 17, bold=True, tone="soft")),
            _centred(label(self.page.title(), 28 if theme.text == 1 else 20, bold=True)),
            _centred(label(self._error or self._instruction(), 19, tone=tone)),
            gap=6,
        )
        if self._step is _Step.PRESS:
            self._show = SingleClickButton(tr("Show"), self._uncover, "primary", 26)
            words.addSpacing(px(10))
            fill(words, Flow(self._show, centred=True), None)
            top = row(self._owl(230), words, gap=16)
        else:
            words.insertLayout(1, row(None, self._owl(130), None))
            hint = tr("Use the keyboard if the class can see the pointer.")
            fill(words, self._dots(), _centred(label(hint, 15, tone="soft")), None)
            top = row(words, self._pad(), gap=24)
        top.setStretchFactor(words, 1)
        card = Card(top, Flow(*self._other_buttons(), centred=True, gap=4), padding=24, gap=14)
        fill(body, None, card, None)

    def first_focus(self) -> QWidget:
        return self._show if self._step is _Step.PRESS else self

    def leave(self) -> None:
        """Give up changing the code; or else close the covered page."""
        if self._step is self._first_step():
            self.nav.back(self.page)
        else:
            self._go_to(self._first_step())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_digit = Qt.Key.Key_0 <= event.key() <= Qt.Key.Key_9
        if self._step is _Step.PRESS or event.isAutoRepeat():
            super().keyPressEvent(event)
        elif is_digit:
            self._type(chr(event.key()))
        elif event.key() == Qt.Key.Key_Backspace:
            self._erase()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if theme.palette is PALETTES["contrast"]:
            super().paintEvent(event)
            return
        with Canvas(self, theme.unit) as canvas:
            whole = QRectF(0, 0, self.width() / theme.unit, self.height() / theme.unit)
            _draw_curtain(canvas, whole)
            _draw_valance(canvas, whole)

    def _first_step(self) -> _Step:
        return _Step.CODE if self._preferences.cover_code and not self._code_is_new else _Step.PRESS

    def _instruction(self) -> str:
        if self._code_is_new:
            return tr("The code is set. You will be asked for it next time.")
        return {
            _Step.PRESS: tr(
                "This page is about the pupils. Show it when the class cannot see the screen."
            ),
            _Step.CODE: tr("Enter the code to show the page."),
            _Step.CODE_TO_REMOVE: tr("Enter the code to remove it."),
            _Step.NEW_CODE: tr("Choose a code of four digits."),
            _Step.NEW_CODE_AGAIN: tr("Enter the same code once more."),
        }[self._step]

    def _owl(self, height: float) -> Picture:
        mood = Mood.OOPS if self._error else Mood.SLY
        return Picture(partial(draw_figure, look=_OWL, pose=mood), "", height, height * 0.9)

    def _dots(self) -> Picture:
        """A ring for each digit, filled once it is typed. The digits themselves never show."""

        def draw(canvas: Canvas, rect: QRectF) -> None:
            ink = theme.palette.ink
            for place in range(CODE_LENGTH):
                x = rect.center().x() + (place - (CODE_LENGTH - 1) / 2) * 40
                is_typed = place < len(self._typed)
                canvas.disc(x, rect.center().y(), 11, ink if is_typed else None, ink, 2.5)

        return Picture(draw, "", 44)

    def _pad(self) -> QGridLayout:
        """The digits as on a telephone."""
        pad = QGridLayout()
        pad.setSpacing(0)
        for place, digit in enumerate("123456789"):
            key = _DigitKey(digit, partial(self._type, digit), size=26)
            pad.addWidget(_key(key), *divmod(place, 3))
        pad.addWidget(_key(_DigitKey("0", partial(self._type, "0"), size=26)), 3, 1)
        pad.addWidget(_key(_EraseKey("erase", tr("Erase"), self._erase)), 3, 2)
        return pad

    def _other_buttons(self) -> list[QWidget]:
        if self._step is not self._first_step():
            return [Button(tr("Cancel"), self.leave, size=17)]
        buttons = [Button(tr("Back"), self.leave, "quiet", 17, "back"), *self.page.cover_buttons()]
        if self._code_is_new:
            return buttons
        if self._step is _Step.PRESS:
            caption, step = tr("Set a code…"), _Step.NEW_CODE
        else:
            caption, step = tr("Remove the code…"), _Step.CODE_TO_REMOVE
        return [*buttons, Button(caption, partial(self._go_to, step), "quiet", 17)]

    def _type(self, digit: str) -> None:
        self._typed += digit
        if len(self._typed) == CODE_LENGTH:
            self._take_code(self._typed)
        elif self._error:
            self._error = ""
            self.rebuild()
        self.update()

    def _erase(self) -> None:
        self._typed = self._typed[:-1]
        self.update()

    def _take_code(self, code: str) -> None:
        if self._step is _Step.NEW_CODE:
            self._new_code = code
            self._go_to(_Step.NEW_CODE_AGAIN)
        elif self._step is _Step.NEW_CODE_AGAIN:
            if code == self._new_code:
                self._save_code(code)
            else:
                self._go_to(_Step.NEW_CODE, tr("The two were not the same. Choose a code again."))
        elif code != self._preferences.cover_code:
            self._go_to(self._step, tr("That is not the code. Try again."))
        elif self._step is _Step.CODE_TO_REMOVE:
            self._save_code("")
        else:
            self._uncover()

    def _save_code(self, code: str) -> None:
        """The page stays covered: the teacher may only have come to set the code."""
        self._preferences.change(cover_code=code)
        self._code_is_new = bool(code)
        self._go_to(self._first_step())

    def _go_to(self, step: _Step, error: str = "") -> None:
        self._step, self._typed, self._error = step, "", error
        self.rebuild()
        self.first_focus().setFocus()
        tell_screen_reader(self.window(), error or self._instruction())


class _DigitKey(Button):
    def draw_plate(self, canvas: Canvas, rect: QRectF, filled: bool, framed: bool = True) -> str:
        """Never shaded by the pointer or a press: a mirrored screen would give the code away."""
        canvas.box(rect, px(12), None, faded(self.ink, 0.6), 1.6 * theme.unit)
        return self.ink


class _EraseKey(IconButton):
    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        super().draw(canvas, rect.adjusted(px(8), px(8), -px(8), -px(8)))


def _key(button: Control) -> Control:
    """Make `button` a key of the pad, large enough for a finger."""
    button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    button.setFixedSize(px(64) + text_px(24), px(58) + text_px(18))
    return button


def _centred(text: QLabel) -> QLabel:
    text.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return text


def _draw_curtain(canvas: Canvas, rect: QRectF) -> None:
    """Velvet in folds of uneven width, darker towards the floor."""
    left, fold = rect.left(), 0
    while left < rect.right():
        width = 74 + 22 * math.sin(fold * 2.4)
        light = QLinearGradient(left, 0, left + width, 0)
        stops = (0, _VELVET_SHADED), (0.3, _VELVET), (0.55, _VELVET_LIT), (1, _VELVET_SHADED)
        for at, colour in stops:
            light.setColorAt(at, QColor(colour))
        canvas.fillRect(QRectF(left - 1, rect.top(), width + 2, rect.height()), light)
        left += width
        fold += 1
    shadow = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    for at, opacity in ((0, 0.6), (0.22, 0.05), (0.7, 0.1), (1, 0.5)):
        shadow.setColorAt(at, faded("#000000", opacity))
    canvas.fillRect(rect, shadow)


def _draw_valance(canvas: Canvas, rect: QRectF) -> None:
    """The row of gold-edged swags along the top."""
    swags = max(3, round(rect.width() / 190))
    width, depth = rect.width() / swags, 70
    cloth = QLinearGradient(0, 0, 0, depth)
    cloth.setColorAt(0, QColor(_VELVET_SHADED))
    cloth.setColorAt(1, QColor(_VELVET_LIT))
    for swag in range(swags):
        middle = QPointF((swag + 0.5) * width, 0)
        canvas.ink(QBrush(cloth), _GOLD, 5)
        canvas.drawEllipse(middle, width * 0.56, depth)
        canvas.ink(None, faded("#000000", 0.22), 3)
        for share in (0.45, 0.72):
            canvas.drawEllipse(middle, width * 0.52, depth * share)
