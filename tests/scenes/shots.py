"""Draws a scene in one look after another, and notes every text that was painted."""

import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPixmap, QResizeEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget

from gui.kit.canvas import Canvas
from gui.paper.pages import A4, Paper
from gui.protocol.grid import _PaintCache
from gui.protocol.scoreboard import Scoreboard
from gui.table.board import Board
from tests.scenes.stage import Look, Stage

PAGES_OF_A_PAPER = 3
"""The rest are more of the same."""


@dataclass(frozen=True)
class Painted:
    wanted: str
    shown: str
    pixels: float
    """The size of its type."""
    box: QRectF
    device: object
    """The widget or picture that it was painted on. `box` is in its pixels."""


@dataclass(frozen=True)
class Shot:
    look: Look
    pictures: list[QPixmap]
    """The screen, or the pages of a paper."""
    painted: list[Painted]
    widget: QWidget | None
    """None for a paper. It is in this look only until the next shot is taken."""


def shots(scene, looks):
    """Yields a Shot for each look. A paper has only one for each language."""
    with tempfile.TemporaryDirectory() as folder, Stage(Path(folder)) as stage:
        subject_of = scene(stage)
        stage.rest()
        printed = set()
        for look in looks:
            if look.language in printed:
                continue
            stage.show_in(look)
            subject = subject_of() if callable(subject_of) else stage.window
            if isinstance(subject, Paper):
                printed.add(look.language)
                yield _of_paper(subject, look)
            else:
                yield _of_screen(subject, look)


def _of_screen(widget, look):
    # Or else these would only copy their last pictures.
    for scoreboard in widget.findChildren(Scoreboard):
        scoreboard._picture = None
    for board in widget.findChildren(Board):
        QApplication.sendEvent(board, QResizeEvent(board.size(), board.size()))
    widget.setUpdatesEnabled(True)
    with _noting_text() as painted:
        picture = widget.grab()
        for area in widget.findChildren(QScrollArea):
            if area.isVisible() and area.verticalScrollBar().maximum() > 0:
                area.widget().grab()  # For the texts that are scrolled out of view.
    widget.setUpdatesEnabled(False)
    return Shot(look, [picture], painted, widget)


def _of_paper(paper, look):
    pages = [QPixmap(A4.size().toSize()) for _ in range(min(paper.page_count, PAGES_OF_A_PAPER))]
    with _noting_text() as painted:
        for number, page in enumerate(pages):
            page.fill(Qt.GlobalColor.white)
            with Canvas(page) as canvas:
                paper.draw_page(canvas, number)
    return Shot(look, pages, painted, None)


@contextmanager
def _noting_text():
    painted, wanted, cached_for = [], [], []
    real_text, real_draw_text, real_paint = Canvas.text, Canvas.drawText, _PaintCache.paint

    def paint(cache, widget, *arguments):
        cached_for.append(widget)
        real_paint(cache, widget, *arguments)
        cached_for.pop()

    def text(canvas, rect, words, *arguments, **keywords):
        wanted.append(words)
        real_text(canvas, rect, words, *arguments, **keywords)
        wanted.pop()

    def draw_text(canvas, rect, flags, shown):
        real_draw_text(canvas, rect, flags, shown)
        if isinstance(canvas.device(), QImage):
            return  # A sprite is painted only the first time that it is needed.
        scale = canvas.transform()
        box = scale.mapRect(canvas.boundingRect(QRectF(rect), flags, shown))
        pixels = canvas.font().pixelSize() * abs(complex(scale.m21(), scale.m22()))
        device = cached_for[-1] if cached_for else canvas.device()
        painted.append(Painted(wanted[-1] if wanted else shown, shown, pixels, box, device))

    with (
        patch.object(Canvas, "text", text),
        patch.object(Canvas, "drawText", draw_text),
        patch.object(_PaintCache, "paint", paint),
    ):
        yield painted
