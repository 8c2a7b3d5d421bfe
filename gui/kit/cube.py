"""A die: a rounded cube, turned by a matrix and drawn one flat face at a time.

The table is the xy plane with y toward the viewer; z points up. Opposite faces sum to seven.
"""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainterPath, QTransform

from gui.kit.canvas import Canvas, Colour

Vector = tuple[float, float, float]
Matrix = tuple[Vector, Vector, Vector]
Point = tuple[float, float]

NORMALS: dict[int, Vector] = {
    1: (0, 0, 1), 6: (0, 0, -1), 2: (0, 1, 0), 5: (0, -1, 0), 3: (1, 0, 0), 4: (-1, 0, 0),
}  # fmt: skip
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
_ROUNDING = 0.2
_LIGHT: Vector = (-0.28, -0.46, 0.84)
_FACE = QRectF(-0.84, -0.84, 1.68, 1.68)
_PICTURED = _FACE.adjusted(-0.04, -0.04, 0.04, 0.04)
_SHADES = 14
_PIPS_APPEAR = 0.32
"""A face that is turned further away than this shows no pips; at rest that is all but the top."""


def rotation(axis: Vector, angle: float) -> Matrix:
    length = math.hypot(*axis)
    x, y, z = (part / length for part in axis)
    cos, sin = math.cos(angle), math.sin(angle)
    rest = 1 - cos
    return (
        (cos + x * x * rest, x * y * rest - z * sin, x * z * rest + y * sin),
        (y * x * rest + z * sin, cos + y * y * rest, y * z * rest - x * sin),
        (z * x * rest - y * sin, z * y * rest + x * sin, cos + z * z * rest),
    )


def turned(matrix: Matrix, vector: Vector) -> Vector:
    (a, b, c), (d, e, f), (g, h, i) = matrix
    x, y, z = vector
    return a * x + b * y + c * z, d * x + e * y + f * z, g * x + h * y + i * z


def product(after: Matrix, first: Matrix) -> Matrix:
    (a, b, c), (d, e, f), (g, h, i) = first
    columns = (a, d, g), (b, e, h), (c, f, i)
    return turned(columns, after[0]), turned(columns, after[1]), turned(columns, after[2])


_CAMERA = rotation((1, 0, 0), math.radians(17))


@lru_cache
def _sides(normal: Vector) -> tuple[Vector, Vector]:
    """A face's own x and y directions."""
    x, y, z = normal
    across: Vector = (0, 1, 0) if x else (1, 0, 0)
    return across, (y * across[2] - z * across[1], z * across[0], x * across[1] - y * across[0])


def resting(face: int, twist: float = 0) -> Matrix:
    """The cube lying with `face` up, twisted round the upright axis."""
    normal = NORMALS[face or 1]
    return product(rotation((0, 0, 1), twist), (*_sides(normal), normal))


def showing(matrix: Matrix) -> list[int]:
    """The faces whose pips can be seen."""
    view = product(_CAMERA, matrix)
    return [face for face, normal in NORMALS.items() if turned(view, normal)[2] > _PIPS_APPEAR]


def draw_cube(
    canvas: Canvas,
    x: float,
    y: float,
    side: float,
    matrix: Matrix,
    blank: bool = False,
    moving: bool = False,
) -> None:
    """A moving die's faces are stretched from pictures: several times quicker, a little softer."""
    view = product(_CAMERA, matrix)
    canvas.save()
    canvas.translate(x, y)
    canvas.scale(side / 2, side / 2)
    canvas.fillPath(_outline(view), _body())
    canvas.setRenderHint(Canvas.RenderHint.SmoothPixmapTransform)
    canvas.setRenderHint(Canvas.RenderHint.Antialiasing, not moving)  # Pictures have soft edges.
    frame = canvas.transform()
    for face, normal in NORMALS.items():
        nx, ny, facing = turned(view, normal)
        if facing < 0.04:
            continue
        (ax, ay, _), (dx, dy, _) = (turned(view, each) for each in _sides(normal))
        canvas.setTransform(QTransform(ax, ay, dx, dy, nx * 0.985, ny * 0.985) * frame)
        lit = max(0.0, nx * _LIGHT[0] + ny * _LIGHT[1] + facing * _LIGHT[2])
        shade = round(lit * _SHADES)
        pips = face if facing > _PIPS_APPEAR and not blank else 0
        if moving:
            canvas.drawImage(_PICTURED, _picture(pips, shade))
        else:
            _draw_face(canvas, pips, shade)
    canvas.restore()


def _draw_face(canvas: Canvas, face: int, shade: int) -> None:
    lit = shade / _SHADES
    canvas.box(_FACE, 0.28, QColor.fromRgbF(0.74 + 0.26 * lit, 0.7 + 0.29 * lit, 0.61 + 0.36 * lit))
    if face:
        canvas.fillPath(_pips(face), QColor(PIP))


@lru_cache
def _picture(face: int, shade: int) -> QImage:
    image = QImage(128, 128, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with Canvas(image, image.width() / _PICTURED.width()) as canvas:
        canvas.translate(-_PICTURED.topLeft())
        _draw_face(canvas, face, shade)
    return image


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


@lru_cache
def _pips(face: int) -> QPainterPath:
    path = QPainterPath()
    radius = 0.21 if face == 1 else 0.165
    for x, y in PIPS[face]:
        path.addEllipse(QPointF(x * 0.46, y * 0.46), radius, radius)
    return path


@lru_cache
def _body() -> QBrush:
    shade = QLinearGradient(-0.5, -1.2, 0.4, 1.3)
    shade.setColorAt(0, QColor("#efe8d4"))
    shade.setColorAt(0.62, QColor("#ddd3b8"))
    shade.setColorAt(1, QColor("#a89c7e"))
    return QBrush(shade)


def _outline(view: Matrix) -> QPainterPath:
    """A rounded cube is a smaller cube swept by a ball, so its outline is a rounded hexagon."""
    edges = []
    for x, y in zip(view[0], view[1], strict=True):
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
        ball = QRectF(x - _ROUNDING, y - _ROUNDING, 2 * _ROUNDING, 2 * _ROUNDING)
        start = 90 - headings[index]
        if index == 0:
            path.arcMoveTo(ball, start)
        path.arcTo(ball, start, -((headings[(index + 1) % len(edges)] - headings[index]) % 360))
    path.closeSubpath()
    return path
