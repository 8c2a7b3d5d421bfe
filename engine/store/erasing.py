"""Taking a pupil or a class out of the tables."""

import contextlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from sqlite3 import Connection
from typing import NamedTuple

from engine.errors import Refusal
from engine.progress import Progress, unwatched, watched
from engine.store import class_rows, games, identity, ledger
from engine.store.class_rows import SchoolClass
from engine.store.forgetting import aliases_in, unsure_of, without_pupils
from engine.store.ledger import Kind, Traces
from engine.store.saved import Saved
from engine.store.summaries import Summary, summarise


class Erased(NamedTuple):
    """A game without the pupil."""

    saved: Saved | None
    """None if it is damaged: nobody can say where in such a game the pupil is."""
    summary: Summary | None = None
    """None if the pupil was not in it."""
    unsure: bool = False


def prepare(
    lessons: Sequence[Saved], school_class: SchoolClass, pupil_id: str, progress: Progress
) -> dict[Saved, Erased]:
    """The slow part, which needs no database."""
    aliases = set()
    for saved in lessons:
        with contextlib.suppress(Refusal):
            aliases |= aliases_in(identity.with_ids(saved.record(), school_class.pupils), pupil_id)
    return {
        saved: _erased(saved, school_class, pupil_id, aliases)
        for saved, _ in watched(lessons, progress)
    }


def lessons_of(connection: Connection, class_id: str) -> list[Saved]:
    return [games.whole(connection, head) for head in games.of_class(connection, class_id)]


def _erased(saved: Saved, school_class: SchoolClass, pupil_id: str, aliases: set[str]) -> Erased:
    gone = [each for each in school_class.pupils if each.id == pupil_id]
    others = [each for each in school_class.pupils if each.id != pupil_id]
    try:
        record = saved.record()
        cleaned, state = without_pupils(record, gone, others, aliases)
        unsure = unsure_of(cleaned, gone[0])
        if cleaned == record:
            return Erased(saved, None, unsure)
        state = state or cleaned.replay()
    except Refusal:
        return Erased(None)
    played, recency, *_ = saved.activity
    return Erased(Saved.of(cleaned, state, played, recency), summarise(cleaned, state), unsure)


def forget_pupil(
    connection: Connection, class_id: str, pupil_id: str, ready: Mapping[Saved, Erased]
) -> tuple[set[str], int]:
    """Returns the ids of the games that changed, and how many cannot tell if the pupil played."""
    school_class, choices = class_rows.every(connection)[class_id]
    changed, unsure = set(), 0
    lessons = lessons_of(connection, class_id)
    if set(lessons) != set(ready):
        ready = prepare(lessons, school_class, pupil_id, unwatched)
    for saved, result in ready.items():
        unsure += result.unsure
        if result.saved is None:
            games.delete(connection, saved.id)
        elif result.summary:
            result.summary.put(connection, games.put(connection, result.saved))
        else:
            continue
        changed.add(saved.id)
    others = tuple(each for each in school_class.pupils if each.id != pupil_id)
    choices = class_rows.without(choices, {pupil_id})
    class_rows.put(connection, replace(school_class, pupils=others), choices)
    ledger.note_deleted(connection, Kind.PUPIL, pupil_id)
    ledger.note_traces(connection, Traces.OF_A_PUPIL)
    return changed, unsure


def delete_class(connection: Connection, class_id: str) -> set[str]:
    """Returns the ids of its games."""
    ids = {head.id for head in games.of_class(connection, class_id)}
    for id_ in ids:
        games.delete(connection, id_)
    if kept := class_rows.every(connection).get(class_id):
        for pupil in kept[0].pupils:
            ledger.note_deleted(connection, Kind.PUPIL, pupil.id)
    class_rows.remove(connection, class_id)
    ledger.note_deleted(connection, Kind.CLASS, class_id)
    ledger.note_traces(connection, Traces.OF_A_PUPIL)
    return ids


def repeat(connection: Connection, deletions: set[tuple[Kind, str]]) -> set[str]:
    """Delete here what was deleted elsewhere. Returns the ids of the games that it touched."""
    touched = set()
    for kind, id_ in sorted(deletions):
        if kind is Kind.GAME:
            games.delete(connection, id_)
            touched.add(id_)
        elif kind is Kind.CLASS:
            touched |= delete_class(connection, id_)
        else:
            for school_class, _ in class_rows.every(connection).values():
                if any(pupil.id == id_ for pupil in school_class.pupils):
                    touched |= forget_pupil(connection, school_class.id, id_, {})[0]
            ledger.note_deleted(connection, kind, id_)
    return touched
