"""Draws Crazy's board: the shelf, the floor, the gauge, and the effects that move."""

import math
from dataclasses import replace
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QLinearGradient

from engine.crazy.rows import BIDS
from engine.crazy.turn import CrazyTurn
from gui.games.crazy import pictures
from gui.games.crazy.acting import acting_area, cache_next_pictures, draw_actor
from gui.games.crazy.die_marks import draw_die_marks
from gui.games.crazy.layout import CoachedLayout, CrazyLayout
from gui.games.crazy.mountain import draw_echo, draw_mountain
from gui.games.crazy.tally import draw_snurr, draw_tally
from gui.games.crazy.text_drawing import draw_commentary, draw_heading
from gui.games.crazy.troll_reveal import draw_troll_reveal
from gui.games.crazy.view import CrazyEffect, Gauge
from gui.kit.badges import colour_of
from gui.kit.canvas import Canvas, square
from gui.kit.cast import ANIMALS
from gui.kit.i18n import number, tr
from gui.kit.sprites import stamp
from gui.kit.theme import PALETTES, Palette, faded
from gui.table.drawing import frame
from gui.table.drawing.layout import Drawing
from gui.table.drawing.tray import ON_WOOD, draw_hollow, draw_slots
from gui.table.flight import eased
from gui.table.motion import Clip

NIGHT = "#04060c"
_RING, _RING_MS = 70, 420
"""How far a drumbeat spreads, and for how long."""


def draw_still(canvas: Canvas, layout: CrazyLayout, palette: Palette) -> None:
    """Draw all that stands still for as long as the view is shown."""
    view = layout.view
    frame.draw_top(canvas, layout, palette, layout.beside_picture(layout.top))
    draw_heading(canvas, layout, palette)
    if view.floor:
        stamp(canvas, layout.floor, ("floor", tr("The floor")), _draw_floor)
    if view.sums is not None:
        _draw_sums(canvas, layout, palette, view.sums)
    elif view.shelf and not view.pad and view.applause is None:
        _draw_shelf(canvas, layout, palette)
    if view.applause is not None:
        draw_mountain(canvas, layout, view.applause)
    if view.dark:
        canvas.fillRect(layout.whole, faded(NIGHT, 0.93))
    draw_commentary(canvas, layout, PALETTES["dark"] if view.dark else palette)
    if view.gauge:
        _draw_gauge(canvas, layout, palette, view.gauge)
    if view.hint and isinstance(layout, CoachedLayout):
        frame.draw_hint(canvas, layout.hint.adjusted(0, 6, 0, -2), palette, view.hint)


def _draw_shelf(canvas: Canvas, layout: CrazyLayout, palette: Palette) -> None:
    """Draw the hollows for kept dice, and a sign that says what they are for."""
    tray, dice = layout.tray, layout.view.dice
    draw_slots(canvas, tray, palette)
    sign = tray.slot(0)
    sign.setRight(sign.left() - 16)
    sign.setLeft(tray.shelf.left() + 2)
    may_click = layout.interactive and any(die.press is not None for die in dice)
    if may_click and layout.view.told:
        words, size = tr("Click a die to fib"), 22
    elif any(die.picked for die in dice):
        words, size = tr("Kept"), 24
        sign.adjust(max(0, sign.width() - 150), 14, 0, -14)
    elif may_click:
        words, size = tr("Click to keep"), 22
    else:
        return
    draw_hollow(canvas, sign, palette)
    canvas.small_print(sign.adjusted(8, 3, -6, -1), words, size, ON_WOOD, bold=True)


def _draw_floor(canvas: Canvas, floor: QRectF) -> None:
    """Draw floorboards, far below the table's edge."""
    canvas.box(floor, 14, "#c79a62")
    for plank in range(3):
        left, width = floor.left() + floor.width() * plank / 3, floor.width() / 3
        for joint in (0.22 + 0.17 * (plank * 2 % 3), 0.62 + 0.13 * plank):
            y = floor.top() + floor.height() * joint
            canvas.line("#96693a", 1.5, (left + 1, y), (left + width - 1, y))
        if plank:
            canvas.line("#96693a", 1.5, (left, floor.top() + 1), (left, floor.bottom() - 1))
    shade = QLinearGradient(floor.topLeft(), floor.topRight())
    shade.setColorAt(0, faded("#000000", 0.65))
    shade.setColorAt(0.5, faded("#000000", 0.08))
    canvas.ink(QBrush(shade))
    canvas.drawRoundedRect(floor, 14, 14)
    sign = QRectF(floor.left() + 8, floor.top() + 12, floor.width() - 16, 30)
    canvas.box(sign, 10, faded("#000000", 0.7))
    canvas.small_print(sign, tr("The floor"), 17, "#ffffff", bold=True)


