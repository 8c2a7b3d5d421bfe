"""What the table shows in place of a view that could not be composed or drawn.

It uses nothing of the game's own, so the game still opens and there is always a way on.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPaintEvent

from engine.state import State
from gui.kit.canvas import Canvas
from gui.kit.i18n import tr
from gui.kit.keys import key_name
from gui.kit.theme import Palette
from gui.table.board import Board
from gui.table.command import Command
from gui.table.drawing.layout import Band, Drawing, Layout
from gui.table.view import Action, Role, View


@dataclass(frozen=True)
class ErrorView(View):
    """A message, and buttons to try again, undo, export or leave."""


def report_error() -> None:
    """Logs the exception that is being handled and tells the user, as for an uncaught one."""
    sys.excepthook(*sys.exc_info())


def error_view(state: State) -> ErrorView:
    title = tr("Omkast cannot show this turn")
    prompt = tr("No move has been lost. You can undo the last one, or export the game.")
    actions = (
        Action(Role.STEP, tr("Try again"), Command.TRY_AGAIN, primary=True, span=(0, 0.25)),
        Action(Role.OTHER, tr("Undo"), Command.UNDO, key_name("Ctrl+Z"), span=(0.25, 0.5)),
        Action(Role.OTHER, tr("Export…"), Command.EXPORT, key_name("Ctrl+E"), span=(0.5, 0.75)),
        Action(
            Role.OTHER, tr("New game"), Command.NEW_GAME, tr("Back to the start"), span=(0.75, 1)
        ),
    )
    spoken = f"{title}. {prompt}"
    return ErrorView(state, title=title, prompt=prompt, spoken=spoken, dice=(), actions=actions)


class _ErrorLayout(Layout[ErrorView]):
    stage = Band(594, 594)


def _draw(canvas: Canvas, layout: _ErrorLayout, palette: Palette) -> None:
    card = QRectF(0, 0, min(layout.stage.width(), 760), 340)
    card.moveCenter(layout.stage.center())
    canvas.box(card, 24, palette.paper, palette.line)
    canvas.small_print(card.adjusted(28, 24, -28, -200), layout.view.title, 42, palette.ink, True)
    canvas.small_print(card.adjusted(28, 150, -28, -24), layout.view.prompt, 32, palette.ink)


class GuardedBoard(Board):
    """A board that reports a view which it cannot lay out or paint, and can show an ErrorView."""

    failed = Signal()

    @contextmanager
    def catching_errors(self) -> Iterator[None]:
        try:
            yield
        except Exception:
            report_error()
            self.failed.emit()

    def show_view(self, view: View, drawing: Drawing[Any]) -> None:
        if isinstance(view, ErrorView):
            drawing = Drawing(_ErrorLayout, _draw)
        with self.catching_errors():
            super().show_view(view, drawing)

    def paintEvent(self, event: QPaintEvent) -> None:
        with self.catching_errors():
            super().paintEvent(event)
