"""From a file or pasted text to every reading of it that makes sense."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from engine import files
from engine.errors import Refusal
from engine.guard import guarded
from engine.players import MOST_PLAYERS, checked_name
from engine.rosters.classes import by_class
from engine.rosters.columns import (
    Layout,
    choose_layouts,
    column_numbers,
    describe_columns,
    is_unproven,
    layouts,
)
from engine.rosters.grid import Row, Sheet, office_sheets
from engine.rosters.headings import Table, tables
from engine.rosters.results import Answer, Ask, BadList, Doubt, Entry, LeftOut, Option, Reading
from engine.rosters.rows import RowFilter
from engine.rosters.text import repair_rows, split_running_names, split_text
from engine.rosters.words import has_common_name, is_word

ENDINGS = (".txt", ".csv", ".sdv", ".tsv", ".xlsx", ".xls", ".ods", ".docx", ".rtf")
MOST_MEGABYTES = 5
_MOST_READINGS = 100
_NOT_LISTS = ("{", "<?xml", "<!doctype", "<html", "<table", "%pdf")


def read_file(path: Path) -> list[Reading]:
    """Every reading of a class list file; just one if it is clear. Raises Refusal if none."""
    return guarded(read_bytes, files.read_bytes(path, MOST_MEGABYTES))


def read_bytes(data: bytes) -> list[Reading]:
    """As `read_file`, but unguarded. The content, not a file's ending, tells which kind it is."""
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return _readings(office_sheets(data))
    if data.startswith(b"%PDF"):
        raise Refusal(BadList.OTHER_KIND)
    if data.startswith(b"{\\rtf"):
        from striprtf.striprtf import rtf_to_text

        with contextlib.suppress(ValueError, LookupError, TypeError, OverflowError):
            return read_text(rtf_to_text(data.decode("cp1252", "replace")))  # type: ignore[no-untyped-call]
        raise Refusal(BadList.DAMAGED)
    return read_text(files.decode(data))


def read_text(text: str) -> list[Reading]:
    """As `read_file`, for pasted or typed text."""
    if len(text) > MOST_MEGABYTES * files.MEGABYTE:
        raise Refusal(BadList.TOO_LONG, most=MOST_PLAYERS)
    if text.lstrip()[:20].lower().startswith(_NOT_LISTS):
        raise Refusal(BadList.OTHER_KIND)
    return _readings([("", split_text(text))])


def _readings(sheets: list[Sheet]) -> list[Reading]:
    """The readings of all the sheets, without those that give the same names again."""
    every = [(title, each) for title, rows in sheets for each in _all_readings(_tables(rows))]
    # A filter may show one class of a whole school.
    found = [(title, each) for title, each in every if len(each.names) <= MOST_PLAYERS]
    if not found:
        long = every or any(len(rows) > MOST_PLAYERS for _, rows in sheets)
        raise Refusal(BadList.TOO_MANY if long else BadList.NO_NAMES, most=MOST_PLAYERS)
    # Beside a sheet of pupils, a sheet of guardians or a line of notes is no second class.
    if len(sheets) > 1:
        full = [(t, r) for t, r in found if len(r.names) > 3 or has_common_name(str(r.names[0]))]
        found = [(title, each) for title, each in full if not is_word(title, "adult")] or found
    several = len(dict(found)) > 1
    readings: dict[tuple[str, ...], Reading] = {}
    for title, each in found:
        answers = (Answer(Doubt.SHEET, Option.SHEET, title),) * several + each.answers
        readings.setdefault(tuple(sorted(map(str, each.names))), replace(each, answers=answers))
    return list(readings.values())


def _tables(rows: list[Row]) -> list[Table]:
    """A sheet's tables, after repairing lines that were split wrongly."""
    if rows and not any(len(row.cells) > 1 or row.hidden or "\n" in row[0] for row in rows):
        # Excel puts a whole line in one cell when it expects another delimiter.
        lines = {row.line: row[0] for row in rows}
        if len(lines) == len(rows):
            rows = split_text("\n".join(lines.get(at + 1, "") for at in range(rows[-1].line)))
    found = tables(repair_rows(rows))
    return found if found[0].headings else [Table((), split_running_names(found[0].rows))]


def _all_readings(found: list[Table]) -> Iterator[Reading]:
    """Read the tables once for each combination of answers to the doubts that come up."""
    people = [layouts(table) for table in found]
    waiting: list[list[int]] = [[]]
    answers: list[Answer] = []

    def ask(options: Sequence[Answer]) -> int:
        if len(answers) == len(picks):
            waiting.extend([*picks, other] for other in range(len(options) - 1, 0, -1))
            picks.append(0)
        answers.append(options[pick := picks[len(answers)]])
        return pick

    for _ in range(_MOST_READINGS):
        if waiting:
            picks, answers = waiting.pop(), []
            if (reading := _read(found, people, ask)).names:
                yield from by_class(replace(reading, answers=tuple(answers)), found)


def _read(found: list[Table], people: list[list[Layout]], ask: Ask) -> Reading:
    """One reading of the tables, with `ask` settling each doubt."""
    listed: list[Entry] = []
    reading = Reading(())
    for table, candidates in zip(found, people, strict=True):
        blocks = choose_layouts(candidates, ask)
        # A later table of another kind tells more about the same people.
        seen = {each.name for each in listed if each.name and table.headings != found[0].headings}
        for each in (each for block in blocks for each in RowFilter(table, block, ask).entries()):
            listed.append(replace(each, left_out=LeftOut.AGAIN) if each.name in seen else each)
        if blocks and not reading.columns and any(len(row.cells) > 1 for row in table.rows):
            unproven = any(is_unproven(table, each - 1) for each in column_numbers(blocks))
            reading = Reading((), describe_columns(blocks), unproven)
    reading = replace(reading, entries=tuple(listed))
    files.refuse_garbled("\n".join(checked_name(str(name)) for name in reading.names))
    return reading
