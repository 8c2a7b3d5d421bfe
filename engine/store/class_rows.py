"""A school class, and its row in the table."""

import json
from dataclasses import dataclass, replace
from sqlite3 import Connection
from typing import Any

from engine.store import ledger
from engine.store.faults import Damaged, holds, sealed
from engine.store.ledger import Kind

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

    def with_those_of(self, other: "SchoolClass") -> "SchoolClass":
        """Our spelling of a name stands; pupils whom we lack are added."""
        known = {pupil.id for pupil in self.pupils}
        added = tuple(pupil for pupil in other.pupils if pupil.id not in known)
        return replace(self, pupils=self.pupils + added)


Kept = tuple[SchoolClass, Choices]


def pupil_rows(school_class: SchoolClass) -> list[tuple[str, str, str]]:
    return [(each.id, each.given, each.family) for each in school_class.pupils]


def parsed(id_: object, name: object, pupils: object) -> SchoolClass | None:
    """None if it is not what `put` writes."""
    try:
        listed = tuple(ClassPupil(*each) for each in json.loads(str(pupils)))
        for text in (id_, name, *(text for each in listed for text in vars(each).values())):
            str.encode(text)  # type: ignore[arg-type]
    except (ValueError, TypeError, RecursionError):
        return None
    return SchoolClass(str(id_), str(name), listed)


def from_row(row: tuple[Any, ...]) -> Kept:
    if not holds(row) or not (school_class := parsed(*row[:3])):
        raise Damaged
    return school_class, json.loads(row[3])


def every(connection: Connection) -> dict[str, Kept]:
    found = {
        row[0]: from_row(row) for row in connection.execute("SELECT * FROM classes").fetchall()
    }
    if len(found) != ledger.read(connection).classes:
        raise Damaged
    return found


def put(connection: Connection, school_class: SchoolClass, choices: Choices) -> None:
    pupils = json.dumps(pupil_rows(school_class), ensure_ascii=False)
    row = sealed(school_class.id, school_class.name, pupils, json.dumps(choices))
    remove(connection, school_class.id)
    connection.execute("INSERT INTO classes VALUES (?, ?, ?, ?, ?)", row)
    ledger.add(connection, classes=1)
    ledger.note_back(connection, Kind.CLASS, school_class.id)
    for pupil in school_class.pupils:
        ledger.note_back(connection, Kind.PUPIL, pupil.id)


def remove(connection: Connection, id_: str) -> None:
    gone = connection.execute("DELETE FROM classes WHERE id = ?", (id_,)).rowcount
    ledger.add(connection, classes=-gone)


def without(choices: Any, ids: set[str]) -> Any:
    """The choices less those pupils, whether they are keys, values or items of a list."""

    def stays(value: object) -> bool:
        return not (isinstance(value, str) and value in ids)

    if isinstance(choices, dict):
        return {k: without(v, ids) for k, v in choices.items() if stays(k) and stays(v)}
    if isinstance(choices, list | tuple):
        return [without(each, ids) for each in choices if stays(each)]
    return choices
