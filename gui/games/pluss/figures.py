"""Pluss og minus on paper: its five dice in a row, and the number line."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF

from engine.dice import Dice
from engine.pluss.turn import SIGNS
from engine.questions import Step
from gui.kit.canvas import Canvas, square
from gui.kit.cube import draw_flat_die
from gui.paper.number_line import draw_empty_line
from gui.paper.pages import INK


def draw_dice_sum(canvas: Canvas, left: float, y: float, side: float, dice: Dice) -> QRectF:
    """⚂ + ⚄ − ⚁ + ⚀ − ⚅ = and a line to write on. Returns the space over that line."""
    pitch = side * 1.75
    signs = ["+" if sign > 0 else "−" for sign in SIGNS[1:]] + ["="]
    for slot, (face, sign) in enumerate(zip(dice, signs, strict=True)):
        x = left + side / 2 + slot * pitch
        draw_flat_die(canvas, square(x, y, side), face, "#ffffff", INK.ink)
        canvas.text(square(x + pitch / 2, y, side * 0.7), sign, side * 0.6, INK.ink, bold=True)
    answer = QRectF(left + len(dice) * pitch, y - side / 2, side * 1.6, side)
    draw_blank(canvas, answer)
    return answer


def draw_blank(canvas: Canvas, rect: QRectF) -> None:
    canvas.line(INK.ink_soft, 0.9, (rect.left(), rect.bottom()), (rect.right(), rect.bottom()))


def draw_number_line(canvas: Canvas, rect: QRectF, steps: Iterable[Step] = ()) -> None:
    """Along the foot of `rect`, with room above for the hops, and to the left for `steps`."""
    draw_empty_line(canvas, rect, min((step.result for step in steps), default=0))
