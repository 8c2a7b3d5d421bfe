"""The five dice, and random numbers that follow from a seed."""

from _blake2 import blake2b  # What hashlib offers, without loading OpenSSL at start-up.
from collections.abc import Iterable

FACES = range(1, 7)
PLACES = range(5)
"""A die keeps its place for the whole turn. Places count from 0 here, and from 1 in records."""

NO_FACE = 0
Dice = tuple[int, ...]
UNTHROWN: Dice = (NO_FACE,) * len(PLACES)


def underside(face: int) -> int:
    return 7 - face


def draw(below: int, *key: int | str) -> int:
    """A fair number in `range(below)` that follows from `key` alone, on every platform."""
    digest = blake2b(" ".join(map(str, key)).encode(), digest_size=8).digest()
    return int.from_bytes(digest) % below


def deal(seed: int, seat: int, round_: int, throw: int, places: Iterable[int]) -> Dice:
    """Deals a face for each of `places`. Neither undo, a restart nor other dice change one."""
    thrown = set(places)
    return tuple(
        FACES[draw(len(FACES), seed, seat, round_, throw, place)] if place in thrown else NO_FACE
        for place in PLACES
    )


def after_throw(dice: Dice, faces: Dice) -> Dice:
    """The dice as they lie once `faces` are thrown. A die that is not thrown keeps its face."""
    return tuple([new or old for old, new in zip(dice, faces, strict=True)])
