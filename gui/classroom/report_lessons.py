"""The page on which a lesson that went wrong is left out of the report. Its game is kept."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QBoxLayout, QWidget

from engine.answers import Answers
from gui.kit.controls import Button, Switch
from gui.kit.i18n import tr, trn
from gui.kit.page import Navigator, Page
from gui.kit.widgets import Card, fill, label
from gui.words.dates import date_and_time


class ReportLessonsPage(Page):
    """`changed` is given the ids of the games to leave out, after each tick."""

    widest = 760

    def __init__(
        self,
        nav: Navigator,
        games: Sequence[Answers],
        left_out: set[str],
        changed: Callable[[set[str]], object],
    ) -> None:
        super().__init__(nav)
        self._games, self._left_out, self._changed = games, left_out, changed

    def title(self) -> str:
        return tr("Leave a lesson out")

    def build(self, body: QBoxLayout) -> None:
        note = tr("Untick a lesson that should not count. Its game stays in the history.")
        card = Card(label(note, 17, tone="soft"), gap=2)
        for game in reversed(self._games):
            if game.id and game.pupils:
                pupils = trn("{n} pupil", "{n} pupils", len(game.pupils))
                caption = " · ".join(filter(None, (date_and_time(game.date or ""), pupils)))
                tick = Switch(caption, game.id not in self._left_out, partial(self._count, game.id))
                tick.setObjectName(f"lesson {game.id}")
                card.add(tick)
        fill(body, card, None)

    def footer(self) -> list[QWidget]:
        return [Button(tr("Done"), self.leave, "primary")]

    def _count(self, game_id: str, counts: bool) -> None:
        self._left_out = self._left_out - {game_id} if counts else self._left_out | {game_id}
        self._changed(self._left_out)
