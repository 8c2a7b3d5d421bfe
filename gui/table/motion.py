"""Movement between two views. It is only presentation: it can be skipped, and makes no move."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from gui.table.flight import Flight
from gui.table.view import Hold, View

FRAME_MS = 16
Sounds = tuple[tuple[float, str], ...]
"""The names of sounds, each with the share of its clip after which it is played."""


class Effect(Enum):
    """What moves during a clip. A game may have an enum of its own beside this."""

    DICE = auto()
    CONFETTI = auto()
    PAUSE = auto()
    REACTION = auto()
    HOPS = auto()
    """The dice in `Clip.thrown` hop where they lie, one after another."""


class Banner(NamedTuple):
    """News that drops in over the board, with the animal that it is about."""

    text: str
    look: int
    note: str = ""
    """A smaller line under the text."""
    confetti: int = 50
    """How many pieces."""
    grand: bool = False
    """The confetti fills the board."""


@dataclass(frozen=True)
class Clip:
    """One stretch of movement."""

    view: View
    """What is shown meanwhile. Its dice are where they will end up."""
    milliseconds: int
    effect: Enum = Effect.DICE
    start: View | None = None
    """Where the dice come from."""
    thrown: tuple[int, ...] = ()
    flight: Flight | None = None
    sounds: Sounds = ()
    to_read: bool = False
    """It holds something that no later view shows, so reduced motion keeps it, standing still."""
    banner: Banner | None = None
    passing: bool = False
    """The table is ready under it, so a press does its job instead of only ending the clip."""
    taps: tuple[tuple[int, str], ...] = ()
    """The latest keys that have been drummed during it, each after its millisecond."""


class Motion(QObject):
    """Plays clips one after another, for every board at once. No timer runs between plays."""

    clip_changed = Signal()
    stepped = Signal()
    sounded = Signal(str)
    rested = Signal()
    carried = Signal(Hold)
    """The dice are in a hand, and it has moved."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.clip: Clip | None = None
        self.progress = 1.0
        self._queue: deque[Clip] = deque()
        self._sounds: deque[tuple[float, str]] = deque()
        self._still = False
        self._elapsed = 0
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    def play(self, clips: Iterable[Clip], still: bool = False) -> None:
        """Replaces whatever was playing. `rested` follows, at once if there are no clips."""
        self._still = still
        self._queue = deque(clip for clip in clips if clip.to_read or not still)
        self._next()

    def finish(self) -> None:
        if self.clip:
            self.play(())

    def skip(self) -> None:
        """Skips to the next clip that has something to read, or else to the end."""
        while self._queue and not self._queue[0].to_read:
            self._queue.popleft()
        self._next()

    def tap(self, key: str, sound: str) -> None:
        """Sounds a key that is drummed, and notes it on the clip for a board to draw."""
        self.sounded.emit(sound)
        if self.clip:
            self.clip = replace(self.clip, taps=(*self.clip.taps[-5:], (self._elapsed, key)))

    def advance(self, milliseconds: int) -> None:
        """Moves the clip on, and plays the sounds that have fallen due."""
        if not self.clip:
            return
        self._elapsed += milliseconds
        share = self._elapsed / self.clip.milliseconds
        while self._sounds and self._sounds[0][0] <= share:
            self.sounded.emit(self._sounds.popleft()[1])
        if share >= 1:
            self._next()
        elif not self._still:
            self.progress = share
            self.stepped.emit()

    def _tick(self) -> None:
        # A stall, such as loading the sound library, pauses the movement rather than eat it.
        self.advance(min(self._clock.restart(), 6 * FRAME_MS))

    def _next(self) -> None:
        self.clip = self._queue.popleft() if self._queue else None
        self.progress = 0.0 if self.clip and not self._still else 1.0
        self._elapsed = 0
        if self.clip:
            self._sounds = deque(sorted(self.clip.sounds))
            self._clock.start()
            self._timer.start()
            self.clip_changed.emit()
        else:
            self._timer.stop()
            self.rested.emit()
