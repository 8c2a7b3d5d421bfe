"""A named worksheet for each pupil, and the key. A sheet never says what its pupil got wrong."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QBoxLayout, QWidget
from shiboken6 import isValid

from engine.classroom.practice import SHEET_SUMS, Sheet
from engine.questions import Step
from engine.strategies import best_strategy
from gui.classroom.report_words import kinds_text
from gui.kit.canvas import LEFT, RIGHT, Canvas, square
from gui.kit.controls import Button, Choice
from gui.kit.i18n import number, tr, trn
from gui.kit.number_line import NumberLine, reach
from gui.kit.page import Navigator, Page
from gui.kit.ten_frames import draw_ten_frames, fits_frames
from gui.kit.theme import PALETTES
from gui.kit.widgets import Card, column, label, row
from gui.paper.grid import Grid, GridRow
from gui.paper.number_line import draw_empty_line
from gui.paper.output import paper_buttons
from gui.paper.pages import COLOURS, Block, Paper, Passage, draw_name
from gui.paper.printable import preview
from gui.words.strategies import method, slip_tip
from gui.words.sums import equation, expression

_EVERYONE = -1


class PracticeSheetsPage(Page):
    for_families = True
    widest = 1080

    def __init__(
        self,
        nav: Navigator,
        make_sheets: Callable[[int], list[Sheet]],
        class_name: str,
        seed: int,
        first: list[Sheet],
    ) -> None:
        """`first` is what `make_sheets` gave for `seed`."""
        super().__init__(nav)
        self._make_sheets, self._class_name, self._seed = make_sheets, class_name, seed
        self._sheets = first
        self._only = _EVERYONE
        """The place of the pupil to print for."""

    def title(self) -> str:
        return " · ".join(filter(None, (tr("Worksheet"), self._class_name)))

    def build(self, body: QBoxLayout) -> None:
        names = {_EVERYONE: tr("The whole class")} | dict(enumerate(s.name for s in self._sheets))
        chosen = self._chosen()
        if self._only == _EVERYONE:
            about = trn(
                "{n} sheet with the pupil’s own kinds of sum, and then the key.",
                "{n} sheets, each with the pupil’s own kinds of sum, and then the key.",
                len(chosen),
            )
        else:
            about = tr("Practises {kinds}.", kinds=kinds_text(chosen[0].kinds))
        card = Card(
            Choice(tr("Pupil"), names, self._only, self._choose, 15),
            label(about, 18),
            Button(tr("New sums"), self._new_sums, size=17),
            gap=10,
        )
        body.addLayout(row(column(card, None), column(preview(self.paper), None), gap=20))

    def footer(self) -> list[QWidget]:
        return paper_buttons(self.nav, self.paper, f"{tr('Worksheet')} {self._class_name}")

    def _chosen(self) -> list[Sheet]:
        return self._sheets if self._only == _EVERYONE else [self._sheets[self._only]]

    def paper(self) -> Paper:
        return practice_paper(self._chosen(), self._class_name)

    def _choose(self, place: int) -> None:
        self._only = place
        self.rebuild()

    def _new_sums(self) -> None:
        self._seed += 1_000_000  # The first seed is today's ordinal. Never reach another day's.
        make_sheets, seed = self._make_sheets, self._seed

        def show(made: list[Sheet]) -> None:
            self._sheets = made
            if isValid(self):
                self.rebuild()

        self.nav.work(tr("Worksheet"), lambda _: make_sheets(seed), show)


def practice_paper(pupils: Sequence[Sheet], class_name: str) -> Paper:
    passages = [
        Passage(
            [
                Block(46, partial(_draw_name, name=sheet.name)),
                Block(150, partial(_draw_example, sheet=sheet)),
                *(
                    Block(70, partial(_draw_sum, place=place, step=step))
                    for place, step in enumerate(sheet.sums)
                ),
            ],
            new_page=True,
        )
        for sheet in pupils
    ]
    answers = [GridRow(each.name, [number(step.result) for step in each.sums]) for each in pupils]
    letters = [*map(_letter, range(SHEET_SUMS))]
    [key] = Grid(tr("Answer key"), letters, answers, 172, 28, SHEET_SUMS).passages()
    passages.append(replace(key, new_page=True))
    task = tr("Draw your hops on the number line, and write the answer in the box.")
    return Paper(tr("Worksheet"), task, passages, class_name)


def _letter(place: int) -> str:
    """A sum's label: a), b) and so on. A number would run into the sum."""
    return chr(ord("a") + place) + ")"


def _draw_name(canvas: Canvas, rect: QRectF, name: str) -> None:
    draw_name(canvas, rect.adjusted(0, 0, 0, -8), name, 28, LEFT)


def _draw_example(canvas: Canvas, rect: QRectF, sheet: Sheet) -> None:
    """Draw the worked example as on the projector, at half the size."""
    step, palette, frame = sheet.example, PALETTES["light"], rect.adjusted(0, 0, 0, -6)
    tip = slip_tip(sheet.slip) if sheet.slip else ""
    canvas.box(frame, 12, None, COLOURS.table, 1.4)
    words = QRectF(frame.left() + 16, frame.top() + 10, 160, 36)
    canvas.text(words, equation(step.terms), 26, COLOURS.ink, True, LEFT)
    said = "\n".join(filter(None, (method(step), tip)))
    canvas.text(words.adjusted(164, -2, 318, 6), said, 14, COLOURS.ink, align=LEFT, wrap=True)
    canvas.save()
    canvas.translate(frame.topLeft())
    canvas.scale(0.5, 0.5)
    width, height = 2 * frame.width(), 2 * frame.height()
    strategy = best_strategy(step)
    if fits_frames(step):
        draw_ten_frames(canvas, QRectF(width - 360, 24, 336, 72), palette, strategy.with_counters)
    line = NumberLine(
        QRectF(24, 112, width - 48, height - 126), reach([step.start, step.result]), 26
    )
    line.draw_solved(canvas, palette, strategy)
    canvas.restore()


def _draw_sum(canvas: Canvas, rect: QRectF, place: int, step: Step) -> None:
    y = rect.bottom() - 28
    canvas.text(
        QRectF(rect.left(), y - 14, 22, 28), _letter(place), 13, COLOURS.ink_soft, align=LEFT
    )
    asked = QRectF(rect.left() + 22, y - 18, 106, 36)
    canvas.text(asked, f"{expression(step.terms)} =", 23, COLOURS.ink, align=RIGHT)
    canvas.box(square(asked.right() + 30, y, 44), 5, None, COLOURS.ink_soft, 1)
    draw_empty_line(canvas, rect.adjusted(196, 0, 0, 0), min(step.start, step.result))
