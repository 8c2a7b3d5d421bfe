"""Troll Mountain: the trail with its stops, the trolls, and the class's animal on its way up."""

import math
from collections.abc import Collection
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QImage, QPainterPath, QTransform

from engine.players import Skill, troll_look
from gui.kit.art import Part, draw_icon, render
from gui.kit.canvas import Canvas, pen, square
from gui.kit.cast import Mood, Pose, draw_figure
from gui.kit.theme import PALETTES, Palette, faded, theme

_STAGE = QRectF(-385, 0, 770, 670)
"""The part of the picture that is always in view, in the units of mountain.svg."""
_START = -330, 584
_BENDS = (
    ((-330, 650), (40, 622), (160, 596)),
    ((256, 574), (246, 474), (140, 468)),
    ((70, 462), (-40, 476), (-140, 448)),
    ((-250, 416), (-220, 352), (-110, 346)),
    ((-20, 342), (50, 340), (110, 316)),
    ((200, 280), (170, 236), (80, 232)),
    ((-10, 228), (-90, 226), (-84, 184)),
    ((-80, 156), (-30, 146), (-10, 124)),
)
"""The trail as Bézier curves: two control points and an end for each."""
_SAND, _EARTH = "#f8e7bc", "#c39b5c"
_KING = QRectF(22, 0, 112, 118)
_STOP_RADIUS = 29
_HOPS = 4


def sky_palette() -> Palette:
    """The colours for what stands on the picture, which is light in all themes but one."""
    return theme.palette if theme.palette is PALETTES["contrast"] else PALETTES["light"]


def draw_mountain(
    canvas: Canvas,
    rect: QRectF,
    stops: int,
    done: Collection[int],
    at: float,
    look: int,
    chosen: int | None = None,
    ticked: Collection[int] | None = None,
) -> None:
    """Draw the trail in `rect`, and scenery over the whole canvas.

    The animal waits beside stop `at`. It hops at a fraction, and `stops + 1` is the summit.
    The stops that are `done` are green, and have a tick unless `ticked` names fewer.
    """
    canvas.save()
    canvas.setTransform(_onto(rect), combine=True)
    size = QSize(canvas.device().width(), canvas.device().height())
    backdrop = _backdrop(
        size, canvas.device().devicePixelRatioF(), canvas.transform(), sky_palette()
    )
    canvas.save()
    canvas.resetTransform()
    canvas.drawImage(0, 0, backdrop)
    canvas.restore()
    at_the_top = at >= stops + 1
    troll, king = (Mood.AMAZED, Mood.CHEERS) if at_the_top else (Mood.SLY, Mood.WAVES)
    draw_figure(canvas, QRectF(-350, 366, 88, 92), troll_look(Skill.NORMAL), troll)
    draw_figure(canvas, QRectF(312, 572, 72, 76), troll_look(Skill.EASY), Mood.GLAD)
    draw_figure(canvas, _KING, troll_look(Skill.PERFECT), king)
    for number in range(1, stops + 1):
        _draw_stop(canvas, _point(number, stops), number, number in done, number == chosen)
    for number in set(done if ticked is None else ticked).intersection(range(1, stops + 1)):
        _draw_tick(canvas, _point(number, stops), number == chosen)
    feet = _feet(at, stops)
    canvas.ink(faded("#000000", 0.18))
    canvas.drawEllipse(feet + QPointF(0, 6), 30, 7)
    draw_figure(canvas, _figure(feet), look, _pose(at, at_the_top))
    canvas.restore()


def stop_rect(rect: QRectF, stops: int, number: int) -> QRectF:
    """Where `draw_mountain` puts a stop, with a margin for a finger."""
    centre = _point(number, stops)
    return _onto(rect).mapRect(square(centre.x(), centre.y(), _STOP_RADIUS * 2.7))


def animal_rect(rect: QRectF, stops: int, at: float) -> QRectF:
    """Where the animal is, less the edges that reach over a stop."""
    return _onto(rect).mapRect(_figure(_feet(at, stops)).adjusted(17, 30, -17, 0))


