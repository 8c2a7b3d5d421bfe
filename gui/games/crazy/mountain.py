"""Draws the mountain that applause wakes in Uggle-Gluten, and its answer to the yodel."""

from random import Random

from PySide6.QtCore import QRectF

from gui.games.crazy.layout import CrazyLayout
from gui.games.crazy.pictures import draw_snow_heap
from gui.kit.art import Part, place
from gui.kit.canvas import Canvas
from gui.kit.i18n import tr
from gui.kit.theme import Palette
from gui.table.flight import eased

AWAKE, AVALANCHE = 10, 35
"""How many claps it takes."""
SNOW_FALLS = 0.5
"""The share of the echo's clip after which an avalanche begins."""
_FACES = {
    0: ("shut", "round"),
    3: ("winking", "wobbly"),
    AWAKE: ("open", "smile"),
    22: ("wide", "round"),
    AVALANCHE: ("happy", "laugh"),
}
"""Its eyes and mouth, from so many claps on."""
_WIDTH, _HEIGHT, _EYES = 640, 330, 120
"""The drawing's size, and how high above the ground it has its eyes."""


def echo_times(applause: int) -> tuple[float, ...]:
    """The shares of its clip after which the mountain calls."""
    if applause >= AVALANCHE:
        return 0.02, 0.2, 0.38
    return (0.03, 0.35) if applause >= AWAKE else (0.05,)


def draw_mountain(canvas: Canvas, layout: CrazyLayout, applause: int) -> None:
    """Draw the mountain on the cloth. It rises with every clap."""
    room = layout.mountain
    eyes, mouth = _FACES[max(claps for claps in _FACES if claps <= applause)]
    size = min(room.width() / _WIDTH, room.height() / _HEIGHT)
    size *= 0.62 + 0.38 * min(1, applause / AVALANCHE) ** 0.7
    canvas.save()
    canvas.translate(room.center().x(), room.bottom())
    canvas.scale(size, size)
    canvas.translate(0, -_EYES)
    canvas.shear(0.03 * (applause % 2), 0)
    place(canvas, Part("props", "big-mountain"))
    canvas.scale(1.3, 1.3)
    place(canvas, Part("faces", f"mouth-{mouth}"), Part("faces", f"eyes-{eyes}"))
    if not applause:
        canvas.small_print(QRectF(70, -150, 150, 70), "z Z z", 52, "#ffffff", bold=True)
    canvas.restore()


def draw_echo(
    canvas: Canvas, layout: CrazyLayout, palette: Palette, applause: int, t: float
) -> None:
    """Draw the mountain's calls, each fainter than the last, and the snow that they bring down."""
    room, calls = layout.mountain, (tr("Yodel-ay-hee-hoo!"), tr("… hee-hoo!"), tr("… hoo!"))
    spots = (0.02, 0.03, 0.5), (0.66, 0.2, 0.33), (0.04, 0.42, 0.2)
    for begins, call, (x, y, width) in zip(echo_times(applause), calls, spots, strict=False):
        if t >= begins:
            left, top = room.left() + room.width() * x, room.top() + room.height() * y
            bubble = QRectF(
                left, top + 30 * (1 - eased((t - begins) * 12)), room.width() * width, 52
            )
            canvas.box(bubble, 26, palette.paper, palette.line)
            canvas.small_print(
                bubble.adjusted(12, 0, -12, 0), call, 28, palette.ink, True, wrap=False
            )
    if applause >= AVALANCHE and t > SNOW_FALLS:
        _draw_avalanche(canvas, layout, (t - SNOW_FALLS) / 0.3)


def _draw_avalanche(canvas: Canvas, layout: CrazyLayout, t: float) -> None:
    """Draw snowballs that fly from the peak and bury the yodeller. They have all landed at 1."""
    peak, heap, chance = layout.mountain, layout.picture, Random(0)
    draw_snow_heap(canvas, heap, eased((t - 0.35) / 0.65))
    for ball in range(14):
        share, radius = (t - ball * 0.04) / 0.45, chance.uniform(9, 20)
        to_x, rise = heap.center().x() + chance.uniform(-70, 30), chance.uniform(40, 110)
        if 0 < share < 1:
            x = peak.center().x() + (to_x - peak.center().x()) * share
            y = peak.top() + (heap.center().y() - peak.top()) * share
            canvas.disc(x, y - 4 * rise * share * (1 - share), radius, "#ffffff", "#b9d3e6")
