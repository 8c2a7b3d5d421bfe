"""Synthesise every sound: python resources/make/sounds.py"""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

RATE = 22050
FOLDER = Path(__file__).parents[1] / "sounds"
Wave = NDArray[np.float64]
_chance = np.random.default_rng(0)


def seconds(length: float) -> Wave:
    return np.arange(int(length * RATE), dtype=np.float64) / RATE


def pitch(semitones: float) -> float:
    """Counted from middle C."""
    return float(261.63 * 2 ** (semitones / 12))


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Each wave, starting at its time."""
    result = np.zeros(max(int(start * RATE) + len(part) for start, part in parts))
    for start, part in parts:
        result[int(start * RATE) :][: len(part)] += part
    return result


def struck(hertz: float, length: float, partials: tuple[float, ...] = (1, 2, 3)) -> Wave:
    """Something hit: higher partials are weaker and die sooner."""
    t = seconds(length)
    result = np.zeros(len(t))
    for number, ratio in enumerate(partials, 1):
        decay = np.exp(-t * (4 + 2 * number) / length)
        result += np.sin(2 * np.pi * hertz * ratio * t) * decay / number**1.5
    return result * np.minimum(1, t / 0.001)


def sung(tune: list[float], length: float, overtones: tuple[float, ...] = (1, 0.3)) -> Wave:
    """A voice that glides through the semitones of `tune`."""
    t = seconds(length)
    semitones = np.interp(t, np.linspace(0, length, len(tune)), tune)
    hertz = pitch(0) * 2 ** ((semitones + 0.15 * np.sin(2 * np.pi * 6 * t)) / 12)
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    result = np.zeros(len(t))
    for number, strength in enumerate(overtones, 1):
        result += strength * np.sin(number * phase)
    return result * np.minimum(1, np.minimum(t / 0.02, (length - t) / 0.06))


def knocks(count: int, within: float) -> Wave:
    """Dice against the table and each other."""
    hits = []
    for start in np.sort(_chance.uniform(0, within, count)):
        t = seconds(0.045)
        grit = _chance.normal(0, 0.35, len(t)) * np.exp(-t / 0.002)
        tone = struck(_chance.uniform(900, 1900), 0.045, (1, 1.6, 2.7)) + struck(240, 0.045) * 0.6
        hits.append((float(start), (tone + grit) * _chance.uniform(0.5, 1)))
    return mix(*hits)


def hit(surface: str, force: float) -> Wave:
    """One die against cloth, wood or another die. A harder hit is brighter too."""
    hertz, length, partials, scrape = {
        "felt": (190, 0.07, (1, 2.3, 5.1, 8.7), 0.25),
        "wood": (520, 0.08, (1, 1.9, 3.2, 4.9), 0.5),
        "die": (2300, 0.035, (1, 1.47, 2.1, 2.9), 0.6),
    }[surface]
    t = seconds(length)
    grit = np.random.default_rng(1).normal(0, scrape * force, len(t)) * np.exp(-t / 0.0025)
    return struck(hertz * (0.86 + 0.2 * force), length, partials) + grit


def chime(tune: list[float], gap: float, length: float = 0.5) -> Wave:
    return mix(*((gap * beat, struck(pitch(note), length)) for beat, note in enumerate(tune)))


def sounds() -> dict[str, tuple[float, Wave]]:
    """Each with its loudness."""
    yodel = [note for note in (7, 16, 7, 16, 5, 14, 4, 12, 12) for _ in range(4)]
    hoot = sung([7, 8, 6], 0.26, (1, 0.05))
    hits = {
        f"{surface}{level}": (0.7 * 1.7 ** (level - 5), hit(surface, level / 5))
        for surface in ("felt", "wood", "die")
        for level in range(1, 6)
    }
    return hits | {
        "clack": (0.55, knocks(4, 0.07)),
        "rattle": (0.4, mix(*((0.16 * shake, knocks(5, 0.07)) for shake in range(6)))),
        "thud": (0.7, mix((0, struck(110, 0.2)), (0.2, struck(140, 0.12) * 0.5))),
        "keep": (0.35, struck(620, 0.07, (1, 2.4))),
        "flip": (0.35, mix((0, sung([0, 12], 0.2) * 0.4), (0.36, knocks(3, 0.04)))),
        "tick": (0.35, struck(pitch(19), 0.09, (1, 2.8))),
        "hop": (0.25, sung([7, 16], 0.09, (1,))),
        "score": (0.35, chime([12, 19], 0.08, 0.35)),
        "ding": (0.35, chime([16, 19, 24], 0.07)),
        "whomp": (
            0.6,
            mix((0, sung([-17, -10, -14, -22], 0.26, (1, 0.8, 0.5, 0.3))), (0, knocks(3, 0.05))),
        ),
        "honk": (0.3, sung([-3, 0, -1], 0.22, (1, 0.9, 0.8, 0.6, 0.5, 0.3))),
        "hoot": (0.35, mix((0, hoot), (0.36, hoot))),
        "yodel": (0.35, sung(list(map(float, yodel)), 1.3, (1, 0.5, 0.25))),
        "spin": (0.25, sung([0, 7, 3, 12, 7, 17, 12, 24], 1.2, (1, 0.1))),
        "reveal": (0.4, chime([7, 12, 16, 19, 24], 0.06, 0.7)),
        "win": (
            0.5,
            mix(
                (0, chime([12, 12, 16, 19, 16, 19], 0.14)),
                (0.9, chime([12, 16, 19, 24], 0.02, 1.3)),
            ),
        ),
    }


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, (loudness, samples) in sounds().items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            scaled = samples * loudness * 32767 / np.abs(samples).max()
            file.writeframes(scaled.astype("<i2").tobytes())


if __name__ == "__main__":
    main()