def _draw_sums(
    canvas: Canvas, layout: CrazyLayout, palette: Palette, sums: tuple[int, ...]
) -> None:
    """Draw each throw's sum on the shelf, with a ring round the best."""
    shelf, turn = layout.tray.shelf, layout.view.state.turn
    assert isinstance(turn, CrazyTurn)
    throws = turn.row.most_throws
    for index in range(throws):
        box = square(
            shelf.center().x() + (index - (throws - 1) / 2) * 130,
            shelf.center().y(),
            shelf.height() * 0.74,
        )
        if index >= len(sums):
            draw_hollow(canvas, box, palette)
            continue
        canvas.box(box, 16, palette.paper, palette.line)
        canvas.text(box, str(sums[index]), 42, palette.ink, bold=True)
        if index == sums.index(max(sums)):
            canvas.box(box.adjusted(-6, -6, 6, 6), 21, None, palette.accent, 5)


def _draw_gauge(canvas: Canvas, layout: CrazyLayout, palette: Palette, gauge: Gauge) -> None:
    """Draw a ruler of the sums into the near rim, with the good ones in green."""
    band = layout.tray.felt.adjusted(30, 0, -30, 0)
    y, step = band.bottom() + layout.tray.front / 2, band.width() / (len(BIDS) - 1)

    def x(value: float) -> float:
        return band.left() + (value - BIDS[0]) * step

    canvas.line("#3a2c20", 12, (band.left(), y), (band.right(), y))
    canvas.line("#6fe6a4", 8, (x(gauge.good[0]), y), (x(gauge.good[-1]) + 0.1, y))
    if gauge.value is not None and len(gauge.good) == 1:
        for between in range(min(gauge.value, gauge.target), max(gauge.value, gauge.target)):
            canvas.disc(x(between), y, 4, palette.accent)
    tag = 44 if layout.large else 32
    marks = [] if gauge.value == gauge.target else [(gauge.target, palette.paper, palette.ink)]
    if gauge.value is not None:
        marks.append((gauge.value, palette.accent, palette.on_accent))
    for value, fill, ink in marks:
        # Neighbours would cover each other, so the limit's tag steps aside.
        gap = (value - gauge.value) * step if gauge.value is not None else 0
        aside = math.copysign(max(0, tag * 1.3 - abs(gap)), gap) if gap else 0
        box = QRectF(x(value) + aside - tag * 0.62, y + 17 - tag, tag * 1.24, tag)
        canvas.box(box, tag / 2 if fill == palette.accent else 5, fill, palette.on_accent, 1.5)
        canvas.text(box, number(value), 20, ink, bold=True)


def moving_area(layout: CrazyLayout, clip: Clip, since: float, t: float) -> QRectF:
    """The area that changes between two frames, apart from the dice."""
    actor = acting_area(layout, clip, since, t)
    if clip.effect in (CrazyEffect.TALLY, CrazyEffect.SNURR):
        return layout.stage.united(layout.arithmetic).united(actor)
    if clip.effect is CrazyEffect.RATTLE:
        return layout.tray.felt
    if clip.effect is CrazyEffect.ECHO:
        return layout.whole.adjusted(0, 0, 0, layout.stage.bottom() - layout.height)
    if clip.effect is CrazyEffect.LIGHTS:
        return _curtain(layout, clip, since).intersected(layout.whole).united(actor)
    if clip.flight and clip.flight.pound_times:
        return layout.caption.united(layout.tray.felt if clip.taps else QRectF()).united(actor)
    return actor


