"""A die's pose on the board, and how it moves from one to another. Time runs from 0 to 1."""

import math
from dataclasses import dataclass, replace

from gui.kit.rotations import UNTURNED, Rotation, blend, product, rotation


@dataclass(frozen=True)
class Pose:
    """Where a die is drawn, how large, and how it is turned."""

    x: float
    y: float
    side: float
    turn: Rotation = UNTURNED
    lift: float = 0
    """Above the table, in dice."""
    slant: tuple[float, float] = (0, 0)
    """How far from straight above it is seen: from the front, and from the side."""
    opacity: float = 1
    blank: bool = False
    moving: bool = False

    @property
    def seen(self) -> Rotation:
        """Its rotation as the viewer sees it, with the slant included."""
        front, side = self.slant
        if not (front or side):
            return self.turn
        return product(rotation((front, side, 0), math.hypot(front, side)), self.turn)


@dataclass(frozen=True)
class Flight:
    """What happens to the dice before they are let go. From there on, they follow their path."""

    windup: int = 130
    """Milliseconds."""
    pound_times: tuple[int, ...] = ()
    """The milliseconds at which the fist pounds them in the air."""
    sound: str = ""
    """Heard each time that they are pounded, or else once at the start."""
    zoom: float = 1
    """More than 1 for dice that come from behind the viewer."""


TUMBLE = Flight()
_OVER_THE_EDGE, HITS_THE_FLOOR = 0.34, 0.55
"""The shares of a throw after which a falling die has got so far."""


def eased(t: float) -> float:
    """Goes from 0 to 1 as `t` does, but starts and stops gently."""
    t = min(1.0, max(0.0, t))
    return t * t * (3 - 2 * t)


def between(start: Pose, end: Pose, share: float) -> Pose:
    """The pose that lies this share of the way from `start` to `end`."""

    def mix(a: float, b: float) -> float:
        return a + (b - a) * share

    if share <= 0:
        return start
    if share >= 1:
        return end
    return Pose(
        mix(start.x, end.x),
        mix(start.y, end.y),
        mix(start.side, end.side),
        blend(start.turn, end.turn, share),
        mix(start.lift, end.lift),
        (mix(start.slant[0], end.slant[0]), mix(start.slant[1], end.slant[1])),
        mix(start.opacity, end.opacity),
        end.blank if end.opacity else start.blank,
        moving=True,
    )


def slid(start: Pose, end: Pose, t: float) -> Pose:
    """The pose of a die that is lifted and put down, high enough to clear the others."""
    if start == end or t >= 1:
        return end
    if t <= 0:
        return start
    pose = between(start, end, eased(t))
    return replace(pose, lift=pose.lift + 1.2 * math.sin(math.pi * t))


def dropped(start: Pose, edge: Pose, rolls_from: Pose, end: Pose, t: float) -> Pose:
    """The pose of a die that flies to the table's edge, falls, and rolls along the floor."""
    if t >= 1:
        return end
    if t < _OVER_THE_EDGE:
        share = t / _OVER_THE_EDGE
        pose, height = between(start, edge, eased(share)), 3.5 * math.sin(math.pi * share)
    elif t < HITS_THE_FLOOR:
        below = replace(edge, side=end.side, opacity=rolls_from.opacity)
        share = (t - _OVER_THE_EDGE) / (HITS_THE_FLOOR - _OVER_THE_EDGE)
        pose, height = between(edge, below, share**2), 0
    else:
        share = (t - HITS_THE_FLOOR) / (1 - HITS_THE_FLOOR)
        pose = between(rolls_from, end, eased(share))
        pose = replace(pose, opacity=min(1, rolls_from.opacity + 6 * share))
        height = 2 * (1 - share) * abs(math.sin(3 * math.pi * share))
    spin = rotation((0.3, 1, 0.2), 3 * math.tau * (1 - (1 - t) ** 1.8))
    return replace(pose, lift=pose.lift + height, turn=product(spin, pose.turn), moving=True)


def hopped(pose: Pose, t: float) -> Pose:
    """The pose of a die that makes one hop where it lies."""
    return replace(pose, lift=2.6 * math.sin(math.pi * t), moving=True) if 0 < t < 1 else pose
