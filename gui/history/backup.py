"""Backing up and restoring from the window. A long job gets a page that shows how far it is."""

import time
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtWidgets import QBoxLayout, QWidget

from engine.errors import Refusal
from engine.store import backup
from engine.store.backup import Job, Tally
from engine.store.news import News
from engine.store.store import Store
from gui.kit.canvas import Canvas
from gui.kit.controls import Button
from gui.kit.file_dialog import file_dialog
from gui.kit.i18n import explain, tr, trn
from gui.kit.page import Navigator, Page
from gui.kit.theme import theme
from gui.kit.widgets import Card, Picture
from gui.session import now

SLICE = 0.05
"""Seconds of work between repaints."""


def back_up(nav: Navigator, store: Store) -> None:
    def start(path: Path) -> None:
        ProgressPage(nav, tr("Backing up"), path, backup.back_up(store, path), _saved).begin()

    name = f"Omkast {date.today()}.zip"
    file_dialog(nav.window(), tr("Save a backup"), "*.zip", start, name).setDefaultSuffix("zip")


def restore(nav: Navigator, store: Store) -> None:
    def start(path: Path) -> None:
        job = backup.restore(store, path, now())
        ended = partial(store.database.announce, News(everything=True))
        ProgressPage(nav, tr("Restoring"), path, job, _restored, ended).begin()

    file_dialog(nav.window(), tr("Choose a backup"), "*.zip", start)


def _saved(tally: Tally) -> list[str]:
    return [tr("The backup holds {games} and {classes}.", **_counts(tally))]


def _restored(tally: Tally) -> list[str]:
    known = trn("{n} game was here already.", "{n} games were here already.", tally.known)
    return [tr("Restored: {games} and {classes}.", **_counts(tally)), known if tally.known else ""]


def _counts(tally: Tally) -> dict[str, str]:
    return {
        "games": trn("{n} game", "{n} games", tally.games),
        "classes": trn("{n} class", "{n} classes", tally.classes),
    }


class ProgressPage(Page):
    widest = 760

    def __init__(
        self,
        nav: Navigator,
        title: str,
        path: Path,
        job: Job,
        report: Callable[[Tally], list[str]],
        ended: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(nav)
        self._title, self._path, self._job = title, path, job
        self._report, self._ended = report, ended
        self._share = 0.0
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._go_on)

    def begin(self) -> None:
        if message := self._work():
            self._ended()
            self.nav.tell(message)
        else:
            self.nav.open(self)

    def title(self) -> str:
        return self._title

    def build(self, body: QBoxLayout) -> None:
        self._bar = Picture(self._draw_bar, self._title, 34)
        body.addWidget(Card(self._bar))
        body.addStretch()
        self._timer.start()

    def footer(self) -> list[QWidget]:
        return [Button(tr("Cancel"), self.leave)]

    def leave(self) -> None:
        self._job.close()
        super().leave()
        self._ended()

    def _go_on(self) -> None:
        if self.isHidden():
            self._timer.stop()  # Under another page, or closed.
            return
        message = self._work()
        self._bar.update()
        if message:
            self.leave()
            self.nav.tell(message)

    def _work(self) -> str:
        """Work for a moment. Returns what to tell the user, once there is no more to do."""
        until = time.monotonic() + SLICE
        try:
            self._share = next(self._job)
            while time.monotonic() < until:
                self._share = next(self._job)
        except Refusal as refusal:
            return f"{self._path.name}: {explain(refusal)}"
        except StopIteration as done:
            lost = done.value.damaged
            damaged = trn(
                "{n} damaged game was left out.", "{n} damaged games were left out.", lost
            )
            return " ".join(filter(None, [*self._report(done.value), damaged if lost else ""]))
        return ""

    def _draw_bar(self, canvas: Canvas, rect: QRectF) -> None:
        palette, bar = theme.palette, rect.adjusted(2, 2, -2, -2)
        canvas.box(bar.adjusted(0, 0, (self._share - 1) * bar.width(), 0), 10, palette.positive)
        canvas.box(bar, 10, None, palette.ink)
