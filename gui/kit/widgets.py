"""Text, cards and pictures. They take their colours from the ground that they stand on."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from engine.players import LONGEST_NAME
from gui.kit.badges import draw_badge
from gui.kit.canvas import Canvas
from gui.kit.i18n import isolate_names
from gui.kit.theme import font, px, text_px, theme

Part = QWidget | QLayout | None
"""In a row or a column, None is a gap that stretches."""


def fill(layout: QBoxLayout, *parts: Part) -> None:
    """Add the parts to the layout, in order."""
    for part in parts:
        if part is None:
            layout.addStretch()
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)


def _box(layout: QBoxLayout, parts: tuple[Part, ...], gap: float) -> QBoxLayout:
    layout.setSpacing(px(gap))
    layout.setContentsMargins(0, 0, 0, 0)
    fill(layout, *parts)
    return layout


def row(*parts: Part, gap: float = 12) -> QBoxLayout:
    return _box(QHBoxLayout(), parts, gap)


def column(*parts: Part, gap: float = 12) -> QBoxLayout:
    return _box(QVBoxLayout(), parts, gap)


def label(
    text: str, size: float = 19, bold: bool = False, tone: str = "", wrap: bool = True
) -> QLabel:
    """A label for plain text. `tone` is "soft", "highlight" or "negative"."""
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(isolate_names(text))  # A label takes its direction from its text.
    widget.setWordWrap(wrap)
    widget.setFont(font(text_px(size), bold))
    widget.setProperty("tone", tone)
    # One long word must not make the whole page wider than the window.
    widget.setMinimumWidth(1)
    return widget


def heading(text: str) -> QLabel:
    return label(text, 24, bold=True)


def name_field(
    text: str, name: str, on_edit: Callable[[str], object], placeholder: str = ""
) -> QLineEdit:
    """One line to type in; `name` is what a screen reader calls it."""
    field = QLineEdit(text)
    field.setMaxLength(LONGEST_NAME)
    field.setFont(font(text_px(20)))
    field.setAccessibleName(name)
    field.setPlaceholderText(placeholder)
    field.textEdited.connect(on_edit)
    return field


class Card(QWidget):
    """A sheet of paper on the table. `body` is its column."""

    def __init__(self, *parts: Part, padding: float = 20, gap: float = 12) -> None:
        super().__init__()
        self.body = column(*parts, gap=gap)
        self.body.setContentsMargins(*[px(padding)] * 4)
        self.setLayout(self.body)

    def add(self, *parts: Part) -> None:
        fill(self.body, *parts)

    def paintEvent(self, event: QPaintEvent) -> None:
        with Canvas(self) as canvas:
            sheet = QRectF(self.rect()).adjusted(1, 1, -1, -1)
            canvas.box(sheet, px(16), theme.palette.paper, theme.palette.line, px(1.5))


def own_viewport(area: QAbstractScrollArea) -> None:
    """Give `area` a viewport that is made in Python, which saves a twentieth of start-up.

    On first meeting a plain widget that Qt made, PySide loads every widget class to identify it.
    """
    area.setViewport(QWidget())


def on_paper(widget: QWidget) -> bool:
    """Whether the widget lies on a `Card`, and not straight on the table."""
    parent = widget.parentWidget()
    return parent is not None and (isinstance(parent, Card) or on_paper(parent))


class Picture(QWidget):
    """Something drawn in code, in design units. Without a width it takes what there is."""

    def __init__(
        self,
        draw: Callable[[Canvas, QRectF], object],
        description: str,
        height: float,
        width: float | None = None,
        grows_with_text: bool = False,
    ) -> None:
        super().__init__()
        self._draw = draw
        self._unit = theme.unit * (theme.text if grows_with_text else 1)
        self._size = QSize(round((width or 0) * self._unit), round(height * self._unit))
        self.setAccessibleName(description)
        policy = QSizePolicy.Policy
        self.setSizePolicy(policy.Fixed if width else policy.Expanding, policy.Fixed)

    def sizeHint(self) -> QSize:
        return self._size

    def paintEvent(self, event: QPaintEvent) -> None:
        with Canvas(self, self._unit) as canvas:
            self._draw(canvas, QRectF(0, 0, self.width() / self._unit, self.height() / self._unit))


def badge(player_look: int, side: float = 34) -> Picture:
    return Picture(lambda canvas, rect: draw_badge(canvas, rect, player_look), "", side, side)
