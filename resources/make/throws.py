"""Simulate the dice's paths: pip install mujoco, then python -m resources.make.throws

Lengths are in dice. gui/table/paths.py reads the result, and describes its format.
"""

import math
import struct
from collections.abc import Iterator
from copy import copy
from itertools import chain, combinations, islice, pairwise
from typing import Any

import mujoco
import numpy as np
from numpy.typing import NDArray

from gui.table.paths import FRAME_MS, HEADINGS, SCALE, TURN_SCALE, Bed, Surface

Numbers = NDArray[np.float64]
Hit = tuple[int, Surface, float]
"""Milliseconds, against what, and how fast."""

EACH = {1: 6, 2: 6, 3: 6, 4: 6, 5: 12}
"""Paths for each heading, by the number of dice. Every turn begins with five."""
STEP_MS = 2
FRAMES = range(42, 68)
"""How long a throw may last."""
HARDEST = 22
"""The speed of a hit that is heard at full strength."""


def world(bed: Bed, count: int) -> Any:
    """The MuJoCo model of a tray with so many dice."""
    walls = "".join(
        f'<geom type="plane" pos="{x * bed.width / 2} {y * bed.depth / 2} 0" zaxis="{-x} {-y} 0"'
        ' size="9 9 1" priority="1" friction="0.05" solref="0.012 0.16"/>'
        for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1))
    )
    die = '<body><freejoint/><geom type="box" size="0.5 0.5 0.5" friction="0.15"/></body>'
    return mujoco.MjModel.from_xml_string(
        f'<mujoco><size memory="200K"/><option gravity="0 0 -75" timestep="{STEP_MS / 1000}"/>'
        '<default><geom solref="0.012 0.24"/></default><worldbody>'
        f'<geom type="plane" size="9 9 1" friction="0.6"/>{walls}{die * count}</worldbody></mujoco>'
    )


def let_go(data: Any, bed: Bed, heading: float, chance: np.random.Generator) -> None:
    """Puts the dice in the air at one side of the tray, fanning out toward the other."""
    count = len(data.qpos) // 7
    way = np.array([math.cos(heading), math.sin(heading)])
    room = np.array([bed.width, bed.depth]) / 2 - 0.87
    rows = np.arange(count) - (count - 1) / 2
    hand = -way * (room - (rows[-1] * 0.95, 0))
    for die, row in enumerate(rows):
        # Every other die is higher, so that they can be close without touching.
        height = chance.uniform(1, 1.3) + 1.4 * ((die + (count == 1)) % 2)
        y = np.clip(hand[1] + chance.uniform(-0.6, 0.6), -room[1], room[1])
        turn = chance.normal(size=4)
        data.qpos[7 * die :][:7] = hand[0] + row * 0.95, y, height, *turn / np.linalg.norm(turn)
        speed = way * (chance.uniform(13, 19) - 2 * count * way[0], chance.uniform(9, 14))
        speed += chance.normal((row * 2.6, 0), 1.6)
        data.qvel[6 * die :][:6] = *speed, chance.uniform(-2, 4), *chance.normal(0, 12, 3)


