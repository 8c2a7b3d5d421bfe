"""News that drops in at the top of any board, and leaves again."""

import math
from functools import partial

from PySide6.QtCore import QRectF

from gui.kit.canvas import Canvas, square
from gui.kit.cast import Mood, draw_figure
from gui.kit.sprites import stamp
from gui.kit.stars import draw_star
from gui.kit.theme import Palette
from gui.table.drawing.confetti import draw_confetti
from gui.table.flight import eased
from gui.table.motion import Banner
from gui.table.reactions import reacting

_BURSTS = (0.5, 0.55), (0.22, 0.42), (0.78, 0.48), (0.35, 0.68), (0.68, 0.66), (0.5, 0.42)
"""Where the fireworks go off, in shares of the board's width and height."""
_BURST_SHARE = 0.24
_STARS = 12


def banner_area(whole: QRectF, banner: Banner) -> QRectF:
    return whole if banner.grand else QRectF(0, 0, whole.width(), 420)


def draw_banner(canvas: Canvas, whole: QRectF, palette: Palette, banner: Banner, t: float) -> None:
    draw_confetti(canvas, banner_area(whole, banner), t, banner.confetti)
    if banner.grand:
        _draw_fireworks(canvas, whole, t)
    card = QRectF(20, 8, whole.width() - 40, 172)
    card.translate(0, -card.bottom() * (1 - eased(min(t, 1 - t) / (0.06 if banner.note else 0.12))))
    stamp(canvas, card, (banner, palette), partial(_draw_card, palette=palette, banner=banner))
    figure = QRectF(card.left() + 16, card.top() + 12, 170, card.height() - 22)
    draw_figure(canvas, figure, banner.look, reacting(Mood.CHEERS, t))


def _draw_fireworks(canvas: Canvas, whole: QRectF, t: float) -> None:
    """Rings of stars that burst one after another, and fade."""
    for nth, (across, down) in enumerate(_BURSTS):
        age = t / _BURST_SHARE - nth * (1 / _BURST_SHARE - 1) / len(_BURSTS)
        if not 0 < age < 1:
            continue
        flown = 1 - (1 - age) ** 3
        canvas.setOpacity(min(1, (1 - age) / 0.3))
        for star in range(_STARS):
            angle, reach = math.tau * star / _STARS + nth, flown * (210 if star % 2 else 140)
            x = whole.width() * across + reach * math.cos(angle)
            y = whole.height() * down + reach * math.sin(angle) + 60 * age**2
            draw_star(canvas, square(x, y, flown * (54 if star % 2 else 36)))
    canvas.setOpacity(1)


def _draw_card(canvas: Canvas, card: QRectF, palette: Palette, banner: Banner) -> None:
    canvas.box(card.adjusted(3, 3, -3, -3), 26, palette.paper, palette.accent, 6)
    words = card.adjusted(190, 10, -20, -10)
    if banner.note:
        note = words.adjusted(0, words.height() * 0.48, 0, 0)
        canvas.small_print(note, banner.note, 30, palette.ink)
        words.setBottom(note.top())
    canvas.text(words, banner.text, 56, palette.ink, bold=True, wrap=True)
