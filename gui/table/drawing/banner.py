"""News that drops in at the top of any board, and leaves again."""

from functools import partial

from PySide6.QtCore import QRectF

from gui.kit.canvas import Canvas
from gui.kit.cast import Mood, draw_figure
from gui.kit.sprites import stamp
from gui.kit.theme import Palette
from gui.table.drawing.confetti import draw_confetti
from gui.table.flight import eased
from gui.table.motion import Banner
from gui.table.reactions import reacting


def banner_area(whole: QRectF) -> QRectF:
    return QRectF(0, 0, whole.width(), 420)


def draw_banner(canvas: Canvas, whole: QRectF, palette: Palette, banner: Banner, t: float) -> None:
    draw_confetti(canvas, banner_area(whole), t, 50)
    card = QRectF(20, 8, whole.width() - 40, 172)
    card.translate(0, -card.bottom() * (1 - eased(min(t, 1 - t) / 0.12)))
    stamp(canvas, card, (banner, palette), partial(_draw_card, palette=palette, text=banner.text))
    figure = QRectF(card.left() + 16, card.top() + 12, 170, card.height() - 22)
    draw_figure(canvas, figure, banner.look, reacting(Mood.CHEERS, t))


def _draw_card(canvas: Canvas, card: QRectF, palette: Palette, text: str) -> None:
    canvas.box(card.adjusted(3, 3, -3, -3), 26, palette.paper, palette.accent, 6)
    canvas.text(card.adjusted(190, 10, -20, -10), text, 56, palette.ink, bold=True, wrap=True)
