"""The game at the table. The only place where it changes: first saved, then announced."""

import os
from dataclasses import dataclass, replace
from datetime import datetime

from PySide6.QtCore import QObject, Signal

from engine.game import Game, Undo
from engine.moves import Move
from engine.record import Record
from engine.state import State
from engine.store import Store


@dataclass(frozen=True)
class Change:
    """With neither move, another game has come to the table, or this one was corrected."""

    played: Move | None = None
    undone: Move | None = None


def now() -> str:
    return datetime.now().isoformat(timespec="seconds")


class Session(QObject):
    changed = Signal(Change)

    def __init__(self, store: Store, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._store = store
        self._game: Game | None = None

    @property
    def game(self) -> Game:
        assert self._game is not None
        return self._game

    @property
    def state(self) -> State:
        return self.game.state

    def start(self, record: Record) -> None:
        """Begin a new game. Its seed comes from the system's entropy unless it has one."""
        seed = int.from_bytes(os.urandom(6)) if record.seed is None else record.seed
        self.rewrite(replace(record, id=os.urandom(16).hex(), date=now(), seed=seed))

    def resume(self, record: Record) -> None:
        """Take up a saved game. If it does not replay, the one at the table stays."""
        self._game = Game(record)
        self.changed.emit(Change())

    def rewrite(self, record: Record) -> None:
        self._game = Game(record)
        self._save(0, Change())

    def play(self, move: Move) -> None:
        self.game.play(move)
        self._save(len(self.game.moves) - 1, Change(played=move))

    def undo(self, undo: Undo) -> None:
        self.game.undo(undo)
        self._save(undo.keep, Change(undone=undo.move))

    def personal_bests(self) -> tuple[int, ...]:
        """The seats that have just beaten their own best."""
        if not self.state.finished:
            return ()
        from engine.store.statistics import new_bests

        return tuple(new_bests(self._store, self.game))

    def _save(self, unchanged: int, change: Change) -> None:
        self._store.save(self.game, unchanged, now())
        self.changed.emit(change)
