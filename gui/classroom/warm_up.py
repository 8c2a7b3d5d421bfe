"""The warm-up: sums for the whole class, one at a time. It knows nothing of any pupil."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.questions import Step
from engine.strategies import best_strategy
from gui.kit.canvas import Canvas, square, text_width
from gui.kit.cast import ANIMALS, Mood, draw_figure
from gui.kit.controls import Button
from gui.kit.i18n import number, tr
from gui.kit.number_line import NumberLine, reach
from gui.kit.page import Navigator, Page
from gui.kit.ten_frames import draw_ten_frames, fits_frames
from gui.kit.theme import DESIGN_HEIGHT, DESIGN_WIDTH, LARGE_TYPE, PALETTES, Palette, theme
from gui.kit.widgets import Part, row
from gui.system.projector import Projector
from gui.words.strategies import method
from gui.words.sums import equation, expression

_Key = Qt.Key
_FORWARD = (_Key.Key_Space, _Key.Key_Return, _Key.Key_Enter, _Key.Key_PageDown)
_KEYS = dict.fromkeys((*_FORWARD, _Key.Key_Right, _Key.Key_Down), 1)
_KEYS |= dict.fromkeys((_Key.Key_PageUp, _Key.Key_Left, _Key.Key_Up, _Key.Key_Backspace), -1)
_SUM_SIZE = 132
_OWL = list(ANIMALS).index("owl")


class WarmUpPage(Page):
    public = True
    moved = Signal()

    def __init__(self, nav: Navigator, projector: Projector, sums: Sequence[Step]) -> None:
        super().__init__(nav)
        self.sums = sums
        self._slide = 0
        """Each sum has two slides, its question and its answer. The last slide is the end."""
        self._projector, self._was_on = projector, projector.on

    @property
    def step(self) -> Step | None:
        """The sum in view, or None at the end."""
        place = self._slide // 2
        return self.sums[place] if place < len(self.sums) else None

    @property
    def revealed(self) -> bool:
        return self._slide % 2 == 1

    def title(self) -> str:
        """What is on the screen, for a screen reader, which reads each new name of the focus."""
        if not self.step:
            return tr("Well done, everyone!")
        if self.revealed:
            return f"{equation(self.step.terms)}. {method(self.step)}".strip()
        return f"{tr('Warm-up')}: {expression(self.step.terms)} = ?"

    def header(self) -> Part:
        return row(_Button(tr("Back"), self.leave, "quiet", icon="back"), None)

    def footer(self) -> list[QWidget]:
        caption = tr("Next") if self.revealed else tr("Show the answer")
        back = _Button(tr("Previous"), lambda: self.move_on(-1))
        back.setEnabled(self._slide > 0)
        forward = _Button(caption if self.step else tr("Done"), self.move_on, "primary")
        return [back, forward]

    def projected(self) -> QWidget:
        return _ProjectedSum(self)

    def move_on(self, slides: int = 1) -> None:
        """Step through the sums and their answers, unless the class cannot see them."""
        if self._projector.blank:
            return
        if self._slide + slides > 2 * len(self.sums):
            self.leave()
        elif self._slide + slides >= 0:
            self._slide += slides
            self.rebuild()
            self.update()
            self.moved.emit()

    def leave(self) -> None:
        super().leave()
        if not self._was_on:
            self._projector.switch(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.move_on(_KEYS[_Key(event.key())])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.move_on()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second click, which would give the next answer away."""

    def paintEvent(self, event: QPaintEvent) -> None:
        self.paint_on(self)

    def paint_on(self, widget: QWidget) -> None:
        unit = min(widget.height() / DESIGN_HEIGHT, widget.width() / DESIGN_WIDTH)
        # On a squarer screen the type must still be its share of the height.
        floor = LARGE_TYPE * widget.height() / DESIGN_HEIGHT / unit
        with Canvas(widget, unit, floor) as canvas:
            whole, palette = QRectF(0, 0, widget.width() / unit, widget.height() / unit), _colours()
            canvas.felt(whole, palette)
            stage = QRectF(24, whole.center().y() - 290, whole.width() - 48, 570)
            _draw_progress(canvas, whole, palette, self._slide, len(self.sums))
            if not self.step:
                _draw_end(canvas, stage, palette, self.title())
            else:
                _draw_sum(canvas, stage, palette, self.step, self.revealed)


