"""Cards with an animal or a troll on them, to tap, and the grid that they stand in."""

from collections.abc import Callable, Sequence
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy

from gui.kit.art import draw_icon
from gui.kit.canvas import Canvas, square, text_width
from gui.kit.cast import Mood, draw_figure
from gui.kit.controls import Control, IconButton
from gui.kit.i18n import number, tr
from gui.kit.theme import faded, px, text_px, theme

_WIDEST, _LEAST_HEIGHT = 220, 120
_MOST_IN_A_LARGE_ROW = 6


def draw_card(canvas: Canvas, rect: QRectF, card: Control) -> str:
    """Draws paper under a card that is chosen, or else an outline. Returns its text's colour."""
    palette = theme.palette
    if card.isChecked():
        canvas.box(
            rect.adjusted(px(2), px(2), -px(2), -px(2)),
            px(14),
            palette.paper,
            palette.accent,
            px(5),
        )
        return palette.ink
    glow = faded(palette.on_table, 0.12 if card.underMouse() else 0.04)
    canvas.box(rect, px(14), glow, faded(palette.on_table, 0.4), px(1.5))
    return palette.on_table


class Face(Control):
    """A figure with a name and a note under it. Without a look it shows a plus."""

    def __init__(
        self, name: str, look: int | None, on_click: Callable[[], object], note: str = ""
    ) -> None:
        super().__init__(name, on_click)
        self.look, self.note = look, note
        self.place: int | None = None
        """In the order of play, from 1."""
        self._pencil: IconButton | None = None
        self.setAccessibleDescription(note)
        self.setCheckable(look is not None)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setMaximumWidth(px(_WIDEST))

    def seat(self, place: int) -> None:
        """Shows that this one plays, and when."""
        self.place = place
        self.setChecked(True)
        order = tr("Plays as number {number}", number=place)
        self.setAccessibleDescription(f"{order}. {self.note}")

    def add_pencil(self, on_click: Callable[[], object]) -> None:
        self._pencil = _Pencil("pencil", tr("Change {name}", name=self.caption), on_click)
        self._pencil.setParent(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._pencil:
            self._pencil.setGeometry(self.width() - px(43), px(1), px(42), px(42))

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        ink = draw_card(canvas, rect, self)
        size = min(text_px(23), rect.height() * 0.15)
        inner = rect.adjusted(px(7), px(8), -px(7), -px(5))
        note = QRectF(inner.left(), inner.bottom() - size * 0.95, inner.width(), size * 0.95)
        name = QRectF(inner.left(), note.top() - size * 1.25, inner.width(), size * 1.25)
        stage = QRectF(inner.topLeft(), name.topRight())
        # A narrow card has room over the figure, and the two stay together in its middle.
        canvas.save()
        canvas.translate(0, -max(0, stage.height() - stage.width() * 1.1 - px(30)) / 2)
        if self.look is None:
            side = min(stage.width(), stage.height())
            plus = square(stage.center().x(), stage.bottom() - side / 2, side * 0.45)
            draw_icon(canvas, plus, "plus", ink)
        else:
            draw_figure(canvas, stage, self.look, Mood.WAVES if self.isChecked() else Mood.WAITS)
        canvas.text(name, self.caption, size, ink, bold=True)
        canvas.text(note, self.note, size * 0.7, ink, least=size * 0.5)
        canvas.restore()
        if self.place:
            _draw_place(canvas, rect, self.place)


def _draw_place(canvas: Canvas, card: QRectF, place: int) -> None:
    """Draws the number in the card's corner. A bare 1 could be taken for a win, so it says more."""
    text = tr("Starts") if place == 1 else number(place)
    height = min(px(32), card.width() * 0.26)
    width = max(height, text_width(text, height * 0.58, True) + height * 0.5)
    tag = QRectF(card.left(), card.top(), min(width, card.width() - px(38)), height)
    canvas.box(tag, px(12), theme.palette.accent)
    words = tag.adjusted(px(3), 0, -px(3), 0)
    canvas.text(words, text, height * (0.58 if place == 1 else 0.75), theme.palette.on_accent, True)


class _Pencil(IconButton):
    """It lies on a chosen card, which is paper."""

    @property
    def ink(self) -> str:
        return theme.palette.ink_soft


def face_grid(faces: Sequence[Face], most_in_a_row: int, height: float) -> QLayout:
    """The faces in as few rows as hold them, which share `height`. Large text takes more."""
    rows = ceil(len(faces) / most_in_a_row)
    row_height = max(_LEAST_HEIGHT, height / rows)
    if theme.text > 1:
        rows, row_height = ceil(len(faces) / _MOST_IN_A_LARGE_ROW), max(row_height, 190)
    grid = QGridLayout()
    grid.setSpacing(0)
    for index, face in enumerate(faces):
        face.setFixedHeight(px(row_height))
        grid.addWidget(face, *divmod(index, ceil(len(faces) / rows)))
    return grid
