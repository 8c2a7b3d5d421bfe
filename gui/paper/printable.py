"""Something that can be printed, its preview on the screen, and its paragraphs of text."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF

from engine.rules import Rules
from gui.kit.canvas import Canvas
from gui.kit.i18n import tr
from gui.kit.theme import faded, font
from gui.kit.widgets import Part, Picture
from gui.paper.pages import BODY, COLOURS, Paper, fit_page, page_size


class Printable(ABC):
    """A sheet that the user can choose, adjust and print."""

    rules: Rules | None = None
    """The rules that a blank score sheet is drawn for. A lesson sets its own."""

    @abstractmethod
    def name(self) -> str:
        """What the sheet is called on the screen."""

    @abstractmethod
    def choices(self, repaint: Callable[[], None], rebuild: Callable[[], None]) -> list[Part]:
        """Make the controls that adjust the sheet.

        After a change they call `repaint` for the preview, or `rebuild` if they change too.
        """

    @abstractmethod
    def paper(self) -> Paper:
        """Lay the sheet out, as it is now adjusted."""


def preview(paper: Callable[[], Paper], height: float = 545) -> Picture:
    """A picture of the first page. `paper` is called at each repaint."""
    size = page_size().sizePoints().toSizeF()
    sheet = QRectF(QPointF(), size * (height - 10) / size.height())

    def draw(canvas: Canvas, rect: QRectF) -> None:
        shown = paper()
        canvas.box(sheet.translated(6, 7), 3, faded("#000000", 0.25))
        if shown.page_count > 1:
            canvas.box(sheet.translated(4, 4), 2, "#ffffff", COLOURS.line, 1)
        canvas.box(sheet.translated(0.5, 0.5), 2, "#ffffff", COLOURS.line, 1)
        fit_page(canvas, sheet.size())
        shown.draw_page(canvas, 0)

    return Picture(draw, tr("The first page"), height, sheet.width() + 10)


def text_height(text: str, size: int, width: float, bold: bool = False) -> float:
    """The height of `text` when it is wrapped to `width`."""
    room, flags = QRectF(0, 0, width, BODY.height()), Qt.TextFlag.TextWordWrap.value
    return QFontMetricsF(font(size, bold)).boundingRect(room, flags, text).height()
