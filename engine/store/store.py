"""The saved games of one data folder."""

import contextlib
from dataclasses import replace
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from engine.errors import Refusal
from engine.game import Game
from engine.progress import Progress, unwatched, watched
from engine.record import Record, RecordError
from engine.record_format import content_id
from engine.state import State
from engine.store import games, identity, ledger, merging, summaries
from engine.store.arrivals import Ground
from engine.store.caching import keep_summary, summary_of
from engine.store.classes import Classes
from engine.store.database import Database
from engine.store.faults import FAULTS, of_the_disk
from engine.store.file import DatabaseFile
from engine.store.ledger import Kind
from engine.store.news import Listener
from engine.store.saved import Activity, Glance, Saved, lines_of, setup_of
from engine.store.summaries import summarise
from engine.store.trouble import StoreTrouble


class _InHand(NamedTuple):
    """A game as it was when it was last saved."""

    game: Game
    version: int
    setup: Record
    state: State
    moves: int
    chain: int
    played: str


class Store:
    """For any thread. Whatever the disk does, it goes on working and says so in its notices.

    It is never held during a replay, and nothing has changed if `progress` raises.
    """

    def __init__(self, folder: Path) -> None:
        """Raises Refusal only for a database from a newer version, which is left untouched."""
        self.database = Database(folder)
        self.classes = Classes(self.database)
        self._chains: dict[str, tuple[int, int]] = {}
        """The checksum of each game's moves at a version, as it was first opened or saved."""
        self._in_hand: _InHand | None = None
        self.database.in_hand = self._saved_in_hand

    @property
    def unsaved(self) -> bool:
        """Some changes are in memory only."""
        return self.database.unsaved

    def take_notices(self) -> list[Refusal]:
        """What the user has not yet been told."""
        notices = self.database.notices
        return [notices.pop(0) for _ in range(len(notices))]

    def listen(self, listener: Listener) -> None:
        """It is called after each change, on the thread that made it."""
        self.database.listeners.append(listener)

    def flush(self) -> None:
        """Try again to save what is unsaved, as every later change also does."""
        self.database.flush()

    def look_after(self) -> None:
        """Check every checksum, recover if one fails, and take a snapshot. It is slow."""
        self.database.look_after()
        with contextlib.suppress(*FAULTS):  # The store may be closed meanwhile.
            self.refresh()

    def close(self) -> None:
        if not self.database.closed:
            self._summarise(self._in_hand)
            self.database.close()

    def version(self, id_: str) -> int:
        return self.database.versions[id_]

    def is_current(self, game: Game) -> bool:
        """Nothing else has changed or deleted it since it was opened or saved."""
        return game.version == self.version(str(game.setup.id))

    def has(self, id_: str) -> bool:
        return self.database.read(lambda tables: games.head(tables, id_)) is not None

    def to_continue(self) -> Glance | None:
        """The latest unfinished game. One with no throw comes after all others."""
        return self.database.read(games.to_continue)

    def open(self, id_: str, progress: Progress = unwatched) -> Game:
        """Raises Refusal if the game is damaged or gone."""
        with self.database.held():
            saved = self.database.read(lambda tables: games.read(tables, id_))
            version = self.version(id_)
            if self._chains.get(id_, (None,))[0] != version:
                self._chains[id_] = version, saved.chain
        game = _replayed(saved, progress)
        game.version = version
        return game

    def load(self, id_: str) -> Record:
        """Its checksum holds, but it is not replayed."""
        return self.database.read(lambda tables: games.read(tables, id_)).record()

    def save(self, game: Game, keep: int, now: str) -> None:
        """Save a game whose first `keep` moves are as they were when it was last saved. Refused
        if the saved game has changed since, or a new one has a used id or a deleted pupil."""
        setup, state, id_, before = game.setup, game.state, str(game.setup.id), self._in_hand
        summary = summarise(setup, state) if state.finished else None
        activity = Activity.of(state, game.moves, now, None)

        def change(connection: Connection) -> int:
            head = games.head(connection, id_)
            if game.version is None:
                _check_new(connection, game.record)
            else:
                self._check(connection, id_, game.version)
            if head and (game.version, head.chain) == self._chains.get(id_):
                number = head.number
                if not (before and before.game is game and before.setup is setup):
                    games.put_setup(connection, number, id_, setup.class_id, setup_of(setup))
                kept = min(keep, head.moves)
                chain = games.extend(connection, head, kept, lines_of(game.moves[kept:]), activity)
            else:  # It is new, or the file is not the one that it was saved in.
                saved = Saved.of(game.record, state, now)
                merging.make_way(connection, saved)
                number, chain = games.put(connection, saved), saved.chain
            if summary:
                summary.put(connection, number)
            return chain

        with self.database.held():
            self._hold(game, self.database.write(change), now)
        if before and before.setup.id != id_:
            self._summarise(before)

    def _hold(self, game: Game, chain: int, now: str) -> None:
        id_ = str(game.setup.id)
        self.database.changed([id_])
        game.version = self.version(id_)
        self._chains[id_] = game.version, chain
        self._in_hand = _InHand(
            game, game.version, game.setup, game.state, len(game.moves), chain, now
        )

    def _check(self, connection: Connection, id_: str, version: int) -> None:
        if version != self.version(id_):
            there = games.head(connection, id_)
            raise Refusal(StoreTrouble.STALE if there else StoreTrouble.NO_SUCH_GAME)

    def _saved_in_hand(self) -> Saved | None:
        hand = self._in_hand
        if hand is None or hand.version != self.version(str(hand.setup.id)):
            return None
        record = replace(hand.setup, moves=tuple(hand.game.moves[: hand.moves]))
        saved = Saved.of(record, hand.state, hand.played)
        return saved if saved.chain == hand.chain else None

    def take_in(self, game: Game, now: str, progress: Progress = unwatched) -> Game:
        """Save a game from a file, less any deleted pupil, and return the one to play."""
        record = game.record
        look = partial(Ground.of, id_=record.id or content_id(record), class_id=record.class_id)
        ground = self.database.read(look)
        kept = game.rewritten(ground.merged(record, now)[0], progress)
        saved, summary = Saved.of(kept.record, kept.state, now), summarise(kept.setup, kept.state)
        progress(1)

        def change(connection: Connection) -> bool:
            if same := look(connection) == ground:
                summary.put(connection, games.put(connection, saved))
            return same

        with self.database.held():
            if self.database.write(change):
                self._hold(kept, saved.chain, now)
                return kept
        return self.take_in(game, now, progress)

    def adopt(self, record: Record, now: str) -> Record:
        """As `take_in`. Refused if a move is illegal."""
        return self.take_in(Game(record), now).record

    def delete(self, id_: str, against: int | None = None) -> None:
        """`against` is the `version` that the user was asked about."""

        def change(connection: Connection) -> None:
            if not games.head(connection, id_):
                raise Refusal(StoreTrouble.NO_SUCH_GAME)
            if against is not None:
                self._check(connection, id_, against)
            games.delete(connection, id_)

        with self.database.held():
            self.database.write(change)
            self.database.changed([id_])
        self.flush()

    def refresh(self, progress: Progress = unwatched) -> None:
        """Make the summaries that are missing. Only after a kill or a migration does that take
        a replay."""
        self._summarise(self._in_hand)
        for id_, part in watched(self.database.read(summaries.missing), progress):
            summary_of(self.database, id_, part)

    def _summarise(self, hand: _InHand | None) -> None:
        if hand:
            id_ = str(hand.setup.id)
            if id_ in self.database.read(summaries.missing) and hand.version == self.version(id_):
                keep_summary(
                    self.database,
                    id_,
                    (setup_of(hand.setup), hand.chain),
                    summarise(hand.setup, hand.state),
                )


