"""Bringing a database of any earlier version, or a blank one, up to today's."""

import contextlib
from collections.abc import Callable
from sqlite3 import Connection

from engine.errors import Refusal
from engine.store import class_rows, game_rows, pupil_ids, schema
from engine.store.checksums import Counts, write_counts
from engine.store.class_rows import SchoolClass
from engine.store.connections import transaction
from engine.store.errors import Damaged
from engine.store.saved import Activity, SavedGame


def migrate(connection: Connection) -> Connection:
    """Run the missing steps, each in one transaction, so that a kill leaves a whole version."""
    while schema.version_of(connection) < schema.VERSION:
        with transaction(connection):
            version = schema.version_of(connection)  # Another process may have come first.
            if version < schema.VERSION:
                # One by one, since `executescript` would end the transaction.
                for statement in schema.STEPS[version].split(";"):
                    connection.execute(statement)
                MIGRATIONS[version](connection)
                connection.execute(f"PRAGMA application_id = {schema.APPLICATION}")
                connection.execute(f"PRAGMA user_version = {version + 1}")
    return connection


def _add_checksums_and_ids(connection: Connection) -> None:
    found = [class_rows.parse(*row[:3]) for row in connection.execute("SELECT * FROM classes")]
    if None in found:
        raise Damaged
    classes = {each.id: each for each in found if each}
    rows = connection.execute(
        "SELECT number, id, class_id, setup, played, recency, finished"
        " FROM games LEFT JOIN activity ON game = number"
    ).fetchall()
    write_counts(connection, Counts(games=len(rows), classes=len(classes)))
    for school_class in classes.values():
        class_rows.put(connection, school_class, {})
    for number, id_, class_id, setup, played, recency, finished in rows:
        lines, last_move = game_rows.unchecked_lines(connection, number)
        activity = Activity(played, recency, finished, begun=finished, overview="")
        old = SavedGame(id_, class_id, setup, lines, activity)
        has_its_texts = all(isinstance(text, str) for text in (id_, setup, played))
        if not has_its_texts or last_move != old.move_count:
            raise Damaged
        new = _with_ids_and_overview(old, classes.get(class_id))
        if new.lines == lines:  # Leaving the moves alone is much quicker.
            game_rows.put_setup(connection, number, id_, class_id, new.setup)
            game_rows.put_activity(connection, number, last_move, new.checksum, new.activity)
        else:
            game_rows.put(connection, new)


def _with_ids_and_overview(old: SavedGame, school_class: SchoolClass | None) -> SavedGame:
    """A game of version 1 as it is saved today. One that does not replay stays as it is."""
    if school_class or not old.activity.finished:
        with contextlib.suppress(Refusal):
            record = old.record()
            new = pupil_ids.with_ids(record, school_class.pupils) if school_class else record
            if new != record or not old.activity.finished:
                return SavedGame.of(new, new.replay(), old.activity.played, old.activity.recency)
    return old


MIGRATIONS: tuple[Callable[[Connection], None], ...] = (
    lambda blank: None,
    _add_checksums_and_ids,
    lambda unchanged: None,
)
"""What each of `schema.STEPS` does to the rows."""
