"""From the text of one cell to the name in it, with everything else left behind."""

import re
from functools import lru_cache

from engine.rosters.headings import NAMES, heading
from engine.rosters.words import is_familiar, is_just, says

MOST_WORDS = 8
"""More than this is a sentence."""

MARK = re.compile(
    r"^[-–—•·*◦▪▫■□●○‣⁃►➢✓✔☐☑☒\uf0b7\uf0a7 ]*"
    r"(?:(?:nr\.? ?|#|\()?\d{1,4}(?: ?[.):–-]+ ?| |$)|[a-z][.)](?: |$)|\[[ xX]?\] ?|[o+>→](?: |$))?"
)
PSEUDONYM = re.compile(r"(?:Elev|Pupil|Student|Barn|Child|Oppilas|Spelare|Spiller|Player) \d{1,4}")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|<[^<>]*@[^<>]*>")
_REMARK = re.compile(r" [-–—/=] |[;:|(\[]|(?<=\S{2}) ?[–—] |(?<=\w)- ")


def unmarked(cell: str) -> str:
    """Without its number or bullet."""
    return MARK.sub("", cell, count=1)


@lru_cache(maxsize=8192)
def name_in(cell: str) -> str:
    """The name that a cell begins with. What follows a comma is kept if it could be a name too."""
    text = unmarked(cell)
    if heading((parted := text.partition(":"))[0]) in NAMES and parted[2]:
        text = parted[2].strip()
    if PSEUDONYM.fullmatch(text):
        return text
    first, _, more = text.partition("\n")
    text = first if " " in first else f"{first} {more.partition(chr(10))[0]}"
    parts = _REMARK.split(_ASIDE.sub(" ", text))[0].split(",")
    names = [_words_of_name(part.split()) for part in parts[:2]]
    remark = parts[-1].strip()[:1].islower() and not names[0].islower() and not parts[2:]
    if names[1:] and (remark or _is_remark(names[1])) and not is_familiar(names[1]):
        del names[1]
    return ", ".join(filter(None, names)).strip('" *')


def remarks_in(cell: str) -> list[str]:
    return [each.strip() for each in re.split(r"[,;:()\[\]]| [-–—/] ", cell)[1:]]


def _is_remark(text: str) -> bool:
    lower = text[:1].islower() or any(word.islower() for word in text.split()[1:2])
    return (lower and not text.islower()) or says(text, "secret", "adult", "group")


def _words_of_name(words: list[str]) -> str:
    """The first run of words that are no number, address, user name or remark."""
    kept: list[str] = []
    for word in words:
        small = word.islower() and not is_just(word, "particle") and not is_familiar(word)
        if len(kept) == 1 == len(words) - 1 and len(word) < 3 and word.isdigit():
            kept.append(word)  # Emma 2
        elif _is_code(word):
            if kept:
                break
        elif kept and not is_familiar(word) and _begins_remark(word, small, kept):
            break
        else:
            kept.append(word)
    name = " ".join(kept)
    return name if len(kept) <= MOST_WORDS and any(map(_is_writing, name)) else ""


def _begins_remark(word: str, small: bool, kept: list[str]) -> bool:
    if small and kept[1:] and kept[-1][0].isupper():
        return True
    labels = "secret", "identity", "mail", "adult", "group"
    return ((small or len(word) > 6) and is_just(word, *labels)) or (
        small and is_just(word, "remark")
    )


def _is_code(word: str) -> bool:
    digits = sum(map(str.isdigit, word))
    if digits:
        return digits > 2 or not word.startswith("=")
    return "@" in word[1:] or bool(re.search(r"[a-z]{2}[._][a-z]{2}|^#[A-Z/]+[!?]?$", word))


def _is_writing(letter: str) -> bool:
    return letter.isalnum() or letter > "\U0001f000"


def is_plain_name(cell: str) -> bool:
    """Letters only, as far as can be told without a heading to go by."""
    name = name_in(cell)
    return len(name) > 1 and not re.search(r"[\d_!?#$%&*+/<=>]", name)
