"""A paper's first page, lying on the table."""

from collections.abc import Callable

from PySide6.QtCore import QRectF

from gui.kit.canvas import Canvas
from gui.kit.i18n import tr
from gui.kit.theme import faded
from gui.kit.widgets import Picture
from gui.paper.pages import A4, INK, Paper


def preview(paper: Callable[[], Paper], height: float = 545) -> Picture:
    """`paper` is asked at each repaint."""
    scale = (height - 10) / A4.height()

    def draw(canvas: Canvas, rect: QRectF) -> None:
        shown = paper()
        canvas.scale(scale, scale)
        canvas.box(A4.translated(12, 14), 6, faded("#000000", 0.25))
        if shown.page_count > 1:
            canvas.box(A4.translated(9, 9), 4, "#ffffff", INK.line)
        canvas.box(A4.translated(1, 1), 4, "#ffffff", INK.line)
        shown.draw_page(canvas, 0)

    return Picture(draw, tr("The first page"), height, A4.width() * scale + 10)
