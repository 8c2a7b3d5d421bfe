"""The board of Crazy."""

import math
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient

from engine.crazy.rows import BIDS, Stunt
from engine.crazy.turn import CrazyTurn
from gui.games.crazy import pictures
from gui.games.crazy.layout import CrazyLayout
from gui.games.crazy.tally import draw_snurr, draw_tally, tally_area
from gui.games.crazy.view import CrazyEffect, Gauge
from gui.kit.canvas import LEFT, Canvas, square
from gui.kit.cube import draw_flat_die
from gui.kit.i18n import number, tr
from gui.kit.sprites import stamp
from gui.kit.theme import PALETTES, Palette, faded
from gui.table.drawing import frame
from gui.table.drawing.layout import Drawing
from gui.table.flight import eased
from gui.table.motion import Clip

NIGHT = "#04060c"
_CORNER_BY = 0.3
"""The share of a first throw in which the picture makes way for the dice."""


def draw_still(canvas: Canvas, layout: CrazyLayout, palette: Palette) -> None:
    view = layout.view
    frame.draw_top(canvas, layout, palette)
    _draw_heading(canvas, layout, palette)
    if view.floor:
        _draw_floor(canvas, layout.floor)
    if view.tray:
        _draw_tray(canvas, layout, palette)
    if view.sums is not None:
        _draw_sums(canvas, layout, palette, view.sums)
    if view.gauge:
        _draw_gauge(canvas, layout["gauge"], palette, view.gauge)
    if view.dark:
        canvas.fillRect(layout.whole, faded(NIGHT, 0.93))
        palette = PALETTES["dark"]
    sum_line = layout["equation"]
    if not view.gauge:
        sum_line.setTop(layout["gauge"].center().y())
    for place, face in enumerate(view.claims):
        draw_flat_die(canvas, square(layout.column(place), sum_line.center().y(), 62), face)
    wordy = any(letter.isalpha() for letter in view.equation)
    canvas.sentence(sum_line, view.equation, 32 if wordy else 54, palette.on_table, bold=True)
    canvas.sentence(layout["verdict"], view.verdict, 28, palette.highlight, bold=True)


def _draw_heading(canvas: Canvas, layout: CrazyLayout, palette: Palette) -> None:
    view = layout.view
    cornered = view.stunt and not layout.scene_fills_stage
    title, prompt, rule = layout["title"], layout["prompt"], layout["rule"]
    for band in (title, prompt, rule) if cornered else ():
        if band.top() < layout.corner.bottom():
            band.setRight(layout.corner.left() - 14)
    canvas.text(title, view.title, 62, palette.on_table, bold=True, align=LEFT)
    if view.hint:
        frame.draw_hint(canvas, prompt.united(rule).adjusted(0, 10, 0, -6), palette, view.hint)
    elif layout.large:
        # There is room for one of the two: the stunt until the dice are out, then the rule.
        stunt_next = layout.scene_fills_stage or view.sums is not None or view.preview is None
        words, colour = (
            (view.prompt, palette.highlight) if stunt_next else (view.rule, palette.on_table)
        )
        canvas.text(prompt, words, 37, colour, align=LEFT, wrap=True)
    else:
        canvas.text(prompt, view.prompt, 30, palette.highlight, bold=True, align=LEFT)
        canvas.text(rule.adjusted(0, 0, 0, -8), view.rule, 22, palette.on_table_soft, align=LEFT)


def _draw_tray(canvas: Canvas, layout: CrazyLayout, palette: Palette) -> None:
    tray = layout["tray"].adjusted(0, 2, 0, -2)
    if layout.view.floor:
        tray.setRight(layout.floor.left() - 14)
    canvas.box(tray, 22, faded("#000000", 0.16), faded(palette.accent, 0.75), 2)
    dice = layout.view.dice
    if any(die.picked for die in dice):
        label = QRectF(layout.column(0) + layout.pitch / 2 - 42, tray.top() - 11, 84, 22)
        canvas.box(label, 11, palette.accent)
        canvas.small_print(label, tr("Kept"), 15, palette.on_accent, bold=True)
    elif any(die.press is not None for die in dice):
        words = tr("Click the dice that you want to keep")
        canvas.small_print(tray.adjusted(16, 0, -16, 0), words, 21, palette.on_table_soft)


