"""The game at the table. The only place where it changes: first saved, then announced."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from engine.dice import PLACES
from engine.errors import Refusal
from engine.game import Game, Undo
from engine.moves import Move, Rename
from engine.players import Player
from engine.progress import Progress
from engine.record import Record
from engine.record_format import content_id, read_record
from engine.sheet import Scoresheet
from engine.state import State
from engine.store.people import have_played, new_names
from engine.store.store import Store
from engine.store.summaries import folded
from gui.kit.i18n import explain, tr
from gui.kit.page import Navigator, refusals_told
from gui.words.players import with_trolls_renamed

if TYPE_CHECKING:
    from engine.store.trophies import News

GAMES_WITH_PICKS = 20


@dataclass(frozen=True)
class Change:
    """What happened at the table. With neither move, the game was opened or corrected."""

    played: Move | None = None
    undone: Move | None = None


def now() -> str:
    return datetime.now().isoformat(timespec="seconds")


def unchanged(store: Store, *game_ids: str | None) -> Callable[[], bool]:
    """A test of whether these saved games are still as they are now."""

    def versions() -> list[object]:
        return [store.version(each) for each in game_ids if each]

    then = versions()
    return lambda: versions() == then


class Session(QObject):
    """Holds the game at the table, saves each change to it, and then emits `changed`."""

    changed = Signal(Change)
    followed = Signal()
    """Comes after `changed`, when the table has caught up with the game."""
    opened = Signal()
    """A game has been chosen to play."""
    lost = Signal()
    """The game has been deleted."""
    picks_changed = Signal()

    def __init__(
        self, store: Store, nav: Navigator, picks: dict[str, Any], next_seed: int | None = None
    ) -> None:
        """`picks` is where the dice that are picked, but not yet played, outlast the window."""
        super().__init__()
        self.next_seed = next_seed
        """Makes the coming games' dice repeatable."""
        self.started_id: str | None = None
        """The game that was last begun here, as opposed to reopened."""
        self._store, self._nav, self._picks = store, nav, picks
        self._game: Game | None = None
        self._id: str | None = None
        self._changes = 0
        self._have_played: dict[str | None, frozenset[str]] = {}
        self._news: News | None = None

    @property
    def game(self) -> Game:
        assert self._game is not None
        return self._game

    @property
    def game_id(self) -> str | None:
        """The id of the game at the table; None if there is none, or it has been deleted."""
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
        self._game = Game(replace(record, id=os.urandom(16).hex(), date=now(), seed=seed))
        self.started_id = self._game.setup.id
        self._save(0, Change())
        self.opened.emit()

    def rematch(self) -> None:
        with refusals_told(self._nav):
            record = self.game.rematch(next_player_starts=True)
            players = list(with_trolls_renamed(record.players))
            for seat, name in self._new_names(players).items():
                players[seat] = replace(players[seat], name=name)
            self.start(replace(record, players=tuple(players)))

    def _new_names(self, players: Sequence[Player]) -> dict[int, str]:
        return {} if self.game.setup.lesson else new_names(self._store, players)

    def continue_game(self, game_id: str) -> None:
        """Bring a saved game to the table. If it is damaged or gone, the user is told."""
        if game_id == self._id and self._store.is_current(self.game):
            self._open(self.game)
        else:
            self._nav.work(tr("Opening the game…"), partial(self._store.open, game_id), self._open)

    def adopt(self, source: Path | Game) -> None:
        """Take up a game from a file."""
        seed, name = self.next_seed, source.name if isinstance(source, Path) else ""

        def work(progress: Progress) -> Game:
            game = Game(read_record(source), progress) if isinstance(source, Path) else source
            if game.setup.seed is None and seed is not None:
                record = game.record
                game = game.rewritten(
                    replace(record, id=record.id or content_id(record), seed=seed)
                )
            return self._store.import_game(game, now(), progress)

        failed = tr("{file} cannot be opened.", file=name) if name else ""
        self._nav.work(tr("Opening the game…"), work, self._open, failed=failed, writes=True)

    def follow_store(self) -> None:
        """Reopen the game at the table if its saved copy has changed, or drop it if deleted."""
        if not self._id or self._store.is_current(self.game):
            return
        game_id, self._id = self._id, None
        if not self._store.has(game_id):
            self._lose()
            return

        def reopened(game: Game) -> None:
            if not self._id:
                self._resume(game)

        work = partial(self._store.open, game_id)
        self._nav.work(tr("Opening the game…"), work, reopened, stopped=self._lose)

    def _lose(self) -> None:
        if not self._id:
            self.lost.emit()

    def _open(self, game: Game) -> None:
        self._resume(game)
        if not game.state.finished:
            renamed = self._new_names([seat.player for seat in game.state.seats])
            self.play(*(Rename(seat, name) for seat, name in renamed.items()))
        self.opened.emit()

    def _resume(self, game: Game) -> None:
        self._game = game
        self._announce(Change())

    def _is_current(self) -> bool:
        """Whether the game at the table is still as it is saved. If not, it is reopened."""
        current = bool(self._id) and self._store.is_current(self.game)
        self.follow_store()
        return current

    def play(self, *moves: Move) -> None:
        """Play and save these moves: all of them, or none if one is refused."""
        if not (moves and self._is_current()):
            return
        game = self.game
        back = Undo(len(game.moves), moves[0], game.state, past_throw=False)
        try:
            for move in moves:
                game.play(self._store.classes.identified(game, move))
        except Refusal:
            game.undo(back)
            raise
        self._save(back.keep, Change(played=game.moves[-1]))

    def undo(self, undo: Undo) -> None:
        if self._is_current():
            self.game.undo(undo)
            self._save(undo.keep, Change(undone=undo.move))

    def rewrite(self, edit: Callable[[Record], Record]) -> None:
        """Change the game's past, or its set-up."""
        game = self.game

        def work(progress: Progress) -> Game:
            new = game.rewritten(edit(game.record), progress)
            progress(1)
            self._store.save(new, 0, now())
            return new

        def done(new: Game) -> None:
            if self._game is game:
                self._resume(new)

        failed = tr("Nothing was changed.")
        self._nav.work(tr("Saving…"), work, done, failed=failed, writes=True)

    def hide_ranking(self, hidden: bool) -> None:
        assert self.game.setup.lesson
        lesson = replace(self.game.setup.lesson, hide_ranking=hidden)
        self.rewrite(lambda record: replace(record, lesson=lesson))

    @property
    def picked(self) -> tuple[int, ...] | None:
        """The places that were picked after the latest move, if any were touched."""
        match self._picks.get(str(self._id)):
            case [moves, *places] if moves == len(self.game.moves):
                return tuple(PLACES.index(each) for each in places if each in PLACES)
        return None

    def pick(self, places: tuple[int, ...]) -> None:
        self._picks.pop(str(self._id), None)
        self._picks[str(self._id)] = [len(self.game.moves), *places]
        for old in list(self._picks)[:-GAMES_WITH_PICKS]:
            del self._picks[old]
        self.picks_changed.emit()

    def news(self) -> "News":
        """The personal bests and the medals that the game has brought.

        The store is asked once: the result may be drawn again while slow work holds the store.
        """
        from engine.store.trophies import news_of

        if self._news is None:
            self._news = news_of(self._store, self.game)
        return self._news

    def is_first_turn_ever(self) -> bool:
        """Whether a person at home now has their first turn of this game, by the saved games."""
        state, setup = self.state, self.game.setup
        if state.turn is None or state.round or setup.lesson or state.player.computer:
            return False
        if setup.id not in self._have_played:
            self._have_played = {setup.id: have_played(self._store, setup)}
        return folded(state.player.name) not in self._have_played[setup.id]

    def _save(self, kept: int, change: Change) -> None:
        try:
            self._store.save(self.game, kept, now())
        except Refusal as refusal:
            self._nav.tell(explain(refusal))
            self.follow_store()
            return
        if self._picks.pop(str(self.game.setup.id), None):
            self.picks_changed.emit()
        self._announce(change)

    def _announce(self, change: Change) -> None:
        self._id = self.game.setup.id
        self._changes += 1
        self._news = None
        self.changed.emit(change)
        self.followed.emit()
