"""What was read of a list, for the teacher to tick, turn round or answer for."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.errors import Refusal
from engine.rosters import Answer, Doubt, Entry, Reading, veiled
from gui.classroom.list_draft import Source
from gui.kit.controls import Button, Switch
from gui.kit.flow import Flow
from gui.kit.i18n import explain, tr, trn
from gui.kit.theme import text_px
from gui.kit.widgets import Part, column, label, row

_SAMPLE = 3


class SourcePreview(QWidget):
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
            *(_said(each) for each in source.answers if each.doubt is not Doubt.COLUMNS),
        ]
        if reading and reading.columns:
            about.insert(1, tr("column {columns}", columns=reading.columns))
        if out := sum(bool(entry.left_out) for _, entry in source.entries):
            about.append(trn("{n} line left out", "{n} lines left out", out))
        parts = self._ticks() if reading else self._question()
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
        parts: list[Part] = [label(f"{explain(Refusal(doubt))} {tr('Which is right?')}", 19, True)]
        shared = set.intersection(*(set(each.names) for each in options.values()))
        for answer, reading in options.items():
            # What sets this answer apart is the best sample of it.
            names = [name for name in reading.names if name not in shared] or reading.names
            texts = [
                veiled(name) if self._may_be_secret(reading) else str(name)
                for name in names[:_SAMPLE]
            ]
            count = trn("{n} pupil", "{n} pupils", len(reading.names))
            sample = f"{count}: {', '.join(texts)}" + " …" * (len(reading.names) > len(texts))
            caption = _said(answer)
            button = Button(
                caption[0].upper() + caption[1:], partial(self._answer, answer), size=17
            )
            button.setAccessibleDescription(sample)
            parts.append(column(row(button, None), label(sample, 16), gap=0))
        return parts

    def _may_be_secret(self, reading: Reading) -> bool:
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


def _said(answer: Answer) -> str:
    return _clause(Refusal(answer.option, **answer.details))


def _clause(reason: Refusal) -> str:
    sentence = explain(reason)
    return sentence[0].lower() + sentence[1:-1]