def king_rect(rect: QRectF) -> QRectF:
    """Where the troll king stands, on the summit."""
    return _onto(rect).mapRect(_KING)


def _onto(rect: QRectF) -> QTransform:
    """What puts the stage on the middle of the bottom of `rect`."""
    scale = min(rect.width() / _STAGE.width(), rect.height() / _STAGE.height())
    return QTransform(
        scale, 0, 0, scale, rect.center().x(), rect.bottom() - _STAGE.bottom() * scale
    )


@cache
def _trail() -> QPainterPath:
    path = QPainterPath(QPointF(*_START))
    path.setCachingEnabled(True)  # Or its length is measured anew for every point.
    for bend in _BENDS:
        path.cubicTo(*(QPointF(*point) for point in bend))
    return path


@lru_cache(maxsize=32)
def _point(place: float, stops: int) -> QPointF:
    """A point on the trail. The stops are at the whole numbers, evenly spaced."""
    share = min(1, max(0, (place - 0.4) / (stops + 0.3)))
    return _trail().pointAtPercent(_trail().percentAtLength(share * _trail().length()))


def _feet(at: float, stops: int) -> QPointF:
    """Where the animal stands: on the outer side of a stop, so that it hides no number."""

    def aside(number: int) -> QPointF:
        outwards = math.copysign(76, _point(number, stops).x())
        return QPointF(outwards, 22) if number <= stops else QPointF(-8, -10)

    last, share = int(at), at % 1
    return _point(at, stops) + aside(last) * (1 - share) + aside(last + 1) * share


def _figure(feet: QPointF) -> QRectF:
    return QRectF(feet.x() - 52, feet.y() - 104, 104, 112)


def _pose(at: float, at_the_top: bool) -> Pose | Mood:
    if at % 1:
        swing = math.sin(at * _HOPS * math.pi)
        return Pose("happy", "laugh", 80, 80, lift=70 * abs(swing), lean=7 * swing)
    return Mood.CHEERS if at_the_top else Mood.WAVES


@lru_cache(maxsize=2)
def _backdrop(size: QSize, ratio: float, transform: QTransform, palette: Palette) -> QImage:
    """All that stands still. One is kept for the laptop, and one for the projector."""
    image = QImage(size * ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(palette.table)
    with Canvas(image) as canvas:
        canvas.setTransform(transform)
        if palette is not PALETTES["contrast"]:
            render(canvas, Part("mountain", "scenery"))
        canvas.strokePath(_trail(), pen(_EARTH, 29))
        canvas.strokePath(_trail(), pen(_SAND, 22))
        footprints = pen(faded(_EARTH, 0.7), 4)
        footprints.setDashPattern([0.6, 4])
        canvas.strokePath(_trail(), footprints)
    return image


def _draw_stop(canvas: Canvas, centre: QPointF, number: int, done: bool, chosen: bool) -> None:
    palette, x, y = PALETTES["felt"], centre.x(), centre.y()
    radius = _radius(chosen)
    fill, ink = (palette.cloth, "#ffffff") if done else (palette.paper, palette.ink)
    if chosen:
        fill, ink = palette.accent, palette.on_accent
        canvas.disc(x, y, radius + 9, faded("#ffffff", 0.6))
    canvas.disc(x, y + 5, radius + 1, faded("#000000", 0.25))
    canvas.disc(x, y, radius, fill, "#ffffff" if done and not chosen else palette.wood, 3.5)
    canvas.text(square(x, y, radius * 2), str(number), radius * 1.15, ink, bold=True)


def _draw_tick(canvas: Canvas, centre: QPointF, chosen: bool) -> None:
    palette, radius = PALETTES["felt"], _radius(chosen)
    x, y = centre.x() + radius * 0.8, centre.y() - radius * 0.75
    canvas.disc(x, y, 12, "#ffffff", palette.cloth, 2)
    draw_icon(canvas, square(x, y, 17), "tick", palette.positive)


def _radius(chosen: bool) -> float:
    return _STOP_RADIUS * (1.25 if chosen else 1)
