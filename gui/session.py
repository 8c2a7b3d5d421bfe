"""The game at the table. The only place where it changes: first saved, then announced."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import reduce

from PySide6.QtCore import QObject, Signal

from engine import referee
from engine.errors import Refusal
from engine.game import Game, Undo
from engine.moves import Move
from engine.record import Record
from engine.record_format import content_id
from engine.sheet import Scoresheet
from engine.state import State
from engine.store.store import Store


@dataclass(frozen=True)
class Change:
    """With neither move, another game has come to the table, or this one was corrected."""

    played: Move | None = None
    undone: Move | None = None


def now() -> str:
    return datetime.now().isoformat(timespec="seconds")


class Session(QObject):
    changed = Signal(Change)
    opened = Signal()
    """A game has been chosen to play."""
    lost = Signal()
    """The game has been deleted."""

    def __init__(self, store: Store, next_seed: int | None = None) -> None:
        super().__init__()
        self.next_seed = next_seed
        """Makes the coming games' dice repeatable."""
        self._store = store
        self._game: Game | None = None
        self._id: str | None = None
        self._changes = 0

    @property
    def game(self) -> Game:
        assert self._game is not None
        return self._game

    @property
    def game_id(self) -> str | None:
        """None if there is no game, or it has been deleted."""
        return self._id

    def as_it_is(self) -> Callable[[], bool]:
        """A test of whether the game at the table is still this one, move for move."""
        then = self._id, self._changes
        return lambda: (self._id, self._changes) == then

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def sheet(self) -> Scoresheet:
        return Scoresheet.of(self.game.setup, self.state)

    def start(self, record: Record) -> None:
        """Begin a new game, with an id, a date and a seed of its own."""
        seed = self.next_seed
        if seed is None:
            seed = int.from_bytes(os.urandom(6))
        else:
            self.next_seed = seed + 1  # Play again must not deal the same dice.
        self.rewrite(replace(record, id=os.urandom(16).hex(), date=now(), seed=seed))
        self.opened.emit()

    def rematch(self) -> None:
        self.start(self.game.rematch())

    def continue_game(self, game_id: str) -> None:
        """Raises Refusal if it is damaged or gone; the game at the table then stays."""
        self._resume(self._store.load(game_id))
        self.opened.emit()

    def adopt(self, record: Record) -> None:
        """Take up a game from a file. Raises Refusal if it does not replay."""
        if record.seed is None and self.next_seed is not None:
            record = replace(record, id=record.id or content_id(record), seed=self.next_seed)
        self._resume(self._store.adopt(record, now()))
        self.opened.emit()

    def reload(self) -> None:
        """Saved games were deleted or rewritten: this one must follow."""
        try:
            if self._game:
                self._resume(self._store.load(str(self._game.setup.id)))
        except Refusal:
            self._id = None
            self.lost.emit()

    def _resume(self, record: Record) -> None:
        self._game = Game(record)
        self._announce(Change())

    def rewrite(self, record: Record) -> None:
        self._game = Game(record)
        self._save(0, Change())

    def play(self, *moves: Move) -> None:
        """All of them, or none."""
        game = self.game
        reduce(referee.apply, moves if moves[1:] else (), game.state)
        for move in moves:
            game.play(move)
        if moves:
            self._save(len(game.moves) - len(moves), Change(played=moves[-1]))

    def undo(self, undo: Undo) -> None:
        self.game.undo(undo)
        self._save(undo.keep, Change(undone=undo.move))

    def hide_ranking(self, hidden: bool) -> None:
        record = self.game.record
        assert record.lesson
        self.rewrite(replace(record, lesson=replace(record.lesson, hide_ranking=hidden)))

    def personal_bests(self) -> tuple[int, ...]:
        """The seats that have just beaten their own best."""
        if not self.state.finished:
            return ()
        from engine.store.statistics import new_bests

        return tuple(new_bests(self._store, self.game))

    def _save(self, unchanged: int, change: Change) -> None:
        self._store.save(self.game, unchanged, now())
        self._announce(change)

    def _announce(self, change: Change) -> None:
        self._id = self.game.setup.id
        self._changes += 1
        self.changed.emit(change)
