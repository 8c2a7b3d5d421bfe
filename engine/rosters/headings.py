"""What a heading says that its column holds, and which row is the headings."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache
from itertools import takewhile

from engine.rosters.grid import Row
from engine.rosters.words import (
    contains_word,
    has_common_name,
    is_given,
    is_word,
    normalized,
    pattern,
    share,
)


class Kind(Enum):
    """What a column holds."""

    GIVEN = auto()
    CALLED = auto()
    """Which of several given names is used: the Swedish tilltalsnamn."""
    MIDDLE = auto()
    FAMILY = auto()
    FULL = auto()
    GIVEN_FIRST = auto()
    FAMILY_FIRST = auto()
    ADULT = auto()
    ROLE = auto()
    MAIL = auto()
    IDENTITY = auto()
    SECRET = auto()
    OTHER = auto()
    GROUP = auto()


NAME_PARTS = [Kind.GIVEN, Kind.CALLED, Kind.MIDDLE, Kind.FAMILY]
WHOLE_NAMES = [Kind.FULL, Kind.GIVEN_FIRST, Kind.FAMILY_FIRST]
NAMES = NAME_PARTS + WHOLE_NAMES
NOT_NAMES = [kind for kind in Kind if kind not in NAMES]
PRIVATE = (Kind.MAIL, Kind.IDENTITY, Kind.SECRET)
_PARTS = "(?P<CALLED>{called})|(?P<GIVEN>{given})|(?P<MIDDLE>{middle})|(?P<FAMILY>{family})"
_PARTS += "|(?P<FULL>{full})"


@lru_cache(maxsize=8192)
def heading(cell: str) -> Kind | None:
    """What a cell says that its column holds, or None if it is no heading."""
    if len(cell) > 60 or re.search(r"@|\d{3}|:.*\w", cell):
        return None
    # In "För- och efternamn" the first word is cut short.
    text = re.sub(r"^(for|etu) (?=och|og|ja)", "first ", normalized(cell))
    parts = [Kind[str(found.lastgroup)] for found in pattern(_PARTS).finditer(text)]
    rest = pattern(r"\b(?:{pupil}|{filler})\b").sub("", pattern(_PARTS).sub(" ", text))
    if parts and not re.search(r"[^\W\d]", pattern(r"(?:{group} )?\d+(?: \w\b)?").sub("", rest)):
        if Kind.GIVEN in parts and Kind.FAMILY in parts:
            ahead = parts.index(Kind.GIVEN) < parts.index(Kind.FAMILY)
            return Kind.GIVEN_FIRST if ahead else Kind.FAMILY_FIRST
        return min(parts, key=lambda part: (part is Kind.MIDDLE, part.value))
    if is_word(cell, "pupil"):
        return Kind.FULL
    return next((kind for kind in NOT_NAMES if contains_word(cell, kind.name.lower())), None)


def says_pupil(cell: str) -> bool:
    """Whether a heading says that the name is the pupil's: Elevens namn, Elevnavn."""
    return contains_word(pattern(_PARTS).sub(" ", normalized(cell)), "pupil")


@dataclass
class Table:
    """The rows under one row of headings, and any title rows `above` it."""

    headings: tuple[str, ...] = ()
    rows: list[Row] = field(default_factory=list)
    above: list[Row] = field(default_factory=list)

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)

    def columns(self, *kinds: Kind) -> list[int]:
        return [column for column, text in enumerate(self.headings) if heading(text) in kinds]

    def texts(self, column: int) -> list[str]:
        return [row[column] for row in self.rows if row[column]]


def tables(rows: list[Row]) -> list[Table]:
    """Divide rows into tables. Only a blank row and a whole row of headings begin a new one."""
    top = next((at for at, row in enumerate(rows[:200]) if _heads_names(row, rows)), None)
    if top is None:
        first = list(takewhile(lambda row: not is_given(row.filled[0].split()[0]), rows[:5]))
        top = next((at for at, row in enumerate(first) if _heads_others(row, rows)), None)
    if top is None:
        return [Table((), rows)]
    if top + 1 < len(rows) and sum(heading(text) in NAMES for text in rows[top + 1].cells) > 1:
        top += 1
    headings = _joined_headings(rows[top - 1], rows[top]) if top else rows[top].cells
    found = [Table(headings, above=rows[:top])]
    repeated = {rows[top].cells} | ({rows[top - 1].cells} if headings != rows[top].cells else set())
    for before, row in zip(rows[top:], rows[top + 1 :], strict=False):
        if row.cells in repeated:
            continue
        apart = row.after_blank or (before.after_blank and len(before.filled) <= 1)
        if apart and len(row.filled) > 1 and (_heads_names(row, rows) or _heads_others(row, rows)):
            title = [] if row.after_blank else found[-1].rows[-1:]
            found[-1].rows = found[-1].rows[: len(found[-1].rows) - len(title)]
            found.append(Table(row.cells, above=title))
        else:
            found[-1].rows.append(row)
    return found


def _is_value(row: Row, column: int, rows: list[Row]) -> bool:
    """Whether a cell comes again in different rows, as the role "Elev" does and no heading."""
    return len({each.cells for each in rows[:200] if each[column] == row[column]}) > 1


def _heads_names(row: Row, rows: list[Row]) -> bool:
    """Whether the row is headings, with one for names among them."""
    for column, text in enumerate(row.cells):
        if heading(text) in NAMES:
            if pattern("{full}").search(normalized(text)):
                return True
            # A bare "Elever" may be a title, and "Child" a family name.
            alone = len(row.filled) <= 1 and share(lambda each: len(each.filled) > 1, rows) > 0.5
            person = any(is_given(word) for each in row.cells[:column] for word in each.split()[:1])
            if not (alone or person or _is_value(row, column, rows)):
                return True
    return False


def _heads_others(row: Row, rows: list[Row]) -> bool:
    """Whether the row is headings with none for names. They still say where names are not."""
    cells = row.filled if len(row.filled) > 1 or row is not rows[0] else row.filled[0].split()
    # "Nötallergi" beside an uncommon name is a note, and no heading.
    secret = any(
        is_word(t, "secret", "identity", "mail") and not contains_word(t, "remark") for t in cells
    )
    secret &= not any(" " in text and text.istitle() and not heading(text) for text in cells)
    if any(
        has_common_name(text)
        for text in cells
        if not (len(row.filled) > 1 and is_word(text, "adult"))
    ):
        return False
    if len(row.filled) <= 1:
        return row is rows[0] and secret and all(map(heading, cells))
    values = any(text and _is_value(row, at, rows) for at, text in enumerate(row.cells))
    return not values and (secret or all(map(heading, cells)))


def _joined_headings(above: Row, row: Row) -> tuple[str, ...]:
    """Join two rows of headings. Under a merged "Vårdnadshavare", "Förnamn" is a guardian's."""
    if not all(map(heading, above.filled)) or above.cells == (above[0],) or row.after_blank:
        return row.cells
    owner, joined = "", []
    for column in range(max(len(row.cells), len(above.cells))):
        owner = above[column] or owner
        whose = owner if heading(owner) is Kind.ADULT else ""
        joined.append(f"{whose} {row[column]}".strip() if row[column] else above[column])
    return tuple(joined)
