"""From the text of one cell to the name in it, with everything else left behind."""

import contextlib
import re
import unicodedata

from engine.rosters.headings import ADULT, BYLINE, PSEUDONYM, TITLE, Heading, heading, plain
from engine.rosters.lexicon import PARTICLES, is_given

MOST_WORDS = 8
"""More than this is a sentence."""

MARK = re.compile(
    r"^(?:(?:nr\.? ?|#|\()?\d{1,4}(?: ?[.):–-]+ ?| )|[a-z][.)] |\[[ xX]?\] ?|[o+>→] )"
)
_BULLETS = "-–—•·*◦▪▫■□●○‣⁃►➢✓✔☐☑☒\uf0b7\uf0a7 "
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"))
_TWO_PEOPLE = re.compile(r"^(\S+ [^\n]+)\n(?=\S+ \S)")
_CONTROLS = re.compile(r"\x1b\[[\d;]*m|[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]|_x000[9AD]_")
_ALSO_NAMES = ("Mentor", "Parent")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_REMARK = re.compile(r" [-–—/] |[;|(\[]")
_NUMBER = re.compile(r"[\d.,:/+#*–-]+")
_LETTERS = re.compile(r"[^\W\d_]+(?:(?:[ '’´`-]|[.,] ?)[^\W\d_]+)*\.?")


def tidy(cell: str) -> str:
    """NFC, with plain single spaces and nothing invisible."""
    if "Ã" in cell:
        # UTF-8 that Excel opened as Windows-1252 and saved again.
        with contextlib.suppress(UnicodeError):
            cell = cell.encode("cp1252").decode()
    cell = _TWO_PEOPLE.sub(r"\1; ", cell)
    cell = " ".join(_CONTROLS.sub(" ", cell.translate(_INVISIBLE)).replace("，", ",").split())
    if cell.startswith('="') and cell.endswith('"'):
        cell = cell[2:-1].strip()
    return unicodedata.normalize("NFC", cell)


def unmarked(cell: str) -> str:
    """Without its number or bullet."""
    return MARK.sub("", cell.lstrip(_BULLETS)).lstrip(_BULLETS)


def name_in(cell: str) -> str:
    """The name that a cell begins with; nothing if it holds a title, a code or an adult."""
    text = unmarked(cell)
    if PSEUDONYM.fullmatch(text):
        return text
    label, colon, rest = text.partition(":")
    if colon and (kind := heading(label)):
        return name_in(rest.replace(":", ";")) if kind.names else ""
    if colon and not rest and TITLE.search(plain(label)):
        return ""
    text = _before_adult(text)
    text = _REMARK.split(_ASIDE.sub(" ", text).partition(":")[0])[0]
    words = _before_code(text.split())
    name = " ".join(words).strip(', "')
    if len(words) > MOST_WORDS or not any(map(_is_writing, name)):
        return ""
    titled = (TITLE.search(plain(text)) or BYLINE.search(plain(text))) and not is_given(
        words[0].strip(",")
    )
    return "" if titled or _is_heading(name) else _before_label(name)


def is_plain_name(text: str) -> bool:
    """Letters only, as far as can be told without a heading to go by."""
    letters = "".join(letter for letter in text if unicodedata.category(letter)[0] != "M")
    return len(text) > 1 and bool(_LETTERS.fullmatch(letters))


def _is_heading(name: str) -> bool:
    """Mentor and Kon are names too, so only the headings of names count."""
    kind = heading(name)
    return kind is not None and kind.names


def _before_adult(text: str) -> str:
    """So "Åsa, mamma Karin" is Åsa; "Karin (mamma)" and "Lärare Karin" are nobody."""
    words = text.split()
    for index, word in enumerate(words):
        if ADULT.fullmatch(plain(word)) and word not in _ALSO_NAMES:
            return " ".join(words[:index]).rstrip(" -–—/") if words[index + 1 :] else ""
    return text


def _before_label(name: str) -> str:
    """Drops a trailing "tlf" or "klasse", whose value was cut off as a code."""
    words = name.split()
    for index, word in enumerate(words[1:], 1):
        small = word.islower() and word not in PARTICLES
        if (small or len(word) > 6) and heading(word) in (Heading.OTHER, Heading.IDENTITY):
            return " ".join(words[:index]).rstrip(",")
    return name


def _before_code(words: list[str]) -> list[str]:
    """The first run of words that are no identity number, address, user name or the like."""
    kept: list[str] = []
    for index, word in enumerate(words):
        if len(kept) == 1 and index == len(words) - 1 and len(word) < 3 and word.isdigit():
            kept.append(word)  # Emma 2
        elif not _is_code(word):
            kept.append(word)
        elif kept:
            break
    return kept


def _is_code(word: str) -> bool:
    digits = sum(map(str.isdigit, word))
    if digits:
        return digits > 2 or any(map(str.isalpha, word)) or bool(_NUMBER.fullmatch(word))
    return "@" in word[1:] or bool(re.search(r"[a-z]{2}[._][a-z]{2}|^#[A-Z/]+[!?]?$", word))


def _is_writing(letter: str) -> bool:
    return letter.isalnum() or (letter > "\u25ff" and unicodedata.category(letter) == "So")
