"""The classroom screen: the class on Troll Mountain, and the lesson that is next."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, QPoint, QRectF, Qt
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QPaintEvent,
)
from PySide6.QtWidgets import QBoxLayout, QWidget

from engine.classroom.climb import Climb
from engine.games import TRAIL
from engine.players import told_apart
from engine.store.class_rows import SchoolClass
from engine.store.store import Store
from gui.classroom.class_page import ClassPage
from gui.classroom.lesson import LessonSetup
from gui.classroom.new_class import ClassListPage, is_list
from gui.classroom.other_ways import OtherWaysPage
from gui.classroom.report_page import open_report
from gui.classroom.stop_card import stop_card, widened
from gui.classroom.trail_map import ProjectedTrail, TrailMap, TrailScene
from gui.export.paper_page import PaperPage
from gui.games.registry import TRAIL_UI
from gui.kit.canvas import Canvas
from gui.kit.cast import ANIMALS
from gui.kit.controls import Button, Choice, SingleClickButton
from gui.kit.flow import Flow
from gui.kit.i18n import tr
from gui.kit.mountain import sky_palette
from gui.kit.page import Navigator, Page
from gui.kit.theme import px, theme
from gui.kit.widgets import Card, Part, column, fill, label, row
from gui.session import Session
from gui.system.projector import Projector
from gui.system.settings import Preferences

_CARD_WIDTH = 350
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Down: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: 1}


class ClassroomPage(Page):
    public = True
    widest = 1500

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
        self._setups: list[LessonSetup] = []
        """One for each class that has been in view, so that its absences last the visit."""
        self._listed = self._classes.all()
        self.setup = self._setup_of(next(iter(self._latest_first().values()), None))
        self._scene = TrailScene(self)
        self._scene.changed.connect(self.update)
        self._map: TrailMap | None = None
        self.setAcceptDrops(True)

    def title(self) -> str:
        return tr("Classroom")

    def store_changed(self) -> None:
        if self._classes.all() != self._listed or self._climb() != self._scene.climb:
            self.rebuild()

    def take(self, source: QMimeData | Path) -> None:
        """Open a dropped or pasted list: the one for the class in view, or a new class."""
        if isinstance(source, Path) or is_list(source):
            self._open_list_page().take(source)

    def projected(self) -> QWidget:
        return ProjectedTrail(self._scene)

    def header(self) -> Part:
        """Back and the title stand beside the card, which needs the window's whole height."""
        return row()

    def build(self, body: QBoxLayout) -> None:
        self._follow_store()
        scene = self._scene
        self._map = TrailMap(self, scene, self._choose, self._next_animal)
        printing = Button(tr("Print the sheets and my card…"), self._print, size=17)
        self._start = Button(tr("Start"), self._begin, "primary", 26)
        self._start.setObjectName("next step")
        record = self.setup.plan.trail_record("", scene.chosen)
        card = stop_card(record, scene.chosen in scene.climb.done, printing)
        card.add(self.setup.projector_switch(17))
        if theme.text > 1:  # The card goes below the mountain, and Start above it.
            self._map.setFixedHeight(px(640))
            fill(body, self._heading(self._start), self._map, card, self._tools())
            return
        card.add(widened(self._start))
        card.setFixedWidth(px(_CARD_WIDTH))
        picture = column(self._heading(), self._map, self._tools(), gap=0)
        picture.setStretchFactor(self._map, 1)
        body.addLayout(row(picture, card))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._map:
            with Canvas(self) as canvas:
                corner = self._map.mapTo(self, QPoint())
                self._scene.draw(canvas, QRectF(self._map.rect().translated(corner)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key
        if event.matches(QKeySequence.StandardKey.Paste):
            self.take(QGuiApplication.clipboard().mimeData() or QMimeData())
        elif event.key() in (key.Key_Return, key.Key_Enter, key.Key_PageDown):
            if not event.isAutoRepeat():
                self._begin()
        elif event.key() == key.Key_PageUp:  # A clicker has only this one key to choose with.
            self._choose(self._scene.chosen % len(TRAIL) + 1)
        elif event.key() in _STEPS:
            self._choose(self._scene.chosen + _STEPS[key(event.key())])
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(is_list(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.take(event.mimeData())

    def _latest_first(self) -> dict[str, SchoolClass]:
        classes = {each.id: each for each in self._listed}
        taught = [id_ for id_ in self._classes.last_taught() if id_ in classes]
        return {id_: classes[id_] for id_ in (*taught, *classes)}

    def _setup_of(self, school_class: SchoolClass | None) -> LessonSetup:
        for setup in self._setups:
            if setup.school_class.id == school_class.id if school_class else not setup.is_saved:
                return setup
        setup = LessonSetup(self.nav, self._classes, self._session, self._projector, school_class)
        self._setups.append(setup)
        return setup

    def _follow_store(self) -> None:
        """Keep to the class in view if it is still there, and put it where it has climbed to."""
        self._listed = self._classes.all()
        classes = self._latest_first()
        in_view = classes.get(self.setup.school_class.id) or next(iter(classes.values()), None)
        self.setup = self._setup_of(in_view)
        if in_view:
            self.setup.follow(in_view)
        scene, climb = self._scene, self._climb()
        scene.title = tr("{name} on Troll Mountain", name=self.setup.class_name)
        scene.look = self.setup.plan.look
        if (scene.class_id, scene.climb) != (self.setup.school_class.id, climb):
            scene.arrive(self.setup.school_class.id, climb, self._preferences.animated)
        scene.changed.emit()

    def _climb(self) -> Climb:
        return Climb.after(self._classes.finished_stops(self.setup.school_class.id))

    def _heading(self, *more: Part) -> Part:
        back = Button(tr("Back"), self.leave, "quiet", icon="back")
        back.backdrop_palette = sky_palette()
        title = label(self._scene.title, 32 if theme.text == 1 else 18, bold=True)
        title.setStyleSheet(f"color: {sky_palette().on_table}")
        heading = row(back, title, *more)
        heading.setStretchFactor(title, 1)
        return heading

    def _tools(self) -> Card:
        """The strip under the mountain: the classes, and what lies a step away."""
        setup = self.setup
        steps: dict[str, Callable[[], object]] = {tr("Other ways to play"): self._other_ways}
        if setup.is_saved:
            steps[tr("Edit the class")] = self._edit
        if setup.school_class.pupils:
            steps[tr("Teacher’s report")] = self._report
        else:
            steps[tr("Add the class list…")] = self._open_list_page
        parts: list[QWidget] = [
            SingleClickButton(caption, act, "quiet", 16) for caption, act in steps.items()
        ]
        if len(classes := self._latest_first()) > 1:
            called = told_apart(each.name for each in classes.values())
            names, shown = dict(zip(classes, called, strict=True)), setup.school_class.id
            picker = Choice(tr("Class"), names, shown, lambda id_: self._pick(classes[id_]), 16)
            parts.insert(0, picker)
        return Card(Flow(*parts, centred=True, gap=0), padding=3)

    def _pick(self, school_class: SchoolClass) -> None:
        self.setup = self._setup_of(school_class)
        self.rebuild()

    def _choose(self, stop: int) -> None:
        if stop in TRAIL:
            self._scene.chosen = stop
            self.rebuild()

    def _next_animal(self) -> None:
        self.setup.plan.look = (self.setup.plan.look + 1) % len(ANIMALS)
        self.setup.save_if_changed()
        self.rebuild()

    def _begin(self) -> None:
        self.setup.start(self.setup.plan.trail_record(self.setup.class_name, self._scene.chosen))

    def _print(self) -> None:
        self.nav.open(PaperPage(self.nav, TRAIL_UI.papers(self._scene.chosen)))

    def _other_ways(self) -> None:
        self.nav.open(OtherWaysPage(self.nav, self.setup, self._preferences))

    def _open_list_page(self) -> ClassListPage:
        old = self.setup.school_class if self.setup.is_saved else None
        self.nav.open(page := ClassListPage(self.nav, self._classes, old, self._pick))
        return page

    def _edit(self) -> None:
        self.nav.open(ClassPage(self.nav, self._classes, self.setup.school_class, self._pick))

    def _report(self) -> None:
        class_id = self.setup.school_class.id
        open_report(self.nav, self._store, self._projector, self._preferences, class_id)
