"""Mending the real dice of an earlier turn."""

from functools import partial

from PySide6.QtCore import QRectF, QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QBoxLayout, QWidget

from engine.correction import corrected, typed_dice
from engine.dice import FACES, PLACES
from engine.moves import Final
from engine.sheet import names
from gui.games.registry import ui_of
from gui.kit.canvas import Canvas, square
from gui.kit.controls import Button, Choice, IconButton, Switch
from gui.kit.cube import draw_flat_die
from gui.kit.flow import Flow
from gui.kit.i18n import tr
from gui.kit.page import Navigator, Page
from gui.kit.theme import text_px
from gui.kit.widgets import Card, Picture, fill, heading, name_field
from gui.session import Session


class CorrectionPage(Page):
    public = True
    widest = 940

    def __init__(
        self, nav: Navigator, session: Session, seat: int | None = None, round_: int = 99
    ) -> None:
        super().__init__(nav)
        self._session, self.stands = session, session.as_it_is()
        state = self._session.state
        self._seats = [each for each in state.order if self._rounds(each)]
        self._pick(self._seats[0] if seat is None else seat, round_)

    def title(self) -> str:
        return tr("Correct earlier dice")

    def _rounds(self, seat: int) -> list[int]:
        state = self._session.state
        return [each for each in range(state.rounds) if typed_dice(state, seat, each)]

    def _pick(self, seat: int, round_: int) -> None:
        rounds, state = self._rounds(seat), self._session.state
        self._seat, self._round = seat, round_ if round_ in rounds else rounds[-1]
        turn = state.seats[seat].turns[self._round]
        assert turn.typed
        self._typed = "".join(map(str, turn.typed.faces))
        self._switch = ui_of(state.rules).words.final_switch(turn)
        self._switched_on = self._switch is not None and isinstance(turn.typed, self._switch.move)

    def build(self, body: QBoxLayout) -> None:
        state = self._session.state
        players = {seat: names(state)[seat] for seat in self._seats}
        rounds = {each: state.rules.row_name(each) for each in self._rounds(self._seat)}
        which = Card(
            heading(tr("Whose dice?")),
            Choice(tr("Whose dice?"), players, self._seat, lambda s: self._show(s, self._round)),
            heading(tr("Which round?")),
            Choice(tr("Which round?"), rounds, self._round, partial(self._show, self._seat)),
            gap=6,
        )
        self._picture = Picture(self._draw_dice, tr("The right dice"), 84)
        self._field = name_field(self._typed, tr("The right dice"), self._type)
        self._field.setValidator(
            QRegularExpressionValidator(QRegularExpression("[1-6]{0,5}"), self)
        )
        self._field.setFixedWidth(text_px(130))
        self._field.returnPressed.connect(self._correct)
        faces = [Button(str(face), partial(self._add, face)) for face in FACES]
        erase = IconButton("erase", tr("Erase"), lambda: self._type(self._typed[:-1]))
        dice = Card(heading(tr("The right dice")), self._picture, Flow(self._field, *faces, erase))
        if self._switch:
            toggled = partial(setattr, self, "_switched_on")
            dice.add(Switch(self._switch.caption, self._switched_on, toggled))
        fill(body, which, dice, None)

    def footer(self) -> list[QWidget]:
        return [Button(tr("Correct the dice"), self._correct, "primary", 22)]

    def first_focus(self) -> QWidget:
        self._field.selectAll()
        return self._field

    def _show(self, seat: int, round_: int) -> None:
        self._pick(seat, round_)
        self.rebuild()

    def _add(self, face: int) -> None:
        self._type((self._typed if len(self._typed) < len(PLACES) else "") + str(face))

    def _type(self, typed: str) -> None:
        self._typed = typed
        if self._field.text() != typed:
            self._field.setText(typed)
        self._picture.update()

    def _draw_dice(self, canvas: Canvas, rect: QRectF) -> None:
        for place, face in enumerate(self._typed.ljust(len(PLACES), "0")):
            canvas.setOpacity(0.25 if face == "0" else 1)
            draw_flat_die(canvas, square(42 + 88 * place, rect.center().y(), 74), int(face))

    def _correct(self) -> None:
        move = self._switch.move if self._switch and self._switched_on else Final
        turn = self._seat, self._round, move(tuple(map(int, self._typed)))
        self._session.rewrite(lambda record: corrected(record, *turn))
