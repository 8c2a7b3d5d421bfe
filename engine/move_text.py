"""Reads the numbers and dice in a move's text, for `engine.notation` and for each game's moves."""

import re

from engine.dice import FACES, NO_FACE, PLACES
from engine.errors import Cause, Refusal, printable


class Malformed(Cause):
    UNKNOWN = "there is no such move"
    FACE = "a die shows 1 to 6, not {found}"
    FIVE_PLACES = "a throw lists five places, each a face or a dot"
    PLACE = "the places are 1 to 5, each named once"
    NUMBER = "a whole number is needed, not “{found}”"
    INCOMPLETE = "something is missing after “{verb}”"
    SURPLUS = "nothing may follow “{verb}”"
    LEVEL = "there is no level “{found}”"


def read_number(word: str) -> int:
    """Reads a whole number, which may have a typographic minus sign."""
    plain = word.replace("−", "-")
    if not re.fullmatch(r"-?[0-9]{1,9}", plain):
        raise Refusal(Malformed.NUMBER, found=printable(word[:20]))
    return int(plain)


def read_index(word: str) -> int:
    """Reads a seat or a place, which counts from 1 in a record and from 0 in the engine."""
    return read_number(word) - 1


def read_face(word: str) -> int:
    face = read_number(word)
    if face not in FACES:
        raise Refusal(Malformed.FACE, found=face)
    return face


def read_face_or_dot(word: str) -> int:
    return NO_FACE if word == "." else read_face(word)


def split_places(text: str) -> list[str]:
    """Splits a throw into one word for each place. A dot needs no space round it."""
    words = text.replace(".", " . ").split()
    if len(words) != len(PLACES):
        raise Refusal(Malformed.FIVE_PLACES)
    return words
