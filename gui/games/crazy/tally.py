"""Draws Summa adding itself up, and its digits spinning round into Snurr."""

import math

from PySide6.QtCore import QRectF

from engine.crazy.rows import SNURR, SUMMA
from gui.games.crazy.layout import CrazyLayout
from gui.kit.canvas import LEFT, RIGHT, Canvas, square
from gui.kit.theme import Palette, faded
from gui.table.drawing.confetti import draw_confetti
from gui.table.flight import eased

SPIN_END = 0.5
"""The share of Snurr's clip after which the digits have stopped."""


def draw_tally(canvas: Canvas, layout: CrazyLayout, palette: Palette, t: float) -> None:
    """Draw a slip of paper on which the rows are added up one by one."""
    rows = [row for row in layout.view.tally.items() if row[0] not in (SUMMA, SNURR)]
    area = layout.stage.united(layout.arithmetic)
    sheet = QRectF(area.center().x() - 200, area.top() + 2, 400, area.height() - 4)
    canvas.box(sheet, 20, palette.paper, palette.line)
    height = (sheet.height() - 24) / (len(rows) + 1.7)
    counted = min(len(rows), 1 + int(t * len(layout.view.tally)))
    for index, (name, points) in enumerate(rows):
        line = QRectF(sheet.left() + 16, sheet.top() + 12 + index * height, 368, height)
        if index == counted - 1 and t < 0.85:
            canvas.box(line, 12, palette.active)
        ink = palette.ink if index < counted else faded(palette.ink, 0.3)
        line.adjust(18, 0, -18, 0)
        canvas.text(line, name, 30, ink, align=LEFT)
        canvas.text(line, f"+ {points}" if index else str(points), 32, ink, True, RIGHT)
    top = sheet.top() + 18 + len(rows) * height
    canvas.line(palette.ink, 3, (sheet.left() + 30, top), (sheet.right() - 30, top))
    so_far = sum(points for _, points in rows[:counted])
    total = QRectF(sheet.left() + 34, top, 332, sheet.bottom() - top)
    canvas.text(total, layout.view.title, 34, palette.ink, True, LEFT)
    canvas.text(total, str(so_far), 66, palette.ink, True, RIGHT)


def draw_snurr(canvas: Canvas, layout: CrazyLayout, palette: Palette, t: float) -> None:
    """Draw Summa's digits as tiles that spin round and change places."""
    summa, snurr = layout.view.tally[SUMMA], layout.view.tally[SNURR]
    digits, area = str(summa), layout.tray.felt
    x, y, side = area.center().x(), area.center().y(), min(170, area.height() * 0.52)
    spun = eased((t - 0.1) / (SPIN_END - 0.1))
    turn, swell = math.pi * 5 * spun, 1 + 0.2 * math.sin(math.pi * eased((t - SPIN_END) / 0.12))
    lucky = t > SPIN_END and snurr > summa
    for index, digit in enumerate(digits):
        reach = (index - (len(digits) - 1) / 2) * side * 1.12 * swell
        leading_zero = t > SPIN_END and index >= len(str(snurr))
        canvas.save()
        canvas.setOpacity(0.3 if leading_zero else 1)
        canvas.translate(x + reach * math.cos(turn), y + reach * math.sin(turn) * 0.4)
        canvas.rotate(720 * spun)
        canvas.scale(swell, swell)
        tile = square(0, 0, side)
        canvas.box(tile, side * 0.18, palette.accent if lucky else palette.paper, palette.line)
        canvas.text(tile, digit, side * 0.8, palette.on_accent if lucky else palette.ink, True)
        canvas.restore()
    if t > SPIN_END:
        result = f"{SUMMA} {summa} → {SNURR} {snurr}"
        canvas.text(layout.caption, result, 46, palette.highlight, bold=True)
    if lucky and t < 1:
        draw_confetti(canvas, layout.stage, (t - SPIN_END) / (1 - SPIN_END), 50)
