"""A die: a rounded cube, drawn as its outline and then one flat picture for each face in view."""

import math
from collections.abc import Iterator
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainterPath,
    QRadialGradient,
    QTransform,
)

from gui.kit.canvas import Canvas, Colour, square
from gui.kit.rotations import UNTURNED, Rotation, Vector, axes, product, rotation
from gui.kit.theme import faded, mixed

Point = tuple[float, float]

PIPS: dict[int, tuple[Point, ...]] = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}
PIP = "#1b1d22"
IVORY = "#fffdf4"
_AXIS_FACES = 3, 2, 1
"""On the cube's own x, y and z. Opposite faces sum to seven."""
_UP: dict[int, Rotation] = {
    1: UNTURNED,
    6: rotation((1, 0, 0), math.pi),
    2: rotation((1, 0, 0), math.pi / 2),
    5: rotation((1, 0, 0), -math.pi / 2),
    3: rotation((0, 1, 0), -math.pi / 2),
    4: rotation((0, 1, 0), math.pi / 2),
}
_ROUNDING = 0.27
_REACH = 0.94
"""A face is drawn out to the middle of its rounded edges, and that far from the centre."""
_FACE = square(0, 0, 2 * _REACH)
_LIGHT: Vector = (-0.2, -0.3, 0.93)
_SHADES = 14
_EDGE_ON = 0.05
_MOST_SMOOTHED_PIXELS = 110
"""A moving die with more pixels than this in half its side is drawn without smoothing."""
_PLAIN_BODY = QColor("#ddd3ba")
_EDGE = QColor(46, 36, 16, 110)
"""It parts a die from the one behind it, and from a white table."""
_SMOOTH, _ANTIALIASED = Canvas.RenderHint.SmoothPixmapTransform, Canvas.RenderHint.Antialiasing


def resting(face: int, twist: float = 0) -> Rotation:
    """The cube lying with `face` up, twisted round the upright axis."""
    return product(rotation((0, 0, 1), twist), _UP[face or 1])


def showing(turn: Rotation) -> dict[int, float]:
    """The faces that can be seen, and how much of each: 1 is face on."""
    return {face: normal[2] for face, normal, _, _ in _in_view(axes(turn))}


def _in_view(cube_axes: tuple[Vector, ...]) -> Iterator[tuple[int, Vector, Vector, Vector]]:
    """Each face with its normal and its two sides."""
    for axis, face in enumerate(_AXIS_FACES):
        x, y, z = cube_axes[axis]
        if z > _EDGE_ON:
            yield face, (x, y, z), cube_axes[axis - 2], cube_axes[axis - 1]
        elif z < -_EDGE_ON:
            yield 7 - face, (-x, -y, -z), cube_axes[axis - 2], cube_axes[axis - 1]


def draw_cube(
    canvas: Canvas,
    x: float,
    y: float,
    side: float,
    turn: Rotation,
    blank: bool = False,
    moving: bool = False,
) -> None:
    """Draw a die centred on (x, y). A `moving` one has less detail, and is twice as quick."""
    cube_axes = axes(turn)
    canvas.save()
    canvas.translate(x, y)
    canvas.scale(side / 2, side / 2)
    frame = canvas.transform()
    # In motion, pixels that are too small to be seen need no smoothing.
    smooth = not moving or canvas.deviceTransform().m11() < _MOST_SMOOTHED_PIXELS
    canvas.setRenderHints(_SMOOTH | _ANTIALIASED, smooth)
    if moving:
        canvas.fillPath(_outline(cube_axes), _PLAIN_BODY)
    else:
        canvas.fillPath(_outline(cube_axes, 0.025), _EDGE)
        canvas.fillPath(_outline(cube_axes), _body())
    canvas.setRenderHint(_ANTIALIASED, False)  # Pictures have soft edges.
    for face, (nx, ny, nz), across, down in sorted(
        _in_view(cube_axes), key=lambda each: each[1][2]
    ):
        shade = round(_SHADES * max(0.0, nx * _LIGHT[0] + ny * _LIGHT[1] + nz * _LIGHT[2]))
        if moving:
            shade += shade % 2  # Half as many pictures to make and keep.
        flat = QTransform(across[0], across[1], down[0], down[1], nx * _REACH, ny * _REACH)
        canvas.setTransform(flat * frame)
        crisp = not (moving or blank) and nz > 0.4
        canvas.drawImage(_FACE, _face_picture(0 if crisp or blank else face, shade))
        if crisp:
            # The light comes from the same side, whichever way the face is turned.
            light = (-0.5 * each[0] - 0.85 * each[1] for each in (across, down))
            canvas.setRenderHint(_ANTIALIASED)
            _draw_pips(canvas, face, shade, QPointF(*light))
            canvas.setRenderHint(_ANTIALIASED, False)
    canvas.restore()


