"""Worksheets with pictured dice and number lines, and their answer key."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QIntValidator

from engine.dice import Dice
from engine.pluss.rules import PlussRules
from engine.pluss.turn import SIGNS, PlussTurn
from engine.pluss.worksheets import SHEET_NUMBERS, Practice, worksheet
from gui.kit.canvas import LEFT, RIGHT, Canvas, square
from gui.kit.controls import Button, Choice, Stepper, Switch
from gui.kit.cube import draw_flat_die
from gui.kit.flow import Flow
from gui.kit.i18n import tr
from gui.kit.theme import text_px
from gui.kit.widgets import Part, label, name_field
from gui.paper.number_line import draw_empty_line
from gui.paper.pages import COLOURS, Block, Paper, Passage, heading, named_list
from gui.paper.printable import Printable
from gui.words.sums import equation, plus_or_minus


class Worksheets(Printable):
    """Numbered worksheets, and the choices for printing them."""

    practice = Practice.UP_TO_TWENTY
    sheets = 1
    key = True

    def __init__(self) -> None:
        self.first = secrets.choice(SHEET_NUMBERS)

    def name(self) -> str:
        return tr("Worksheet")

    def choices(self, repaint: Callable[[], None], rebuild: Callable[[], None]) -> list[Part]:
        def change(field: str, value: object) -> None:
            setattr(self, field, value)
            repaint()

        def type_number(text: str) -> None:
            if text.isdecimal() and int(text) in SHEET_NUMBERS:
                change("first", int(text))

        def new_sums() -> None:
            self.first = secrets.choice(SHEET_NUMBERS)
            rebuild()

        practise, sheets, first = tr("Practise"), tr("Different sheets"), tr("Sheet number")
        number = name_field(str(self.first), first, type_number)
        number.setValidator(QIntValidator(SHEET_NUMBERS[0], SHEET_NUMBERS[-1], number))
        number.setFixedWidth(text_px(90))
        return [
            label(practise, bold=True),
            Choice(practise, practice_names(), self.practice, partial(change, "practice")),
            Flow(
                label(sheets, bold=True, wrap=False),
                Stepper(sheets, self.sheets, range(1, 41), partial(change, "sheets")),
            ),
            Switch(tr("With an answer key"), self.key, partial(change, "key")),
            Flow(
                label(first, bold=True, wrap=False),
                number,
                Button(tr("New sums"), new_sums, size=17),
            ),
            label(tr("The same number always gives the same sheet."), 16, tone="soft"),
        ]

    def paper(self) -> Paper:
        numbers = [(self.first + more - 1) % SHEET_NUMBERS[-1] + 1 for more in range(self.sheets)]
        return worksheets(numbers, self.practice, self.key)


def practice_names() -> dict[Practice, str]:
    return {
        Practice.UP_TO_TEN: tr("From 0 to 10"),
        Practice.UP_TO_TWENTY: tr("From 0 to 20"),
        Practice.CROSSING_TEN: tr("Crossing ten"),
        Practice.BELOW_ZERO: tr("Below zero"),
        Practice.MIXED: tr("Mixed, also below zero"),
    }


def worksheets(numbers: Sequence[int], practice: Practice, key: bool = True) -> Paper:
    """A page for each sheet, then the answers on pages of their own."""
    sheets = {number: worksheet(number, practice) for number in numbers}
    passages = [
        Passage(
            [_name_line(number), *(_exercise(*each) for each in enumerate(turns, 1))], new_page=True
        )
        for number, turns in sheets.items()
    ]
    if key:
        passages += _answer_key(sheets)
    task = tr("Fill in the boxes from left to right. Draw your hops on the number line.")
    return Paper(PlussRules.title, task, passages, practice_names()[practice])


def _name_line(sheet: int) -> Block:
    def draw(canvas: Canvas, rect: QRectF) -> None:
        line = QRectF(rect.left(), rect.top(), rect.width(), 28)
        canvas.text(line, tr("Name"), 17, COLOURS.table, bold=True, align=LEFT)
        _draw_blank(canvas, QRectF(line.left() + 62, line.top(), 380, 24))
        canvas.text(line, tr("Sheet {number}", number=sheet), 14, COLOURS.ink_soft, align=RIGHT)

    return Block(44, draw)


def _exercise(number: int, turn: PlussTurn) -> Block:
    """One round in a frame: its dice, a box for every number, and a line to hop on."""

    def draw(canvas: Canvas, rect: QRectF) -> None:
        frame = rect.adjusted(0, 0, 0, -10)
        canvas.box(frame, 12, None, "#b9af94", 1)
        y = frame.top() + 30
        canvas.disc(frame.left() + 30, y, 15, COLOURS.band)
        canvas.text(square(frame.left() + 30, y, 28), _letter(number), 16, COLOURS.table, bold=True)
        _draw_dice_sum(canvas, frame.left() + 110, y, 44, turn.dice)
        width = (frame.width() - 24) / len(turn.steps)
        for place, step in enumerate(turn.steps):
            _draw_step(canvas, frame.left() + 20 + place * width, y + 46, step.change)
        lowest = min(step.result for step in turn.steps)
        draw_empty_line(canvas, frame.adjusted(12, 0, -12, -2), lowest)

    return Block(172, draw)


def _letter(number: int) -> str:
    """An exercise's label. A digit beside the dice would be read as part of the sum."""
    return chr(ord("A") + number - 1)


def _draw_step(canvas: Canvas, left: float, y: float, change: int) -> None:
    """□ + □ = □: the pupil reads the dice, and carries each result on."""
    for place, sign in enumerate((plus_or_minus(change), "=", "")):
        x = left + 16 + place * 52
        canvas.box(square(x, y, 32), 3, None if sign else COLOURS.paper, COLOURS.ink_soft, 0.8)
        canvas.text(square(x + 26, y, 18), sign, 18, COLOURS.ink)


def _answer_key(sheets: dict[int, list[PlussTurn]]) -> Iterator[Passage]:
    for place, (sheet, turns) in enumerate(sheets.items()):
        lines = [
            line
            for number, turn in enumerate(turns, 1)
            for line in named_list(
                f"{_letter(number)})  {equation(turn.terms)}",
                [equation(step.terms) for step in turn.steps],
                separator=";     ",
                margin=220,
            )
        ]
        title = heading(tr("Answer key for sheet {number}", number=sheet))
        yield Passage(lines, title, new_page=place == 0)


def _draw_dice_sum(canvas: Canvas, left: float, y: float, side: float, dice: Dice) -> None:
    """Draw ⚂ + ⚄ − ⚁ + ⚀ − ⚅ = and a line to write on."""
    pitch = side * 1.75
    signs = [plus_or_minus(sign) for sign in SIGNS[1:]] + ["="]
    for slot, (face, sign) in enumerate(zip(dice, signs, strict=True)):
        x = left + side / 2 + slot * pitch
        draw_flat_die(canvas, square(x, y, side), face, "#ffffff", COLOURS.ink)
        canvas.text(square(x + pitch / 2, y, side * 0.7), sign, side * 0.6, COLOURS.ink, bold=True)
    answer = QRectF(left + len(dice) * pitch, y - side / 2, side * 1.6, side)
    _draw_blank(canvas, answer)


def _draw_blank(canvas: Canvas, rect: QRectF) -> None:
    canvas.line(COLOURS.ink_soft, 0.9, (rect.left(), rect.bottom()), (rect.right(), rect.bottom()))
