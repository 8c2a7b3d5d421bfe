"""What the family has said about its people, in and out of the table `people`."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from sqlite3 import Connection

from engine.errors import Refusal
from engine.players import Level, checked_name
from engine.store.checksums import checksum_holds, with_checksum
from engine.store.errors import Damaged
from engine.store.summaries import folded


@dataclass(frozen=True)
class Note:
    """What has been chosen for one name. Whatever is None is taken from the games."""

    name: str
    look: int | None = None
    level: Level | None = None
    hidden: bool = False
    same_as: str | None = None
    """The name that this person has been given since, or was merged with."""


def parse(data: object) -> Note | None:
    """The note that parsed JSON stands for, or None if it is no sound one."""
    match data:
        case {
            "name": str(name),
            "look": int() | None as look,
            "level": level,
            "hidden": bool(hidden),
            "same_as": str() | None as same_as,
        } if (look or 0) >= 0:
            try:
                note = Note(checked_name(name), look, None, hidden)
                note = replace(note, level=None if level is None else Level(level))
                return replace(note, same_as=same_as and checked_name(same_as))
            except (Refusal, ValueError):
                return None
    return None


def name_today(name: str, notes: Mapping[str, Note]) -> str:
    """The name that `name` leads to. In a circle, each name stands for itself."""
    key, passed = folded(name), set()
    while key not in passed and (note := notes.get(key)) and note.same_as:
        passed.add(key)
        key = folded(note.same_as)
    return notes[key].name if key in notes else name


def read_all(connection: Connection) -> dict[str, Note]:
    """Every note, by its folded name."""
    notes = {}
    for row in connection.execute("SELECT * FROM people").fetchall():
        if not (checksum_holds(row) and (note := parse(json.loads(row[1])))):
            raise Damaged
        notes[row[0]] = note
    return notes


def put(connection: Connection, *notes: Note) -> None:
    connection.executemany(
        "REPLACE INTO people VALUES (?, ?, ?)",
        (with_checksum(folded(each.name), json.dumps(asdict(each))) for each in notes),
    )


def add_missing(connection: Connection, notes: Iterable[Note | None]) -> None:
    """Take in notes from a backup or an older copy. What is noted here already stands."""
    here = read_all(connection)
    put(connection, *(each for each in notes if each and folded(each.name) not in here))
