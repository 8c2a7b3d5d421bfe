"""Which rows of a table are pupils, and which are headings, titles, footers or adults."""

import re
from collections import Counter
from dataclasses import dataclass, field
from statistics import median_high

from engine.rosters.cells import name_in, unmarked
from engine.rosters.headings import (
    ADULT,
    BYLINE,
    PUPIL,
    STAFF,
    Heading,
    heading,
    heads_other_data,
    plain,
)
from engine.rosters.lexicon import is_familiar, is_given
from engine.rosters.tables import Row


@dataclass
class Section:
    """Rows under one line of headings, or under none."""

    header: Row = ()
    rows: list[Row] = field(default_factory=list)


def cell(row: Row, column: int) -> str:
    return row[column] if column < len(row) else ""


def sections(rows: list[Row]) -> list[Section]:
    """Headings that come again on every page make one section. What stands above them is none."""
    rows = _without_adult_roles(rows)
    wide = median_high([len(_filled(row)) for row in rows if row] or [0]) > 1
    if rows and not any(row[1:] for row in rows) and heads_other_data("".join(rows[0])):
        return []
    pages = [Section()]
    among_adults = False
    # On nearly every row, "Mor" or "Lærer" is a column about the pupils.
    a_column = wide and sum(map(_is_adult, rows)) > max(2, 0.7 * sum(map(bool, rows)))
    for above, row in zip([(), *rows], rows, strict=False):
        if _is_header(row, wide):
            pages.append(Section(_with_groups(row, above)))
            among_adults = False
        elif _is_adults_title(row):
            among_adults = True
        elif among_adults:
            among_adults = bool(row) or _is_adults_title(above)
        elif a_column or not _is_adult(row):
            pages[-1].rows.append(row)
    merged: dict[Row, Section] = {}
    named = any(kind and kind.names for page in pages for kind in map(heading, page.header))
    for page in pages[1:] if named else pages:
        merged.setdefault(page.header, Section(page.header)).rows += _trimmed(page.rows)
    return list(merged.values())


def _filled(row: Row) -> list[str]:
    return [text for text in row if text]


def _is_header(row: Row, wide: bool) -> bool:
    cells = _filled(row)
    kinds = [kind for kind in map(heading, cells) if kind]
    if not kinds or any(is_given(word) for text in cells for word in text.split()[:1]):
        return False
    if any(kind.names for kind in kinds):
        alone = len(cells) == 1 and (wide and PUPIL.fullmatch(plain(cells[0])))
        return not alone
    return len(kinds) > 1 and len(kinds) * 2 > len(cells)


def _with_groups(header: Row, above: Row) -> Row:
    """Under a merged "Vårdnadshavare", "Förnamn" is a guardian's."""
    groups = _filled(above)
    if not groups or not all(map(heading, groups)):
        return header
    group = ""
    joined = []
    for column, text in enumerate(header):
        group = cell(above, column) or group
        joined.append(f"{group} {text}" if heading(group) is Heading.ADULT else text)
    return tuple(joined)


def _is_adults_title(row: Row) -> bool:
    cells = _filled(row)
    return len(cells) == 1 and row[0] != "" and bool(ADULT.fullmatch(plain(cells[0])))


def _is_adult(row: Row) -> bool:
    """As in "Kontaktlærer: | Kari Lie", or "Kari | Lie | Lærer"."""
    cells = _filled(row) or [""]
    label = plain(cells[0].partition(":")[0])
    labelled = cells[0] != "Mentor" and (ADULT.fullmatch(label) or BYLINE.match(label))
    return bool(labelled or STAFF.fullmatch(plain(cells[-1])))


def _without_adult_roles(rows: list[Row]) -> list[Row]:
    """Where a column says who is a pupil, the others go, and so does the column."""
    roles = Counter(
        column
        for row in set(rows)
        for column, text in enumerate(row)
        if len(text) < 10 and text.isalpha() and PUPIL.fullmatch(plain(text))
    )
    column, count = min(roles.items(), key=lambda each: (-each[1], each[0]), default=(0, 0))
    # Once, it is a heading; and so it is at the head of a column of names.
    if count < 2 or any(is_familiar(cell(row, column)) for row in rows):
        return rows
    kept = []
    for row in rows:
        role = plain(cell(row, column))
        if PUPIL.fullmatch(role):
            kept.append((*row[:column], "", *row[column + 1 :]))
        elif not role or (heading(role) is not Heading.ADULT and _is_header(row, True)):
            kept.append(row)
    return kept


def _trimmed(rows: list[Row]) -> list[Row]:
    """The filled rows, less titles and footers. In doubt a row stays: a missing child is worse."""
    filled = [row for row in rows if row]
    if len(filled) < 3:
        return filled
    sample = filled[:: len(filled) // 100 + 1]
    usual = {trait for trait in _TRAITS if sum(map(trait, sample)) * 2 > len(sample)}

    def is_stray(row: Row, inner: Row, top: bool) -> bool:
        if not row:
            return True
        lacks = {trait for trait in usual if not trait(row)}
        before_number_one = top and inner and re.match(r"\W*0?1\b", inner[0])
        if _is_marked in lacks and not _is_wide(row) and (before_number_one or not inner):
            return True
        if not lacks or any(is_familiar(name_in(text)) for text in row):
            return False
        return bool(
            not any(map(name_in, row))
            or lacks & {_is_capitalised, _is_bare}
            or (_is_wide in lacks and top)
            or not inner
        )

    start, end = 0, len(rows) - 1
    while start < end and is_stray(rows[start], rows[start + 1], top=True):
        start += 1
    while start < end and is_stray(rows[end], rows[end - 1], top=False):
        end -= 1
    return [row for row in rows[start : end + 1] if row]


def _is_marked(row: Row) -> bool:
    return unmarked(row[0]) != row[0] or row[0].rstrip(".)").isdigit()


def _is_wide(row: Row) -> bool:
    return len(_filled(row)) > 1


def _has_two_words(row: Row) -> bool:
    return _is_wide(row) or " " in name_in(row[-1])


def _is_capitalised(row: Row) -> bool:
    return _is_wide(row) or not unmarked(row[-1]).rpartition(" ")[2].islower()


def _is_bare(row: Row) -> bool:
    """Unlike "Matematik 2A" and "Ekorrarna:"."""
    return _is_wide(row) or not re.search(r"^#|:$|\d", unmarked(row[-1]))


_TRAITS = (_is_marked, _is_wide, _has_two_words, _is_capitalised, _is_bare)