class _Button(Button):
    def __init__(
        self, caption: str, do: Callable[[], None], kind: str = "", icon: str = ""
    ) -> None:
        super().__init__(caption, do, kind, icon=icon)
        self.backdrop_palette = _colours()
        # Each has a key of its own, and Space must never come to mean Back.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second click, as the page does."""


class _ProjectedSum(QWidget):
    """The same picture on the class's own screen, where a smartboard's touch moves it on too."""

    def __init__(self, page: WarmUpPage) -> None:
        super().__init__()
        self._page = page
        page.moved.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._page.paint_on(self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._page.mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._page.mouseDoubleClickEvent(event)


def _colours() -> Palette:
    """The palette, with white in place of felt, since that is easier to read from afar."""
    return PALETTES["light"] if theme.palette is PALETTES["felt"] else theme.palette


def _draw_progress(canvas: Canvas, whole: QRectF, palette: Palette, slide: int, sums: int) -> None:
    for place in range(sums):
        x = whole.center().x() + (place - (sums - 1) / 2) * 36
        done, now = 2 * place < slide, place == slide // 2
        fill = palette.highlight if done else None
        canvas.disc(x, 46, 13 if now else 9, fill, palette.highlight, 3)


def _draw_sum(canvas: Canvas, stage: QRectF, palette: Palette, step: Step, revealed: bool) -> None:
    """Draw the sum, and once it is revealed its working. Nothing hints at it before."""
    asked, box = f"{expression(step.terms)} =", QRectF(0, stage.top() + 8, 210, 156)
    width = text_width(asked, _SUM_SIZE, True) + 2
    words = QRectF(stage.center().x() - (width + 36 + box.width()) / 2, box.top(), width, 150)
    box.moveLeft(words.right() + 36)
    canvas.text(words, asked, _SUM_SIZE, palette.on_table, bold=True)
    canvas.box(box, 22, None, palette.highlight, 5, dashed=not revealed)
    answer = number(step.result) if revealed else "?"
    canvas.text(box.adjusted(0, 0, 0, -6), answer, _SUM_SIZE, palette.highlight, bold=True)
    middle = QRectF(stage.left(), box.bottom() + 14, stage.width(), 216)
    if not revealed:
        draw_figure(canvas, middle.adjusted(0, 30, 0, 150), _OWL, Mood.WAITS)
        return
    strategy = best_strategy(step)
    if fits_frames(step):
        draw_ten_frames(canvas, middle.adjusted(0, 66, 0, -4), palette, strategy.with_counters)
    canvas.text(
        QRectF(middle.topLeft(), middle.topRight() + QPointF(0, 56)),
        method(step),
        40,
        palette.on_table,
    )
    line = NumberLine(
        QRectF(stage.left(), middle.bottom(), stage.width(), stage.bottom() - middle.bottom()),
        reach((step.start, step.result)),
        canvas.floor,
    )
    if not fits_frames(step):
        line = replace(line, rect=line.rect.translated(0, -70))
    line.draw_solved(canvas, palette, strategy)
    end = line.at(step.result)
    canvas.disc(end.x(), end.y(), 11, palette.highlight)


def _draw_end(canvas: Canvas, stage: QRectF, palette: Palette, praise: str) -> None:
    canvas.text(stage.adjusted(0, 20, 0, -400), praise, 84, palette.on_table, bold=True)
    for place, look in enumerate((1, 3, _OWL, 6, 4)):
        x = stage.center().x() + (place - 2) * 192
        draw_figure(canvas, square(x, stage.top() + 350, 225), look, Mood.CHEERS)
