"""Making a class: paste, type, drop or open a list, and see what will be kept of it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from engine.errors import Refusal
from engine.rosters import Name, Reading, read_file, read_text, short_names
from gui.kit.controls import Button
from gui.kit.file_dialog import file_dialog
from gui.kit.flow import Flow
from gui.kit.i18n import explain, tr, trn
from gui.kit.theme import font, px, text_px
from gui.kit.widgets import Card, column, heading, label, name_field, row

_PREVIEWED = 60


@dataclass
class Draft:
    """A class that is not kept yet. Of a pasted or opened list it holds the names only."""

    name: str = ""
    text: str = ""
    """What stands in the box."""
    readings: list[Reading] = field(default_factory=list)
    problem: str = ""
    _parted: dict[str, Name] = field(default_factory=dict)
    """Columns tell where a given name ends; a line in the box no longer does."""

    @property
    def names(self) -> tuple[Name, ...]:
        if len(self.readings) != 1:
            return ()
        return tuple(self._parted.get(str(name), name) for name in self.readings[0].names)

    def type(self, text: str) -> None:
        self.text = text
        lines = [line.strip() for line in text.splitlines() if line.strip()]
        if all(line in self._parted for line in lines):
            names = tuple(self._parted[line] for line in lines)
            self.readings, self.problem = [Reading(names, ())] if names else [], ""
        else:
            self._read(partial(read_text, text))

    def paste(self, text: str) -> None:
        self._import(partial(read_text, text))

    def open(self, path: Path) -> None:
        self._import(partial(read_file, path))
        if self.problem:
            self.problem = f"{path.name}: {self.problem}"

    def choose(self, reading: Reading) -> None:
        """Its names go under those in the box, unless the box is what was read."""
        before = "" if self._was_typed() else self.text.rstrip()
        self._parted |= {str(name): name for name in reading.names}
        self.type("\n".join(filter(None, [before, *map(str, reading.names)])) + "\n")

    def _was_typed(self) -> bool:
        typed = Draft()
        typed.type(self.text)
        return len(typed.readings) != 1

    def _import(self, read: Callable[[], list[Reading]]) -> None:
        before = self.readings
        self._read(read)
        if self.problem:
            self.readings = before
        elif len(self.readings) == 1:
            self.choose(self.readings[0])

    def _read(self, read: Callable[[], list[Reading]]) -> None:
        try:
            self.readings, self.problem = read(), ""
        except Refusal as refusal:
            self.readings, self.problem = [], explain(refusal)


def dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)


class _Box(QPlainTextEdit):
    """A pasted list is read before it is shown: its secrets never reach the screen."""

    def __init__(self, take: Callable[[QMimeData], object]) -> None:
        super().__init__()
        self._take = take
        self.setObjectName("names")
        self.setAccessibleName(tr("The pupils’ names"))
        self.setPlaceholderText(tr("Paste or type the names here, or drop a file."))
        self.setFont(font(text_px(19)))
        self.setTabChangesFocus(True)
        self.setMinimumHeight(px(300))

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasText() or dropped_file(source) is not None

    def insertFromMimeData(self, source: QMimeData) -> None:
        one_word = source.text().isalpha() and not dropped_file(source)
        if one_word:
            self.insertPlainText(source.text())
        else:
            self.textCursor().removeSelectedText()
            self._take(source)


class NewClass(QWidget):
    def __init__(
        self,
        draft: Draft,
        take: Callable[[QMimeData], object],
        open_file: Callable[[Path], object],
        changed: Callable[[], object],
    ) -> None:
        super().__init__()
        self._draft, self._open_file, self._changed = draft, open_file, changed
        self.box = _Box(take)
        self._show_text()
        self.box.textChanged.connect(self._typed)
        opener = Button(tr("Open a file…"), self._ask_for_file, size=17)
        kinds = label(".txt  .csv  .sdv  .tsv  .xlsx", 15, tone="soft", wrap=False)
        source = Card(heading(tr("Class list")), self.box, Flow(opener, kinds))
        self._preview = QWidget()
        self._name = name_field(draft.name, tr("Name of the class"), self._named, tr("My class"))
        privacy = tr("Only the pupils’ names are kept, and only on this computer.")
        self._result = Card(
            heading(tr("Name of the class")),
            self._name,
            self._preview,
            None,
            label(privacy, 15, tone="soft"),
        )
        both = row(gap=16)
        both.addWidget(source, 1)
        both.addWidget(self._result, 1)
        self.setLayout(both)
        self._show_preview()

    def _show_text(self) -> None:
        self.box.setPlainText(self._draft.text)
        self.box.moveCursor(self.box.textCursor().MoveOperation.End)

    def _named(self, name: str) -> None:
        self._draft.name = name

    def _typed(self) -> None:
        if self.box.toPlainText() != self._draft.text:
            self._draft.type(self.box.toPlainText())
        self._show_preview()
        self._changed()

    def _choose(self, reading: Reading) -> None:
        self._draft.choose(reading)
        self.box.setFocus()
        self._show_text()

    def _show_preview(self) -> None:
        old, self._preview = self._preview, QWidget()
        self._preview.setLayout(column(*self._preview_parts(), gap=8))
        self._result.body.replaceWidget(old, self._preview)
        old.hide()
        old.deleteLater()
        self._preview.show()
        previous: QWidget = self._name
        for button in self._preview.findChildren(Button):
            QWidget.setTabOrder(previous, button)
            previous = button

    def _preview_parts(self) -> list[QWidget]:
        draft = self._draft
        parts: list[QWidget] = [label(draft.problem, tone="negative")] if draft.problem else []
        if names := draft.names:
            shown = short_names(names)[:_PREVIEWED] + ["…"] * (len(names) > _PREVIEWED)
            count = trn("{n} pupil", "{n} pupils", len(names))
            parts += [label(count, 24, bold=True, tone="highlight"), label(", ".join(shown))]
        elif draft.readings:
            parts.append(label(tr("Which of these are the pupils?"), 21, bold=True))
            for reading in draft.readings:
                sample = ", ".join(map(str, reading.names[:3])) + " …" * (len(reading.names) > 3)
                choice = Button(_place(reading), partial(self._choose, reading), size=17)
                choice.setAccessibleDescription(sample)
                parts += [choice, label(sample, 17)]
        return parts

    def _ask_for_file(self) -> None:
        kinds = f"{tr('Class lists')} (*.txt *.csv *.sdv *.tsv *.xlsx);;{tr('All files')} (*)"
        file_dialog(self.window(), tr("Class list"), kinds, self._open_file)


def _place(reading: Reading) -> str:
    columns = tr("Column {numbers}", numbers=" + ".join(map(str, reading.columns)))
    return f"{reading.sheet} · {columns}" if reading.sheet else columns
