"""Looks words up in data/: the headings and labels of class lists, and common names."""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

_DATA = Path(__file__).with_name("data")


def folded(text: str) -> str:
    """The text in small letters without accents, so that Bjørn, Björn and BJORN are one word."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ø", "o").replace("æ", "a"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=8192)
def normalized(text: str) -> str:
    """The text as folded words with single spaces: "Elev_Förnamn:" is "elev fornamn"."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text[:100])
    return " ".join(re.findall(r"[^\W\d_]+|\d+", folded(parted)))


def _any_of(words: Iterable[str]) -> str:
    """A regular expression for any of the words, in which *, ? and _ are wildcards."""
    signs = str.maketrans({"*": r"\w*", "?": r"\w", "_": " ?"})
    return f"(?:{'|'.join(folded(word).translate(signs) for word in words)})"


@cache
def _table() -> dict[str, str]:
    table = tomllib.loads((_DATA / "headings.toml").read_text("utf-8"))
    return {kind: _any_of(words.split()) for kind, words in table.items()}


@cache
def pattern(template: str) -> re.Pattern[str]:
    """A regular expression in which {adult} stands for any word of that kind."""
    return re.compile(template.format_map(_table()))


@lru_cache(maxsize=8192)
def contains_word(text: str, *kinds: str) -> bool:
    """Whether the text contains a word of one of these kinds in headings.toml."""
    return any(pattern(rf"\b{{{kind}}}\b").search(normalized(text)) for kind in kinds)


@lru_cache(maxsize=8192)
def is_word(text: str, *kinds: str) -> bool:
    """Whether the whole text is a word of one of these kinds in headings.toml."""
    return any(pattern(f"{{{kind}}}").fullmatch(normalized(text)) for kind in kinds)


@cache
def _names(file: str) -> frozenset[str]:
    return frozenset(re.sub("#.*", "", (_DATA / file).read_text("utf-8")).split())


@cache
def _family_shapes() -> re.Pattern[str]:
    return re.compile(_any_of(word for word in _names("family.txt") if "*" in word))


@lru_cache(maxsize=8192)
def is_given(word: str) -> bool:
    """Whether the word is a common given name, and not also a family name."""
    first = folded(word[:40]).split("-")[0]
    return first in _names("given.txt") and first not in _names("family.txt")


@lru_cache(maxsize=8192)
def is_family(word: str) -> bool:
    """Whether the word is or looks like a family name, and is not also a given name."""
    word = folded(word[-40:])
    known = word in _names("family.txt") or _family_shapes().fullmatch(word)
    return bool(known) and word not in _names("given.txt")


def has_common_name(text: str) -> bool:
    """Whether some word of the text is a common name."""
    words = re.findall(r"[\w'’-]+", text[:200])
    return any(folded(w) in _names("given.txt") or is_given(w) or is_family(w) for w in words)


def share(test: Callable[[Any], object], things: Iterable[object]) -> float:
    """The fraction of `things` that pass `test`; 0 if there are none."""
    passed = [bool(test(each)) for each in things]
    return sum(passed) / len(passed) if passed else 0


def name_order(names: Iterable[str]) -> int:
    """1 if these clearly begin with the given name, -1 if with the family name, or else 0."""
    split = (name.replace(",", " ").split() for name in names)
    pairs = [(words[0], words[-1]) for words in split if len(words) > 1]
    ahead = share(lambda pair: is_given(pair[0]) or is_family(pair[1]), pairs)
    behind = share(lambda pair: is_given(pair[1]) or is_family(pair[0]), pairs)
    both = share(lambda pair: is_given(pair[0]) and is_family(pair[1]), pairs)
    if ahead >= 0.25 and ahead + both > 2 * behind:
        return 1
    # Many family names are a father's given name, so turning a list round takes more.
    return -1 if behind > 0.5 and behind > 3 * ahead and any(is_family(a) for a, _ in pairs) else 0
