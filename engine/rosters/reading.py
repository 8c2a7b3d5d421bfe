"""From a file or pasted text to the pupils' names."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from engine import files
from engine.errors import Refusal
from engine.players import MOST_PLAYERS, checked_name
from engine.rosters import workbook
from engine.rosters.cells import name_in
from engine.rosters.columns import Layout, form_of, layouts
from engine.rosters.headings import Heading, heading
from engine.rosters.lexicon import is_familiar, is_family, is_given
from engine.rosters.names import Form, Name
from engine.rosters.sections import Section, cell, sections
from engine.rosters.tables import BadList, Row, split_again, split_text

MOST_MEGABYTES = 5

_OFFICE_97 = b"\xd0\xcf\x11\xe0"
_NOT_LISTS = ("{", "<?xml", "<!doctype", "<html", "<table")


@dataclass(frozen=True)
class Reading:
    """One way to read a list. A clear list has exactly one."""

    names: tuple[Name, ...]
    columns: tuple[int, ...]
    """From 1, the given name's first."""
    sheet: str = ""
    """The sheet's title, where a workbook has names on several."""


def read_file(path: Path) -> list[Reading]:
    return read_bytes(files.read_bytes(path, MOST_MEGABYTES))


def read_bytes(data: bytes) -> list[Reading]:
    if data.startswith(b"PK\x03\x04"):
        return _readings(workbook.sheets(data))
    if data.startswith(_OFFICE_97):
        raise Refusal(BadList.LOCKED)
    if data.startswith(b"%PDF"):
        raise Refusal(BadList.OTHER_KIND)
    return read_text(files.decode(data))


def read_text(text: str) -> list[Reading]:
    if len(text) > MOST_MEGABYTES * files.MEGABYTE:
        raise Refusal(BadList.TOO_LONG, most=MOST_PLAYERS)
    if text.lstrip()[:20].lower().startswith(_NOT_LISTS):
        raise Refusal(BadList.OTHER_KIND)
    return _readings([("", split_text(text))])


def _readings(sheets: list[tuple[str, list[Row]]]) -> list[Reading]:
    found = [
        (title, section, layout, names)
        for title, rows in sheets
        if heading(title) is not Heading.ADULT
        for section in sections(split_again(rows))
        for layout in layouts(section)
        if (names := _names(section, layout))
    ]
    # Beside a sheet of names, a sheet of notes is no second class.
    likely = {title for title, section, _, names in found if section.header or _is_class(names)}
    found = [each for each in found if each[0] in likely] or found
    if not found:
        if any(sum(map(bool, rows)) > MOST_PLAYERS for _, rows in sheets):
            raise Refusal(BadList.TOO_LONG, most=MOST_PLAYERS)
        raise Refusal(BadList.NO_NAMES)
    several_sheets = len({title for title, *_ in found}) > 1
    readings: dict[tuple[str, ...], Reading] = {}
    for title, _, layout, names in found:
        columns = tuple(layout[kind] + 1 for kind in Heading if kind in layout)
        reading = Reading(names, columns, title if several_sheets else "")
        readings.setdefault(tuple(map(str, names)), reading)
    return list(readings.values())


def _is_class(names: tuple[Name, ...]) -> bool:
    return any(is_familiar(str(name)) for name in names)


def _names(section: Section, layout: Layout) -> tuple[Name, ...]:
    parts = [
        {kind: name_in(cell(row, column)) for kind, column in layout.items()}
        for row in section.rows
    ]
    form = form_of([full for each in parts if (full := each.get(Heading.FULL))])
    named = [
        (row, name)
        for row, each in zip(section.rows, parts, strict=True)
        if (name := _name(each, form)).given
    ]
    names = tuple(_once_each(named, section.header))
    if len(names) > MOST_PLAYERS:
        raise Refusal(BadList.TOO_MANY, most=MOST_PLAYERS)
    for name in names:
        checked_name(str(name))
    return names


def _name(parts: dict[Heading, str], form: Form) -> Name:
    given = parts.get(Heading.CALLED) or parts.get(Heading.GIVEN, "")
    middle, family = parts.get(Heading.MIDDLE, ""), parts.get(Heading.FAMILY, "")
    full = parts.get(Heading.FULL) or parts.get(Heading.FAMILY_FIRST, "")
    if full and not (given and family):
        whole = _whole(full, Form.FAMILY_FIRST if Heading.FAMILY_FIRST in parts else form)
        # Beside only "Etternavn", "Navn" is the given name, and the other way round.
        if family and family not in full:
            given = full
        elif given and given not in full:
            family = full
        else:
            return Name(given, whole.family) if given and whole.family else whole
    if not given or not (family or middle):
        # The whole name is sometimes typed into one of the two columns.
        return _whole(given or family, form) if not given or "," in given else Name(given)
    given, family = given.replace(",", ""), family.replace(",", "")
    if middle and is_family(middle.split()[-1]):
        return Name(given, f"{middle} {family}".strip())
    return Name(f"{given} {middle}".strip(), family)


def _whole(text: str, form: Form) -> Name:
    """In "Åsa Berg, Karin Berg" and "Åsa Berg, glutenfritt" the name ends at the comma."""
    first, second = (*(part.strip() for part in text.split(",")), "")[:2]
    before, after = first.split(), second.split()
    complete = len(before) > 1 and is_given(before[0])
    if not after or (complete and (not is_given(after[0]) or is_family(after[-1]))):
        return Name.parse(first, form)
    return Name(second, first)


def _once_each(named: list[tuple[Row, Name]], header: Row) -> Iterator[Name]:
    """An export with a row for each guardian repeats the pupil. Namesakes stay two."""
    kinds = list(map(heading, header))
    counts = Counter(name for _, name in named)
    repeated = sum(count > 1 for count in counts.values())
    by_guardian = Heading.ADULT in kinds and repeated > 1 and repeated * 4 >= len(counts)
    seen = set()
    for row, name in named:
        identity = cell(row, kinds.index(Heading.IDENTITY)) if Heading.IDENTITY in kinds else ""
        if (name, identity) not in seen:
            yield name
        if by_guardian or any(map(str.isdigit, identity)):
            seen.add((name, identity))
