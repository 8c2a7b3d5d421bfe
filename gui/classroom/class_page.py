"""Looking after a class: its name, its pupils, and deleting either."""

import uuid
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QBoxLayout, QLineEdit, QWidget

from engine.errors import Refusal
from engine.players import MOST_PLAYERS, checked_name
from engine.progress import Progress
from engine.rosters import BadList, Name
from engine.store.class_rows import ClassPupil, SchoolClass
from engine.store.classes import Classes
from gui.classroom.list_draft import full_name
from gui.classroom.new_class import ClassListPage, is_list
from gui.kit.background import Background
from gui.kit.controls import Button, IconButton
from gui.kit.i18n import explain, tr, trn
from gui.kit.page import Navigator, Page
from gui.kit.widgets import Card, fill, heading, label, name_field, row


class ClassPage(Page):
    widest = 820

    def __init__(
        self,
        nav: Navigator,
        classes: Classes,
        school_class: SchoolClass,
        kept: Callable[[SchoolClass], object],
    ) -> None:
        """`kept` is given a class that is made or updated from a list."""
        super().__init__(nav)
        self._classes, self._class, self._kept = classes, school_class, kept
        self.still_valid = lambda: classes.get(school_class.id) is not None
        self._typed: dict[tuple[str, str], str] = {}
        """What is typed but not yet saved, by whose it is and which part."""
        self._former: list[ClassPupil] = []
        self._former_search = Background(self)
        self.setAcceptDrops(True)

    def title(self) -> str:
        return tr("Edit the class")

    def store_changed(self) -> None:
        if self._classes.get(self._class.id) != self._class:
            self.rebuild()
        else:
            self._find_former_pupils()

    def _find_former_pupils(self) -> None:
        """Look for them on another thread, since that reads every game of the class."""

        def show(former: list[ClassPupil]) -> None:
            if former != self._former:
                self._former = former
                self.rebuild()

        self._former_search.run(partial(self._classes.former_pupils, self._class.id), show)

    def build(self, body: QBoxLayout) -> None:
        self._class = self._classes.get(self._class.id) or self._class
        self._find_former_pupils()
        name = self._field(self._class.id, "name", self._class.name, tr("Name of the class"))
        name.editingFinished.connect(self._save)
        newcomer = self._name_fields(ClassPupil("new", "", ""), tr("New pupil"))
        for field in newcomer:
            field.returnPressed.connect(self._add)
        pupils = Card(
            heading(trn("{n} pupil", "{n} pupils", len(self._class.pupils))),
            row(*newcomer, IconButton("plus", tr("Add the pupil"), self._add), gap=6),
            label(
                tr("The class sees a family name only where two share a given name."),
                15,
                tone="soft",
            ),
            gap=4,
        )
        for pupil in self._class.pupils:
            fields = self._name_fields(pupil, str(full_name(pupil)))
            for field in fields:
                field.editingFinished.connect(self._save)
            caption = tr("Take {name} off the list", name=full_name(pupil))
            take_off = IconButton("close", caption, partial(self._ask_to_take_off, pupil))
            pupils.add(row(*fields, take_off, gap=6))
        cards = [Card(heading(tr("Name of the class")), name, gap=6), pupils]
        if self._former:
            cards.append(self._former_pupils_card())
        fill(body, *cards, None)

    def _former_pupils_card(self) -> Card:
        about = tr("They are off the list, but their names and answers are in earlier games.")
        card = Card(heading(tr("Former pupils")), label(about, 15, tone="soft"), gap=4)
        for pupil in self._former:
            line = row(label(pupil.given, 19), self._delete_button(pupil), gap=6)
            line.setStretch(0, 1)
            card.add(line)
        return card

    def _delete_button(self, pupil: ClassPupil) -> Button:
        caption = tr("Delete {name}", name=pupil.given) + "…"
        return Button(caption, partial(self._ask_to_delete_pupil, pupil), size=16)

    def footer(self) -> list[QWidget]:
        listing = tr("New class list…") if self._class.pupils else tr("Add the class list…")
        return [
            Button(tr("Delete the class…"), self._ask_to_delete),
            Button(tr("New class"), self._new_class, icon="plus"),
            Button(listing, self._new_list),
            Button(tr("Done"), self.leave, "primary"),
        ]

    def _new_list(self) -> ClassListPage:
        self._save()
        self.nav.open(page := ClassListPage(self.nav, self._classes, self._class, self._kept))
        return page

    def _new_class(self) -> None:
        def kept(school_class: SchoolClass) -> None:
            self.nav.back(self)
            self._kept(school_class)

        if self._save():
            self.nav.open(ClassListPage(self.nav, self._classes, None, kept))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(is_list(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        self._new_list().take(event.mimeData())

    def _name_fields(self, pupil: ClassPupil, whose: str) -> list[QLineEdit]:
        fields = [
            self._field(pupil.id, "given", pupil.given, tr("Given name")),
            self._field(pupil.id, "family", pupil.family, tr("Family name")),
        ]
        for field in fields:
            field.setAccessibleDescription(whose)
        return fields

    def _field(self, id_: str, part: str, saved: str, caption: str) -> QLineEdit:
        text = self._typed.get((id_, part), saved)
        field = name_field(text, caption, partial(self._typed.__setitem__, (id_, part)), caption)
        field.setObjectName(f"{part} {id_}")
        return field

    def _edited(self, pupil: ClassPupil) -> ClassPupil:
        given = self._typed.pop((pupil.id, "given"), pupil.given)
        family = self._typed.pop((pupil.id, "family"), pupil.family)
        name = Name.typed(given, family)
        return ClassPupil(pupil.id, name.given, name.family)

    def _save(self) -> bool:
        """Save what is typed. If that is refused, say why and put the names back as they were."""
        if not self.still_valid():  # A field loses the focus as the page closes.
            return False
        try:
            name = checked_name(self._typed.pop((self._class.id, "name"), self._class.name))
            self._store(
                SchoolClass(self._class.id, name, tuple(map(self._edited, self._class.pupils)))
            )
        except Refusal as refusal:
            self.rebuild()
            self.nav.tell(explain(refusal))
            return False
        return True

    def _store(self, school_class: SchoolClass) -> None:
        if school_class != self._class:
            self._classes.save(school_class, self._class)
            self._class = school_class

    @property
    def _newcomer(self) -> tuple[str, str]:
        return self._typed.get(("new", "given"), ""), self._typed.get(("new", "family"), "")

    def _add(self) -> bool:
        if not self._save():
            return False
        try:
            if len(self._class.pupils) >= MOST_PLAYERS:
                raise Refusal(BadList.TOO_MANY, most=MOST_PLAYERS)
            name = Name.typed(*self._newcomer)
            pupil = ClassPupil(uuid.uuid4().hex, name.given, name.family)
            self._store(replace(self._class, pupils=(*self._class.pupils, pupil)))
        except Refusal as refusal:
            self.nav.tell(explain(refusal))
            return False
        self._typed.clear()
        self.rebuild()
        return True

    def _ask_to_take_off(self, pupil: ClassPupil) -> None:
        if not self._save():
            return
        # The name may have been edited since the button was made.
        pupil = next(each for each in self._class.pupils if each.id == pupil.id)
        classes, before = self._classes, self._class

        def take_off(_: Progress) -> None:
            others = tuple(each for each in before.pupils if each != pupil)
            classes.save(replace(before, pupils=others), before)

        self.nav.ask(
            tr("Take {name} off the list? Earlier games stay as they are.", name=full_name(pupil)),
            tr("Take off the list"),
            partial(self.nav.work, tr("Saving…"), take_off, writes=True),
            lambda: classes.get(before.id) == before,
            no=(tr("Delete for good…"), partial(self._ask_to_delete_pupil, pupil)),
        )

    def _ask_to_delete_pupil(self, pupil: ClassPupil) -> None:
        if not self._save():
            return
        question = tr(
            "Delete {name}? The name and the answers go from every game of the class, and a "
            "nameless column stays. This cannot be undone. "
            "Backups that you have made keep the name.",
            name=full_name(pupil),
        )
        self._ask(question, partial(self._classes.delete_pupil, self._class.id, pupil.id))

    def _ask_to_delete(self) -> None:
        if not self._save():
            return
        question = tr(
            "Delete the class {name}, with its pupils and all its games? This cannot be undone.",
            name=self._class.name,
        )
        classes, class_id = self._classes, self._class.id
        self._ask(question, lambda _: classes.delete(class_id))

    def _ask(self, question: str, delete: Callable[[Progress], object]) -> None:
        work = partial(self.nav.work, tr("Deleting…"), delete, writes=True)
        classes, asked_of = self._classes, self._class
        self.nav.ask_to_delete(question, work, lambda: classes.get(asked_of.id) == asked_of)

    def leave(self) -> None:
        if self._add() if "".join(self._newcomer).strip() else self._save():
            super().leave()