def _replayed(saved: Saved, progress: Progress) -> Game:
    record = saved.record()
    try:
        return Game(record, progress)
    except RecordError as reason:
        raise Refusal(StoreTrouble.BAD_GAME, reason=reason) from None


def _check_new(connection: Connection, record: Record) -> None:
    if games.head(connection, str(record.id)):
        raise Refusal(StoreTrouble.STALE)
    if ledger.is_deleted(connection, Kind.GAME, record.id):
        raise Refusal(StoreTrouble.NO_SUCH_GAME)
    if ledger.is_deleted(connection, Kind.CLASS, record.class_id):
        raise Refusal(StoreTrouble.NO_SUCH_CLASS)
    if any(ledger.is_deleted(connection, Kind.PUPIL, id_) for id_ in identity.ids_in(record)):
        raise Refusal(StoreTrouble.NO_SUCH_PUPIL)


def latest_game(folder: Path) -> Game:
    """The game played most recently. Creates nothing, and works while the window is open."""
    file = DatabaseFile(folder)
    try:
        with contextlib.closing(file.view()) as connection:
            found = [games.whole(connection, head) for head in games.heads(connection)[-1:]]
    except FAULTS as fault:
        cause = StoreTrouble.UNREADABLE if of_the_disk(fault) else StoreTrouble.DAMAGED
        raise Refusal(cause) from None
    if not found:
        raise Refusal(StoreTrouble.NO_GAMES)
    return _replayed(found[0], unwatched)
