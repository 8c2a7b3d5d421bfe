"""A school class, and its row in the table."""

import json
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any

from engine.store import checksums
from engine.store.checksums import Kind, checksum_holds, with_checksum
from engine.store.errors import Damaged

Choices = dict[str, Any]
"""How the class likes its lessons: any JSON object, in which pupils are named only by id."""


@dataclass(frozen=True)
class ClassPupil:
    id: str
    given: str
    family: str


@dataclass(frozen=True)
class SchoolClass:
    id: str
    name: str
    pupils: tuple[ClassPupil, ...]


ClassAndChoices = tuple[SchoolClass, Choices]


def pupil_rows(school_class: SchoolClass) -> list[tuple[str, str, str]]:
    return [(each.id, each.given, each.family) for each in school_class.pupils]


def parse(id_: Any, name: Any, pupils_json: Any) -> SchoolClass | None:
    """Make a class from the values of a row. Returns None if they are not all valid text."""
    try:
        rows = json.loads(pupils_json)
        for text in (id_, name, *(text for row in rows for text in row)):
            str.encode(text)
        return SchoolClass(id_, name, tuple(ClassPupil(*row) for row in rows))
    except (ValueError, TypeError, RecursionError):
        return None


def read_all(connection: Connection) -> dict[str, ClassAndChoices]:
    found = {}
    for row in connection.execute("SELECT * FROM classes").fetchall():
        school_class = parse(*row[:3]) if checksum_holds(row) else None
        if school_class is None:
            raise Damaged
        found[school_class.id] = school_class, json.loads(row[3])
    if len(found) != checksums.read_counts(connection).classes:
        raise Damaged
    return found


def pupils_of(connection: Connection, class_id: str | None) -> tuple[ClassPupil, ...]:
    """The pupils on a class's list; none if there is no such class."""
    found = read_all(connection).get(class_id) if class_id else None
    return found[0].pupils if found else ()


def put(connection: Connection, school_class: SchoolClass, choices: Choices) -> None:
    """Write a class, over any with its id. Deleted pupils are left out of its choices."""
    checksums.unmark_deleted(connection, Kind.CLASS, school_class.id)
    for pupil in school_class.pupils:
        checksums.unmark_deleted(connection, Kind.PUPIL, pupil.id)
    choices = _without_ids(choices, checksums.deleted_ids(connection, Kind.PUPIL))
    pupils = json.dumps(pupil_rows(school_class), ensure_ascii=False)
    row = with_checksum(school_class.id, school_class.name, pupils, json.dumps(choices))
    remove(connection, school_class.id)
    connection.execute("INSERT INTO classes VALUES (?, ?, ?, ?, ?)", row)
    checksums.add_to_count(connection, "classes", 1)


def remove(connection: Connection, id_: str) -> None:
    gone = connection.execute("DELETE FROM classes WHERE id = ?", (id_,))
    checksums.add_to_count(connection, "classes", -gone.rowcount)


def _without_ids(choices: Any, ids: set[str]) -> Any:
    """The choices less those ids, whether they are keys, values or items of a list."""

    def stays(value: object) -> bool:
        return not (isinstance(value, str) and value in ids)

    if isinstance(choices, dict):
        return {k: _without_ids(v, ids) for k, v in choices.items() if stays(k) and stays(v)}
    if isinstance(choices, list | tuple):
        return [_without_ids(each, ids) for each in choices if stays(each)]
    return choices
