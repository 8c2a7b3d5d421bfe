"""How a die gets from one pose to another. Time runs from 0 to 1."""

import math
from dataclasses import dataclass, replace
from itertools import pairwise

from gui.kit.cube import Matrix, product, resting, rotation

_AXES = (1, 0.5, 0.2), (0.8, -0.7, -0.3), (1, 0.1, 0.5), (0.6, 0.9, -0.2), (1, -0.4, 0.3)
_STAGGER = 0.02


@dataclass(frozen=True)
class Pose:
    x: float
    y: float
    side: float
    face: int = 0
    twist: float = 0
    flip: float = 0
    """From 0, right way up, to 1, underside up."""
    lift: float = 0
    opacity: float = 1
    spin: Matrix | None = None
    moving: bool = False

    @property
    def matrix(self) -> Matrix:
        matrix = resting(self.face, self.twist)
        if self.flip:
            matrix = product(rotation((0, 1, 0), math.pi * self.flip), matrix)
        return product(self.spin, matrix) if self.spin else matrix


@dataclass(frozen=True)
class Flight:
    milliseconds: int
    bounces: tuple[float, ...]
    """When the dice strike the table."""
    turns: int = 2
    height: float = 0.85
    """Of the first arc, in dice."""
    decay: float = 0.42
    zoom: float = 1
    """How large a die is as it leaves the hand."""
    chant: bool = False
    sound: str = "clack"


TUMBLE = Flight(880, (0.36, 0.62, 0.8, 0.9))


def eased(t: float) -> float:
    t = min(1.0, max(0.0, t))
    return t * t * (3 - 2 * t)


def _between(start: Pose, end: Pose, share: float) -> Pose:
    def mix(a: float, b: float) -> float:
        return a + (b - a) * share

    return Pose(
        mix(start.x, end.x),
        mix(start.y, end.y),
        mix(start.side, end.side),
        end.face if end.opacity else start.face,
        mix(start.twist, end.twist),
        mix(start.flip, end.flip),
        mix(start.lift, end.lift),
        mix(start.opacity, end.opacity),
        moving=True,
    )


def slid(start: Pose, end: Pose, t: float) -> Pose:
    if start == end or t >= 1:
        return end
    if t <= 0:
        return start
    pose = _between(start, end, eased(t))
    hop = 0.5 if start.flip != end.flip else 0.12 if start.y != end.y else 0
    return replace(pose, lift=pose.lift + math.sin(math.pi * t) * hop * end.side)


def thrown(flight: Flight, start: Pose, end: Pose, place: int, t: float) -> Pose:
    late = _STAGGER * (place * 3 % 5)
    t = min(1.0, max(0.0, (t - late) / (1 - _STAGGER * 4)))
    if not 0 < t < 1:
        return end if t else start
    travel = 1 - (1 - t) ** 2.4
    from_hand = not start.opacity
    if from_hand:
        start = replace(start, side=start.side * flight.zoom, opacity=1)
    pose = _between(start, end, travel)
    roll = 1 - (1 - t) ** 1.9
    # The new face takes over while the die spins fastest, where no eye can follow.
    shown = start if t < 0.1 and not from_hand else end
    return replace(
        pose,
        x=pose.x + math.sin(math.pi * travel) * end.side * 0.16 * (-1) ** place,
        face=shown.face,
        flip=shown.flip,
        lift=_bounce(flight, t) * end.side,
        spin=rotation(_AXES[place], math.tau * flight.turns * roll),
    )


def _bounce(flight: Flight, t: float) -> float:
    for number, (up, down) in enumerate(pairwise((0, *flight.bounces))):
        if t < down:
            share = (t - up) / (down - up)
            return 4 * share * (1 - share) * flight.height * flight.decay**number
    return 0
