"""The five dice on a board, with their shadows and marks."""

import math
from collections.abc import Iterator
from functools import cache, partial
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage

from gui.kit import cube
from gui.kit.art import draw_icon
from gui.kit.canvas import Canvas, square
from gui.kit.rotations import axes
from gui.kit.sprites import Sprites
from gui.kit.theme import Palette, faded
from gui.table.drawing.layout import DieMarks, Layout
from gui.table.flight import Pose
from gui.table.view import Die, Spot, View

_SPRITE = 1.56
"""A die fits in a square this many times its side, however it is turned."""
_TWIST_STEP = 5
_HEIGHTS = 8
"""How many shadows there are, from that of a die that lies flat."""
_resting = Sprites(20)
"""Each of five dice in two places, on two screens."""


def _body(pose: Pose) -> tuple[float, float, float]:
    """What is higher is nearer, and so larger."""
    return pose.x, pose.y - pose.lift * pose.side * 0.09, pose.side * (1 + 0.085 * pose.lift)


def _shade(pose: Pose) -> tuple[float, float, float]:
    away = pose.side * (0.08 + 0.24 * pose.lift)
    return pose.x + away * 0.7, pose.y + away + pose.slant[0] * pose.side * 0.4, pose.side * 1.52


def reach(pose: Pose) -> QRectF:
    """All that a die in this pose can paint on, shadow and marks included."""
    if not pose.opacity:
        return QRectF()
    x, y, side = _body(pose)
    return square(x, y, side * (_SPRITE if pose.moving else 1.76)).united(square(*_shade(pose)))


def draw_dice(
    canvas: Canvas,
    layout: Layout[Any],
    palette: Palette,
    at: list[Pose],
    within: QRectF,
    own_marks: DieMarks[Any] | None,
) -> None:
    shown = [
        (pose, die, place)
        for place, (pose, die) in enumerate(zip(at, layout.view.dice, strict=True))
        if reach(pose).intersects(within)
    ]
    shown.sort(key=lambda each: (each[0].lift, each[0].y))
    for pose, die, _ in shown:
        if pose.opacity > 0.5 and not _is_missing(die):
            _draw_shadow(canvas, pose)
    for pose, die, _ in shown:
        x, y, side = _body(pose)
        canvas.setOpacity(pose.opacity * (0.22 if layout.dimmed and pose.blank else 1))
        if _is_missing(die):
            canvas.box(square(x, y, side), side * 0.2, None, "#d9f0e5", 2.5, dashed=True)
        elif pose.moving:
            cube.draw_cube(canvas, x, y, side, pose.seen, pose.blank, moving=True)
        else:
            if die.picked and die.spot is Spot.TABLE and not pose.blank:
                cube.draw_halo(canvas, x, y, side, pose.seen, palette.accent)
            key = pose.seen, pose.blank
            _resting.stamp(canvas, square(x, y, side * _SPRITE), key, partial(_draw_resting, pose))
    canvas.setOpacity(1)
    for pose, die, place in shown:
        if not (pose.moving or layout.dimmed or die.spot is Spot.HAND):
            if own_marks:
                own_marks(canvas, layout, place, pose)
            _draw_marks(canvas, pose, palette, die)
            if layout.shows_keys and _has_key(layout.view, place):
                _draw_key(canvas, pose, place)


def _has_key(view: View, place: int) -> bool:
    """Whether a digit picks this die. While there is a pad, the digits are the pad's."""
    return view.dice[place].press is not None and not view.pad and str(place + 1) in view.keys


def _is_missing(die: Die) -> bool:
    """A real die that has not been typed in yet."""
    return die.spot is not Spot.HAND and not (die.face or die.throws)


def _draw_resting(pose: Pose, canvas: Canvas, rect: QRectF) -> None:
    middle = rect.width() / 2
    cube.draw_cube(canvas, middle, middle, rect.width() / _SPRITE, pose.seen, pose.blank)


def twist_of(pose: Pose) -> float:
    """How far the die lies askew, in degrees."""
    x, y, _ = min(axes(pose.turn), key=lambda axis: abs(axis[2]))
    return math.degrees(math.atan2(y, x))


def _draw_shadow(canvas: Canvas, pose: Pose) -> None:
    height = min(_HEIGHTS - 1, math.ceil(pose.lift * 2.5 - 0.1))
    twist = 0 if height else round(twist_of(pose) / _TWIST_STEP) * _TWIST_STEP % 90
    canvas.drawImage(square(*_shade(pose)), _shadow(height, twist))


def preload() -> Iterator[QImage]:
    """Make the shadows, one at a step."""
    yield from (_shadow(height, 0) for height in range(_HEIGHTS))
    yield from (_shadow(0, twist) for twist in range(0, 90, _TWIST_STEP))


@cache
def _shadow(height: int, twist: int) -> QImage:
    """Square and sharp on the table; round and faint in the air."""
    image = QImage(160, 160, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with Canvas(image, 1.25) as canvas:
        canvas.translate(64, 64)
        canvas.rotate(twist)
        for layer in range(16):
            side = 126 - 4 * layer if height else 114 - 2.5 * layer
            darkness = (0.01 + 0.005 * layer) / (1 + 0.14 * height)
            rounding = side / 2 if height else 46 - 2 * layer
            canvas.box(square(0, 0, side), rounding, faded("#000000", darkness))
    return image


def _draw_marks(canvas: Canvas, pose: Pose, palette: Palette, die: Die) -> None:
    side, radius = pose.side, pose.side * 0.18
    if die.hinted:
        x, y = pose.x - side * 0.54, pose.y - side * 0.54
        canvas.disc(x, y, radius * 1.15, palette.paper, palette.accent, 3)
        draw_icon(canvas, square(x, y, radius * 1.5), "hint", palette.ink)


def _draw_key(canvas: Canvas, pose: Pose, place: int) -> None:
    """It looks like a key and nothing like a die, so that its digit is not read as a value."""
    key = square(pose.x - pose.side * 0.52, pose.y + pose.side * 0.56, 21)
    canvas.box(key.adjusted(-1, -1, 1, 3), 6, "#101215", "#8b919b", 1)
    canvas.box(key, 5, "#3a3f47")
    canvas.small_print(key, str(place + 1), 14, "#ffffff", wrap=False)
