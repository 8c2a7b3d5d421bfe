"""Splits text into rows of cells, working out what separates the columns."""

import csv
import io
import re
from bisect import bisect
from collections import Counter
from dataclasses import replace

from engine.rosters.cells import is_plain_name, name_in, without_bullet
from engine.rosters.grid import MOST_COLUMNS, Row, rows_of, tidy
from engine.rosters.headings import NAMES, PRIVATE, heading
from engine.rosters.words import has_common_name, is_family, is_given, is_word, share

_SEP_LINE = re.compile(r'\s*"?sep=(.)"?[;,\t]*(?=\n)', re.IGNORECASE)
_BARE_COMMA = re.compile(r",(?! )")
_NUMBERED_PAIR = re.compile(r"(?m)^(\d\d?[.)]? [^\d\n;,\t]{2,60}) (\d\d?[.)]? [^\d\n]{2,60})$")
_DASHED_LABEL = re.compile(r"(?m)^((\w{1,9}) \w{1,20}) [-–] (?=.*,)")
_LEAD_IN = re.compile(r"(?m)^([^\n:;,\t]{2,80} [a-zà-þ]+) (?=(?:[A-ZÀ-Þ][\w -]{1,40}, ){3})")
"""The words before a run of names, as in "I min grupp går Alva, Elias, Maja, …"."""
_LOOSE_HYPHEN = re.compile(r"\b(\w+)(?: - ?|- )([A-ZÀ-Þ]\w+)\b(?! [a-zà-þ\d])")
_PHRASE = re.compile(r"\S+(?: \S+)*")
_NEXT_NAME = re.compile(r",? (?:och|og|and|ja) | (?=\d{1,3}[.)] )| [•·] ")


def split_text(text: str) -> list[Row]:
    """Split text into rows, at its delimiter or its aligned spaces, or else a cell to a line."""
    text = re.sub(r"\r\r?\n|[\r\v\f\x85\u2028\u2029]", "\n", text.replace("\0", ""))
    if stated := _SEP_LINE.match(text):
        return _split(text[stated.end() :], stated[1].replace('"', ","))
    if len(_NUMBERED_PAIR.findall(text[:20_000])) > 1:
        text = _NUMBERED_PAIR.sub("\\1\t\\2", text)
    text = _DASHED_LABEL.sub(lambda at: f"{at[1]}: " if is_word(at[2], "group") else at[0], text)
    text = _LEAD_IN.sub(lambda at: at[0] if has_common_name(at[1]) else f"{at[1]}: ", text)
    lines = [line for line in text.split("\n") if line.strip()]
    sample = [re.sub(r'"[^"]*"', "q", line[:2000]) for line in lines[:200]]
    sign = max(";\t|", key=lambda sign: sum(sign in line for line in sample))
    if any(sign in line for line in sample) and not _has_commas(sample, sign):
        return _split(_without_padding(text, sample) if sign == "\t" else text, sign)
    if (aligned := _aligned(text, sample)) is not None:
        return aligned
    if not _has_commas(sample, ""):
        return _split(text, "\x1f")
    # An unquoted "Berg, Emma" among bare commas: only so does each line have the headings' cells.
    top = next((line for line in sample if _is_headings(line.split(","))), "")
    commas = top.count(",")

    def has_comma_in_a_name(line: str) -> bool:
        return line.count(",") > commas and len(_BARE_COMMA.findall(line)) == commas

    fits = share(has_comma_in_a_name, sample)
    return _split(text.replace(", ", "， ") if top and fits >= 0.5 else text, ",")


def _is_headings(cells: list[str]) -> bool:
    return any(heading(tidy(cell)) in NAMES for cell in cells[:MOST_COLUMNS])


def _has_commas(lines: list[str], rival: str) -> bool:
    """Whether commas separate the columns, and not `rival`, nor only "Berg, Emma" or a remark."""
    if rival:
        bare = share(_BARE_COMMA.search, lines) > share(lambda line: rival in line, lines)
        return bare and _has_commas(lines, "")
    for line in lines[:20]:
        if _is_headings(line.split(",")) and not is_word(line, "title"):
            return "," in line
    parted = [line for line in lines if "," in line.rstrip(", ") and not re.match(r"[^,]*: ", line)]
    if len(parted) * 2 < len(lines):
        return False
    pairs = [name_in(tidy(line)).split(", ") for line in parted if line.count(",") == 1]
    pairs = [pair for pair in pairs if len(pair) > 1]
    behind = sum(is_given(b.split()[0]) or is_family(a.split()[0]) for a, b in pairs)
    ahead = sum(is_given(a.split()[0]) or is_family(b.split()[-1]) for a, b in pairs)
    spaced = share(lambda line: ", " in line, parted) > 0.5
    return not (spaced and behind > 2 * ahead and len(pairs) * 2 > len(parted))