def simulate(model: Any, data: Any) -> tuple[Numbers, list[Hit]] | None:
    """Every frame's poses, and the hits; None if the dice are not at rest in time."""
    frames, hits, touching = [], list[Hit](), set[tuple[int, int]]()
    for frame in range(FRAMES.stop):
        frames.append(data.qpos.reshape(-1, 7).copy())
        if np.abs(data.qvel).max() < 0.12:
            return (np.array(frames), hits) if frame in FRAMES else None
        for _ in range(FRAME_MS // STEP_MS):
            mujoco.mj_step(model, data)
            now: dict[tuple[int, int], float] = {}
            for (one, other), row in zip(
                data.contact.geom.tolist(), data.contact.efc_address.tolist(), strict=True
            ):
                # The four edges of a contact's friction pyramid average to its normal.
                closing = -data.efc_vel[row : row + 4].sum() / 4
                now[one, other] = max(closing, now.get((one, other), 0.0))
            for (one, other), speed in now.items():
                if speed > 0.9 and (one, other) not in touching:
                    surface = Surface.DIE if one > 4 else Surface.WOOD if one else Surface.FELT
                    hits.append((round(data.time * 1000), surface, speed))
            touching = {pair for pair, speed in now.items() if speed > 0.9}
    return None


def is_readable(poses: Numbers) -> bool:
    """Whether all lie flat and apart, so that it is plain which is to the left of which."""
    return (
        np.abs(poses[:, 2] - 0.5).max() < 0.006
        and all(right - left > 0.85 for left, right in pairwise(sorted(poses[:, 0])))
        and all(math.dist(one[:2], other[:2]) > 1.4 for one, other in combinations(poses, 2))
    )


def tidied(frames: Numbers) -> Numbers:
    """Sorts the dice from left to right, and turns each so that it ends with its own z up."""
    frames = frames[:, np.argsort(frames[-1, :, 0])]
    for die, end in enumerate(frames[-1].copy()):
        matrix, back, relabel = np.zeros(9), np.zeros(4), np.zeros(4)
        mujoco.mju_quat2Mat(matrix, end[3:])
        x, y, _ = min(matrix.reshape(3, 3).T, key=lambda axis: abs(axis[2]))
        twist = (math.atan2(y, x) + math.pi / 4) % (math.pi / 2) - math.pi / 4
        mujoco.mju_negQuat(back, end[3:])
        flat = np.array([math.cos(twist / 2), 0, 0, math.sin(twist / 2)])
        mujoco.mju_mulQuat(relabel, back, flat)
        for pose in frames[:, die]:
            mujoco.mju_mulQuat(pose[3:], pose[3:].copy(), relabel)
        # What is left of its trembling cannot be seen, and would only cost frames.
        frames[-1, die, 2] = 0.5
        stirring = np.abs(frames[:, die] - frames[-1, die]).max(axis=1) > 0.008
        frames[np.flatnonzero(stirring)[-1] + 1 :, die] = frames[-1, die]
    return frames


def audible(hits: list[Hit]) -> list[Hit]:
    """Keeps the hardest of any hits that come together, since the ear hears only one."""
    kept: list[Hit] = []
    for hit in sorted(hits, key=lambda hit: -hit[2]):
        if all(abs(hit[0] - other[0]) > 22 for other in kept):
            kept.append(hit)
    return sorted(kept, key=lambda hit: hit[0])


def paths(bed: Bed, count: int, heading: int) -> Iterator[bytes]:
    """Readable throws without end, each packed as in the file."""
    model, chance = world(bed, count), np.random.default_rng([count, heading])
    data = mujoco.MjData(model)
    while True:
        mujoco.mj_resetData(model, data)
        let_go(data, bed, math.radians(heading), chance)
        trial = copy(data)  # Most throws fail, and looking at the end alone is quick.
        mujoco.mj_step(model, trial, FRAMES.stop * FRAME_MS // STEP_MS)
        if not (is_readable(trial.qpos.reshape(-1, 7)) and (thrown := simulate(model, data))):
            continue
        frames, hits = tidied(thrown[0]), audible(thrown[1])
        numbers = [count, heading, len(frames), len(hits)]
        for when, surface, speed in hits:
            numbers += when, surface.value, round(100 * min(1, speed / HARDEST))
        numbers += np.rint(frames * (3 * [SCALE] + 4 * [TURN_SCALE])).astype(int).ravel().tolist()
        yield struct.pack(f"<{len(numbers)}h", *numbers)


def main() -> None:
    for bed in Bed:
        stocks = (islice(paths(bed, n, heading), EACH[n]) for n in EACH for heading in HEADINGS)
        bed.file.parent.mkdir(exist_ok=True)
        bed.file.write_bytes(b"".join(chain(*stocks)))


if __name__ == "__main__":
    main()