def _draw_floor(canvas: Canvas, floor: QRectF) -> None:
    """Floorboards, far below the table's edge."""
    canvas.box(floor, 14, "#a9743f")
    for plank in range(1, 4):
        x = floor.left() + floor.width() * plank / 4
        joint = floor.top() + floor.height() * (0.2 + 0.27 * (plank * 2 % 3))
        canvas.line("#7d5229", 2, (x, floor.top() + 1), (x, floor.bottom() - 1))
        canvas.line("#7d5229", 2, (x, joint), (x + floor.width() / 4 - 1, joint))
    shade = QLinearGradient(floor.left(), 0, floor.left() + 52, 0)
    shade.setColorAt(0, faded("#000000", 0.6))
    shade.setColorAt(1, faded("#000000", 0))
    canvas.fillRect(QRectF(floor.left() + 4, floor.top(), 52, floor.height()), shade)
    canvas.box(QRectF(floor.left() - 4, floor.top() - 4, 15, floor.height() + 8), 6, "#5c3a1b")
    sign = QRectF(floor.left() + 22, floor.top() + 12, floor.width() - 32, 30)
    canvas.box(sign, 10, faded("#000000", 0.62))
    canvas.small_print(sign, tr("The floor"), 17, "#ffffff", bold=True)


def _draw_sums(
    canvas: Canvas, layout: CrazyLayout, palette: Palette, sums: tuple[int, ...]
) -> None:
    tray, turn = layout["tray"], layout.view.state.turn
    assert isinstance(turn, CrazyTurn)
    throws = turn.row.most_throws
    for index in range(throws):
        box = square(
            tray.center().x() + (index - (throws - 1) / 2) * 130,
            tray.center().y(),
            tray.height() * 0.76,
        )
        if index >= len(sums):
            canvas.box(box, 16, None, faded(palette.on_table, 0.5), 2, dashed=True)
            continue
        canvas.box(box, 16, palette.paper, palette.line)
        canvas.text(box, str(sums[index]), 42, palette.ink, bold=True)
        if index == sums.index(max(sums)):
            canvas.disc(
                box.center().x(), box.center().y(), box.width() * 0.7, None, palette.accent, 5
            )


def _draw_gauge(canvas: Canvas, band: QRectF, palette: Palette, gauge: Gauge) -> None:
    band = band.adjusted(30, 0, -30, 0)
    y, step = band.center().y(), band.width() / (len(BIDS) - 1)

    def x(value: float) -> float:
        return band.left() + (value - BIDS[0]) * step

    canvas.line(faded(palette.on_table, 0.25), 10, (band.left(), y), (band.right(), y))
    canvas.line("#4fd08a", 10, (x(gauge.good[0]), y), (x(gauge.good[-1]) + 0.1, y))
    if gauge.value is not None and len(gauge.good) == 1:
        for between in range(min(gauge.value, gauge.target), max(gauge.value, gauge.target)):
            canvas.disc(x(between), y, 4, palette.accent)
    tag = band.height() * 0.94
    marks = [(gauge.target, palette.paper, palette.ink)]
    if gauge.value is not None:
        marks.append((gauge.value, palette.accent, palette.on_accent))
    for value, fill, ink in marks:
        # Neighbours would cover each other, so the limit's tag steps aside.
        gap = (value - gauge.value) * step if gauge.value is not None else 0
        aside = math.copysign(max(0, tag * 1.3 - abs(gap)), gap) if gap else 0
        box = QRectF(x(value) + aside - tag * 0.62, y - tag / 2, tag * 1.24, tag)
        canvas.box(box, tag / 2 if fill == palette.accent else 5, fill, palette.on_accent, 1.5)
        canvas.text(box, number(value), 20, ink, bold=True)


def _draw_countdown(canvas: Canvas, layout: CrazyLayout, palette: Palette) -> None:
    centre, radius = layout["gauge"].united(layout["equation"]).center(), 44
    if layout.scene_fills_stage:
        centre, radius = layout.picture.topRight() + QPointF(-20, 70), 72
    canvas.disc(centre.x(), centre.y(), radius, palette.accent, palette.on_accent, 3)
    box, count = square(centre.x(), centre.y(), 2 * radius), str(layout.view.countdown)
    canvas.text(box, count, radius * 1.45, palette.on_accent, bold=True)


def moving_area(layout: CrazyLayout, clip: Clip, since: float, t: float) -> QRectF:
    """What changes between two frames, apart from the dice."""
    if clip.effect in (CrazyEffect.TALLY, CrazyEffect.SNURR):
        return tally_area(layout)
    if clip.effect is CrazyEffect.RATTLE:
        return layout["dice"]
    if clip.effect is CrazyEffect.LIGHTS:
        return _curtain(layout, clip, since).intersected(layout.whole)
    if not clip.flight:
        return QRectF()
    area = layout["equation"].united(layout["gauge"]) if clip.flight.chant else QRectF()
    was, now = ((_picture_box(layout, clip, at), _sway(clip, at)) for at in (since, t))
    return area.united(was[0]).united(now[0]) if layout.view.stunt and was != now else area


