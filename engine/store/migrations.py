"""Bringing a database of any earlier version, or a blank one, up to today's."""

import contextlib
from collections.abc import Callable
from sqlite3 import Connection

from engine.errors import Refusal
from engine.store import class_rows, games, identity, ledger, schema
from engine.store.class_rows import SchoolClass
from engine.store.connections import transaction, version_of
from engine.store.faults import Damaged
from engine.store.saved import Activity, Saved


def migrate(connection: Connection) -> None:
    """Each step is one transaction, so a kill leaves the version before it or the one after."""
    while version_of(connection) < schema.VERSION:
        with transaction(connection):
            version = version_of(connection)  # Another process may have come first.
            if version < schema.VERSION:
                for statement in schema.statements(schema.STEPS[version]):
                    connection.execute(statement)
                MIGRATIONS[version](connection)
                connection.execute(f"PRAGMA application_id = {schema.APPLICATION}")
                connection.execute(f"PRAGMA user_version = {version + 1}")


def _add_checksums_and_ids(connection: Connection) -> None:
    found = [class_rows.parsed(*row[:3]) for row in connection.execute("SELECT * FROM classes")]
    school = {each.id: each for each in found if each}
    rows = connection.execute(
        "SELECT number, id, class_id, setup, played, recency, finished"
        " FROM games LEFT JOIN activity ON game = number"
    ).fetchall()
    if None in found or not all(isinstance(row[n], str) for row in rows for n in (1, 3, 4)):
        raise Damaged
    ledger.write(connection, ledger.Ledger(games=len(rows), classes=len(school)))
    for school_class in school.values():
        class_rows.put(connection, school_class, {})
    for number, id_, class_id, setup, played, recency, finished in rows:
        lines, last = games.lines(connection, number)
        old = Saved(id_, class_id, setup, lines, Activity(played, recency, finished, finished, ""))
        if last != old.count:
            raise Damaged
        new = _modernised(old, school.get(class_id))
        if new.lines == lines:
            games.put_setup(connection, number, id_, class_id, new.setup)
            games.put_activity(connection, number, last, new.chain, new.activity)
        else:
            games.put(connection, new)


def _modernised(old: Saved, school_class: SchoolClass | None) -> Saved:
    """A game of version 1, with ids and a glance. One that does not replay stays as it is."""
    if school_class or not old.activity.finished:
        with contextlib.suppress(Refusal):
            record = old.record()
            known = identity.with_ids(record, school_class.pupils) if school_class else record
            if known != record or not old.activity.finished:
                return Saved.of(known, known.replay(), old.activity.played, old.activity.recency)
    return old


MIGRATIONS: tuple[Callable[[Connection], None], ...] = (lambda blank: None, _add_checksums_and_ids)
"""What each of `schema.STEPS` does to the rows."""
