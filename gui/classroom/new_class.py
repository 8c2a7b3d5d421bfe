"""Taking a class list in: paste, type, drop or open it, and see what will be kept of it."""

import uuid
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QBoxLayout, QPlainTextEdit, QWidget

from engine.errors import Refusal
from engine.players import MOST_PLAYERS, checked_name
from engine.progress import Progress
from engine.rosters import ENDINGS, BadList, Reading, read_file, read_text
from engine.store.class_rows import SchoolClass
from engine.store.classes import Classes
from gui.classroom.list_draft import Changes, Draft, Source, full_name
from gui.classroom.list_preview import Gone, SourcePreview, describe_changes
from gui.kit.controls import Button, Choice
from gui.kit.file_dialog import file_dialog
from gui.kit.i18n import tr, trn
from gui.kit.page import Navigator, Page
from gui.kit.theme import font, text_px
from gui.kit.widgets import Card, Part, column, label, name_field, row


def dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)


def is_list(data: QMimeData) -> bool:
    """Whether what is dropped or pasted may be a class list."""
    path = dropped_file(data)
    return path.suffix.lower() != ".omkast" if path else bool(data.text().strip())


class ClassListPage(Page):
    """A new class, or next term's list for `old`. `kept` is given the class once it is saved."""

    def __init__(
        self,
        nav: Navigator,
        classes: Classes,
        old: SchoolClass | None = None,
        kept: Callable[[SchoolClass], object] = lambda _: None,
    ) -> None:
        super().__init__(nav)
        self._classes, self._old, self._kept = classes, old, kept
        self._draft, self._name, self._gone = Draft(), "", Gone.LEAVE
        self._chosen_update: bool | None = None
        self.still_valid = lambda: old is None or classes.get(old.id) is not None
        self.setAcceptDrops(True)

    def title(self) -> str:
        return tr("Class list")

    def take(self, source: QMimeData | Path) -> None:
        """Add a pasted or dropped list. It is read first, so its secrets never reach the screen."""
        path = source if isinstance(source, Path) else dropped_file(source)
        text = "" if isinstance(source, Path) else source.text()
        title = path.name if path else tr("Pasted names")

        def show(readings: list[Reading]) -> None:
            self._draft.add(title, readings)
            self.rebuild()

        if path or text.strip():
            read = partial(read_file, path) if path else partial(read_text, text)
            self.nav.work(tr("Reading the list…"), lambda _: read(), show, failed=f"{title}:")

    def build(self, body: QBoxLayout) -> None:
        self._old = self._old and (self._classes.get(self._old.id) or self._old)
        self._box = _Box(self._draft.text, self.take)
        self._box.textChanged.connect(self._typed)
        self._target, self._summary, self._sources = _Slot(), _Slot(), _Slot()
        self._opener = Button(tr("Open a file…"), self._ask_for_file, size=17)
        kinds = label("  ".join(ENDINGS), 14, tone="soft")
        privacy = tr(
            "Only the names are taken from the list. Omkast then saves each pupil’s level, team, "
            "games and answers, on this computer only."
        )
        source = Card(
            self._box,
            row(self._opener, None),
            kinds,
            self._target,
            label(privacy, 15, tone="soft"),
            None,
            padding=16,
            gap=8,
        )
        both = row(gap=12)
        both.addWidget(source, 3)
        both.addWidget(Card(self._summary, self._sources, None, padding=16, gap=8), 7)
        body.addLayout(both, 1)
        self._keeper = Button(tr("Keep the class"), self._keep, "primary", 22)
        self._keeper.setObjectName("next step")
        self._show_sources()

    def footer(self) -> list[QWidget]:
        return [self._keeper]

    def first_focus(self) -> QWidget:
        return self._box

    @property
    def _updated(self) -> SchoolClass | None:
        """The class that the list will update, or None if it will be a new class.

        Until the teacher says, a list with few of the class's pupils is another class. A class
        without pupils has been waiting for its list.
        """
        update = self._chosen_update
        if self._old and self._old.pupils and update is None:
            changes = Changes.between(self._old.pupils, self._draft.names)
            update = len(changes.new) * 3 <= len(changes.listed) * 2
        return None if update is False else self._old

    @property
    def _name_until_typed(self) -> str:
        return self._updated.name if self._updated else tr("My class")

    def _show_sources(self) -> None:
        draft = self._draft
        self._sources.show_only(
            *(
                SourcePreview(
                    each,
                    self.rebuild,
                    self._show_summary,
                    None if each is draft.typed else partial(self._remove, each),
                )
                # A list with an open question comes first, since nothing can be kept until then.
                for each in sorted(draft.sources, key=lambda each: each.reading is not None)
            )
        )
        self._show_summary()

    def _show_summary(self) -> None:
        draft, updated = self._draft, self._updated
        parts: list[Part] = [label(draft.problem, tone="negative")] if draft.problem else []
        if not draft.sources:
            parts.append(label(tr("The pupils appear here, for you to check."), tone="soft"))
        elif all(each.reading for each in draft.sources):
            count = trn("{n} pupil", "{n} pupils", len(draft.names))
            parts.append(label(count, 26, bold=True, tone="highlight"))
            if updated:
                parts += describe_changes(
                    Changes.between(updated.pupils, draft.names),
                    self._gone,
                    partial(self._set, "_gone"),
                )
        self._summary.show_only(*parts)
        target: list[Part] = []
        if self._old and self._old.pupils:
            options = {True: tr("Update {name}", name=self._old.name), False: tr("New class")}
            target.append(
                Choice(
                    tr("Class"), options, bool(updated), partial(self._set, "_chosen_update"), 16
                )
            )
        if not (updated and updated.pupils):
            caption, named = tr("Name of the class"), partial(setattr, self, "_name")
            target += [
                label(caption, 17, True),
                name_field(self._name, caption, named, self._name_until_typed),
            ]
        self._target.show_only(*target)
        self._keeper.setEnabled(draft.is_ready)
        self._order_tabs()

    def _order_tabs(self) -> None:
        """Set the Tab order, since the slots are filled after the rest and would come last."""
        slots = self._target, self._summary, self._sources
        chain = [each for slot in slots for each in slot.content.findChildren(QWidget)]
        chain = [each for each in chain if each.focusPolicy() & Qt.FocusPolicy.TabFocus]
        if self._keeper.parent():
            for first, second in pairwise([self._opener, *chain, self._keeper]):
                QWidget.setTabOrder(first, second)

    def rebuild(self) -> None:
        super().rebuild()
        self._order_tabs()

    def _set(self, attribute: str, value: object) -> None:
        setattr(self, attribute, value)
        self.rebuild()

    def _typed(self) -> None:
        self._draft.type(self._box.toPlainText())
        self._show_sources()

    def _remove(self, source: Source) -> None:
        self._draft.lists.remove(source)
        self.rebuild()

    def _ask_for_file(self) -> None:
        endings = " ".join(f"*{each}" for each in ENDINGS)
        kinds = f"{tr('Class lists')} ({endings});;{tr('All files')} (*)"
        file_dialog(self.window(), tr("Class list"), kinds, self.take)

    def _keep(self) -> None:
        old, classes = self._updated, self._classes
        changes = Changes.between(old.pupils if old else (), self._draft.names)
        erased = changes.gone if self._gone is Gone.ERASED else []
        pupils = tuple(changes.listed + (changes.gone if self._gone is Gone.STAY else []))
        name = old.name if old and old.pupils else self._name.strip() or self._name_until_typed

        def save(progress: Progress) -> SchoolClass:
            if len(pupils) > MOST_PLAYERS:
                raise Refusal(BadList.TOO_MANY, most=MOST_PLAYERS)
            kept = SchoolClass(old.id if old else uuid.uuid4().hex, checked_name(name), pupils)
            for pupil in erased:
                classes.delete_pupil(kept.id, pupil.id, progress)
            classes.save(kept, classes.get(kept.id) if erased else old)
            return kept

        work = partial(self.nav.work, tr("Keeping the class…"), save, self._close, writes=True)
        if erased:
            question = tr(
                "Delete {names}? The names and the answers go from every game of the class. "
                "This cannot be undone.",
                names=", ".join(str(full_name(each)) for each in erased),
            )
            self.nav.ask_to_delete(question, work)
        else:
            work()

    def _close(self, kept: SchoolClass) -> None:
        self.leave()
        self._kept(kept)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.take(QGuiApplication.clipboard().mimeData() or QMimeData())
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._keeper.click()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(is_list(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.take(event.mimeData())


class _Slot(QWidget):
    """A part of the page that changes while the rest, and the caret in the box, stay."""

    def __init__(self) -> None:
        super().__init__()
        self.content = QWidget()
        self._column = column(self.content)
        self.setLayout(self._column)

    def show_only(self, *parts: Part) -> None:
        old, self.content = self.content, QWidget()
        self.content.setLayout(column(*parts, gap=6))
        self._column.replaceWidget(old, self.content)
        old.hide()
        old.deleteLater()
        self.content.show()


class _Box(QPlainTextEdit):
    """The box for typing names. A pasted list is handed to `take`, and not shown in it."""

    def __init__(self, text: str, take: Callable[[QMimeData], object]) -> None:
        super().__init__(text)
        self._take = take
        self.setObjectName("names")
        self.setAccessibleName(tr("The pupils’ names"))
        self.setPlaceholderText(tr("Paste or type the names here, or drop a file."))
        self.setFont(font(text_px(19)))
        self.setTabChangesFocus(True)
        self.setFixedHeight(text_px(190))
        self.moveCursor(self.textCursor().MoveOperation.End)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return is_list(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if source.text().isalpha() and not dropped_file(source):
            self.insertPlainText(source.text())
        else:
            self._take(source)
