"""The saved games of one data folder."""

import contextlib
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from engine.errors import Refusal
from engine.game import Game
from engine.progress import Progress, unwatched
from engine.record import Record
from engine.sheet import names
from engine.store import games, merging, schema
from engine.store.classes import Classes
from engine.store.database import Database
from engine.store.news import Listener, News
from engine.store.summaries import summarise
from engine.store.trouble import StoreTrouble


class Glance(NamedTuple):
    id: str
    title: str
    round: int
    rounds: int
    players: int
    names: tuple[str, ...]


class Store:
    """For one thread. Whatever the disk does, it goes on working and says so in its notices."""

    def __init__(self, folder: Path) -> None:
        """Raises Refusal only for a database from a newer version, which is left untouched."""
        self.database = Database(folder)
        self.classes = Classes(self.database)
        self._saved_setup: Record | None = None

    @property
    def unsaved(self) -> bool:
        """Some changes are in memory only."""
        return self.database.unsaved

    def take_notices(self) -> list[Refusal]:
        """What the user has not yet been told."""
        notices, self.database.notices = self.database.notices, []
        return notices

    def flush(self) -> None:
        """Try again to save what is unsaved, as every later change also does."""
        self.database.flush()

    def close(self) -> None:
        self.database.close()

    def save(self, game: Game, keep: int, now: str) -> None:
        """Save a game whose first `keep` moves are as they were when it was last saved."""
        setup, state = game.setup, game.state
        if game.version is not None:
            self._check(str(setup.id), game.version)
        if not keep:
            self.refresh()  # Or games left unfinished would pile up for the history to replay.
        update = games.Update(
            str(setup.id),
            None if keep and setup is self._saved_setup else setup,
            keep,
            game.moves[keep:],
            state.finished,
            summarise(setup, state) if state.finished else None,
            now,
        )
        if not self.database.write(update.apply):
            self.database.write(games.whole(game.record, state, now).apply)
        self._saved_setup = setup
        game.version = self.database.versions[update.id] = self.version(update.id) + 1
        self.database.announce(News(frozenset([update.id])))

    def _check(self, id_: str, version: int) -> None:
        if version != self.version(id_):
            raise Refusal(StoreTrouble.STALE if self.has(id_) else StoreTrouble.NO_SUCH_GAME)

    def listen(self, listener: Listener) -> None:
        self.database.listeners.append(listener)

    def version(self, id_: str) -> int:
        return self.database.versions.get(id_, 0)

    def is_current(self, game: Game) -> bool:
        return game.version == self.version(str(game.setup.id))

    def has(self, id_: str) -> bool:
        return self.database.read(lambda tables: games.number_of(tables, id_)) is not None

    def open(self, id_: str, progress: Progress = unwatched) -> Game:
        version, game = self.version(id_), Game(self.load(id_), progress)
        game.version = version
        return game

    def take_in(self, game: Game, now: str, progress: Progress = unwatched) -> Game:
        return self.open(str(self.adopt(game.record, now).id), progress)

    def look_after(self) -> None:
        self.flush()

    def to_continue(self) -> Glance | None:
        if not (id_ := self.latest_unfinished()):
            return None
        state = self.open(id_).state
        called = tuple(names(state)) if len(state.seats) < 5 else ()
        round_ = min(state.round + 1, state.rounds)
        return Glance(id_, state.rules.title, round_, state.rounds, len(state.seats), called)

    def _changed(self, id_: str) -> None:
        self.database.versions[id_] = self.version(id_) + 1
        self.database.announce(News(frozenset([id_])))

    def adopt(self, record: Record, now: str) -> Record:
        """Save a record from a file, and return the one to play. Refused if a move is illegal."""
        kept, saved = self.database.read(lambda tables: merging.merged(tables, record, now))
        update = games.whole(kept, kept.replay(), now)
        self.database.write(update.apply if saved else partial(merging.add, update=update))
        self._changed(update.id)
        return kept

    def load(self, id_: str) -> Record:
        """Raises Refusal if the game is damaged or gone."""
        return self.database.read(lambda tables: games.replayed(tables, id_))[0]

    def delete(self, id_: str, against: int | None = None) -> None:
        if against is not None:
            self._check(id_, against)
        self.database.erase(lambda tables: games.delete(tables, id_))
        self._changed(id_)

    def latest_unfinished(self) -> str | None:
        return self.database.read(_latest_unfinished)

    def refresh(self, progress: Progress = unwatched) -> None:
        """Make the summaries that are missing: as a rule, only that of the game at the table."""
        if missing := self.database.read(games.missing_summaries):

            def change(connection: Connection) -> None:
                for id_, summary in missing.items():
                    summary.put(connection, id_)

            self.database.write(change)


def _latest_unfinished(connection: Connection) -> str | None:
    for id_ in games.by_recency(connection, unfinished=True):
        with contextlib.suppress(Refusal):
            return games.replayed(connection, id_)[0].id
    return None


def latest_record(folder: Path) -> Record:
    """The game played most recently. Creates nothing, and works while the window is open."""
    try:
        with contextlib.closing(schema.open_for_reading(_existing(folder))) as connection:
            connection.execute("BEGIN")  # One moment's view, whatever the window does meanwhile.
            if not schema.is_blank(connection):
                for id_ in games.by_recency(connection):
                    return games.replayed(connection, id_)[0]
    except schema.FAULTS as fault:
        damaged = schema.is_damage(fault)
        raise Refusal(StoreTrouble.DAMAGED if damaged else StoreTrouble.UNREADABLE) from None
    raise Refusal(StoreTrouble.NO_GAMES)


def _existing(folder: Path) -> Path:
    path = folder / schema.FILE_NAME
    if not path.exists():
        raise Refusal(StoreTrouble.NO_GAMES)
    return path
