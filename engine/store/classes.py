"""School classes. Of a pupil we keep a name and their games, and both can be taken away."""

from functools import partial
from sqlite3 import Connection

from engine.answers import Answers
from engine.errors import Refusal
from engine.game import Game
from engine.moves import Move, Naming
from engine.progress import Progress, unwatched, watched
from engine.store import class_rows, erasing, games, identity, ledger
from engine.store.caching import summary_of
from engine.store.class_rows import Choices, Kept, SchoolClass
from engine.store.database import Database
from engine.store.ledger import Kind
from engine.store.summaries import folded
from engine.store.trouble import StoreTrouble


class Classes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[SchoolClass]:
        """In order of name."""
        found = (each for each, _ in self._database.read(class_rows.every).values())
        return sorted(found, key=lambda each: (folded(each.name), each.id))

    def get(self, class_id: str | None) -> SchoolClass | None:
        return next((each for each in self.all() if each.id == class_id), None)

    def save(self, school_class: SchoolClass, against: SchoolClass | None = None) -> None:
        """`against` is the class as it was read; None for a new one. Refused if that is not so."""

        def change(connection: Connection) -> None:
            saved, choices = class_rows.every(connection).get(school_class.id, (None, {}))
            if saved is None and (
                against or ledger.is_deleted(connection, Kind.CLASS, school_class.id)
            ):
                raise Refusal(StoreTrouble.NO_SUCH_CLASS)
            if saved != against:
                raise Refusal(StoreTrouble.STALE)
            if any(
                ledger.is_deleted(connection, Kind.PUPIL, each.id) for each in school_class.pupils
            ):
                raise Refusal(StoreTrouble.NO_SUCH_PUPIL)
            class_rows.put(connection, school_class, choices)

        with self._database.held():
            self._database.write(change)
            self._database.changed(classes=[school_class.id])

    def last_taught(self) -> list[str]:
        """The ids of the classes that have played, the latest first."""
        query = (
            "SELECT class_id FROM classes JOIN games ON class_id = classes.id"
            " JOIN activity ON game = number GROUP BY class_id"
            " ORDER BY max(recency) DESC, max(played) DESC"
        )
        return self._database.read(lambda tables: [id_ for (id_,) in tables.execute(query)])

    def choices(self, class_id: str) -> Choices:
        """What `remember` was last given for the class."""
        return self._database.read(class_rows.every).get(class_id, (None, {}))[1]

    def remember(self, class_id: str, choices: Choices) -> None:
        """Keep a class's lesson choices, less any pupil who has been deleted."""

        def change(connection: Connection) -> None:
            gone = {id_ for kind, id_ in ledger.deleted(connection) if kind is Kind.PUPIL}
            class_rows.put(
                connection, _kept(connection, class_id)[0], class_rows.without(choices, gone)
            )

        self._database.write(change)

    def identified(self, game: Game, move: Move) -> Move:
        """`move` with the id of the pupil whose name was typed into it."""
        if not isinstance(move, Naming) or not (school_class := self.get(game.setup.class_id)):
            return move
        move = identity.with_id(move, game.state, school_class.pupils)
        id_ = move.id if isinstance(move, Naming) else None
        if self._database.read(lambda tables: ledger.is_deleted(tables, Kind.PUPIL, id_)):
            raise Refusal(StoreTrouble.NO_SUCH_PUPIL)
        return move

    def lessons(self, class_id: str, progress: Progress = unwatched) -> list[Answers]:
        """Who answered what in the class's games, oldest first. Damaged ones are left out."""
        heads = self._database.read(lambda tables: games.of_class(tables, class_id))
        found = (
            summary_of(self._database, head.id, part).answered(head.id)
            for head, part in watched(heads, progress)
        )
        return sorted(filter(None, found), key=lambda each: each.date or "")

    def delete(self, class_id: str) -> None:
        """The class goes, with all its games."""

        def change(connection: Connection) -> set[str]:
            _kept(connection, class_id)
            return erasing.delete_class(connection, class_id)

        with self._database.held():
            self._database.changed(self._database.write(change), [class_id])
        self._database.flush()

    def forget_pupil(self, class_id: str, pupil_id: str, progress: Progress = unwatched) -> None:
        """Take a pupil off the list, and their name and answers out of the class's games."""
        look = partial(_with_pupil, class_id=class_id, pupil_id=pupil_id)
        school_class = self._database.read(look)
        lessons = self._database.read(partial(erasing.lessons_of, class_id=class_id))
        ready = erasing.prepare(lessons, school_class, pupil_id, progress)

        def change(connection: Connection) -> tuple[set[str], int]:
            still = ready if look(connection) == school_class else {}
            return erasing.forget_pupil(connection, class_id, pupil_id, still)

        with self._database.held():
            changed, unsure = self._database.write(change)
            if unsure:
                self._database.notices.append(Refusal(StoreTrouble.UNSURE, games=unsure))
            self._database.changed(changed, [class_id])
        self._database.flush()


def _kept(connection: Connection, class_id: str) -> Kept:
    if kept := class_rows.every(connection).get(class_id):
        return kept
    raise Refusal(StoreTrouble.NO_SUCH_CLASS)


def _with_pupil(connection: Connection, class_id: str, pupil_id: str) -> SchoolClass:
    school_class, _ = _kept(connection, class_id)
    if all(pupil.id != pupil_id for pupil in school_class.pupils):
        raise Refusal(StoreTrouble.NO_SUCH_PUPIL)
    return school_class
