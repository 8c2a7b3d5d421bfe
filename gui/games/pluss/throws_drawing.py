"""A round's four throws side by side, each under its sign."""

from itertools import accumulate, pairwise

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from engine.dice import NO_FACE, Dice
from engine.pluss.turn import DICE_THROWN, THROW_SIGNS, Picks
from gui.games.pluss.step_drawing import draw_sign
from gui.kit.canvas import Canvas, square
from gui.kit.cube import draw_flat_die
from gui.kit.number_line import sign_colour
from gui.kit.theme import Palette, faded

_GAP = 14


def panels(band: QRectF) -> list[QRectF]:
    """A box for each of the four throws, as wide as its dice need."""
    pitch = (band.width() - _GAP * (2 * len(DICE_THROWN) - 1)) / sum(DICE_THROWN)
    edges = accumulate((count * pitch + 2 * _GAP for count in DICE_THROWN), initial=band.left())
    top, height = band.top() + 10, band.height() - 12
    return [QRectF(left, top, right - left - _GAP, height) for left, right in pairwise(edges)]


def die_box(band: QRectF, throw: int, index: int) -> QRectF:
    """Where one die of a throw is drawn."""
    panel = panels(band)[throw]
    pitch = (panel.width() - _GAP) / DICE_THROWN[throw]
    side = min(pitch * 0.8, panel.height() * 0.56)
    x = panel.left() + _GAP / 2 + pitch * (index + 0.5)
    return square(x, panel.bottom() - side / 2 - 13, side)


def draw_throws(
    canvas: Canvas,
    band: QRectF,
    palette: Palette,
    hands: tuple[Dice, ...],
    picks: Picks,
    current: int | None = None,
) -> None:
    """Draw the throws with the picks ringed, and a frame round the `current` one.

    Throws that are still to come are empty boxes.
    """
    for throw, panel in enumerate(panels(band)):
        sign = THROW_SIGNS[throw]
        colour = sign_colour(palette, sign)
        canvas.box(panel, 18, faded(colour, 0.09), colour if throw == current else None, 3)
        ring_colour = colour if QColor(palette.table).lightness() > 127 else palette.accent
        over_the_dice = (panel.top() + die_box(band, throw, 0).top() - 6) / 2
        draw_sign(canvas, panel.center().x(), over_the_dice, sign, colour)
        hand = hands[throw] if throw < len(hands) else (NO_FACE,) * DICE_THROWN[throw]
        picked = picks[throw] if throw < len(picks) else ()
        for index, face in enumerate(hand):
            box = die_box(band, throw, index)
            side, ring = box.width(), box.width() * 0.1
            if index in picked:
                canvas.box(box.adjusted(-ring, -ring, ring, ring), side * 0.27, ring_colour)
            if face:
                draw_flat_die(canvas, box, face)
            else:
                canvas.box(box, side * 0.2, None, faded(colour, 0.6), 2, dashed=True)
