"""A pupil's name, its two parts, and how little of it a class needs to see."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from engine.players import LONGEST_NAME, checked_name, told_apart
from engine.rosters.words import has_common_name, is_family, is_word

_NUMBER_ROOM = len(" 1000")


class Form(Enum):
    """How the rest of a list is written, which says whether "Yusuf Ali" has a family name."""

    MOSTLY_GIVEN = auto()
    GIVEN_FIRST = auto()
    FAMILY_FIRST = auto()


@dataclass(frozen=True)
class Name:
    given: str
    family: str = ""

    def __str__(self) -> str:
        return f"{self.given} {self.family}".strip()

    def swapped(self) -> "Name":
        return Name(self.family, self.given) if self.family else self

    @staticmethod
    def typed(given: str, family: str) -> "Name":
        """A name from two typed fields. Raises Refusal if they make no name."""
        name = Name(
            *(unicodedata.normalize("NFC", " ".join(part.split())) for part in (given, family))
        )
        checked_name(name.given)
        checked_name(str(name))
        return name

    @staticmethod
    def parse(text: str, form: Form = Form.MOSTLY_GIVEN) -> "Name":
        """Split "Emma Berg" or "Berg, Emma" into given and family name."""
        family, comma, given = (part.strip() for part in text.partition(","))
        if comma and given:
            return Name(given, family)
        words = family.split()
        if form is Form.FAMILY_FIRST and len(words) > 1:
            cut = _end_of_family(words)
            return Name(" ".join(words[cut:]), " ".join(words[:cut]))
        cut = _start_of_family(words, form)
        return Name(" ".join(words[:cut]), " ".join(words[cut:]))


def _start_of_family(words: list[str], form: Form) -> int:
    """Where the family name starts, when it comes last. len(words) if there is none."""
    for index, word in enumerate(words[1:], 1):
        if is_word(word, "particle") or is_family(word):
            return index
    if len(words) < 2 or not words[-1][0].isalpha():
        return len(words)
    return (
        len(words) if form is Form.MOSTLY_GIVEN and has_common_name(words[-1]) else len(words) - 1
    )


def _end_of_family(words: list[str]) -> int:
    """Where the family name ends, when it comes first."""
    cut = 1
    while cut < len(words) - 1 and (is_word(words[cut - 1], "particle") or is_family(words[cut])):
        cut += 1
    return cut


def masked(name: Name) -> str:
    """The name with only the first letter of each word that could be a password."""
    return " ".join(word if has_common_name(word) else f"{word[0]}…" for word in str(name).split())


def short_names(names: Sequence[Name]) -> list[str]:
    """Given names, with just enough of the family name to tell two apart: Emma Be., Emma Ba."""
    families: dict[str, set[str]] = defaultdict(set)
    for name in names:
        families[name.given.casefold()].add(name.family.lower())
    return told_apart(
        _short(name, families[name.given.casefold()])[: LONGEST_NAME - _NUMBER_ROOM].strip()
        for name in names
    )


def _shared_letters(one: str, other: str) -> int:
    return next(count for count in range(len(one), -1, -1) if other.startswith(one[:count]))


def _short(name: Name, families: set[str]) -> str:
    """The given name, and as much of the family name as sets it apart from `families`."""
    own = name.family.lower()
    shared = [_shared_letters(own, other) for other in families - {own}]
    if not shared:
        return name.given
    length = max(shared) + 1
    if name.family[length - 1 : length] in (" ", "-"):
        length += 1
    # A full stop in place of the last letter would shorten nothing.
    family = name.family if length >= len(name.family) - 1 else name.family[:length] + "."
    return str(Name(name.given, family))
