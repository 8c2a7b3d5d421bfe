"""Holds one class's lesson plan while it is set up: loads it, saves it and lays out its cards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication

from engine.classroom.plan import Mode
from engine.classroom.rota import Rota
from engine.classroom.saved_plan import plan_from_json, plan_to_json
from engine.errors import Refusal
from engine.progress import Progress, unwatched
from engine.record import Record
from engine.store.class_rows import SchoolClass
from engine.store.classes import Classes
from gui.classroom.lesson_cards import LessonCards
from gui.classroom.levels_page import LevelsPage
from gui.classroom.words import pupil_names, team_names
from gui.export.paper_page import PaperPage
from gui.games.registry import ui_of
from gui.kit.background import Background
from gui.kit.controls import Button, Switch
from gui.kit.i18n import explain, tr
from gui.kit.page import Page
from gui.kit.theme import theme
from gui.kit.widgets import Part, column, row
from gui.system.settings import Preferences

GRACE = 0.04
"""Seconds to wait for the rota before the page is first drawn without it."""


class LessonSetup:
    def __init__(
        self, page: Page, classes: Classes, preferences: Preferences, school_class: SchoolClass
    ) -> None:
        self._preferences = preferences
        self._page, self._classes, self._class = page, classes, school_class
        self.plan = plan_from_json(
            school_class.id, pupil_names(school_class), classes.choices(school_class.id)
        )
        self._saved = plan_to_json(self.plan)
        self._old_teams = self.plan.teams
        self._unfolded = ""
        self._drawn = False
        self._refusal_told = False
        self._reading = Background(page)
        self._reading.run(self._read_rota, self._take_rota)
        self._reading.wait(GRACE)

    def _read_rota(self, progress: Progress = unwatched) -> Rota:
        return Rota.after(self._classes.lessons(self._class.id, progress))

    def _take_rota(self, rota: Rota) -> None:
        self.plan.rota = rota
        if self._drawn and self.plan.playing and self._page.isVisible():
            self._page.rebuild()

    def follow(self, school_class: SchoolClass) -> None:
        """Take in any changes to the class's name or list."""
        self._class = school_class
        self.plan.set_pupils(pupil_names(school_class))

    @property
    def record(self) -> Record:
        return self.plan.record(self._class.name, team_names())

    @property
    def projected(self) -> bool:
        """Whether Start switches the projector on."""
        chosen = self.plan.projector
        return len(QGuiApplication.screens()) > 1 if chosen is None else chosen

    def set_projected(self, on: bool) -> None:
        self.plan.projector = on
        self._save()

    def start(self, begin: Callable[[Record], object]) -> None:
        """Call `begin` with the game, once the earlier games have settled who goes first."""

        def ready(rota: Rota) -> None:
            self.plan.rota = rota
            self._remember()
            begin(self.record)

        if self._reading.busy and self.plan.playing:
            self._page.nav.work(tr("Reading the class’s games…"), self._read_rota, ready)
        else:
            ready(self.plan.rota)

    def _save(self) -> None:
        """Save the plan. Done at every change, since a lesson may be prepared the day before."""
        if plan_to_json(self.plan) != self._saved:
            self._remember()

    def _remember(self) -> None:
        """Write the plan. If the disk refuses, say so once; the lesson can still start."""
        choices = plan_to_json(self.plan)
        try:
            self._classes.remember(self._class.id, choices)
        except Refusal as refusal:
            if not self._refusal_told:
                failed = tr("These choices hold for today only.")
                self._page.nav.tell(f"{explain(refusal)} {failed}")
            self._refusal_told = True
        else:
            self._saved, self._refusal_told = choices, False

    def _changed(self) -> None:
        self._save()
        self._page.rebuild()

    def parts(self) -> list[Part]:
        """The widgets of the classroom screen, from the top down."""
        self._drawn = True
        mode, record = self.plan.mode, self.record
        cards = LessonCards(self.plan, record, self._changed)
        folds = {"attendance": cards.head_count()} if mode is Mode.TEAMS else {}
        folds["more"] = tr("More choices")
        buttons = [self._fold_button(*each) for each in folds.items()]
        if theme.text > 1:
            line = column(cards.summary(), row(*buttons, None), gap=4)
        else:
            line = row(cards.summary(), *buttons, gap=4)
            line.setStretch(0, 1)
        parts: list[Part] = [cards.modes(), line]
        if self._unfolded == "more":
            parts.append(cards.more(self._show_levels, self._below_zero_switch))
        if mode is Mode.ONE_BY_ONE or (mode is Mode.TEAMS and self._unfolded == "attendance"):
            parts.append(cards.attendance())
        if mode is Mode.TEAMS:
            parts += cards.teams(self._old_teams)
        elif mode is Mode.EVERYONE:
            sheet = next(each for each in ui_of(record.rules).printables() if each.rules)
            sheet.rules, nav = record.rules, self._page.nav
            parts.append(cards.everyone(sheet, lambda: nav.open(PaperPage(nav, sheet))))
        return parts

    def _below_zero_switch(self) -> Switch:
        """The same switch as in Settings."""
        return Switch(
            tr("Ask sums that go below zero"),
            self._preferences.settings.ask_below_zero,
            lambda on: self._preferences.change(ask_below_zero=on),
            17,
        )

    def _show_levels(self) -> None:
        nav, school_class = self._page.nav, self._class
        page = LevelsPage(nav, self.plan, self._save)
        page.stands = lambda: self._classes.get(school_class.id) == school_class
        nav.open(page)

    def _fold_button(self, name: str, caption: str) -> Button:
        icon = "up" if self._unfolded == name else "down"
        button = Button(caption, partial(self._fold, name), "quiet", 17, icon)
        button.setObjectName(name)
        return button

    def _fold(self, name: str) -> None:
        self._unfolded = "" if self._unfolded == name else name
        self._page.rebuild()
