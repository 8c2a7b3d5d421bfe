"""The saved games of one data folder: saving, opening and deleting them."""

import contextlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from engine.errors import Refusal
from engine.game import Game
from engine.progress import Progress, unwatched, with_progress
from engine.record import Record, RecordError
from engine.store import game_rows, merging, pupil_ids, schema, summaries
from engine.store.checking import open_checked
from engine.store.checksums import Kind, deleted_ids, read_counts
from engine.store.classes import Classes
from engine.store.database import Database, copy_of_database
from engine.store.errors import STORAGE_ERRORS, StoreProblem, WriteRefused, disk_problem
from engine.store.folder import DataFolder
from engine.store.saved import Activity, GameOverview, SavedGame, lines_of, setup_text
from engine.store.summaries import Summary, summarise


class _Save(NamedTuple):
    """A game as it was given to `Store.save`."""

    game: Game
    keep: int
    """How many of its first moves are on the disk already."""
    played: str

    def as_text(self) -> SavedGame:
        return SavedGame.of(self.game.record, self.game.state, self.played)


class Store:
    """The saved games, for any thread. Nothing has changed if a `progress` raises.

    When the disk fails, a game that is being played waits in memory and every move tries again.
    Any other change raises WriteRefused."""

    def __init__(self, folder: Path) -> None:
        """Raises Refusal only for a database from a newer version, which is left untouched."""
        self.database = Database(folder)
        self.classes = Classes(self.database, self.summary, self.save_unsaved)
        self._latest_save: _Save | None = None
        self._unsaved: dict[str, _Save] = {}
        self._checksums: dict[tuple[str, int | None], int | None] = {}
        """By a game's id and version: the checksum of the moves on the disk that it builds on."""
        self._outage_reported = False
        self.database.game_at_table = self._game_at_table
        self.database.on_reopening = self._save_table_again
        if self.database.problem:
            self._report_outage(self.database.problem)

    @property
    def unsaved(self) -> bool:
        """Whether some moves are in memory only."""
        return bool(self._unsaved)

    def take_notices(self) -> list[Refusal]:
        """What the user has not yet been told."""
        notices = self.database.notices
        return [notices.pop(0) for _ in range(len(notices))]

    def listen(self, listener: Callable[[list[str]], object]) -> None:
        """Have `listener` called after each change, on its thread, with the changed games' ids."""
        self.database.listeners.append(listener)

    def check_and_snapshot(self) -> None:
        """Check every checksum, take a snapshot and make the missing summaries. It is slow."""
        self.database.check_and_snapshot()
        with contextlib.suppress(*STORAGE_ERRORS):  # The store may be closed meanwhile.
            self.refresh()

    def close(self) -> None:
        if not self.database.closed:
            self.flush()
            self.database.close()

    def version(self, id_: str) -> int:
        """A number that grows whenever the game is changed or deleted."""
        return self.database.versions[id_]

    def changes(self) -> int:
        """A number that grows with every change that is written to the disk."""
        return self.database.read(read_counts).changes

    def is_current(self, game: Game) -> bool:
        """Whether nothing else has changed or deleted the game since it was opened or saved."""
        return game.version == self.version(str(game.setup.id))

    def has(self, id_: str) -> bool:
        head = self.database.read(game_rows.head, id_)
        return head is not None or id_ in self._unsaved

    def last_played(self) -> dict[str, str]:
        """When each game was last played, by its id."""
        with self.database.lock:
            played = {each.id: each.activity.played for each in self.database.read(game_rows.heads)}
            return played | {id_: save.played for id_, save in self._unsaved.items()}

    def to_continue(self) -> GameOverview | None:
        """The latest unfinished game. One with no throw comes after all others."""
        with self.database.lock:
            on_disk = self.database.read(game_rows.to_continue)
            for id_, save in reversed(self._unsaved.items()):
                if not save.game.state.finished:
                    return save.as_text().activity.overview_of(id_)
            return None if on_disk and on_disk.id in self._unsaved else on_disk

    def open(self, id_: str, progress: Progress = unwatched) -> Game:
        """Replay a saved game, to play on. Raises Refusal if it is damaged or gone."""
        with self.database.lock:
            saved, version = self._read(id_), self.version(id_)
            self._checksums.setdefault((id_, version), saved.checksum)
        game = _replayed(saved, progress)
        game.version = version
        return game

    def load(self, id_: str) -> Record:
        """A saved game's record. Its checksum holds, but it is not replayed."""
        return self._read(id_).record()

    def _read(self, id_: str) -> SavedGame:
        with self.database.lock:
            if id_ in self._unsaved:
                return self._unsaved[id_].as_text()
            return self.database.read(game_rows.read, id_)

    def save(self, game: Game, keep: int, now: str) -> None:
        """Save a game whose first `keep` moves are as they were when it was last saved.

        Refused if the saved game has changed since, or a new one has a deleted pupil."""
        id_ = str(game.setup.id)
        with self.database.lock:
            if game.version is None:
                self._check_new(game.record)
            else:
                self._check_version(id_, game.version)
            if earlier := self._unsaved.pop(id_, None):
                keep = min(keep, earlier.keep)
            checksum_on_disk = self._checksums.pop((id_, game.version), None)
            self.database.announce([id_])
            game.version = self.version(id_)
            self._checksums[id_, game.version] = checksum_on_disk
            self._latest_save = self._unsaved[id_] = _Save(game.copy(), keep, now)
            self.flush()

    def flush(self) -> None:
        """Try to write the moves that are in memory only. An outage is told once, as a notice."""
        try:
            self.save_unsaved()
        except WriteRefused as refused:
            self._report_outage(refused.reason)

    def save_unsaved(self) -> None:
        """Write the moves that are in memory only, or raise WriteRefused."""
        with self.database.lock:
            if not self._unsaved:
                self.database.reconnect()  # A new file may lack the game at the table.
            while self._unsaved:
                id_, save = next(iter(self._unsaved.items()))
                checksum = self.database.write(partial(self._write, save=save))
                self._checksums[id_, save.game.version] = checksum
                del self._unsaved[id_]
                self._outage_reported = False

    def _write(self, connection: Connection, save: _Save) -> int:
        """Write a game's new moves. Returns the checksum of all its moves."""
        game, id_ = save.game, str(save.game.setup.id)
        head = game_rows.head(connection, id_)
        if head and head.checksum == self._checksums.get((id_, game.version)):
            number, keep = head.number, min(save.keep, head.move_count)
            if (setup := setup_text(game.setup)) != head.setup:
                game_rows.put_setup(connection, number, id_, game.setup.class_id, setup)
            activity = Activity.of(game.state, game.moves, save.played, None)
            checksum = game_rows.extend(
                connection, head, keep, lines_of(game.moves[keep:]), activity
            )
        else:  # It is new, or the file is not the one that it was saved in.
            saved = save.as_text()
            number, checksum = merging.put_without_loss(connection, saved), saved.checksum
        if game.state.finished:
            summarise(game.setup, game.state).put(connection, number)
        return checksum

    def _report_outage(self, reason: Refusal) -> None:
        if not self._outage_reported:
            self.database.notices.append(Refusal(StoreProblem.UNSAVED, reason=reason))
        self._outage_reported = True

    def _game_at_table(self) -> SavedGame | None:
        save = self._latest_save
        return save.as_text() if save and self.is_current(save.game) else None

    def _save_table_again(self) -> None:
        """Put the game at the table among those that wait to be written."""
        save = self._latest_save
        if save and self.is_current(save.game):
            self._unsaved[str(save.game.setup.id)] = save

    def _check_version(self, id_: str, version: int) -> None:
        if version != self.version(id_):
            raise Refusal(StoreProblem.STALE if self.has(id_) else StoreProblem.NO_SUCH_GAME)

    def _check_new(self, record: Record) -> None:
        if self.has(str(record.id)):
            raise Refusal(StoreProblem.STALE)
        for kind, ids, cause in (
            (Kind.GAME, [record.id], StoreProblem.NO_SUCH_GAME),
            (Kind.CLASS, [record.class_id], StoreProblem.NO_SUCH_CLASS),
            (Kind.PUPIL, list(pupil_ids.names_by_id(record)), StoreProblem.NO_SUCH_PUPIL),
        ):
            if self.database.read(deleted_ids, kind).intersection(ids):
                raise Refusal(cause)

    def import_game(self, game: Game, now: str, progress: Progress = unwatched) -> Game:
        """Save a game from a file, less any deleted pupil, and return the one to play."""
        with self.database.lock:
            record, here = self.database.read(merging.merge, game.record, now)
            id_ = str(record.id)
            if id_ in self._unsaved:  # The merge has not seen the moves in memory.
                self.save_unsaved()
                return self.import_game(game, now, progress)
            merged = game.rewritten(record, progress)
            progress(1)
            merged.version = self.version(id_)
            if here:
                self._checksums[id_, merged.version] = self._read(id_).checksum
            self.save(merged, 0, now)
        return merged

    def adopt(self, record: Record, now: str) -> Record:
        """As `import_game`, for a record. Refused if a move is illegal."""
        return self.import_game(Game(record), now).record

    def delete(self, id_: str, expected_version: int | None = None) -> None:
        """Delete a game. Refused unless it is at `expected_version`, if that is given."""
        with self.database.lock:
            if not self.has(id_):
                raise Refusal(StoreProblem.NO_SUCH_GAME)
            if expected_version is not None:
                self._check_version(id_, expected_version)
            self.database.write(lambda db: game_rows.delete(db, id_))
            self._unsaved.pop(id_, None)
            self.database.announce([id_])
        self.database.check_and_snapshot()

    def refresh(self, progress: Progress = unwatched) -> None:
        """Make the summaries that are missing, each by a replay."""
        for id_, part in with_progress(self.database.read(summaries.missing), progress):
            self.summary(id_, part)

    def summary(self, id_: str, progress: Progress = unwatched) -> Summary:
        """A game's summary, which is made and kept if it is missing."""
        with self.database.lock:
            head = self.database.read(game_rows.head, id_)
            if head is None:
                return summaries.DAMAGED_GAME
            if kept := self.database.read(summaries.read, id_):
                return kept
            saved = self.database.read(game_rows.read, id_)
        try:
            record = saved.record()
            summary = summarise(record, record.replay(progress))
        except Refusal:
            summary = summaries.DAMAGED_GAME

        def keep_unless_changed(connection: Connection) -> None:
            if game_rows.head(connection, id_) == head:
                summary.put(connection, head.number)

        self.database.write_cache(keep_unless_changed)
        return summary


def _replayed(saved: SavedGame, progress: Progress) -> Game:
    record = saved.record()
    try:
        return Game(record, progress)
    except RecordError as reason:
        raise Refusal(StoreProblem.BAD_GAME, reason=reason) from None


def latest_game(path: Path) -> Game:
    """The game played most recently. Creates nothing, and works while the window is open."""
    folder = DataFolder(path)
    try:
        connection = open_checked(folder)
        if schema.version_of(connection) < schema.VERSION:
            connection.close()
            connection = copy_of_database(folder)
        with contextlib.closing(connection):
            heads = game_rows.heads(connection)
            if not heads:
                raise Refusal(StoreProblem.NO_GAMES)
            saved = game_rows.with_moves(connection, heads[-1])
    except STORAGE_ERRORS as fault:
        cause = StoreProblem.UNREADABLE if disk_problem(fault, path) else StoreProblem.DAMAGED
        raise Refusal(cause) from None
    return _replayed(saved, unwatched)
