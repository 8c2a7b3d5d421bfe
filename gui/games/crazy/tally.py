"""Summa adds itself up, and its digits spin round into Snurr."""

import math

from PySide6.QtCore import QRectF

from gui.games.crazy.layout import CrazyLayout
from gui.kit.canvas import LEFT, RIGHT, Canvas, square
from gui.kit.theme import Palette, faded
from gui.table.flight import eased


def tally_area(layout: CrazyLayout) -> QRectF:
    band = layout.stage.united(layout["buttons"])
    return QRectF(band.center().x() - 240, band.top(), 480, band.height())


def draw_tally(canvas: Canvas, layout: CrazyLayout, palette: Palette, t: float) -> None:
    rows, area = layout.view.tally[:-2], tally_area(layout)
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
    (_, summa), (_, snurr) = layout.view.tally[-2:]
    digits, area = str(summa), tally_area(layout)
    x, y = area.center().x(), area.top() + area.height() * 0.38
    turn = math.pi * 3 * eased((t - 0.12) / 0.5)
    for index, digit in enumerate(digits):
        reach = (index - (len(digits) - 1) / 2) * 150
        tile = square(x + reach * math.cos(turn), y + reach * math.sin(turn) * 0.7, 132)
        leading_zero = t > 0.66 and len(digits) - index <= len(digits) - len(str(snurr))
        canvas.setOpacity(0.3 if leading_zero else 1)
        canvas.box(tile, 24, palette.paper, palette.line)
        canvas.text(tile, digit, 104, palette.ink, bold=True)
    canvas.setOpacity(eased((t - 0.6) / 0.1))
    result = QRectF(area.left(), y + 120, area.width(), 90)
    canvas.text(result, f"{summa} → {snurr}", 70, palette.highlight, bold=True)
    canvas.setOpacity(1)
