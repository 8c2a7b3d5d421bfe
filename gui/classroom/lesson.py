"""One class's lesson plan: loads it, saves it at every change, and starts the game."""

import uuid

from PySide6.QtGui import QGuiApplication

from engine.classroom.saved_plan import plan_from_json, plan_to_json
from engine.errors import Refusal
from engine.record import Record
from engine.store.class_rows import SchoolClass
from engine.store.classes import Classes
from gui.classroom.words import pupil_names
from gui.kit.controls import Switch
from gui.kit.i18n import explain, in_every_language, tr
from gui.kit.page import Navigator
from gui.session import Session
from gui.system.projector import Projector


class LessonSetup:
    """Given no class, it makes a nameless one, which is saved when there is something to keep."""

    def __init__(
        self,
        nav: Navigator,
        classes: Classes,
        session: Session,
        projector: Projector,
        school_class: SchoolClass | None,
    ) -> None:
        self._nav, self.classes, self._session, self._projector = nav, classes, session, projector
        self.is_saved = school_class is not None
        self.school_class = school_class or SchoolClass(uuid.uuid4().hex, "", ())
        id_ = self.school_class.id
        self.plan = plan_from_json(id_, pupil_names(self.school_class), classes.choices(id_))
        self._written = plan_to_json(self.plan)
        self._refusal_told = False

    @property
    def class_name(self) -> str:
        """What the game calls the class. “My class wins!” would be nobody's words."""
        name = self.school_class.name
        return tr("The class") if name in ("", *in_every_language("My class")) else name

    def follow(self, school_class: SchoolClass) -> None:
        """Take in any changes to the class's name or list."""
        self.school_class = school_class
        self.plan.set_pupils(pupil_names(school_class))

    @property
    def _projected(self) -> bool:
        chosen = self.plan.projector
        return len(QGuiApplication.screens()) > 1 if chosen is None else chosen

    def projector_switch(self, size: float = 19) -> Switch:
        def switch(on: bool) -> None:
            self.plan.projector = on
            self.save_if_changed()
            self.use_second_screen()

        return Switch(tr("Show on the projector"), self._projected, switch, size)

    def use_second_screen(self) -> None:
        """Switch a projector with its own screen as chosen. A mirrored one waits for Start."""
        if self._projector.has_own_screen:
            self._projector.switch(self._projected)

    def start(self, record: Record) -> None:
        self.save()
        self._session.start(record)
        if self._projected:
            self._projector.switch(True)

    def save_if_changed(self) -> None:
        """Save the plan if it has changed, since a lesson may be prepared the day before."""
        if plan_to_json(self.plan) != self._written:
            self.save()

    def save(self) -> None:
        """Write the plan. If the disk refuses, say so once; the lesson can still start."""
        choices, id_ = plan_to_json(self.plan), self.school_class.id
        try:
            if not self.is_saved:
                self.school_class = SchoolClass(id_, tr("My class"), ())
                self.classes.save(self.school_class)
                self.is_saved = True
            self.classes.remember(id_, self.classes.choices(id_) | choices)
        except Refusal as refusal:
            if not self._refusal_told:
                self._nav.tell(f"{explain(refusal)} {tr('These choices hold for today only.')}")
            self._refusal_told = True
        else:
            self._written, self._refusal_told = choices, False
