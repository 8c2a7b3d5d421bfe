"""A game in progress: the moves so far, the state that they lead to, and the way back."""

from collections import deque
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace

from engine import referee
from engine.errors import Illegal, Refusal
from engine.moves import Final, Move, Score, TableMove, Throw
from engine.players import NOBODY, Player
from engine.progress import Progress, unwatched
from engine.record import Record
from engine.state import State

RECENT_STATES = 200
"""Undo reaches this far back at once; further back it replays the game."""


@dataclass(frozen=True)
class Undo:
    """What one press of Undo would take back."""

    keep: int
    """How many moves stay."""
    move: Move
    """The first move to go."""
    state: State
    """The state that it returns to."""
    past_throw: bool
    """It takes back dice that the program has already shown to a person."""


class Game:
    """A record that can be played on and undone. Unlike a State, it changes."""

    def __init__(self, record: Record, progress: Progress = unwatched) -> None:
        """Replays `record`. Raises RecordError if one of its moves is illegal."""
        self.setup = replace(record, moves=())
        """The record without its moves."""
        self._moves = list(record.moves)
        self._states = deque([record.start()], maxlen=RECENT_STATES)
        self._states.extend(after for _, _, after in record.steps(progress))
        self.version: int | None = None
        """Which saved game this one builds on. The store sets it, and refuses an outdated one."""

    def copy(self) -> "Game":
        game = copy(self)
        game._moves, game._states = self._moves.copy(), self._states.copy()
        return game

    def rewritten(self, record: Record, progress: Progress = unwatched) -> "Game":
        """A game with `record` in place of this one's. It is replayed only if its play differs."""
        if record.start() == self.setup.start() and list(record.moves) == self._moves:
            game = self.copy()
            game.setup = replace(record, moves=())
        else:
            game = Game(record, progress)
        game.version = self.version
        return game

    @property
    def state(self) -> State:
        return self._states[-1]

    @property
    def seed(self) -> int:
        return self.setup.seed or 0

    @property
    def moves(self) -> Sequence[Move]:
        return self._moves

    @property
    def record(self) -> Record:
        return replace(self.setup, moves=tuple(self._moves))

    def play(self, move: Move) -> None:
        self._states.append(referee.apply(self.state, move))
        self._moves.append(move)

    def rematch(self, next_player_starts: bool = False) -> Record:
        """A new game under the same rules, for those who are still at the table.

        In a class the next player always starts.
        """
        players = tuple(self._rematch_players())
        if not players:
            raise Refusal(Illegal.NOBODY_LEFT)
        if next_player_starts or self.setup.class_id:
            players = (*players[1:], players[0])
        return replace(self.setup, players=players, id=None, seed=None, date=None, rewound=False)

    def _rematch_players(self) -> Iterator[Player]:
        """The players for a rematch: not those who have left, and not deleted pupils."""
        state = self.state
        deleted_name = NOBODY if self.setup.lesson else None
        for number in state.playing:
            seat = state.seats[number]
            player = seat.player
            # A team goes on from where it stopped, so that nobody is left out twice.
            present = (player.members[each] for each in seat.in_turn_from(seat.on_duty))
            members = tuple(member for member in present if member.name != deleted_name)
            is_deleted = not members if player.members else player.name == deleted_name
            if not is_deleted:
                look = player.look if player.computer else state.look(number)
                yield replace(player, look=look, members=members)

    def _moves_backwards(self) -> Iterator[tuple[int, Move, State]]:
        """Each move with its index and the state before it, the latest first."""
        index, states = len(self._moves), list(self._states)[:-1]
        while index > 0:
            if not states:
                earlier = replace(self.setup, moves=tuple(self._moves[:index])).steps()
                states = list(deque((before for before, _, _ in earlier), maxlen=RECENT_STATES))
            index -= 1
            yield index, self._moves[index], states.pop()

    def next_undo(self) -> Undo | None:
        """What Undo would take back: a person's last choice, with all that followed from it."""
        if all(seat.player.computer for seat in self.state.seats):
            return None
        found = None
        history = self._moves_backwards()
        for index, move, before in history:
            if before.player.computer and not isinstance(move, TableMove):
                continue
            dealt = isinstance(move, Throw) and not before.real_dice
            found = Undo(index, move, before, past_throw=dealt or found is not None)
            if isinstance(move, Score) and isinstance(self._moves[index - 1], Final):
                # Typing the dice and writing their score was one press of Enter.
                return Undo(*next(history), past_throw=False)
            chose_what_to_keep = before.turn is not None and before.turn.may_keep
            if not dealt or chose_what_to_keep:
                break
        return found

    def undo(self, undo: Undo) -> None:
        """Takes back what `next_undo` found."""
        moves_to_go = len(self._moves) - undo.keep
        for _ in range(min(moves_to_go + 1, len(self._states))):
            self._states.pop()
        self._states.append(undo.state)
        del self._moves[undo.keep :]
        if undo.past_throw:
            self.setup = replace(self.setup, rewound=True)