def draw_halo(canvas: Canvas, x: float, y: float, side: float, turn: Rotation, ink: Colour) -> None:
    """Draw a rim round where a cube is about to be drawn."""
    canvas.save()
    canvas.translate(x, y)
    canvas.scale(side / 2, side / 2)
    canvas.fillPath(_outline(axes(turn), 0.13), QColor(ink))
    canvas.restore()


@cache
def _ivory(shade: int) -> QColor:
    return mixed("#b3a88f", "#fffef8", min(1, shade / (_SHADES - 1)) ** 0.8)


@cache
def _soft_square() -> QImage:
    """A blank face, painted layer on layer so that it fades into the rounded edge."""
    image = QImage(128, 128, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with Canvas(image, image.width() / _FACE.width()) as canvas:
        canvas.translate(_REACH, _REACH)
        for layer in range(10):
            inset, colour = 0.012 + layer * 0.02, faded(IVORY, 0.2 + 0.008 * layer**2)
            canvas.box(_FACE.adjusted(inset, inset, -inset, -inset), 0.4 - inset, colour)
    return image


@cache
def _face_picture(face: int, shade: int) -> QImage:
    image = _soft_square().copy()
    with Canvas(image, image.width() / _FACE.width()) as canvas:
        canvas.translate(_REACH, _REACH)
        canvas.setCompositionMode(Canvas.CompositionMode.CompositionMode_SourceAtop)
        canvas.fillRect(_FACE, _ivory(shade))
        if face:
            _draw_pips(canvas, face, shade, QPointF())
    return image


def _draw_pips(canvas: Canvas, face: int, shade: int, light: QPointF) -> None:
    """Draw the pips as hollows, which catch the light on their far side.

    In the shade they are faint, so that a die at rest has only one number to read.
    """
    strength = min(1, 0.42 + shade / _SHADES)
    hollow = QRadialGradient(QPointF(0.5, 0.5) - light * 0.24, 0.5)
    hollow.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    for at, colour in ((0, "#555a66"), (0.4, "#23262d"), (1, "#0b0c0f")):
        hollow.setColorAt(at, mixed(_ivory(shade), colour, strength))
    canvas.ink(QBrush(hollow))
    radius = 0.24 if face == 1 else 0.18
    for x, y in PIPS[face]:
        canvas.drawEllipse(QPointF(x * 0.47, y * 0.47), radius, radius)


def draw_flat_die(
    canvas: Canvas, rect: QRectF, face: int, fill: Colour = IVORY, border: Colour = "#6d6552"
) -> None:
    """One face, seen from straight above: for small sizes and for paper. Face 0 is blank."""
    side = rect.width()
    canvas.box(rect, side * 0.2, fill, border, side * 0.04)
    if face:
        canvas.save()
        canvas.translate(rect.center())
        canvas.scale(side * 0.54, side * 0.54)
        canvas.fillPath(_pips(face), QColor(PIP))
        canvas.restore()


@cache
def _pips(face: int) -> QPainterPath:
    path = QPainterPath()
    radius = 0.21 if face == 1 else 0.165
    for x, y in PIPS[face]:
        path.addEllipse(QPointF(x * 0.46, y * 0.46), radius, radius)
    return path


@cache
def _body() -> QBrush:
    shade = QLinearGradient(-0.6, -1.1, 0.6, 1.2)
    for at, colour in ((0, "#f6f0df"), (0.55, "#e2d9c1"), (0.85, "#c4b99d"), (1, "#9d9176")):
        shade.setColorAt(at, QColor(colour))
    return QBrush(shade)


def _outline(cube_axes: tuple[Vector, ...], beyond: float = 0) -> QPainterPath:
    """The cube's outline: a rounded hexagon, since it is a smaller cube swept by a ball."""
    edges = []
    for x, y, _ in cube_axes:
        if math.hypot(x, y) > 1e-4:
            reach = 2 * (1 - _ROUNDING)
            edges += [(x * reach, y * reach), (-x * reach, -y * reach)]
    edges.sort(key=lambda edge: math.atan2(edge[1], edge[0]))
    half = edges[: len(edges) // 2]
    x, y = -sum(dx for dx, _ in half) / 2, -sum(dy for _, dy in half) / 2
    headings = [math.degrees(math.atan2(dy, dx)) for dx, dy in edges]
    path = QPainterPath()
    for index, (dx, dy) in enumerate(edges):
        x, y = x + dx, y + dy
        ball = square(x, y, 2 * (_ROUNDING + beyond))
        start = 90 - headings[index]
        if index == 0:
            path.arcMoveTo(ball, start)
        path.arcTo(ball, start, -((headings[(index + 1) % len(edges)] - headings[index]) % 360))
    path.closeSubpath()
    return path
