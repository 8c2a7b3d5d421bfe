"""How a cube is turned, as a quaternion. The table is the xy plane, y toward the viewer, z up."""

import math

Vector = tuple[float, float, float]
Rotation = tuple[float, float, float, float]

UNTURNED: Rotation = (1, 0, 0, 0)


def rotation(axis: Vector, angle: float) -> Rotation:
    """The rotation by `angle`, in radians, round `axis`."""
    x, y, z = axis
    sin = math.sin(angle / 2) / math.hypot(x, y, z)
    return math.cos(angle / 2), x * sin, y * sin, z * sin


def product(after: Rotation, first: Rotation) -> Rotation:
    """The rotation that does `first`, and then `after`."""
    (a, b, c, d), (w, x, y, z) = after, first
    return (
        a * w - b * x - c * y - d * z,
        a * x + b * w + c * z - d * y,
        a * y - b * z + c * w + d * x,
        a * z + b * y - c * x + d * w,
    )


def axes(turn: Rotation) -> tuple[Vector, Vector, Vector]:
    """Where the cube's own x, y and z point."""
    w, x, y, z = turn
    return (
        (1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)),
        (2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)),
        (2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)),
    )


def blend(start: Rotation, end: Rotation, share: float) -> Rotation:
    """The rotation that lies `share` of the shortest way from `start` to `end`."""
    # A quaternion and its negative are the same rotation. Head for the nearer of the two.
    sign = -1 if sum(a * b for a, b in zip(start, end, strict=True)) < -1e-3 else 1
    w, x, y, z = (a + (sign * b - a) * share for a, b in zip(start, end, strict=True))
    length = math.hypot(w, x, y, z)
    return w / length, x / length, y / length, z / length
