"""The preview of a class list: what was read, and what it would change in the class."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.errors import Refusal
from engine.rosters import Answer, Doubt, Entry, Reading, masked
from engine.store.class_rows import ClassPupil
from gui.classroom.list_draft import Changes, Source, full_name
from gui.kit.controls import Button, Choice, Switch
from gui.kit.flow import Flow
from gui.kit.i18n import explain, tr, trn
from gui.kit.theme import text_px
from gui.kit.widgets import Part, column, label, row

_SAMPLE = 3
_TOLD_APART = (Doubt.COLUMNS, Doubt.LOST)
"""The answers that the preview tells of in its own words."""


class SourcePreview(QWidget):
    """Shows one list: a tick for each line, or the question that must be answered first."""

    def __init__(
        self,
        source: Source,
        changed: Callable[[], object],
        ticked: Callable[[], object],
        remove: Callable[[], object] | None,
    ) -> None:
        super().__init__()
        self._source, self._changed, self._ticked = source, changed, ticked
        reading, tools = source.reading, []
        if reading and any(name.family for name in reading.names):
            tools.append(Button(tr("Swap given and family name"), self._swap, size=15))
        if source.answers:
            tools.append(Button(tr("Choose again"), self._ask_again, size=15))
        if remove:
            tools.append(Button(tr("Remove this list"), remove, size=15))
        title = source.title or tr("Typed names")
        for tool in tools:
            tool.setAccessibleDescription(title)
        about = [
            title,
            *(_answer_text(each) for each in source.answers if each.doubt not in _TOLD_APART),
        ]
        if reading and reading.columns:
            about.insert(1, tr("column {detail}", detail=reading.columns))
        if out := sum(bool(entry.left_out) for _, entry in source.entries):
            about.append(trn("{n} line left out", "{n} lines left out", out))
        parts = self._ticks() if reading else self._question()
        if reading and any(each.doubt is Doubt.LOST for each in reading.answers):
            parts.insert(0, label(explain(Refusal(Doubt.LOST)), 16, tone="negative"))
        self.setLayout(
            column(label(" · ".join(about), 16, tone="soft"), Flow(*tools, gap=2), *parts, gap=6)
        )

    def _ticks(self) -> list[Part]:
        entries = self._source.entries
        parts: list[Part] = [self._grid([each for each in entries if not each[1].left_out])]
        if out := [each for each in entries if each[1].left_out]:
            parts += [label(tr("Left out"), 17, bold=True)]
            parts += [self._grid([each for each in out if each[1].name])]
            if lines := [str(entry.line) for _, entry in out if not entry.name]:
                nameless = tr("No pupil on line {lines}.", lines=", ".join(lines))
                parts.append(label(nameless, 16, tone="soft"))
        return parts

    def _grid(self, entries: list[tuple[int, Entry]]) -> Part:
        ticks = []
        for place, entry in entries:
            name = self._source.name(entry)
            caption = str(name)
            if entry.left_out:
                caption += f" – {_clause(Refusal(entry.left_out))}"
            flip = partial(self._flip, place, entry)
            ticks.append(Switch(caption, self._source.is_ticked(place, entry), flip, 16))
        width = max((each.sizeHint().width() for each in ticks), default=0)
        for tick in ticks:
            tick.setFixedWidth(min(width - text_px(10), round(text_px(380))))
        return Flow(*ticks, gap=0)

    def _question(self) -> list[Part]:
        options = self._source.question
        doubt = next(iter(options)).doubt
        asked = tr("What do you want to do?") if doubt is Doubt.LOST else tr("Which is right?")
        parts: list[Part] = [label(f"{explain(Refusal(doubt))} {asked}", 19, True)]
        shared = set.intersection(*(set(each.names) for each in options.values()))
        for answer, reading in options.items():
            # What sets this answer apart is the best sample of it.
            names = [name for name in reading.names if name not in shared] or reading.names
            texts = [
                masked(name) if self._may_be_secret(reading) else str(name)
                for name in names[:_SAMPLE]
            ]
            count = trn("{n} pupil", "{n} pupils", len(reading.names))
            sample = f"{count}: {', '.join(texts)}"
            if len(reading.names) > len(texts):
                sample += " …"
            caption = _answer_text(answer)
            button = Button(
                caption[0].upper() + caption[1:], partial(self._answer, answer), size=17
            )
            button.setAccessibleDescription(sample)
            parts.append(column(row(button, None), label(sample, 16), gap=0))
        return parts

    def _may_be_secret(self, reading: Reading) -> bool:
        """Whether a reading's names could be passwords, and so must be masked."""
        return reading.unproven and all(a.doubt is not Doubt.COLUMNS for a in self._source.answers)

    def _flip(self, place: int, entry: Entry, _: bool) -> None:
        self._source.flipped ^= {(place, entry)}
        self._ticked()

    def _swap(self) -> None:
        self._source.swapped = not self._source.swapped
        self._changed()

    def _answer(self, answer: Answer) -> None:
        self._source.answers.append(answer)
        self._changed()

    def _ask_again(self) -> None:
        self._source.answers.clear()
        self._changed()


def _answer_text(answer: Answer) -> str:
    """An answer in words, to go within a line."""
    return _clause(Refusal(answer.option, detail=answer.detail))


def _clause(reason: Refusal) -> str:
    """A reason's sentence without its capital letter and full stop."""
    sentence = explain(reason)
    return sentence[0].lower() + sentence[1:-1]


class Gone(Enum):
    """What becomes of the pupils who are not on the new list."""

    LEAVE = auto()
    STAY = auto()
    ERASED = auto()


def describe_changes(changes: Changes, fate: Gone, choose: Callable[[Gone], object]) -> list[Part]:
    """Say who stays, is new or has gone, and offer the choice of what becomes of the last."""

    def listed(pupils: list[ClassPupil]) -> str:
        return ", ".join(str(full_name(each)) for each in pupils)

    count = len(changes.listed) - len(changes.new)
    stay = trn(
        "{n} stays, and keeps games and level.",
        "{n} stay, and keep their games and levels.",
        count,
    )
    parts: list[Part] = [label(stay, 17)]
    if changes.respelt:
        pairs = ", ".join(f"{full_name(old)} → {full_name(new)}" for old, new in changes.respelt)
        parts.append(label(tr("Written another way: {names}", names=pairs), 17))
    if changes.new:
        parts.append(label(tr("New in the class: {names}", names=listed(changes.new)), 17, True))
    if changes.gone:
        options = {
            Gone.LEAVE: tr("Take off the list"),
            Gone.STAY: tr("Keep in the class"),
            Gone.ERASED: tr("Delete everywhere"),
        }
        outcome = {
            Gone.LEAVE: tr("Their names and answers stay in the games already played."),
            Gone.STAY: tr("They stay in the class, with their games and levels."),
            Gone.ERASED: tr("Their names and answers go from every game of the class."),
        }
        gone = tr("Not on the new list: {names}", names=listed(changes.gone))
        parts += [
            label(gone, 17, True),
            Choice(gone, options, fate, choose, 15),
            label(outcome[fate], 16, tone="soft"),
        ]
    return parts
