"""The page on which each pupil is given a level. It is not for the class to see."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QBoxLayout, QGridLayout, QWidget

from engine.classroom.plan import LessonPlan
from engine.players import Level
from gui.kit.controls import Button, Choice
from gui.kit.i18n import tr
from gui.kit.page import Navigator, Page
from gui.kit.theme import text_px
from gui.kit.widgets import Card, fill, label
from gui.words.players import level_names


class LevelsPage(Page):
    widest = 860

    def __init__(self, nav: Navigator, plan: LessonPlan, changed: Callable[[], object]) -> None:
        super().__init__(nav)
        self._plan, self._changed = plan, changed

    def title(self) -> str:
        return tr("A level for each pupil")

    def build(self, body: QBoxLayout) -> None:
        grid = QGridLayout()
        grid.setSpacing(0)
        grid.setColumnStretch(1, 1)
        for line, (pupil, name) in enumerate(self._plan.pupils.items()):
            caption = label(name, 18, bold=True)
            caption.setFixedWidth(text_px(170))
            level, set_level = self._plan.level_of(pupil), partial(self._set_level, pupil)
            grid.addWidget(caption, line, 0)
            grid.addWidget(Choice(name, level_names(), level, set_level, 15), line, 1)
        note = tr("A pupil keeps their level from week to week, also in a team.")
        fill(body, Card(label(note, 17, tone="soft"), grid, padding=16), None)

    def footer(self) -> list[QWidget]:
        return [Button(tr("Done"), self.leave, "primary")]

    def _set_level(self, pupil: str, level: Level) -> None:
        self._plan.own_levels[pupil] = level
        self._changed()
