"""Writing what the window has into the database that is in the data folder now.

That may be the same one, after a spell with a full disk, or another that has taken its place.
"""

from dataclasses import dataclass, field, replace
from sqlite3 import Connection

from engine.store import class_rows, erasing, games, ledger, merging, summaries
from engine.store.class_rows import Kept
from engine.store.connections import transaction
from engine.store.ledger import Kind


@dataclass(frozen=True)
class Contents:
    """Enough of a database to tell later what has changed in it."""

    games: dict[str, tuple[str, int]] = field(default_factory=dict)
    classes: dict[str, Kept] = field(default_factory=dict)
    deleted: set[tuple[Kind, str]] = field(default_factory=set)

    @staticmethod
    def of(connection: Connection) -> "Contents":
        stamps = {head.id: head.stamp for head in games.heads(connection)}
        return Contents(stamps, class_rows.every(connection), ledger.deleted(connection))


def reconcile(ours: Connection, theirs: Connection, agreed: Contents) -> set[str]:
    """`agreed` is what both had when they parted. What either has deleted since goes, and all
    else stays. Returns the ids of our games that their deletions touched."""
    we, they = Contents.of(ours), Contents.of(theirs)
    with transaction(ours):
        touched = erasing.repeat(ours, they.deleted - we.deleted - agreed.deleted)
    with transaction(theirs):
        erasing.repeat(theirs, we.deleted - they.deleted - agreed.deleted)
        there = class_rows.every(theirs)
        for id_, (school_class, choices) in class_rows.every(ours).items():
            if id_ not in there or they.classes[id_] == agreed.classes.get(id_):
                class_rows.put(theirs, school_class, choices)
            elif we.classes[id_] != agreed.classes.get(id_):
                class_rows.put(theirs, school_class.with_those_of(there[id_][0]), choices)
        for head in games.heads(ours):
            stamp = they.games.get(head.id)
            if stamp is None or head.stamp not in (stamp, agreed.games.get(head.id)):
                _put(ours, theirs, head, overwrite=stamp == agreed.games.get(head.id))
        book, own = ledger.read(theirs), ledger.read(ours)
        changes, traces = max(book.changes, own.changes) + 1, max(book.traces, own.traces)
        ledger.write(theirs, book._replace(changes=changes, traces=traces))
    return touched


def _put(ours: Connection, theirs: Connection, head: games.Head, overwrite: bool) -> None:
    saved = games.whole(ours, head)
    if not overwrite and (other := games.head(theirs, head.id)):
        if other.moves > head.moves and saved.leads_to(games.whole(theirs, other)):
            return
        merging.make_way(theirs, saved)
    activity = saved.activity._replace(recency=None if saved.activity.recency else 0)
    number = games.put(theirs, replace(saved, activity=activity))
    if summary := summaries.read(ours, head.number):
        summary.put(theirs, number)
