"""The start screen's button for the latest unfinished game."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize

from engine.store.saved import GameOverview
from gui.kit.canvas import Canvas
from gui.kit.controls import Control
from gui.kit.i18n import listing, tr, trn
from gui.kit.theme import grown_px, px


class ContinueButton(Control):
    """It says which game, whose, and how far it has come."""

    def __init__(self, game: GameOverview, on_click: Callable[[], object], primary: bool) -> None:
        super().__init__(tr("Continue {game}", game=game.title), on_click)
        who = (
            listing([*game.names]) if game.names else trn("{n} player", "{n} players", game.players)
        )
        progress = tr("Round {round} of {rounds}", round=game.round, rounds=game.rounds)
        self._note, self._primary = f"{progress} · {who}", primary
        self.setAccessibleDescription(self._note)

    def sizeHint(self) -> QSize:
        return QSize(px(380), grown_px(48) + px(20))

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        ink = self.draw_plate(canvas, rect, self._primary)
        line = rect.adjusted(px(12), px(3), -px(12), -rect.height() * 0.42)
        canvas.text(line, self.caption, grown_px(23), ink, bold=True)
        below = QRectF(line.left(), line.bottom(), line.width(), rect.height() * 0.34)
        canvas.text(below, self._note, grown_px(15), ink, least=px(13))