def draw_under(
    canvas: Canvas, layout: CrazyLayout, palette: Palette, clip: Clip | None, t: float
) -> None:
    """Draw what may move and lies under the dice."""
    view, effect = layout.view, clip and clip.effect
    if view.dark:
        pictures.draw_shut_eyes(canvas, layout.title.united(layout.rule))
    else:
        draw_actor(canvas, layout, clip, t)
    if clip and clip.flight and clip.flight.pound_times:
        _draw_chant(canvas, layout, palette, clip.flight.pound_times, t * clip.milliseconds)
        _draw_drumming(canvas, layout, clip, t * clip.milliseconds)
    if effect is CrazyEffect.RATTLE:
        _draw_rattle(canvas, layout, t)
    elif effect is CrazyEffect.TALLY:
        draw_tally(canvas, layout, palette, t)
    elif effect is CrazyEffect.SNURR:
        draw_snurr(canvas, layout, palette, t)
    elif effect is CrazyEffect.SPUN:
        draw_snurr(canvas, layout, palette, 1)


def draw_over(canvas: Canvas, layout: CrazyLayout, palette: Palette, clip: Clip, t: float) -> None:
    """Draw what covers the dice while a blindfold comes off, or the mountain answers."""
    view = layout.view
    if view.revealed_claims:
        draw_troll_reveal(canvas, layout.stage, palette, view)
    if clip.effect is CrazyEffect.ECHO:
        draw_echo(canvas, layout, palette, view.applause or 0, t)
    if clip.effect is CrazyEffect.LIGHTS:
        canvas.fillRect(_curtain(layout, clip, t), QColor(NIGHT))


def _curtain(layout: CrazyLayout, clip: Clip, t: float) -> QRectF:
    """The part of the board that is still dark. It lifts as a blindfold does."""
    return layout.whole.translated(0, -layout.height * eased(t * clip.milliseconds / 550))


def _draw_chant(
    canvas: Canvas, layout: CrazyLayout, palette: Palette, beats: tuple[int, ...], now: float
) -> None:
    """Draw one “Whomp!” for each beat. Each swells at its time, in milliseconds."""
    band = layout.caption
    width = band.width() / len(beats)
    for index, beat in enumerate(beats):
        pulse = math.exp(-(((now - beat) / 170) ** 2))
        word = QRectF(band.left() + width * index, band.top(), width, band.height())
        colour = palette.highlight if now > beat - 110 else faded(palette.on_table, 0.45)
        # Few sizes: letters of a size that is new take long to draw.
        canvas.small_print(word, "Whomp!", 34 + 6 * round(2 * pulse), colour, True, wrap=False)


def _draw_drumming(canvas: Canvas, layout: CrazyLayout, clip: Clip, now: float) -> None:
    """Draw a ring that spreads over the cloth from each drumbeat, as on a drum's skin."""
    skin = layout.tray.felt.adjusted(_RING + 6, _RING + 6, -_RING - 6, -_RING - 6)
    for when, key in clip.taps:
        if (age := max(0, now - when) / _RING_MS) < 1:
            chance = Random(when + ord(key))
            x, y = (
                chance.uniform(skin.left(), skin.right()),
                chance.uniform(skin.top(), skin.bottom()),
            )
            colour, radius = (
                colour_of(chance.randrange(len(ANIMALS))),
                _RING * (0.3 + 0.7 * age**0.5),
            )
            canvas.disc(x, y, radius, faded(colour, 0.6 * (1 - age)), faded("#ffffff", 1 - age), 5)


def _draw_rattle(canvas: Canvas, layout: CrazyLayout, t: float) -> None:
    """Draw lines that shiver where the hands shake the dice, under the table."""
    centre = layout.tray.felt.center()
    for ring in range(3):
        reach = 50 + 34 * ring + 7 * math.sin(t * 55 + ring)
        for side in (-1, 1):
            x, y, tall = centre.x() + side * reach, centre.y(), 22 + 12 * ring
            bow = (x, y - tall), (x + side * 20, y), (x, y + tall)
            canvas.curve(faded("#ffffff", 0.7 - 0.2 * ring), 5, *bow)


DRAWING = Drawing(
    CrazyLayout, draw_still, draw_under, draw_over, moving_area, cache_next_pictures, draw_die_marks
)
COACHED_DRAWING = replace(DRAWING, layout=CoachedLayout)
