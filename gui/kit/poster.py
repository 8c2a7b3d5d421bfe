"""The rules as a poster for the class: cards of dice, with a few words and a sum in large type."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.dice import PLACES, Dice
from gui.kit.canvas import LEFT, RIGHT, Canvas, square, text_width
from gui.kit.cube import draw_flat_die
from gui.kit.theme import DESIGN_HEIGHT, DESIGN_WIDTH, LARGE_TYPE, theme

GAP = 10
_HEADING = 72


class Example(NamedTuple):
    dice: Dice
    words: str = ""
    result: str = ""
    """In bold, under the words."""
    picked: tuple[int, ...] = ()


class Poster(QWidget):
    """Shows what `draw` paints. Its type is as large in a page as when it `fills` the window."""

    def __init__(self, draw: Callable[[Canvas, QRectF], None], fills: bool) -> None:
        super().__init__()
        self._draw, self._fills = draw, fills

    def paintEvent(self, event: QPaintEvent) -> None:
        window = self.window()
        unit = min(window.height() / DESIGN_HEIGHT, window.width() / (DESIGN_WIDTH - 64))
        whole = QRectF(0, 0, self.width() / unit, self.height() / unit)
        with Canvas(self, unit, LARGE_TYPE) as canvas:
            if self._fills:
                canvas.felt(whole, theme.palette)
                whole.adjust(28, 14, -28, -24)
            self._draw(canvas, whole)


def draw_heading(canvas: Canvas, rect: QRectF, title: str, aside: str = "") -> QRectF:
    """Draw the heading at the top of `rect`, and return the room that is left under it."""
    band = QRectF(rect.left(), rect.top(), rect.width(), _HEADING - GAP)
    canvas.text(band, title, 54, theme.palette.on_table, bold=True, align=LEFT)
    band.setLeft(band.left() + text_width(title, 54, True) + 24)
    canvas.text(band, aside, 42, theme.palette.highlight, bold=True, align=RIGHT)
    return rect.adjusted(0, _HEADING, 0, 0)


def draw_examples(canvas: Canvas, rect: QRectF, examples: Sequence[Example]) -> None:
    pitch = (rect.height() + GAP) / len(examples)
    for index, example in enumerate(examples):
        card = QRectF(rect.left(), rect.top() + index * pitch, rect.width(), pitch - GAP)
        _draw_example(canvas, card, example)


def _draw_example(canvas: Canvas, card: QRectF, example: Example) -> None:
    palette = theme.palette
    canvas.box(card, 20, palette.paper, palette.line)
    pitch = min(card.width() * 0.4 / len(PLACES), card.height() - 12)
    for place, face in enumerate(example.dice):
        box = square(card.left() + 14 + pitch * (place + 0.5), card.center().y(), pitch * 0.76)
        if place in example.picked:
            halo = square(box.center().x(), box.center().y(), pitch * 0.96)
            canvas.box(halo, pitch * 0.22, palette.accent, palette.ink, 3)
        if face:
            draw_flat_die(canvas, box, face)
    words = card.adjusted(pitch * len(PLACES) + 36, 6, -16, -6)
    if example.result:
        line = QRectF(words)
        if example.words:
            line.setTop(words.center().y() - 6)
            line.setHeight(min(line.height(), 76))
            words.setCoords(words.left(), line.top() - 48, words.right(), line.top())
        size = min(line.height(), 62)
        canvas.text(line, example.result, size, palette.ink, bold=True, align=LEFT)
    canvas.text(words, example.words, 42, palette.ink, align=LEFT, wrap=not example.result)