def _sway(clip: Clip | None, t: float) -> int:
    """While the dice fly, the picture is a flip book of three pages."""
    return round(math.sin(t * math.tau * 3)) if clip and clip.flight and t > _CORNER_BY else 0


def _picture_box(layout: CrazyLayout, clip: Clip | None, t: float) -> QRectF:
    end = layout.picture
    if not (clip and clip.flight and clip.start):
        return end
    start = layout.of(clip.start).picture
    share = eased(t / _CORNER_BY)
    if share == 1 or start == end:
        return end
    return QRectF(
        start.topLeft() + (end.topLeft() - start.topLeft()) * share,
        start.bottomRight() + (end.bottomRight() - start.bottomRight()) * share,
    )


def draw_under(
    canvas: Canvas, layout: CrazyLayout, palette: Palette, clip: Clip | None, t: float
) -> None:
    """What may move, and lies under the dice."""
    view, effect = layout.view, clip and clip.effect
    if view.dark:
        pictures.draw_shut_eyes(canvas, layout["title"].united(layout["tray"]))
    elif view.stunt:
        _draw_picture(canvas, layout, view.stunt, clip, t)
    if view.countdown:
        _draw_countdown(canvas, layout, palette)
    if clip and clip.flight and clip.flight.chant:
        _draw_chant(canvas, layout, palette, clip.flight.bounces[:3], t)
    if effect is CrazyEffect.RATTLE:
        _draw_rattle(canvas, layout, t)
    elif effect is CrazyEffect.TALLY:
        draw_tally(canvas, layout, palette, t)
    elif effect is CrazyEffect.SNURR:
        draw_snurr(canvas, layout, palette, t)


def _draw_picture(
    canvas: Canvas, layout: CrazyLayout, stunt: Stunt, clip: Clip | None, t: float
) -> None:
    view, box, sway = layout.view, _picture_box(layout, clip, t), _sway(clip, t)
    gliding = clip and clip.start and box != layout.picture
    size = layout.of(clip.start).picture.size() if clip and clip.start and gliding else None
    draw = partial(pictures.draw_picture, stunt=stunt, look=view.look, sway=sway, troll=view.troll)
    stamp(canvas, box, (stunt, view.look, sway, view.troll), draw, size)


def draw_over(canvas: Canvas, layout: CrazyLayout, palette: Palette, clip: Clip, t: float) -> None:
    if clip.effect is CrazyEffect.LIGHTS:
        canvas.fillRect(_curtain(layout, clip, t), QColor(NIGHT))


def _curtain(layout: CrazyLayout, clip: Clip, t: float) -> QRectF:
    """It lifts as a blindfold does."""
    return layout.whole.translated(0, -layout.height * eased(t * clip.milliseconds / 550))


def _draw_chant(
    canvas: Canvas, layout: CrazyLayout, palette: Palette, beats: tuple[float, ...], t: float
) -> None:
    band = layout["equation"].united(layout["gauge"])
    width = band.width() / len(beats)
    for index, beat in enumerate(beats):
        pulse = math.exp(-(((t - beat) / 0.09) ** 2))
        canvas.save()
        canvas.translate(band.left() + width * (index + 0.5), band.center().y())
        canvas.scale(0.72 + 0.36 * pulse, 0.72 + 0.36 * pulse)
        colour = palette.highlight if t > beat - 0.06 else faded(palette.on_table, 0.45)
        canvas.small_print(QRectF(-width / 2, -40, width, 80), "Whomp!", 54, colour, bold=True)
        canvas.restore()


def _draw_rattle(canvas: Canvas, layout: CrazyLayout, t: float) -> None:
    """Lines that shiver where the hands shake the dice, under the table."""
    centre = layout["dice"].center()
    for ring in range(3):
        reach = 50 + 34 * ring + 7 * math.sin(t * 55 + ring)
        for side in (-1, 1):
            x, y, tall = centre.x() + side * reach, centre.y(), 22 + 12 * ring
            bow = (x, y - tall), (x + side * 20, y), (x, y + tall)
            canvas.curve(faded("#ffffff", 0.7 - 0.2 * ring), 5, *bow)


DRAWING = Drawing(CrazyLayout, draw_still, draw_under, draw_over, moving_area)
