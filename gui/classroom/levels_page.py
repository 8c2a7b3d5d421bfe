"""The page on which each pupil is given a level. It is not for the class to see."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QBoxLayout, QWidget

from engine.classroom.plan import LessonPlan
from engine.players import Level
from gui.kit.controls import Button, Choice
from gui.kit.i18n import tr
from gui.kit.page import Navigator, Page
from gui.kit.theme import text_px, theme
from gui.kit.widgets import Card, column, fill, label, row
from gui.words.players import level_names


class LevelsPage(Page):
    widest = 860

    def __init__(self, nav: Navigator, plan: LessonPlan, changed: Callable[[], object]) -> None:
        super().__init__(nav)
        self._plan, self._changed = plan, changed

    def title(self) -> str:
        return tr("A level for each pupil")

    def build(self, body: QBoxLayout) -> None:
        note = tr("A pupil keeps their level from week to week, also in a team.")
        card = Card(label(note, 17, tone="soft"), padding=16, gap=2)
        for pupil, name in self._plan.pupils.items():
            caption = label(name, 18, bold=True)
            level, set_level = self._plan.level_of(pupil), partial(self._set_level, pupil)
            choice = Choice(name, level_names(), level, set_level, 15)
            if theme.text > 1:  # Large text has no room for the name beside the choice.
                card.add(column(caption, choice, gap=0))
            else:
                caption.setFixedWidth(text_px(170))
                card.add(row(caption, choice, gap=0))
        fill(body, card, None)

    def footer(self) -> list[QWidget]:
        return [Button(tr("Done"), self.leave, "primary")]

    def _set_level(self, pupil: str, level: Level) -> None:
        self._plan.set_level(pupil, level)
        self._changed()
