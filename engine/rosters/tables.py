"""Text as rows of cells, whatever parts them."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import islice

from engine.errors import Cause, Refusal
from engine.players import MOST_PLAYERS
from engine.rosters.cells import is_plain_name, name_in, tidy, unmarked
from engine.rosters.headings import Heading, heading
from engine.rosters.lexicon import is_family, is_given

MOST_ROWS = 10 * MOST_PLAYERS
MOST_COLUMNS = 200
MOST_CELLS = 100 * MOST_PLAYERS
LONGEST_CELL = 300
"""The rest of a longer cell is never looked at."""

Row = tuple[str, ...]
"""Tidy cells, without the empty ones at the end: a blank row has none."""


class BadList(Cause):
    NO_NAMES = "no pupils’ names were found; put one name on each line"
    TOO_MANY = "the list has more than {most} names"
    TOO_LONG = "the list is far too large for a class of at most {most} names"
    UNPACKS_TOO_BIG = "the workbook is larger than {megabytes} MB when unpacked"
    DAMAGED = "the workbook is damaged"
    LOCKED = "this is an old or password-protected Office file; save it as .xlsx or .csv"
    OTHER_KIND = "this kind of file is not a class list; use .txt, .csv, .sdv, .tsv or .xlsx"


_SEP_LINE = re.compile(r'\s*"?sep=(.)"?[;,\t]*\n', re.IGNORECASE)
_QUOTED = re.compile(r'"[^"\n]*"')
_BARE_COMMA = re.compile(r",(?!\s)")
_GAP = re.compile(r" {3,}")
_AND = re.compile(r" (?:och|og|and) |\s\d{1,3}[.)] | [•·] ")


def tidy_rows(rows: Iterable[Sequence[str]]) -> list[Row]:
    tidied: list[Row] = []
    filled = size = 0
    for row in rows:
        cells = [cell and tidy(cell[:LONGEST_CELL]) for cell in row[:MOST_COLUMNS]]
        while cells and not cells[-1]:
            cells.pop()
        if cells or (tidied and tidied[-1]):
            tidied.append(tuple(cells))
        filled += bool(cells)
        size += len(cells)
        if filled > MOST_ROWS or size > MOST_CELLS:
            raise Refusal(BadList.TOO_LONG, most=MOST_PLAYERS)
    return tidied


def split_text(text: str) -> list[Row]:
    text = re.sub(r"\r\r?\n|[\r\v\f\x85\u2028\u2029]", "\n", text.replace("\0", ""))
    if stated := _SEP_LINE.match(text):
        return _split(text[stated.end() :], stated[1].replace('"', ","))
    lines = [found[0].strip() for found in islice(re.finditer(r"\S.*", text), MOST_ROWS + 1)]
    if len(lines) > MOST_ROWS:
        raise Refusal(BadList.TOO_LONG, most=MOST_PLAYERS)
    if names := _running_text(lines):
        return tidy_rows([name] for name in names)
    sample = [_QUOTED.sub("q", line[:2000]) for line in lines[:200]]
    delimiter = _delimiter(sample)
    if delimiter == "," and _most(bool(_BARE_COMMA.search(line)) for line in sample):
        # Among bare commas, the one in an unquoted "Berg, Emma" parts no cells.
        text = text.replace(", ", "， ")
    if not delimiter and _is_aligned(sample):
        return _split(_GAP.sub("\t", re.sub(r"(?m)^ +", "", text)), "\t")
    return _split(text, delimiter or "\x1f")


def split_again(rows: list[Row]) -> list[Row]:
    """Excel puts a whole line in one cell when it expects another delimiter."""
    if any(row[1:] for row in rows):
        return rows
    return split_text("\n".join("".join(row) for row in rows))


def _split(text: str, delimiter: str) -> list[Row]:
    lines = io.StringIO(re.sub(r"\n{3,}", "\n\n", text))
    try:
        spaced = delimiter != " "
        return tidy_rows(
            csv.reader(lines, delimiter=delimiter, skipinitialspace=spaced, strict=True)
        )
    except csv.Error:
        # A stray quotation mark must not swallow the rows after it.
        lines.seek(0)
        return tidy_rows(line.replace('"', "").split(delimiter, MOST_COLUMNS) for line in lines)


def _most(votes: Iterable[bool]) -> bool:
    counted = list(votes)
    return sum(counted) * 2 >= len(counted) > 0


def _delimiter(lines: list[str]) -> str:
    def lines_with(sign: str) -> int:
        return sum(sign in line for line in lines)

    firm = max(";\t|", key=lines_with)
    if sum(bool(_BARE_COMMA.search(line)) for line in lines) > lines_with(firm):
        return "" if _is_family_comma_given(lines) else ","
    if lines_with(firm):
        return firm
    return "," if lines_with(",") * 2 >= len(lines) and not _is_family_comma_given(lines) else ""


def _is_family_comma_given(lines: list[str]) -> bool:
    """The commas are those of "Berg, Emma", and not between cells."""
    pairs = [unmarked(tidy(line)).rstrip(",").split(", ") for line in lines if "," in line]
    if not _most(len(pair) == 2 for pair in pairs):
        return False
    lefts, rights = zip(*(pair for pair in pairs if len(pair) == 2), strict=True)
    given_on_the_left = sum(any(map(is_given, left.split()[:1])) for left in lefts)
    given_on_the_right = sum(is_given(right.split()[0]) for right in rights if right)
    return (
        given_on_the_left * 2 <= given_on_the_right
        and _most(is_plain_name(name_in(left)) for left in lefts)
        and (given_on_the_right > 0 or len(set(rights)) * 2 > len(rights))
        and not _most(is_family(right.split()[-1]) for right in rights if right)
    )


def _is_aligned(lines: list[str]) -> bool:
    """Columns lined up with spaces, as in text copied from a PDF."""
    rows = [_GAP.split(line) for line in lines]
    spaced = any(" " in unmarked(cell) for row in rows if row[1:] for cell in row)
    return spaced and _most(bool(row[1:]) for row in rows)


def _names_on_a_line(line: str) -> list[str]:
    """As in "Åsa, Bo och Emma". Nothing if the line is one row of a table."""
    line = re.sub(r"<[^<>]*@[^<>]*>", "", line[: LONGEST_CELL * MOST_ROWS])
    label, colon, rest = line.partition(":")
    if colon and not name_in(tidy(label[:LONGEST_CELL])):
        kind = heading(label[:LONGEST_CELL])
        line = "" if kind is Heading.ADULT else rest
    sign = next((sign for sign in ";\t" if sign in line), ",")
    parts = [
        unmarked(tidy(name[:LONGEST_CELL])).strip('".')
        for part in line.split(sign, MOST_ROWS)
        for name in _AND.split(part, MOST_ROWS)
    ]
    parts = [part for part in parts if part]
    if len(parts) == 1:
        words = parts[0].split()
        all_given = _most(map(is_given, words)) and not any(map(is_family, words))
        return words if all_given and len(words) > 3 else []
    if len(parts) > MOST_PLAYERS:
        raise Refusal(BadList.TOO_MANY, most=MOST_PLAYERS)
    if not all(map(name_in, parts)):
        return []
    family_names = [part for part in parts if " " not in part and is_family(part)]
    return [] if family_names and sum(map(is_given, parts)) < 3 else parts


def _running_text(lines: list[str]) -> list[str]:
    """Names on one line, or with commas between them on lines that are wrapped."""
    wrapped = all(line.count(", ") > 2 for line in lines[:-1])
    names = _names_on_a_line(", ".join(lines)) if wrapped and len(lines) < 50 else []
    # A table repeats the pupil's family name in the guardians', or a group on many rows.
    last_words = {name.split()[-1] for name in names}
    return names if len(lines) == 1 or len(last_words) > 0.8 * len(names) else []
