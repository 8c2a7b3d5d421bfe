"""A lesson off the trail: in teams, one by one, or everyone with the teacher's own rules."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from engine.classroom.plan import Mode
from engine.classroom.rota import Rota
from engine.players import Player
from engine.progress import Progress, unwatched
from engine.record import Record
from gui.classroom.lesson import LessonSetup
from gui.classroom.lesson_cards import LessonCards, no_list_card
from gui.classroom.levels_page import LevelsPage
from gui.classroom.new_class import ClassListPage
from gui.classroom.projected_teams import ProjectedTeams
from gui.classroom.words import team_names
from gui.export.paper_page import PaperPage
from gui.games.registry import ui_of
from gui.kit.background import Background
from gui.kit.controls import Button, Switch
from gui.kit.i18n import tr
from gui.kit.page import Navigator, Page
from gui.kit.theme import px, theme
from gui.kit.widgets import Part, column, fill, row
from gui.system.settings import Preferences

GRACE = 0.04
"""Seconds to wait for the rota before the page is first drawn without it."""


class OtherWaysPage(Page):
    public = True
    rebuilt = Signal()

    def __init__(self, nav: Navigator, setup: LessonSetup, preferences: Preferences) -> None:
        super().__init__(nav)
        self._setup, self._plan, self._preferences = setup, setup.plan, preferences
        self._classes, self._class_id = setup.classes, setup.school_class.id
        self.still_valid = lambda: not setup.is_saved or bool(self._classes.get(self._class_id))
        self._old_teams = self._plan.teams
        self._teams: list[Player] = []
        self._unfolded = ""
        self._reading = Background(self)
        self._reading.run(self._read_rota, self._take_rota)
        self._reading.wait(GRACE)

    def title(self) -> str:
        return self._setup.class_name

    def store_changed(self) -> None:
        if self._classes.get(self._class_id) != self._setup.school_class:
            self.rebuild()

    def projected(self) -> QWidget:
        projected = ProjectedTeams(lambda: self._teams)
        self.rebuilt.connect(projected.update)
        return projected

    def header(self) -> Part:
        paper = Button(tr("Worksheets…"), lambda: self.nav.open(PaperPage(self.nav)), size=17)
        return row(super().header(), paper)

    def build(self, body: QBoxLayout) -> None:
        if school_class := self._classes.get(self._class_id):
            self._setup.follow(school_class)
        record = self._record
        self._teams = [player for player in record.players if player.members]
        cards = LessonCards(self._plan, record, self._changed)
        body.setSpacing(px(6))
        parts = [no_list_card()] if self._lacks_list else self._choices(cards)
        fill(body, cards.modes(), *parts, None)
        self.rebuilt.emit()

    def _choices(self, cards: LessonCards) -> list[Part]:
        mode = self._plan.mode
        if mode is Mode.EVERYONE:
            sheet = Button(tr("The pupils’ sheet…"), self._show_sheet, size=17)
            return [_beside(cards.summary(), [sheet]), self._more(cards)]
        folds = {"attendance": cards.head_count()} if mode is Mode.TEAMS else {}
        folds["more"] = tr("More choices")
        parts = [_beside(cards.summary(), [self._fold_button(*each) for each in folds.items()])]
        if self._unfolded == "more":
            parts.append(self._more(cards))
        if mode is Mode.ONE_BY_ONE or self._unfolded == "attendance":
            parts.append(cards.attendance())
        return parts + cards.teams(self._old_teams) if mode is Mode.TEAMS else parts

    def footer(self) -> list[QWidget]:
        if self._lacks_list:
            self._next_step = Button(tr("Add the class list…"), self._add_list, "primary", 22)
        else:
            self._next_step = Button(tr("Start"), self._start, "primary", 22)
            self._next_step.setEnabled(bool(self._record.players))
        self._next_step.setObjectName("next step")
        return [self._setup.projector_switch(), self._next_step]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._next_step.click()

    @property
    def _record(self) -> Record:
        return self._plan.record(self._setup.class_name, team_names())

    @property
    def _lacks_list(self) -> bool:
        return self._plan.mode is not Mode.EVERYONE and not self._plan.pupils

    def _add_list(self) -> None:
        self._setup.save()
        if self._setup.is_saved:
            self.nav.open(ClassListPage(self.nav, self._classes, self._setup.school_class))

    def _read_rota(self, progress: Progress = unwatched) -> Rota:
        return Rota.after(self._classes.lessons(self._class_id, progress))

    def _take_rota(self, rota: Rota) -> None:
        self._plan.rota = rota
        if self._plan.playing and self.isVisible():
            self.rebuild()

    def _start(self) -> None:
        """Start once the earlier games have settled who goes first."""

        def ready(rota: Rota) -> None:
            self._plan.rota = rota
            self._setup.start(self._record)

        if self._reading.busy and self._plan.playing:
            self.nav.work(tr("Reading the class’s games…"), self._read_rota, ready)
        else:
            ready(self._plan.rota)

    def _changed(self) -> None:
        self._setup.save_if_changed()
        self.rebuild()

    def _more(self, cards: LessonCards) -> Part:
        return cards.more(self._show_levels, self._below_zero_switch)

    def _below_zero_switch(self) -> Switch:
        """The same switch as in Settings."""
        return Switch(
            tr("Ask sums that go below zero"),
            self._preferences.settings.ask_below_zero,
            lambda on: self._preferences.change(ask_below_zero=on),
            17,
        )

    def _show_sheet(self) -> None:
        rules = self._plan.rules
        sheet = next(each for each in ui_of(rules).printables() if each.rules)
        sheet.rules = rules
        self.nav.open(PaperPage(self.nav, sheet))

    def _show_levels(self) -> None:
        school_class = self._setup.school_class
        page = LevelsPage(self.nav, self._plan, self._setup.save_if_changed)
        page.still_valid = lambda: self._classes.get(school_class.id) == school_class
        self.nav.open(page)

    def _fold_button(self, name: str, caption: str) -> Button:
        icon = "up" if self._unfolded == name else "down"
        button = Button(caption, partial(self._fold, name), "quiet", 17, icon)
        button.setObjectName(name)
        return button

    def _fold(self, name: str) -> None:
        self._unfolded = "" if self._unfolded == name else name
        self.rebuild()


def _beside(summary: Part, buttons: list[Button]) -> Part:
    """The summary with its buttons to the right; under large text, below."""
    if theme.text > 1:
        return column(summary, row(*buttons, None), gap=4)
    line = row(summary, *buttons, gap=4)
    line.setStretch(0, 1)
    return line
