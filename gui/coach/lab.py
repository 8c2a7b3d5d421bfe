"""The chance lab's experiment: what is being thrown, and what has come of it so far."""

import secrets
from collections import Counter

from PySide6.QtCore import QObject, QTimer, Signal

from engine.dice import Dice
from engine.games import for_school
from gui.games.registry import GAME_UIS
from gui.kit.background import Background
from gui.words.game import Experiment

PACES = {10: (1, 600), 100: (1, 45), 10_000: (50, 10)}
"""For each length of run: how many turns come at a time, and the milliseconds between."""


def experiments() -> list[Experiment]:
    return [each for game in for_school() for each in GAME_UIS[game.game].words.experiments()]


class Lab(QObject):
    """Throwing and painting take turns, so the two threads never wait for each other."""

    changed = Signal()
    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.number = 0
        """Which of `experiments`."""
        self.exact: dict[int, float] = {}
        """Empty until it has been worked out."""
        self.planned = 0
        self.counts: Counter[int] = Counter()
        self.last: tuple[Dice, int] | None = None
        self._seed = self._at_a_time = 0
        self._background = Background(self)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._throw_some)

    @property
    def subject(self) -> Experiment:
        return experiments()[self.number]

    @property
    def thrown(self) -> int:
        return self.counts.total()

    @property
    def running(self) -> bool:
        return self.thrown < self.planned

    @property
    def mean(self) -> float:
        return sum(points * count for points, count in self.counts.items()) / self.thrown

    @property
    def exact_mean(self) -> float:
        return sum(points * chance for points, chance in self.exact.items())

    def pick(self, number: int) -> None:
        self.number, self.exact = number % len(experiments()), {}
        self._begin(0)

    def run(self, times: int, animated: bool) -> None:
        """Start afresh, with new dice."""
        self._at_a_time = PACES[times][0] if animated else times
        self._pause.setInterval(PACES[times][1])
        self._begin(times)

    def hurry(self) -> None:
        """Throw the rest at once."""
        self._at_a_time = self.planned
        if self.running:
            self._throw_some()

    def _begin(self, times: int) -> None:
        self.planned, self.counts, self.last = times, Counter(), None
        self._seed = secrets.randbits(63)
        self._throw_some()
        self.changed.emit()

    def _throw_some(self) -> None:
        subject, seed = self.subject, self._seed
        numbers = range(self.thrown, min(self.thrown + self._at_a_time, self.planned))

        def work() -> tuple[dict[int, float], list[tuple[Dice, int]]]:
            from engine.solver.lab import exact_chances, trials

            where = subject.rules, subject.round
            return exact_chances(*where), trials(*where, seed, numbers)

        self._pause.stop()
        self._background.run(work, lambda result: self._count(*result))

    def _count(self, exact: dict[int, float], trials: list[tuple[Dice, int]]) -> None:
        self.exact = exact
        self.counts.update(points for _, points in trials)
        self.last = trials[-1] if trials else None
        self.changed.emit()
        if self.running:
            self._pause.start()
        elif trials:
            self.finished.emit()
