"""School classes. Of a pupil we keep a name and their games, and both can be taken away."""

import contextlib
from dataclasses import replace
from sqlite3 import Connection

from engine.answers import Answers, answers_of
from engine.errors import Refusal
from engine.game import Game
from engine.moves import Move
from engine.progress import Progress, unwatched
from engine.record import Record
from engine.store import games
from engine.store.class_rows import ClassPupil, SchoolClass, from_row, put
from engine.store.database import Change, Database
from engine.store.forgetting import without_pupil
from engine.store.news import News
from engine.store.summaries import folded
from engine.store.trouble import StoreTrouble


class Classes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[SchoolClass]:
        """In order of name."""
        return self._database.read(_all)

    def get(self, class_id: str | None) -> SchoolClass | None:
        return next((each for each in self.all() if each.id == class_id), None)

    def save(self, school_class: SchoolClass, against: SchoolClass | None = None) -> None:
        if against and against != (saved := self.get(against.id)):
            raise Refusal(StoreTrouble.STALE if saved else StoreTrouble.NO_SUCH_CLASS)
        self._database.write(lambda tables: put(tables, school_class))
        self._database.announce(News(classes=frozenset([school_class.id])))

    def identified(self, game: Game, move: Move) -> Move:
        return move

    def lessons(self, class_id: str, progress: Progress = unwatched) -> list[Answers]:
        return [answers_of(each, each.replay(progress)) for each in self.records(class_id)]

    def _erase(self, class_id: str, change: Change) -> None:
        ids = self._database.read(lambda tables: _game_ids(tables, class_id))
        self._database.erase(change)
        for id_ in ids:
            self._database.versions[id_] = self._database.versions.get(id_, 0) + 1
        self._database.announce(News(frozenset(ids), frozenset([class_id])))

    def delete(self, class_id: str) -> None:
        """The class goes, with all its games."""

        def change(connection: Connection) -> None:
            connection.execute("DELETE FROM games WHERE class_id = ?", (class_id,))
            connection.execute("DELETE FROM classes WHERE id = ?", (class_id,))

        self._erase(class_id, change)

    def forget_pupil(self, class_id: str, pupil_id: str, progress: Progress = unwatched) -> None:
        """Take a pupil off the list, and their name and answers out of the class's games."""
        self._erase(class_id, lambda tables: _forget(tables, class_id, pupil_id))

    def records(self, class_id: str) -> list[Record]:
        """The class's games, oldest first. Damaged ones are left out."""

        def query(connection: Connection) -> list[Record]:
            found = []
            for id_ in _game_ids(connection, class_id):
                with contextlib.suppress(Refusal):
                    found.append(games.replayed(connection, id_)[0])
            return sorted(found, key=lambda record: record.date or "")

        return self._database.read(query)


def _all(connection: Connection) -> list[SchoolClass]:
    found = (from_row(*row) for row in connection.execute("SELECT id, name, pupils FROM classes"))
    return sorted(filter(None, found), key=lambda each: folded(each.name))


def _game_ids(connection: Connection, class_id: str) -> list[str]:
    rows = connection.execute("SELECT id FROM games WHERE class_id = ?", (class_id,))
    return [id_ for (id_,) in rows]


def _forget(connection: Connection, class_id: str, pupil_id: str) -> None:
    names: set[str] = set()
    for school_class in _all(connection):
        if school_class.id == class_id:
            for pupil in school_class.pupils:
                if pupil.id == pupil_id:
                    names = _spellings(pupil)
            others = tuple(each for each in school_class.pupils if each.id != pupil_id)
            put(connection, replace(school_class, pupils=others))
    for id_ in _game_ids(connection, class_id):
        try:
            record = games.read(connection, id_)
            cleaned = without_pupil(record, pupil_id, names)
        except Refusal:
            # Nobody can say where in a damaged game the pupil is.
            games.delete(connection, id_)
            continue
        if cleaned != record:
            games.put_moves(connection, games.put_setup(connection, id_, cleaned), 0, cleaned.moves)


def _spellings(pupil: ClassPupil) -> set[str]:
    """Emma, Emma B, Emma Be and so on up to Emma Berg, each also with a full stop."""
    starts = (f"{pupil.given} {pupil.family[:size]}" for size in range(len(pupil.family) + 1))
    return {folded(start.strip()) + stop for start in starts for stop in ("", ".")}
