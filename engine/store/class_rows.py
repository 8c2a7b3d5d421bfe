"""A school class, and its row in the table."""

import json
from dataclasses import dataclass
from sqlite3 import Connection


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


def pupil_rows(school_class: SchoolClass) -> list[tuple[str, str, str]]:
    return [(each.id, each.given, each.family) for each in school_class.pupils]


def from_row(id_: object, name: object, pupils: object) -> SchoolClass | None:
    """None if it is not what `put` writes."""
    try:
        listed = tuple(ClassPupil(*each) for each in json.loads(str(pupils)))
        for text in (id_, name, *(text for each in listed for text in vars(each).values())):
            str.encode(text)  # type: ignore[arg-type]
    except (ValueError, TypeError, RecursionError):
        return None
    return SchoolClass(str(id_), str(name), listed)


def put(connection: Connection, school_class: SchoolClass) -> None:
    pupils = json.dumps(pupil_rows(school_class), ensure_ascii=False)
    connection.execute(
        "INSERT INTO classes VALUES (?1, ?2, ?3)"
        " ON CONFLICT (id) DO UPDATE SET name = ?2, pupils = ?3",
        (school_class.id, school_class.name, pupils),
    )
