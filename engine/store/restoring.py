"""Adding what a backup has and the store lacks. Nothing is removed, so it can be run again."""

import contextlib
from collections.abc import Collection
from dataclasses import replace
from functools import partial
from sqlite3 import Connection

from engine.errors import Refusal
from engine.players import NOBODY
from engine.progress import Progress, unwatched, with_progress
from engine.record import Record
from engine.store import checksums, class_rows, game_rows, merging, people_rows, pupil_ids
from engine.store.backup import Backup, Tally
from engine.store.checksums import Kind, deleted_ids
from engine.store.class_rows import ClassAndChoices, ClassPupil
from engine.store.errors import WriteRefused
from engine.store.saved import SavedGame
from engine.store.store import Store
from engine.store.summaries import summarise


def deleted_pupils(
    store: Store, backup: Backup, progress: Progress = unwatched
) -> list[ClassPupil]:
    """The pupils in the backup who have been deleted here, alone or with their class."""
    deleted = store.database.read(deleted_ids, Kind.PUPIL)
    in_backup = {pupil.id: pupil for each, _ in backup.classes for pupil in each.pupils}
    listed_here = {pupil.id for each in store.classes.all() for pupil in each.pupils}
    games_may_tell_more = bool(deleted ^ (in_backup.keys() - listed_here))
    for name, _ in with_progress(list(backup.games) if games_may_tell_more else [], progress):
        with contextlib.suppress(Refusal):
            record = _record_with_ids(backup, name)
            if not record.class_id:
                continue
            for id_, given in pupil_ids.names_by_id(record).items():
                in_backup.setdefault(id_, ClassPupil(id_, given, ""))  # A former pupil.
            # Version 1 kept no list of the deleted, but left their places in the games nameless.
            if saved := store.database.read(merging.saved_copy, record):
                places = pupil_ids.participants(saved), pupil_ids.participants(record)
                for now, then in zip(*places, strict=False):
                    if now.name == NOBODY and then.id and then.id not in listed_here:
                        deleted.add(then.id)
    return [pupil for pupil in in_backup.values() if pupil.id in deleted]


def restore(
    store: Store,
    backup: Backup,
    now: str,
    bring_back: Collection[ClassPupil] = (),
    progress: Progress = unwatched,
) -> Tally:
    """Add the backup's people, classes and games. What is restored before a cancel stays.

    Deleted pupils stay deleted, but for those whom the user has agreed to `bring_back`."""
    database = store.database
    store.save_unsaved()
    database.check_and_snapshot()
    deleted = {each.id for each in deleted_pupils(store, backup, lambda share: progress(0))}
    back = {each.id for each in bring_back}
    tally = Tally(left_out=len(deleted - back))
    database.write(partial(_mark_pupils, left_out=deleted - back, brought_back=back))
    if backup.people:
        database.write(lambda db: people_rows.add_missing(db, backup.people))
        database.announce()
    for theirs in backup.classes:
        if database.write(partial(_add_class, theirs=theirs)):
            tally.classes += 1
            database.announce()
    deleted_classes = database.read(deleted_ids, Kind.CLASS)
    restored_pupils = back | {pupil.id for each, _ in backup.classes for pupil in each.pupils}
    for (name, played), part in with_progress(list(backup.games.items()), progress):
        try:
            record = _record_with_ids(backup, name)
            if record.class_id in deleted_classes:
                continue
            if _add_game(store, record, played or record.date or now, restored_pupils, part):
                tally.games += 1
            else:
                tally.known += 1
        except WriteRefused:
            raise
        except Refusal:
            tally.damaged += 1
    return tally


def _record_with_ids(backup: Backup, name: str) -> Record:
    record = backup.record(name)
    lists = {each.id: each.pupils for each, _ in backup.classes}
    return pupil_ids.with_ids(record, lists.get(record.class_id or "", ()))


def _mark_pupils(connection: Connection, left_out: set[str], brought_back: set[str]) -> None:
    for id_ in left_out:
        checksums.mark_deleted(connection, Kind.PUPIL, id_)
    for id_ in brought_back:
        checksums.unmark_deleted(connection, Kind.PUPIL, id_)


def _add_class(connection: Connection, theirs: ClassAndChoices) -> bool:
    """Add a class, or the pupils whom ours lacks. Returns whether anything was added."""
    school_class, choices = theirs
    deleted = deleted_ids(connection, Kind.PUPIL)
    pupils = tuple(each for each in school_class.pupils if each.id not in deleted)
    all_are_deleted = bool(school_class.pupils) and not pupils
    if all_are_deleted and school_class.id in deleted_ids(connection, Kind.CLASS):
        return False
    if ours := class_rows.read_all(connection).get(school_class.id):
        school_class, choices = ours[0], ours[1] or choices
        known = {each.id for each in school_class.pupils}  # Our spelling of a name stands.
        pupils = school_class.pupils + tuple(each for each in pupils if each.id not in known)
    class_rows.put(connection, replace(school_class, pupils=pupils), choices)
    return class_rows.read_all(connection)[school_class.id] != ours


def _add_game(
    store: Store, record: Record, played: str, restored_pupils: set[str], progress: Progress
) -> bool:
    """Save a game, unless it is here already. Returns whether anything was added."""
    database = store.database
    with database.lock:
        merged, here = database.read(merging.merge, record, played, restored_pupils)
        if merged == here:
            return False
        state, recency = merged.replay(progress), None
        # It does not become the game to continue, nor stop being that.
        if head := database.read(game_rows.head, str(merged.id)):
            played, recency = max(played, head.activity.played), head.activity.recency
        saved, summary = SavedGame.of(merged, state, played, recency or 0), summarise(merged, state)
        database.write(lambda db: summary.put(db, game_rows.put(db, saved)))
        database.announce([saved.id])
    return True