def _split(text: str, sign: str) -> list[Row]:
    try:
        table = csv.reader(
            io.StringIO(text), delimiter=sign, skipinitialspace=sign != " ", strict=True
        )
        return rows_of(table)
    except csv.Error:
        # A stray quotation mark must not swallow the rows after it.
        return rows_of(line.replace('"', "").split(sign) for line in text.split("\n"))


def _without_padding(text: str, lines: list[str]) -> str:
    """Make each run of tabs one tab, if someone has lined the columns up by hand."""

    def agree(gap: str) -> int:
        return max(Counter(len(re.findall(gap, line)) for line in lines).values())

    return re.sub("\t+", "\t", text) if agree("\t+") > agree("\t") else text


def _aligned(text: str, lines: list[str]) -> list[Row] | None:
    """Split columns that are lined up with spaces, or return None if they are not."""
    top = next((line for line in lines if _is_headings(_PHRASE.findall(line))), "")
    if not top:
        gapped = [line for line in lines if len(_PHRASE.findall(without_bullet(line.strip()))) > 1]
        top = gapped[len(gapped) // 2] if lines and len(gapped) * 2 >= len(lines) else ""
        if not any(
            " " in each for line in gapped for each in _PHRASE.findall(without_bullet(line))
        ):
            return None
    if not (starts := [found.start() for found in _PHRASE.finditer(top)][1:]):
        return None

    def cells(line: str) -> list[str]:
        if len(phrases := _PHRASE.findall(line)) == len(starts) + 1:
            return phrases
        words: list[list[str]] = [[] for _ in range(len(starts) + 1)]
        for word in re.finditer(r"\S+", line):
            words[bisect(starts, word.start() + 1)].append(word[0])
        for left, right, title in zip(words, words[1:], _PHRASE.findall(top)[1:], strict=False):
            if (
                heading(title) in PRIVATE
                and len(left) > 2
                and not right
                and not has_common_name(left[-1])
            ):
                right.append(left.pop())
        return [" ".join(each) for each in words]

    return rows_of(map(cells, text.split("\n")))


def repair_rows(rows: list[Row]) -> list[Row]:
    """Repair the rows that were not split as the others were."""
    width = Counter(len(row.cells) for row in rows).most_common(1)[0][0] if rows else 0
    numbered = share(lambda row: row[0] and not without_bullet(row[0]), rows) >= 0.25

    dashed = share(lambda row: " - " in "".join(row.cells), rows) >= 0.5

    def mend(row: Row) -> tuple[str, ...]:
        cells = row.cells if dashed else tuple(_LOOSE_HYPHEN.sub(_joined, t) for t in row.cells)
        if width > 1 and len(cells) <= 1 and row[0].count(",") + row[0].count(";") == width - 1:
            cells = tuple(map(str.strip, re.split("[,;]", row[0]))) if width > 2 else cells
        if numbered and (rest := without_bullet(cells[0])) and not heading(rest):
            mark = cells[0].removesuffix(rest).strip()
            return (mark, rest, *cells[1:]) if mark or len(cells) < max(width, 2) else cells
        return cells

    return [replace(row, cells=mend(row)) for row in rows]


def _joined(found: re.Match[str]) -> str:
    """Close up "Anne - Marie" and "Berg -Olsen", but not a dash before a remark or a guardian."""
    left, right = found.groups()
    given = (is_given(left) or is_word(left, "particle")) and has_common_name(right)
    return f"{left}-{right}" if given or (is_family(right) and left.isalpha()) else found[0]


def split_running_names(rows: list[Row]) -> list[Row]:
    """Give names that follow each other along a line a row each. A table stays as it is."""
    lines = {row: [n for cell in row.filled for n in _NEXT_NAME.split(cell)] for row in rows}
    long = [parts for parts in lines.values() if len(parts) > 1]
    parts = [part for each in long for part in each]
    if not long or not all(map(is_plain_name, parts)) or any(": " in each[0] for each in long):
        return rows
    names = [name_in(part) for part in parts]

    def begins_given(name: str) -> bool:
        return is_given(name.split(", ")[-1].split()[0])

    if len(long) > 1:
        # In a table the guardians share the pupil's family name, and a column may be no names.
        columns = [
            [name_in(each[at]) for each in long if at < len(each)] for at in range(len(long[0]))
        ]
        listed = (
            len(long) < 10
            and len(long[0]) > 2
            and len({name.split()[-1] for name in names}) > 0.8 * len(names)
            and share(begins_given, names) >= 0.4
            and all(any(map(begins_given, column)) for column in columns if len(column) > 2)
        )
    else:
        listed = len(rows) <= 3 and (len(names) > 2 or all(" " in n or is_given(n) for n in names))
    if not listed or share(lambda name: " " not in name and is_family(name), names) > 0.2:
        return rows
    return [replace(row, cells=(part.rstrip("."),)) for row, each in lines.items() for part in each]
