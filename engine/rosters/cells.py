"""Finds the name in one cell, and leaves out numbers, labels, remarks and secrets."""

import re
from functools import lru_cache

from engine.rosters.headings import NAMES, Kind, heading
from engine.rosters.results import LeftOut
from engine.rosters.words import (
    contains_word,
    has_common_name,
    is_given,
    is_word,
    normalized,
    pattern,
)

MOST_WORDS = 8
"""A longer text is a sentence, not a name."""

PSEUDONYM = re.compile(r"(?:Elev|Pupil|Student|Barn|Child|Oppilas|Spelare|Spiller|Player) \d{1,4}")
CLASS_CODE = re.compile(r"\b(?:10|\d)(?:[.:]?[A-Ha-h]\b(?!\.)| [A-Ha-h](?! ?[\w.:-]))")
_MARK = re.compile(
    r"^[-–—•·*◦▪▫■□●○‣⁃►➢✓✔☐☑☒\uf0b7\uf0a7 ]*"
    r"(?:(?:nr\.? ?|#|\()?\d{1,4}(?: ?[.):–-]+ ?| |$)|(?:[a-z][.)]|[o+>→])(?: |$)|\[[ xX]?\] ?)?"
)
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|<[^<>]*@[^<>]*>")
_REMARK = re.compile(r" [-/=] |[;:|(\[]|[–—] |(?<=\w)(?:- |/)| -(?=\w)")
_CODE = re.compile(r"^[^=]*\d|\d{3}|.@|[a-z]{2}[._][a-z]{2}|^#[A-Z/]+[!?]?$")


def without_bullet(cell: str) -> str:
    """The cell without its leading number or bullet."""
    return _MARK.sub("", cell, count=1)


@lru_cache(maxsize=8192)
def split_label(cell: str) -> tuple[LeftOut | None, str]:
    """Split off a label: why the cell holds no pupil, if so, and the text after the label."""
    text = without_bullet(cell)
    if CLASS_CODE.match(cell) and not any(map(is_given, cell.replace(",", " ").split()[1:4])):
        return LeftOut.LABEL, cell
    label, colon, rest = (part.strip() for part in text.partition(":"))
    if colon and (is_word(label.partition(" i ")[0], "adult") or not has_common_name(label)):
        kind, several = heading(label), pattern(r"(?:,| {and}) [A-ZÀ-Þ]").search(rest)
        if kind is Kind.ADULT:
            return LeftOut.ADULT, rest
        if not rest or (kind and kind not in (*NAMES, Kind.GROUP)):
            return LeftOut.LABEL, ""
        # "Grupp 1: Åsa" and "Röd: Åsa" introduce a name; "Emma Berg: glutenfritt" does not.
        group_label = " " in label if kind else " " not in label and has_common_name(rest)
        if several or kind in NAMES or group_label or not name_in(label):
            text = rest
    first, _, after = text.replace(",", "").partition(" ")
    if is_word(first, "teacher"):
        return LeftOut.ADULT, after
    name, words = name_in(text), re.split(r"[,(]| - ", text)[0].split()
    # "Mina elever" is a title, but in "Hodan Warsame klass 2A" a name comes before the label.
    whole = (" " in name or is_given(first)) and re.search(r"\d", "".join(words))
    if PSEUDONYM.fullmatch(text) or (is_given(first) and (whole or " " in name)):
        return None, text
    start = name if whole else " ".join(words[: len(name.split()) + 1])
    title = contains_word(start, "title") or pattern(r"^{numbered} \d").search(normalized(text))
    headings = is_word(first, "full") and all(map(heading, text.split()))  # "Namn Född Adress"
    bare = headings or is_word(name, "no_pupil") or heading(name) in NAMES
    return LeftOut.LABEL if title or bare or is_greeting(text) else None, text


@lru_cache(maxsize=8192)
def name_in(text: str) -> str:
    """The name that a text begins with. What follows a comma stays if it could be a name too."""
    text = without_bullet(text)
    if PSEUDONYM.fullmatch(text):
        return text
    first, second = (*text.split("\n"), "")[:2]
    text = first if " " in first or second.islower() else f"{first} {second}"
    text = _REMARK.split(_ASIDE.sub(" ", text))[0]
    name, more = (_name_among(part.split()) for part in (*text.split(","), "")[:2])
    small = any(map(str.islower, more.split())) and not name.islower()
    remark = small or contains_word(more, "secret", "adult", "group", "remark")
    if remark and not has_common_name(more):
        more = ""
    return ", ".join(filter(None, (name, more))).strip('" *')


def _name_among(words: list[str]) -> str:
    """The first run of words that are no number, address, user name or remark."""
    if len(words) == 2 and re.fullmatch(r"\D+ \d\d?", " ".join(words)):
        return " ".join(words)  # Emma 2
    kept: list[str] = []
    for word in words:
        if kept and (_CODE.search(word) or _begins_remark(word, kept)):
            break
        if not _CODE.search(word):
            kept.append(word)
    name = " ".join(kept)
    return name if len(kept) <= MOST_WORDS and re.search("[^\\W_]|[🌀-🫿]|[?]{2}", name) else ""


def _begins_remark(word: str, name: list[str]) -> bool:
    """Whether `word`, coming after the words of `name`, starts a remark about the pupil."""
    if has_common_name(word) or is_word(word, "particle"):
        return False
    known = is_word(word, "secret", "identity", "mail", "adult", "group", "remark", "title")
    whole = len(name) > 1 and name[-1][0].isupper()
    return (known or whole) if word.islower() else (known and whole)


def is_greeting(text: str) -> bool:
    """Whether the text opens or closes a letter."""
    return bool(pattern(r"{greeting}\b").match(normalized(text)) or re.match(r"/+ ?\w|--$", text))


def is_sentence(text: str) -> bool:
    """Whether the text begins as a sentence does, and not with a name."""
    words = re.split(r"[,(:]| [-–] ", split_label(text)[1])[0].split() or [""]
    small = [word.islower() and not is_word(word, "particle") for word in words[:4]]
    named = is_given(words[0]) or (len(words) > 1 and not any(small[:2]))
    return not named and (sum(small) > 1 or text.endswith("!"))


def is_plain_name(cell: str) -> bool:
    """Whether the cell's name has only letters, which is all to go by without a heading."""
    return bool(re.fullmatch(r"[^\d_!?#$%&*+/<=>]{2,}", name_in(cell)))
