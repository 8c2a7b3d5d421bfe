"""A game that comes from a file or a backup: what is to be saved of it."""

from dataclasses import dataclass, replace
from sqlite3 import Connection

from engine.record import Record
from engine.store import class_rows, identity, ledger, merging
from engine.store.class_rows import ClassPupil
from engine.store.forgetting import without_pupils
from engine.store.ledger import Kind
from engine.store.saved import Saved


@dataclass(frozen=True)
class Ground:
    """All in the tables that bears on it. The slow work is done with the database let go, and
    counts only if this is still the same."""

    id: str
    copies: list[Saved]
    pupils: tuple[ClassPupil, ...]
    deleted: set[str]
    """The ids of deleted pupils."""

    @staticmethod
    def of(connection: Connection, id_: str, class_id: str | None) -> "Ground":
        kept = class_rows.every(connection).get(class_id) if class_id else None
        gone = ledger.deleted(connection) if class_id else set()
        pupils = {pupil for kind, pupil in gone if kind is Kind.PUPIL}
        return Ground(id_, merging.copies(connection, id_), kept[0].pupils if kept else (), pupils)

    def counterpart(self, record: Record) -> Record | None:
        return merging.counterpart(record, self.copies, erased=bool(self.deleted))

    def merged(
        self,
        record: Record,
        now: str,
        absent: tuple[ClassPupil, ...] = (),
        listed: tuple[ClassPupil, ...] = (),
    ) -> tuple[Record, Record | None]:
        """The record to keep, and the saved copy of it if there is one. `absent` are deleted
        pupils whom a backup knows by name, and `listed` all its class: those of them who
        are missing from the saved copy get their names and answers back."""
        unnamed = self.deleted - {pupil.id for pupil in absent}
        people = sorted(identity.people_in(record)) if unnamed else []
        gone = [*absent, *(ClassPupil(id_, name, "") for id_, name in people if id_ in unnamed)]
        if gone:
            record, _ = without_pupils(record, gone, self.pupils)
        elif self.pupils:
            record = identity.with_ids(record, self.pupils)
        saved = self.counterpart(record)
        if saved is None:
            return merging.as_new(record, self.id, self.copies, now), None
        if {pupil.id for pupil in listed} & (identity.ids_in(record) - identity.ids_in(saved)):
            whole = merging.joined(record, saved)
            return replace(saved, players=whole.players, moves=whole.moves), saved
        return merging.joined(saved, record), saved
