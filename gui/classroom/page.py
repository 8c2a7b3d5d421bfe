"""From a class list to a game at the table."""

from pathlib import Path

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
)
from PySide6.QtWidgets import QBoxLayout, QWidget

from engine.classroom.plan import LessonPlan, Way
from engine.players import Player, told_apart
from engine.record import Record
from engine.store.class_rows import SchoolClass
from engine.store.store import Store
from gui.classroom.class_page import ClassPage
from gui.classroom.lesson_cards import LessonCards
from gui.classroom.new_class import ClassListPage, is_list
from gui.classroom.report_page import open_report
from gui.classroom.teams_wall import TeamsWall
from gui.classroom.words import pupil_names, team_names
from gui.export.paper_page import PaperPage
from gui.kit.controls import Button, Choice, Switch
from gui.kit.i18n import tr
from gui.kit.page import Navigator, Page
from gui.kit.widgets import Card, Part, fill, heading, label, row
from gui.session import Session
from gui.system.projector import Projector


class ClassroomPage(Page):
    rebuilt = Signal()

    def __init__(
        self, nav: Navigator, store: Store, session: Session, projector: Projector
    ) -> None:
        super().__init__(nav)
        self._store, self._classes = store, store.classes
        self._session, self._projector = session, projector
        self._plans: dict[str, LessonPlan] = {}
        self._class: SchoolClass | None = None
        self._more = False
        self._teams: list[Player] = []
        self._projected = len(QGuiApplication.screens()) > 1
        self._next_step: Button | None = None
        self.setAcceptDrops(True)

    def title(self) -> str:
        return tr("Classroom")

    def store_changed(self) -> None:
        if self._classes.all() != self._listed:
            self.rebuild()

    def take(self, source: QMimeData | Path) -> None:
        """A dropped or pasted list: next term's for the class in view, or a new class."""
        if isinstance(source, Path) or is_list(source):
            self.nav.open(page := ClassListPage(self.nav, self._classes, self._class, self._pick))
            page.take(source)

    def _new_class(self) -> None:
        self.nav.open(ClassListPage(self.nav, self._classes, None, self._pick))

    def projected(self) -> QWidget:
        wall = TeamsWall(lambda: self._teams)
        self.rebuilt.connect(wall.update)
        return wall

    def header(self) -> Part:
        paper = Button(tr("Worksheets…"), lambda: self.nav.open(PaperPage(self.nav)), size=17)
        return row(super().header(), paper)

    def build(self, body: QBoxLayout) -> None:
        self._listed = self._classes.all()
        classes = {each.id: each for each in self._listed}
        chosen = self._class and classes.get(self._class.id)
        self._class = chosen or next(iter(classes.values()), None)
        if not self._class:
            how = tr("Paste the class list or drop it here, or press New class to type the names.")
            fill(body, Card(heading(tr("Start with your class")), label(how)), None)
            return
        body.setSpacing(body.spacing() * 2 // 3)
        names = dict(zip(classes, told_apart(each.name for each in classes.values()), strict=True))
        picker = Choice(tr("Class"), names, self._class.id, lambda id_: self._pick(classes[id_]))
        fill(body, row(picker, Button(tr("New class"), self._new_class, "quiet", 17, "plus")))
        fill(body, *self._lesson(self._class), None)

    def _lesson(self, school_class: SchoolClass) -> list[Part]:
        plan = self._plans.setdefault(school_class.id, LessonPlan(school_class.id, {}))
        plan.set_pupils(pupil_names(school_class))
        cards = LessonCards(plan, self.rebuild)
        edit = Button(tr("Edit the class"), lambda: self._edit(school_class), size=16)
        report = Button(tr("Teacher’s report"), lambda: self._report(school_class), size=16)
        icon = "up" if self._more else "down"
        self._fold_button = Button(tr("More choices"), self._fold, "quiet", 17, icon)
        return [
            cards.way(self._record(school_class)),
            *(cards.teams() if plan.way is Way.TEAMS else ()),
            cards.attendance(edit, report),
            self._fold_button,
            *(cards.more() if self._more else ()),
        ]

    def footer(self) -> list[QWidget]:
        if not self._class:
            self._next_step = Button(tr("New class"), self._new_class, "primary", 22)
            buttons: list[QWidget] = [self._next_step]
        else:
            school_class = self._class
            self._next_step = Button(tr("Start"), lambda: self._start(school_class), "primary", 22)
            projector = Switch(tr("Show on the projector"), self._projected, self._set_projector)
            buttons = [projector, self._next_step]
        self._next_step.setObjectName("next step")
        self._next_step.setEnabled(not self._class or bool(self._plans[self._class.id].present))
        return buttons

    def _record(self, school_class: SchoolClass) -> Record:
        return self._plans[school_class.id].record(school_class.name, team_names())

    def _start(self, school_class: SchoolClass) -> None:
        self._session.start(self._record(school_class))
        if self._projected:
            self._projector.switch(True)

    def _edit(self, school_class: SchoolClass) -> None:
        self.nav.open(ClassPage(self.nav, self._classes, school_class))

    def _report(self, school_class: SchoolClass) -> None:
        open_report(self.nav, self._store, self._projector, school_class.id)

    def _pick(self, school_class: SchoolClass) -> None:
        self._class = school_class
        self.rebuild()

    def _fold(self) -> None:
        self._more = not self._more
        self.rebuild()
        if self._more and self._scroll:
            self._scroll.verticalScrollBar().setValue(self._fold_button.y())

    def _set_projector(self, on: bool) -> None:
        self._projected = on

    def rebuild(self) -> None:
        super().rebuild()
        players = self._record(self._class).players if self._class else ()
        self._teams = [player for player in players if player.members]
        self.rebuilt.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.take(QGuiApplication.clipboard().mimeData() or QMimeData())
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._next_step:
            if not event.isAutoRepeat():
                self._next_step.click()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(is_list(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.take(event.mimeData())
