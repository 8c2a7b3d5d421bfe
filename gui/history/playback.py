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
    changed = Signal()

    def __init__(self, parent: QObject, timeline: Timeline, preferences: Preferences) -> None:
        super().__init__(parent)
        self._timeline, self._preferences = timeline, preferences
        self.game = ui_of(timeline.record.rules).table
        self.position = 0
        self.playing = False
        self.frame = self._coming = timeline.frame(0)
        """The move that is told. It waits for the dice to land, so as not to give them away."""
        self.motion = Motion(self)
        self.motion.clip_changed.connect(self.changed)
        self.motion.rested.connect(self._rest)
        self._pacer = QTimer(self, singleShot=True, interval=LOOK_MS)
        self._pacer.timeout.connect(self._advance)

    @property
    def view(self) -> View:
        clip = self.motion.clip
        return (clip.view if clip else self._view(self.frame.shown)).untouchable()

    def go_to(self, position: int) -> None:
        """At once, and stop there."""
        self.playing = False
        self._leap(position)

    def step(self) -> None:
        """Show the next move, and stop there."""
        self.playing = False
        self._advance()

    def step_back(self) -> None:
        self.go_to(self.position - 1)

    def play(self, on: bool) -> None:
        """From the beginning, if it has come to the end."""
        self.playing = on
        if not on:
            self.motion.play(())
        elif self.position == self._timeline.end:
            self._leap(0)
        else:
            self._advance()

    def _leap(self, position: int) -> None:
        self.position = max(0, min(position, self._timeline.end))
        self._coming = self._timeline.frame(self.position)
        self.motion.play(())

    def _advance(self) -> None:
        self._pacer.stop()
        if self.position == self._timeline.end or not self._preferences.animated:
            self._leap(self.position + 1)
            return
        self.position += 1
        self.frame, self._coming = self._coming, self._timeline.frame(self.position)
        self.motion.play(self._clips(self.frame, self._coming))

    def _rest(self) -> None:
        self.frame = self._coming
        self.playing &= self.position < self._timeline.end
        self._pacer.stop()
        if self.playing:
            self._pacer.start()
        self.changed.emit()

    def _clips(self, last: Frame, frame: Frame) -> Iterator[Clip]:
        """The move that ends a turn is shown on its dice, which leave only with the next move."""
        game, lying = self.game, self._view(frame.before)
        if last.move and last.ends_turn:
            yield from game.after_move(self._view(last.before), lying, last.move)
        if frame.move and not frame.ends_turn:
            picked = self._view(frame.before, frame.move)
            yield from game.after_draft(lying, picked)
            yield from game.after_move(picked, self._view(frame.after), frame.move)

    def _view(self, state: State, move: Move | None = None) -> View:
        # Real dice lie on the table as the program's do, with nothing to type in.
        state = replace(state, real_dice=False)
        return self.game.compose(Moment(state, self.game.draft_for(state, move), 0, staged=False))
