"""Tells the classes apart in a list that holds several, one under another or in a column."""

import re
from collections.abc import Iterator
from dataclasses import replace

from engine.rosters.cells import CLASS_CODE
from engine.rosters.headings import PRIVATE, Table
from engine.rosters.results import Answer, Doubt, Option, Reading
from engine.rosters.words import is_word, normalized, pattern, share


def by_class(reading: Reading, tables: list[Table]) -> Iterator[Reading]:
    """A reading for each class and one for all of them; or just `reading`, if it is one class."""
    pupils = [each.line for each in reading.entries if each.name and not each.left_out]
    class_at = dict(_classes(tables, set(pupils)))
    classes = dict.fromkeys(filter(None, map(class_at.get, pupils)))
    if not 1 < len(classes) <= len(pupils) * 2 / 3:
        yield reading
        return
    for title in classes:
        own = tuple(each for each in reading.entries if class_at[each.line] in (title, ""))
        answer = Answer(Doubt.CLASSES, Option.CLASS, title)
        yield replace(reading, entries=own, answers=(*reading.answers, answer))
    yield replace(reading, answers=(*reading.answers, Answer(Doubt.CLASSES, Option.ALL_CLASSES)))


def _classes(tables: list[Table], pupils: set[int]) -> Iterator[tuple[int, str]]:
    """Each line's class: what the class column says, or else the last title that named one."""
    title = ""
    for table in tables:
        free = sorted(set(range(table.width)) - set(table.columns(*PRIVATE)))
        coded = [at for at in free if share(CLASS_CODE.search, table.texts(at)) > 0.6]
        columns = [*_headed(table, "school_class"), *coded, *_headed(table, "year")]
        for row in table.above + table.rows:
            if row.line not in pupils:
                title = _class_in(" ".join(row.filled)) or title
            elif columns:
                title = _class_in(row[columns[0]]) or row[columns[0]] or title
            yield row.line, title


def _headed(table: Table, kind: str) -> list[int]:
    return [at for at, text in enumerate(table.headings) if is_word(text, kind)]


def _class_in(text: str) -> str:
    """The class that a text names: 2B in "Klasslista 2 b", and Ekorren in "Klass Ekorren"."""
    if code := CLASS_CODE.search(text):
        return re.sub(r"\W", "", code[0]).upper()
    if pattern(r"(\d+ )?({school_class}|{year})\b").match(normalized(text)):
        return pattern(r"(?i)^{school_class}\b:? ?").sub("", text)[:30]
    return ""
