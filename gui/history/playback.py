"""A recorded game moving as it did at the table: with the game's own views and clips."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from engine.moves import Move
from engine.state import State
from gui.games.registry import ui_of
from gui.history.timeline import Frame, Timeline
from gui.system.settings import Preferences
from gui.table.motion import Clip, Motion
from gui.table.turns import Moment
from gui.table.view import View

LOOK_MS = 900
"""How long each move is left to be looked at."""


class Playback(QObject):
    """The position in a replay, and the movement from one move to the next."""

    changed = Signal()

    def __init__(self, parent: QObject, timeline: Timeline, preferences: Preferences) -> None:
        super().__init__(parent)
        self._timeline, self._preferences = timeline, preferences
        self.game = ui_of(timeline.record.rules).table
        self.position = 0
        self.playing = False
        self.frame = self._next_frame = timeline.frame(0)
        """The move that the caption tells. It changes only when the dice have landed."""
        self.motion = Motion(self)
        self.motion.clip_changed.connect(self.changed)
        self.motion.rested.connect(self._movement_ended)
        self._pause_timer = QTimer(self, singleShot=True, interval=LOOK_MS)
        self._pause_timer.timeout.connect(self._advance)

    @property
    def view(self) -> View:
        clip = self.motion.clip
        return (clip.view if clip else self._view(self.frame.shown)).untouchable()

    def go_to(self, position: int) -> None:
        """Jumps to a position without any movement, and stops there."""
        self.playing = False
        self._jump_to(position)

    def step(self) -> None:
        """Shows the next move, and stops there."""
        self.playing = False
        self._advance()

    def step_back(self) -> None:
        self.go_to(self.position - 1)

    def play(self, on: bool) -> None:
        """Starts or pauses. At the end, it starts again from the beginning."""
        self.playing = on
        if not on:
            self.motion.play(())
        elif self.position == self._timeline.end:
            self._jump_to(0)
        else:
            self._advance()

    def _jump_to(self, position: int) -> None:
        self.position = max(0, min(position, self._timeline.end))
        self._next_frame = self._timeline.frame(self.position)
        self.motion.play(())

    def _advance(self) -> None:
        self._pause_timer.stop()
        if self.position == self._timeline.end or not self._preferences.animated:
            self._jump_to(self.position + 1)
            return
        self.position += 1
        self.frame, self._next_frame = self._next_frame, self._timeline.frame(self.position)
        self.motion.play(self._clips(self.frame, self._next_frame))

    def _movement_ended(self) -> None:
        self.frame = self._next_frame
        if self.position == self._timeline.end:
            self.playing = False
        self._pause_timer.stop()
        if self.playing:
            self._pause_timer.start()
        self.changed.emit()

    def _clips(self, last: Frame, frame: Frame) -> Iterator[Clip]:
        """The movement that shows `frame`. A scored turn's dice leave only with the next move."""
        game, at_rest = self.game, self._view(frame.before)
        if last.move and last.ends_turn:
            yield from game.after_move(self._view(last.before), at_rest, last.move)
        if frame.move and not frame.ends_turn:
            picked = self._view(frame.before, frame.move)
            yield from game.after_draft(at_rest, picked)
            yield from game.after_move(picked, self._view(frame.after), frame.move)

    def _view(self, state: State, move: Move | None = None) -> View:
        # Real dice lie on the table as the program's do, with nothing to type in.
        state = replace(state, real_dice=False)
        return self.game.compose(
            Moment(state, self.game.draft_for(state, move), 0, acts_stunts=False)
        )
