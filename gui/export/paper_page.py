"""Worksheets and blank score sheets, to print or save."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from PySide6.QtGui import QIntValidator
from PySide6.QtWidgets import QBoxLayout, QWidget

from engine.classroom.plan import ROUNDS
from engine.classroom.worksheets import SHEET_NUMBERS, Practice
from engine.crazy.rules import CrazyRules
from engine.pluss.rules import PlussRules
from gui.export.pdf import blank_crazy, blank_pluss
from gui.games.pluss.worksheets import practice_names, worksheets
from gui.kit.controls import Button, Choice, Stepper, Switch
from gui.kit.flow import Flow
from gui.kit.i18n import tr
from gui.kit.page import Page, Shell
from gui.kit.theme import px, text_px
from gui.kit.widgets import Card, Part, column, label, name_field, row
from gui.paper.output import paper_buttons
from gui.paper.pages import Paper
from gui.paper.preview import preview


class _Sort(Enum):
    WORKSHEET = auto()
    PLUSS = auto()
    CRAZY = auto()


@dataclass(frozen=True)
class _Order:
    first: int
    sort: _Sort = _Sort.WORKSHEET
    practice: Practice = Practice.MIXED
    sheets: int = 1
    key: bool = True
    rounds: int = PlussRules().rounds

    def paper(self) -> Paper:
        if self.sort is _Sort.CRAZY:
            return blank_crazy(CrazyRules())
        if self.sort is _Sort.PLUSS:
            return blank_pluss(PlussRules(rounds=self.rounds))
        numbers = [(self.first + more - 1) % SHEET_NUMBERS[-1] + 1 for more in range(self.sheets)]
        return worksheets(numbers, self.practice, self.key)


class PaperPage(Page):
    widest = 1080

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._order = _Order(secrets.choice(SHEET_NUMBERS))

    def title(self) -> str:
        return tr("Worksheets and score sheets")

    def _sorts(self) -> dict[_Sort, str]:
        return {
            _Sort.WORKSHEET: tr("Worksheet"),
            _Sort.PLUSS: tr("Score sheet for {game}", game=PlussRules.title),
            _Sort.CRAZY: tr("Score sheet for {game}", game=CrazyRules.title),
        }

    def build(self, body: QBoxLayout) -> None:
        order = self._order
        body.setSpacing(px(8))
        body.addWidget(Choice(tr("Paper"), self._sorts(), order.sort, self._choose_sort))
        card = Card(label(self._sorts()[order.sort], 24, bold=True), gap=8)
        if order.sort is _Sort.WORKSHEET:
            card.add(*self._worksheet_choices())
        elif order.sort is _Sort.PLUSS:
            rounds = Stepper(tr("Rounds"), order.rounds, ROUNDS, self._setter("rounds"))
            card.add(Flow(label(tr("Rounds"), bold=True, wrap=False), rounds))
        else:
            card.add(label(tr("For five players, with each row’s rule."), tone="soft"))
        shown = preview(lambda: self._order.paper())
        body.addLayout(row(column(card, None), column(shown, None), gap=20))

    def _worksheet_choices(self) -> list[Part]:
        order = self._order
        practise, sheets, first = tr("Practise"), tr("Different sheets"), tr("Sheet number")
        number = name_field(str(order.first), first, self._type_number)
        number.setValidator(QIntValidator(SHEET_NUMBERS[0], SHEET_NUMBERS[-1], number))
        number.setFixedWidth(text_px(90))
        return [
            label(practise, bold=True),
            Choice(practise, practice_names(), order.practice, self._setter("practice")),
            Flow(
                label(sheets, bold=True, wrap=False),
                Stepper(sheets, order.sheets, range(1, 41), self._setter("sheets")),
            ),
            Switch(tr("With an answer key"), order.key, self._setter("key")),
            Flow(
                label(first, bold=True, wrap=False),
                number,
                Button(tr("New sums"), self._new_sums, size=17),
            ),
            label(tr("The same number always gives the same sheet."), 16, tone="soft"),
        ]

    def footer(self) -> list[QWidget]:
        name = self._sorts()[self._order.sort]
        return paper_buttons(self.shell, lambda: self._order.paper(), name)

    def _setter(self, field: str) -> Callable[[Any], None]:
        def change(value: Any) -> None:
            self._order = replace(self._order, **{field: value})
            self.update()

        return change

    def _choose_sort(self, sort: _Sort) -> None:
        self._setter("sort")(sort)
        self.rebuild()

    def _type_number(self, text: str) -> None:
        if text.isdecimal() and int(text) in SHEET_NUMBERS:
            self._setter("first")(int(text))

    def _new_sums(self) -> None:
        self._setter("first")(secrets.choice(SHEET_NUMBERS))
        self.rebuild()
