"""Adding what a backup has and the store lacks. Nothing is removed, so it can be run again."""

import contextlib
from collections.abc import Collection
from dataclasses import replace
from functools import partial
from sqlite3 import Connection

from engine.errors import Refusal
from engine.players import NOBODY
from engine.progress import Progress, unwatched, watched
from engine.record import Record
from engine.record_format import content_id
from engine.store import class_rows, games, identity, ledger
from engine.store.arrivals import Ground
from engine.store.backup import Backup, Tally
from engine.store.class_rows import ClassPupil, Kept
from engine.store.ledger import Kind
from engine.store.saved import Saved
from engine.store.store import Store
from engine.store.summaries import summarise


def deleted_pupils(
    store: Store, backup: Backup, progress: Progress = unwatched
) -> list[ClassPupil]:
    """Those in the backup who have been deleted here, alone or with their class."""
    gone = {id_ for kind, id_ in store.database.read(ledger.deleted) if kind is Kind.PUPIL}
    here = {each.id: {pupil.id for pupil in each.pupils} for each in store.classes.all()}
    absent = {
        pupil.id
        for each, _ in backup.classes
        for pupil in each.pupils
        if each.id in here and pupil.id not in here[each.id]
    }
    # Version 1 kept no list of the deleted, but left their places in the games nameless.
    for name, _ in watched(list(backup.games) if absent - gone else [], progress):
        with contextlib.suppress(Refusal):
            record = backup.record(name)
            if record.class_id and (
                saved := store.database.read(_look(record)).counterpart(record)
            ):
                theirs = _listed(backup, record.class_id)
                places = zip(
                    identity.arrivals(saved),
                    identity.arrivals(identity.with_ids(record, theirs)),
                    strict=False,
                )
                gone |= absent & {then.id for now, then in places if now.name == NOBODY}
    return [pupil for each, _ in backup.classes for pupil in each.pupils if pupil.id in gone]


def _listed(backup: Backup, class_id: str | None) -> tuple[ClassPupil, ...]:
    return next((each.pupils for each, _ in backup.classes if each.id == class_id), ())


def restore(
    store: Store,
    backup: Backup,
    now: str,
    bring_back: Collection[ClassPupil] = (),
    progress: Progress = unwatched,
) -> Tally:
    """Deleted pupils stay deleted, and so do deleted classes with their games, but for those
    whom the user has agreed to `bring_back`. What is restored before a cancel stays."""
    store.database.look_after()
    absent = set(deleted_pupils(store, backup, lambda share: progress(0))) - set(bring_back)
    tally, skipped = Tally(left_out=len(absent)), set()
    for kept in backup.classes:
        with store.database.held():
            changed = store.database.write(partial(_add_class, theirs=kept, absent=absent))
            if changed is None:
                skipped.add(kept[0].id)
            elif changed:
                tally.classes += 1
                store.database.changed(classes=[kept[0].id])
    for (name, played), part in watched(list(backup.games.items()), progress):
        try:
            record = backup.record(name)
            if record.class_id in skipped:
                continue
            listed = _listed(backup, record.class_id)
            gone = tuple(each for each in listed if each in absent)
            changed = _add_game(store, record, played or record.date or now, gone, listed, part)
        except Refusal:
            tally.damaged += 1
        else:
            tally.games += changed
            tally.known += not changed
    return tally


def _add_class(connection: Connection, theirs: Kept, absent: set[ClassPupil]) -> bool | None:
    """Whether anything was added; None for a class that stays deleted."""
    school_class, choices = theirs
    pupils = tuple(each for each in school_class.pupils if each not in absent)
    stay_deleted = {each.id for each in school_class.pupils if each in absent}
    if stay_deleted and not pupils and ledger.is_deleted(connection, Kind.CLASS, school_class.id):
        return None
    for id_ in stay_deleted:
        ledger.note_deleted(connection, Kind.PUPIL, id_)
    school_class = replace(school_class, pupils=pupils)
    choices = class_rows.without(choices, stay_deleted)
    if ours := class_rows.every(connection).get(school_class.id):
        school_class, choices = ours[0].with_those_of(school_class), ours[1] or choices
    class_rows.put(connection, school_class, choices)
    return (school_class, choices) != ours


def _look(record: Record) -> partial[Ground]:
    return partial(Ground.of, id_=record.id or content_id(record), class_id=record.class_id)


def _add_game(
    store: Store,
    record: Record,
    played: str,
    absent: tuple[ClassPupil, ...],
    listed: tuple[ClassPupil, ...],
    progress: Progress,
) -> bool:
    look = _look(record)
    ground = store.database.read(look)
    kept, there = ground.merged(record, played, absent, listed)
    if kept == there:
        return False
    state = kept.replay(progress)
    # It does not become the game to continue, nor stop being that.
    old = next((each.activity for each in ground.copies if each.id == kept.id), None)
    saved = Saved.of(
        kept, state, max(played, old.played) if old else played, old.recency if old else 0
    )
    summary = summarise(kept, state)

    def change(connection: Connection) -> bool:
        if same := look(connection) == ground:
            summary.put(connection, games.put(connection, saved))
        return same

    with store.database.held():
        if store.database.write(change):
            store.database.changed([saved.id])
            return True
    return _add_game(store, record, played, absent, listed, progress)
