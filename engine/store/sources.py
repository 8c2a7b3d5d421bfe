"""The files that a recovery reads: the damaged database, and its snapshots."""

import contextlib
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from engine.store import (
    connections,
    games,
    ledger,
    schema,
    snapshots,
)
from engine.store.connections import PAGE
from engine.store.faults import FAULTS, holds
from engine.store.ledger import Ledger
from engine.store.saved import Activity, chained, first_link

Row = tuple[Any, ...]


@dataclass
class Source:
    """One file, of which any part may be unreadable."""

    connection: Connection
    taken: str = ""
    """When, if it is a snapshot."""
    book: Ledger | None = None
    games: dict[str, Row] = field(default_factory=dict)
    old: bool = False
    """Of version 1, which has no checksums."""

    def __post_init__(self) -> None:
        with contextlib.suppress(*FAULTS):
            self.connection.execute("PRAGMA writable_schema = ON")  # Reads a file cut short.
            self.book = ledger.read(self.connection)
        for row in self.rows("games"):
            self.old = len(row) == 4
            if holds(row) or (self.old and all(isinstance(row[n], str) for n in (1, 3))):
                self.games[row[1]] = row

    def query(self, sql: str, *values: object) -> Iterator[Row]:
        """As far as it can be read."""
        with contextlib.suppress(*FAULTS):
            yield from self.connection.execute(sql, values)

    def rows(self, table: str) -> list[Row]:
        """From both ends, so that a bad page hides only the rows beyond another bad page."""
        query = f"SELECT * FROM {table} ORDER BY 1"
        return list(dict.fromkeys([*self.query(query), *self.query(f"{query} DESC")]))

    def _activity(self, number: int) -> Row | None:
        return next(self.query("SELECT * FROM activity WHERE game = ?", number), None)

    def progress(self, number: int) -> tuple[int, int, Activity] | None:
        row = self._activity(number)
        return games.progress_in(row) if holds(row) else None

    def unchecked_activity(self, number: int) -> Activity | None:
        match self._activity(number):
            case (_, str(played), int(recency), _):
                return Activity(played, recency, 0, 0, "")
        return None

    def lines(self, number: int, id_: str) -> str:
        """The moves up to the first that is missing or fails its checksum."""
        lines: list[str] = []
        sound, link = 0, first_link(id_)
        for row in self.query("SELECT * FROM moves WHERE game = ? ORDER BY number", number):
            if row[1] != len(lines) + 1:
                break
            lines.append(f"{row[2]}\n")
            link = chained(lines[-1], link)
            if (self.old and id_ in self.games) or row[3:] == (link,):
                sound = len(lines)
        whole = (progress := self.progress(number)) and progress[1] == link
        return "".join(lines if whole else lines[:sound])


@contextlib.contextmanager
def opened(damaged: Connection | None, folder: Path | None) -> Iterator[list[Source]]:
    """The newest first."""
    with contextlib.ExitStack() as stack:
        found = [Source(damaged or stack.enter_context(closing(connections.in_memory())))]
        if folder and not found[0].games and not found[0].book:
            found[0] = _with_new_first_page(folder, stack) or found[0]
        for path in snapshots.newest_first(folder) if folder else ():
            with contextlib.suppress(*FAULTS):
                taken = f"{datetime.fromtimestamp(path.stat().st_mtime):%Y-%m-%d %H:%M}"
                snapshot = stack.enter_context(closing(connections.for_reading(path)))
                found.append(Source(snapshot, taken))
        if found[0].book:  # An old file may have been put back among newer snapshots.
            found.sort(key=lambda each: -each.book.changes if each.book else 1)
        yield found


def _with_new_first_page(folder: Path, stack: contextlib.ExitStack) -> Source | None:
    """SQLite reads nothing without that page, which only says where the tables begin. As a rule
    they begin where they do in a blank database."""
    for version in range(schema.VERSION, 0, -1):
        with contextlib.suppress(*FAULTS):
            connection = stack.enter_context(closing(connections.in_memory()))
            connection.executescript("".join(schema.STEPS[:version]))
            first = bytearray(connection.serialize()[:PAGE])
            first[28:32] = bytes(4)  # The number of pages: SQLite is to count them.
            connection.deserialize(first + (folder / connections.FILE_NAME).read_bytes()[PAGE:])
            if (source := Source(connection)).games:
                return source
    return None
