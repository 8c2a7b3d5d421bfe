"""From the text of one cell to the name in it, with everything else left behind."""

import re
from functools import lru_cache

from engine.rosters.headings import NAMES, Kind, heading
from engine.rosters.results import LeftOut
from engine.rosters.words import is_familiar, is_given, is_just, pattern, plain, says

MOST_WORDS = 8
"""More than this is a sentence."""

PSEUDONYM = re.compile(r"(?:Elev|Pupil|Student|Barn|Child|Oppilas|Spelare|Spiller|Player) \d{1,4}")
_MARK = re.compile(
    r"^[-–—•·*◦▪▫■□●○‣⁃►➢✓✔☐☑☒\uf0b7\uf0a7 ]*"
    r"(?:(?:nr\.? ?|#|\()?\d{1,4}(?: ?[.):–-]+ ?| |$)|(?:[a-z][.)]|[o+>→])(?: |$)|\[[ xX]?\] ?)?"
)
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|<[^<>]*@[^<>]*>")
_REMARK = re.compile(r" [-/=] |[;:|(\[]|[–—] |(?<=\w)(?:- |/)| -(?=\w)")
_CODE = re.compile(r"^[^=]*\d|\d{3}|.@|[a-z]{2}[._][a-z]{2}|^#[A-Z/]+[!?]?$")


def unmarked(cell: str) -> str:
    """Without its number or bullet."""
    return _MARK.sub("", cell, count=1)


@lru_cache(maxsize=8192)
def labelled(cell: str) -> tuple[LeftOut | None, str]:
    """Why the cell holds no pupil, if a plain label says so; and what stands after the label."""
    text = unmarked(cell)
    label, colon, rest = (part.strip() for part in text.partition(":"))
    if colon and (is_just(label, "adult") or not is_familiar(label)):
        kind, several = heading(label), pattern(r"(?:,| {and}) [A-ZÀ-Þ]").search(rest)
        if kind is Kind.ADULT:
            return LeftOut.ADULT, rest
        if not rest or (kind and kind not in (*NAMES, Kind.GROUP)):
            return LeftOut.LABEL, ""
        one = kind in NAMES or ((" " in label) == bool(kind) and (kind or is_familiar(rest)))
        if several or one or not name_in(label):
            text = rest
    first, _, after = text.replace(",", "").partition(" ")
    if is_just(first, "teacher"):
        return LeftOut.ADULT, after
    name, words = name_in(text), re.split(r"[,(]| - ", text)[0].split()
    # "Mina elever" is a title, but in "Hodan Warsame klass 2A" a name comes before the label.
    whole = (" " in name or is_given(first)) and re.search(r"\d", "".join(words))
    if PSEUDONYM.fullmatch(text) or (is_given(first) and (whole or " " in name)):
        return None, text
    start = name if whole else " ".join(words[: len(name.split()) + 1])
    title = says(start, "title") or pattern(r"^{numbered} \d").search(plain(text))
    bare = is_just(name, "no_pupil") or heading(name) in NAMES
    return LeftOut.LABEL if title or bare else None, text


@lru_cache(maxsize=8192)
def name_in(text: str) -> str:
    """The name that it begins with. What follows a comma is kept if that could be a name too."""
    text = unmarked(text)
    if PSEUDONYM.fullmatch(text):
        return text
    first, second = (*text.split("\n"), "")[:2]
    text = _REMARK.split(
        _ASIDE.sub(" ", first if " " in first or second.islower() else f"{first} {second}")
    )[0]
    name, more = (_name_among(part.split()) for part in (*text.split(","), "")[:2])
    small = any(map(str.islower, more.split())) and not name.islower()
    if (small or says(more, "secret", "adult", "group", "remark")) and not is_familiar(more):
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
        kept += [] if _CODE.search(word) else [word]
    name = " ".join(kept)
    return name if len(kept) <= MOST_WORDS and re.search("[^\\W_]|[🌀-🫿]", name) else ""


def _begins_remark(word: str, name: list[str]) -> bool:
    if is_familiar(word) or is_just(word, "particle"):
        return False
    known = is_just(word, "secret", "identity", "mail", "adult", "group", "remark", "title")
    whole = len(name) > 1 and name[-1][0].isupper()
    return known or whole if word.islower() else known and whole


def is_plain_name(cell: str) -> bool:
    """Letters only, as far as can be told without a heading to go by."""
    return bool(re.fullmatch(r"[^\d_!?#$%&*+/<=>]{2,}", name_in(cell)))
