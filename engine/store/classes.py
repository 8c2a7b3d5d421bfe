"""School classes. Of a pupil we keep a name and their games, and both can be taken away."""

import contextlib
from collections.abc import Callable, Iterator
from sqlite3 import Connection

from engine import record_format
from engine.answers import Answers
from engine.errors import Refusal
from engine.game import Game
from engine.moves import Move, Naming
from engine.progress import Progress, unwatched, with_progress
from engine.record import Record
from engine.store import class_rows, deleting, game_rows, pupil_ids
from engine.store.checksums import Kind, deleted_ids
from engine.store.class_rows import Choices, ClassPupil, SchoolClass
from engine.store.database import Database
from engine.store.errors import StoreProblem
from engine.store.summaries import Summary, folded


class Classes:
    """The classes of a `Store`. A change that the disk refuses raises WriteRefused."""

    def __init__(
        self,
        database: Database,
        summary: Callable[[str, Progress], Summary],
        save_unsaved: Callable[[], None],
    ) -> None:
        self._database, self._summary, self._save_unsaved = database, summary, save_unsaved

    def all(self) -> list[SchoolClass]:
        """Every class, in order of name."""
        found = (each for each, _ in self._database.read(class_rows.read_all).values())
        return sorted(found, key=lambda each: (folded(each.name), each.id))

    def get(self, class_id: str | None) -> SchoolClass | None:
        return next((each for each in self.all() if each.id == class_id), None)

    def _existing(self, class_id: str) -> SchoolClass:
        if school_class := self.get(class_id):
            return school_class
        raise Refusal(StoreProblem.NO_SUCH_CLASS)

    def save(self, school_class: SchoolClass, against: SchoolClass | None = None) -> None:
        """Save a new class, or a change to `against`. Refused if that has changed meanwhile."""

        def change(connection: Connection) -> None:
            saved, choices = class_rows.read_all(connection).get(school_class.id, (None, {}))
            if school_class.id in deleted_ids(connection, Kind.CLASS) or (against and not saved):
                raise Refusal(StoreProblem.NO_SUCH_CLASS)
            if saved != against:
                raise Refusal(StoreProblem.STALE)
            if deleted_ids(connection, Kind.PUPIL) & {each.id for each in school_class.pupils}:
                raise Refusal(StoreProblem.NO_SUCH_PUPIL)
            class_rows.put(connection, school_class, choices)

        self._database.write(change)
        self._database.announce()

    def last_taught(self) -> list[str]:
        """The ids of the classes that have played, the latest first."""
        query = (
            "SELECT class_id FROM classes JOIN games ON class_id = classes.id"
            " JOIN activity ON game = number GROUP BY class_id"
            " ORDER BY max(recency) DESC, max(played) DESC"
        )
        return self._database.read(lambda db: [id_ for (id_,) in db.execute(query)])

    def choices(self, class_id: str) -> Choices:
        """What `remember` was last given for the class."""
        return self._database.read(class_rows.read_all).get(class_id, (None, {}))[1]

    def remember(self, class_id: str, choices: Choices) -> None:
        """Keep a class's lesson choices, less any pupil who has been deleted."""
        with self._database.lock:
            school_class = self._existing(class_id)
            self._database.write(lambda db: class_rows.put(db, school_class, choices))

    def identified(self, game: Game, move: Move) -> Move:
        """`move` with the id of the pupil whose name was typed into it."""
        if not isinstance(move, Naming) or not (school_class := self.get(game.setup.class_id)):
            return move
        move = pupil_ids.with_id(move, game.state, school_class.pupils)
        deleted = self._database.read(deleted_ids, Kind.PUPIL)
        if isinstance(move, Naming) and move.id in deleted:
            raise Refusal(StoreProblem.NO_SUCH_PUPIL)
        return move

    def lessons(self, class_id: str, progress: Progress = unwatched) -> list[Answers]:
        """Who answered what in the class's games, oldest first. Damaged ones are left out."""
        heads = self._database.read(game_rows.of_class, class_id)
        found = (
            self._summary(head.id, part).answered(head.id)
            for head, part in with_progress(heads, progress)
        )
        return sorted(filter(None, found), key=lambda each: each.date or "")

    def finished_stops(self, class_id: str) -> list[int]:
        """The trail's stops that the whole class has played to the end, oldest first."""
        setups = sorted(self._setups(class_id, finished=True), key=lambda each: each.date or "")
        lessons = (each.lesson for each in setups)
        return [each.stop for each in lessons if each and each.stop and not each.group]

    def hold_names(self) -> bool:
        """Whether any pupil is named, on a list or in a game. Everyone plays names none."""
        classes = self.all()
        return any(each.pupils for each in classes) or any(
            not (setup.lesson and setup.lesson.everyone)
            for each in classes
            for setup in self._setups(each.id)
        )

    def _setups(self, class_id: str, finished: bool = False) -> Iterator[Record]:
        """The class's games without their moves, which makes them quick to read."""
        for head in self._database.read(game_rows.of_class, class_id):
            if head.activity.finished or not finished:
                with contextlib.suppress(Refusal):  # It is damaged.
                    yield record_format.loads(head.setup)

    def _records(self, class_id: str) -> Iterator[Record]:
        for head in self._database.read(game_rows.of_class, class_id):
            with contextlib.suppress(Refusal):  # It is damaged, or has just been deleted.
                yield self._database.read(game_rows.read, head.id).record()

    def former_pupils(self, class_id: str) -> list[ClassPupil]:
        """Those who are in the class's games but not on its list, by their names in the games."""
        names: dict[str, str] = {}
        for record in self._records(class_id):
            names.update(pupil_ids.names_by_id(record))
        listed = self._database.read(class_rows.pupils_of, class_id)
        former_ids = names.keys() - {each.id for each in listed}
        former = [ClassPupil(id_, names[id_], "") for id_ in former_ids]
        return sorted(former, key=lambda each: (folded(each.given), each.id))

    def delete(self, class_id: str) -> None:
        """Delete a class, with all its games."""
        with self._database.lock:
            self._existing(class_id)
            self._save_unsaved()
            games = self._database.write(lambda db: deleting.delete_class(db, class_id))
            self._database.announce(games)
        self._database.check_and_snapshot()

    def delete_pupil(self, class_id: str, pupil_id: str, progress: Progress = unwatched) -> None:
        """Take a pupil, present or former, off the list and out of the class's games.

        A notice says so if a name like theirs is left, having been typed for another id or none."""
        with self._database.lock:
            self._save_unsaved()
            classmates = {each.id: each for each in self._existing(class_id).pupils}
            pupil = classmates.pop(pupil_id, None)
            if pupil is None:
                pupil = {each.id: each for each in self.former_pupils(class_id)}.get(pupil_id)
            if pupil is None:
                raise Refusal(StoreProblem.NO_SUCH_PUPIL)
            games = self._database.write(
                lambda db: deleting.delete_pupil(db, class_id, pupil_id, progress)
            )
            if games_with_name := sum(
                deleting.has_name_like(record, pupil, classmates.values())
                for record in self._records(class_id)
            ):
                notice = Refusal(StoreProblem.NAME_LEFT, games=games_with_name)
                self._database.notices.append(notice)
            self._database.announce(games)
        self._database.check_and_snapshot()
