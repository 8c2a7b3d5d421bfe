"""The classroom screen: choose a class, set its lesson up and start it."""

from pathlib import Path

from PySide6.QtCore import QMimeData, QRectF, Qt, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
)
from PySide6.QtWidgets import QBoxLayout, QWidget

from engine.players import Player, told_apart
from engine.record import Record
from engine.store.class_rows import SchoolClass
from engine.store.store import Store
from gui.classroom.class_page import ClassPage
from gui.classroom.lesson import LessonSetup
from gui.classroom.new_class import ClassListPage, is_list
from gui.classroom.projected_teams import ProjectedTeams
from gui.classroom.report_page import open_report
from gui.export.paper_page import PaperPage
from gui.kit.canvas import Canvas
from gui.kit.cast import ANIMALS, Mood, draw_figure
from gui.kit.controls import Button, Choice, Switch
from gui.kit.i18n import tr
from gui.kit.page import Navigator, Page
from gui.kit.theme import px, theme
from gui.kit.widgets import Card, Part, Picture, column, fill, label, row
from gui.session import Session
from gui.system.projector import Projector
from gui.system.settings import Preferences


class ClassroomPage(Page):
    public = True
    rebuilt = Signal()

    def __init__(
        self,
        nav: Navigator,
        store: Store,
        session: Session,
        projector: Projector,
        preferences: Preferences,
    ) -> None:
        super().__init__(nav)
        self._store, self._classes = store, store.classes
        self._session, self._projector = session, projector
        self._preferences = preferences
        self._lessons: dict[str, LessonSetup] = {}
        self._lesson: LessonSetup | None = None
        self._class: SchoolClass | None = None
        self._teams: list[Player] = []
        self._next_step: Button | None = None
        self.setAcceptDrops(True)

    def title(self) -> str:
        return tr("Classroom")

    def store_changed(self) -> None:
        if self._classes.all() != self._listed:
            self.rebuild()

    def take(self, source: QMimeData | Path) -> None:
        """Open a dropped or pasted list: next term's for the class in view, or a new class."""
        if isinstance(source, Path) or is_list(source):
            self.nav.open(page := ClassListPage(self.nav, self._classes, self._class, self._pick))
            page.take(source)

    def _new_class(self) -> None:
        self.nav.open(ClassListPage(self.nav, self._classes, None, self._pick))

    def projected(self) -> QWidget:
        projected = ProjectedTeams(lambda: self._teams)
        self.rebuilt.connect(projected.update)
        return projected

    def header(self) -> Part:
        paper = Button(tr("Worksheets…"), lambda: self.nav.open(PaperPage(self.nav)), size=17)
        return row(super().header(), paper)

    def build(self, body: QBoxLayout) -> None:
        self._listed = self._classes.all()
        classes = {each.id: each for each in self._listed}
        taught = [id_ for id_ in self._classes.last_taught() if id_ in classes]
        classes = {id_: classes[id_] for id_ in (*taught, *classes)}
        self._lesson = None
        chosen = self._class and classes.get(self._class.id)
        self._class = chosen or next(iter(classes.values()), None)
        if not self._class:
            fill(body, None, _welcome(), None)
            return
        school_class = self._class
        if school_class.id not in self._lessons:
            self._lessons[school_class.id] = LessonSetup(
                self, self._classes, self._preferences, school_class
            )
        self._lesson = self._lessons[school_class.id]
        self._lesson.follow(school_class)
        names = dict(zip(classes, told_apart(each.name for each in classes.values()), strict=True))
        picker = Choice(tr("Class"), names, school_class.id, lambda id_: self._pick(classes[id_]))
        tools = row(
            Button(tr("New class"), self._new_class, "quiet", 16, "plus"),
            Button(tr("Edit the class"), lambda: self._edit(school_class), "quiet", 16),
            Button(tr("Teacher’s report"), lambda: self._report(school_class), "quiet", 16),
            gap=0,
        )
        body.setSpacing(px(6))
        top = (column if theme.text > 1 else row)(picker, tools, gap=0)
        fill(body, top, *self._lesson.parts(), None)

    def footer(self) -> list[QWidget]:
        if lesson := self._lesson:
            self._next_step = Button(tr("Start"), lambda: lesson.start(self._begin), "primary", 22)
            self._next_step.setEnabled(bool(lesson.record.players))
            projector = Switch(tr("Show on the projector"), lesson.projected, lesson.set_projected)
            buttons: list[QWidget] = [projector, self._next_step]
        else:
            self._next_step = Button(tr("New class"), self._new_class, "primary", 22)
            buttons = [self._next_step]
        self._next_step.setObjectName("next step")
        return buttons

    def _begin(self, record: Record) -> None:
        self._session.start(record)
        if self._lesson and self._lesson.projected:
            self._projector.switch(True)

    def _edit(self, school_class: SchoolClass) -> None:
        self.nav.open(ClassPage(self.nav, self._classes, school_class))

    def _report(self, school_class: SchoolClass) -> None:
        open_report(self.nav, self._store, self._projector, self._preferences, school_class.id)

    def _pick(self, school_class: SchoolClass) -> None:
        self._class = school_class
        self.rebuild()

    def rebuild(self) -> None:
        super().rebuild()
        players = self._lesson.record.players if self._lesson else ()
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


def _welcome() -> Card:
    """What the classroom shows until it has a class."""
    title = label(tr("Start with your class"), 32, bold=True)
    how = label(tr("Paste the class list or drop it here, or press New class to type the names."))
    for line in (title, how):
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return Card(Picture(_class_photo, "", 300), title, how, padding=32)


def _class_photo(canvas: Canvas, rect: QRectF) -> None:
    """Draw the animals in two rows, the back one peeping between the heads of the front one."""
    moods = Mood.GLAD, Mood.WAITS, Mood.WAVES, Mood.WAITS, Mood.CHEERS
    side, count = rect.height() * 0.68, len(ANIMALS)
    step = min(side * 0.36, (rect.width() - side) / (count - 1))
    for look in sorted(range(count), key=lambda look: look % 2):
        x = rect.center().x() + (look - (count - 1) / 2) * step - side / 2
        y = look % 2 * (rect.height() - side)
        draw_figure(canvas, QRectF(x, y, side, side), look, moods[look % len(moods)])
