"""The paths that thrown dice follow, simulated ahead of time by resources/make/throws.py.

Lengths are in dice, from the middle of the felt, with y toward the viewer. A file is a row of
paths, all in little-endian 16-bit numbers: dice, heading, frames and hits; for each hit its
millisecond, surface and strength in percent; then for each frame and die x, y, z and a quaternion.
The dice end from left to right with their own z up, so any face can be put there.
"""

import math
import pathlib
import struct
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache
from random import Random
from typing import NamedTuple

import resources

FRAME_MS = 16
_AWAY_FROM_THE_HAND = -135
"""The heading from the waiting dice, at the thrower's right hand, into the tray."""
HEADINGS = 0, 30, 60, 90
"""Degrees from the right toward the viewer. Mirrors give the rest of the circle."""
SCALE, TURN_SCALE = 4000, 32000
_HEAD, _HIT, _POSE = struct.Struct("<4h"), struct.Struct("<3h"), struct.Struct("<7h")


class Bed(Enum):
    """The shape of the felt that was thrown on."""

    DEEP = 7.8, 3.0
    SHALLOW = 8.2, 2.1

    def __init__(self, width: float, depth: float) -> None:
        self.width, self.depth = width, depth

    @property
    def file(self) -> pathlib.Path:
        return resources.FOLDER / "throws" / f"{self.name.lower()}.bin"


class Surface(Enum):
    """What a die can hit."""

    FELT = 0
    WOOD = 1
    DIE = 2


class Lie(NamedTuple):
    """Where a die is at one moment of a path, and how it is turned."""

    x: float
    y: float
    lift: float
    turn: tuple[float, float, float, float]


@dataclass(frozen=True)
class Path:
    """One simulated throw of `count` dice."""

    count: int
    heading: float
    hits: tuple[tuple[int, Surface, float], ...]
    """The millisecond, what was hit, and how hard, from 0 to 1."""
    poses: bytes
    mirror: tuple[int, int] = (1, 1)
    frame_ms: float = FRAME_MS

    @property
    def _last_frame(self) -> int:
        return len(self.poses) // _POSE.size // self.count - 1

    @property
    def milliseconds(self) -> int:
        return math.ceil(self._last_frame * self.frame_ms)

    @property
    def violence(self) -> float:
        """How hard its dice hit things, all told."""
        return sum(hard for _, _, hard in self.hits)

    def faster(self, factor: float) -> "Path":
        """The same path, so many times as fast and as loud."""
        hits = (
            (round(when / factor), what, min(1, hard * factor)) for when, what, hard in self.hits
        )
        return replace(self, hits=tuple(hits), frame_ms=self.frame_ms / factor)

    def at(self, die: int, milliseconds: float) -> Lie:
        """Where a die is at that time. The dice are counted from the left, as they will lie."""
        die = die if self.mirror[0] > 0 else self.count - 1 - die
        frame, share = divmod(min(milliseconds / self.frame_ms, self._last_frame), 1)
        start = (int(frame) * self.count + die) * _POSE.size
        pose = _POSE.unpack_from(self.poses, start)
        if share:
            following = _POSE.unpack_from(self.poses, start + self.count * _POSE.size)
            pose = tuple(a + (b - a) * share for a, b in zip(pose, following, strict=True))
        (x, y, z, w, i, j, k), (across, along) = pose, self.mirror
        length = math.hypot(w, i, j, k)
        turn = w / length, i * along / length, j * across / length, k * across * along / length
        return Lie(x * across / SCALE, y * along / SCALE, max(0.0, z / SCALE - 0.5), turn)

    def degrees_from(self, aim: float) -> int:
        """How far its heading is from a direction, from 0 to 180."""
        return round(abs((self.heading - aim + 180) % 360 - 180))

    def mirrored(self, across: int, along: int) -> "Path":
        angle = math.radians(self.heading)
        heading = math.degrees(math.atan2(along * math.sin(angle), across * math.cos(angle)))
        return replace(self, heading=heading, mirror=(across, along))


@cache
def stock(bed: Bed, count: int) -> tuple[Path, ...]:
    """Every path for so many dice, with its mirror images."""
    data, at, found = bed.file.read_bytes(), 0, list[Path]()
    while at < len(data):
        dice, heading, frames, hits = _HEAD.unpack_from(data, at)
        poses = at + _HEAD.size + hits * _HIT.size
        end = poses + frames * dice * _POSE.size
        if dice == count:
            listed = _HIT.iter_unpack(data[at + _HEAD.size : poses])
            heard = tuple((when, Surface(what), hard / 100) for when, what, hard in listed)
            path = Path(dice, heading, heard, data[poses:end])
            found += (path.mirrored(across, along) for across in (1, -1) for along in (1, -1))
        at = end
    return tuple(found)


def deck(bed: Bed, count: int, shuffle: int) -> list[Path]:
    """The stock in the order of its use: shuffled, with paths that lead from the hand first."""
    shuffled = list(stock(bed, count))
    Random(shuffle).shuffle(shuffled)
    return sorted(shuffled, key=lambda path: path.degrees_from(_AWAY_FROM_THE_HAND) // 46)
