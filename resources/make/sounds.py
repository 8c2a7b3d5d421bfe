"""Synthesise every sound: python resources/make/sounds.py

A laptop's loudspeaker has little below 500 Hz, so the dice and the stunts sound at 1 to 4 kHz.
Files that differ only after a hyphen are variants of one sound, and are played in turn.
"""

import wave
from itertools import cycle, product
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


def hiss(length: float, decay: float, low: float = 1000, high: float = 4000) -> Wave:
    """A burst of noise between two frequencies, which fades in `decay` seconds."""
    t = seconds(length)
    spectrum, hertz = np.fft.rfft(_chance.normal(size=len(t))), np.fft.rfftfreq(len(t), 1 / RATE)
    noise = np.fft.irfft(spectrum * ((low <= hertz) & (hertz <= high)), len(t))
    envelope: Wave = np.exp(-t / decay) * np.minimum(1, t / 0.0005)
    return envelope * noise / float(noise.std())


def hit(surface: str, force: float) -> Wave:
    """One die against cloth, wood or another die. A harder hit is brighter. No two are alike."""
    click, body, body_share, length = {
        "felt": (1350, 210, 0.3, 0.04),
        "wood": (1650, 540, 0.45, 0.06),
        "die": (2500, 1300, 0.3, 0.035),
    }[surface]
    tuning = (0.86 + 0.2 * force) * _chance.uniform(0.92, 1.1)
    ring = struck(click * tuning, length, (1, _chance.uniform(1.3, 1.6), 2.1))
    return ring + body_share * struck(body * tuning, length) + 0.6 * force * hiss(length, 0.004)


def knocks(count: int, within: float) -> Wave:
    """Dice against the table and each other."""
    starts = _chance.uniform(0, within, count) * np.arange(count).astype(bool)
    surfaces = cycle(("die", "wood"))
    return mix(*((start, hit(next(surfaces), 0.8) * _chance.uniform(0.5, 1)) for start in starts))


def bounces(surface: str, gap: float, count: int) -> Wave:
    """A die that bounces to rest: each hop is shorter and softer than the last."""
    starts = gap * (1 - 0.7 ** np.arange(count)) / 0.3
    return mix(*((start, hit(surface, 0.8**n) * 0.78**n) for n, start in enumerate(starts)))


def clatter() -> Wave:
    """A whole throw, for a table on which nothing moves."""
    surfaces = "felt", "wood", "felt", "die"
    dice = (bounces(surface, _chance.uniform(0.07, 0.14), 5) for surface in surfaces)
    return mix(*((0.03 * n, die) for n, die in enumerate(dice)))


def horn(tune: list[float], length: float, vowel: float = 1700) -> Wave:
    """A reedy voice, whose overtones are strongest round `vowel` hertz."""
    overtones = pitch(float(np.mean(tune))) * np.arange(1, 15)
    strengths = np.exp(-(((overtones - vowel) / 800) ** 2)) + 0.3 * (overtones < 900)
    return sung(tune, length, tuple(strengths))


def drum(hertz: float) -> Wave:
    """A small hand drum, with a slap on it."""
    skin = struck(hertz, 0.16, (1, 1.6, 2.3)) * 0.45
    return skin + struck(hertz * 3.9, 0.16, (1, 1.4)) * 0.6 + hiss(0.16, 0.014) * 0.7


def clap() -> Wave:
    """A few pairs of hands, not quite together."""
    starts = 0, *_chance.uniform(0.008, 0.06, 3)
    return mix(*((at, hiss(0.09, 0.012, 1000, _chance.uniform(2200, 3600))) for at in starts))


def yodel(notes: tuple[float, ...], each: float) -> Wave:
    return horn([note for note in notes for _ in range(4)], each * len(notes), vowel=1400)


def echo() -> Wave:
    """The yodel's last notes, as they come back between rock walls."""
    call = yodel((5, 14, 4, 12, 12), 0.12)
    return mix((0, call), (0.07, call * 0.4), (0.16, call * 0.2))


def chime(tune: list[float], gap: float, length: float = 0.5) -> Wave:
    return mix(*((gap * beat, struck(pitch(note), length)) for beat, note in enumerate(tune)))


def sounds() -> dict[str, tuple[float, Wave]]:
    """Each with its loudness."""
    hoot = sung([7, 8, 6], 0.26, (1, 0.05))
    variants = {}
    for variant, drum_hertz in zip("abc", (300, 380, 470), strict=True):
        for surface, level in product(("felt", "wood", "die"), range(1, 6)):
            variants[f"{surface}{level}-{variant}"] = (
                0.7 * 1.7 ** (level - 5),
                hit(surface, level / 5),
            )
        variants[f"clack-{variant}"] = 0.55, knocks(4, 0.07)
        variants[f"clatter-{variant}"] = 0.7, clatter()
        variants[f"drum-{variant}"] = 0.6, drum(drum_hertz)
        variants[f"clap-{variant}"] = 0.55, clap()
    # One for each face, so that a straight is a scale.
    notes = {
        f"note{face}": (0.4, struck(pitch(semitones), 0.45, (1, 2, 3)))
        for face, semitones in enumerate((24, 26, 28, 29, 31, 33), 1)
    }
    sighs = [(0.3 * n, horn([2 - n, 3 - n, 2 - n], 0.27 + 0.5 * (n == 3), 1400)) for n in range(4)]
    return (
        variants
        | notes
        | {
            "rattle": (0.55, mix(*((0.14 * shake, knocks(5, 0.07)) for shake in range(4)))),
            "floor": (0.8, mix((0, struck(150, 0.08) * 0.4), (0, bounces("wood", 0.22, 10)))),
            "echo": (0.35, echo()),
            "avalanche": (
                0.6,
                mix(*((0.07 * n, hiss(0.5, 0.13, 700, 3500) * 0.9**n) for n in range(16))),
            ),
            "fooled": (0.4, mix(*sighs)),
            "keep": (0.35, struck(620, 0.07, (1, 2.4))),
            "flip": (0.35, mix((0, sung([0, 12], 0.2) * 0.4), (0.36, knocks(3, 0.04)))),
            "tick": (0.35, struck(pitch(19), 0.09, (1, 2.8))),
            "hop": (0.25, sung([7, 16], 0.09, (1,))),
            "score": (0.35, chime([12, 19], 0.08, 0.35)),
            "ding": (0.35, chime([16, 19, 24], 0.07)),
            "whomp": (
                0.6,
                mix((0, horn([-12, -5, -9, -17], 0.26, 1300) * 0.3), (0, knocks(3, 0.05))),
            ),
            "honk": (0.45, horn([4, 8, 7], 0.2)),
            "boing": (0.45, horn([-5, 7, -1, 9, 3, 10, 7], 0.32, 1400)),
            "hoot": (0.35, mix((0, hoot), (0.36, hoot))),
            "yodel": (0.35, yodel((7, 16, 7, 16, 5, 14, 4, 12, 12), 0.145)),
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
    )


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for old in FOLDER.glob("*.wav"):
        old.unlink()
    for name, (loudness, samples) in sounds().items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            scaled = samples * loudness * 32767 / np.abs(samples).max()
            file.writeframes(scaled.astype("<i2").tobytes())


if __name__ == "__main__":
    main()
