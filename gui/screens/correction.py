"""The page on which the real dice of an earlier turn are corrected."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from engine.correction import corrected, typed_dice
from engine.dice import FACES, NO_FACE, PLACES
from engine.moves import Final
from engine.sheet import names
from gui.games.registry import ui_of
from gui.kit.canvas import Canvas
from gui.kit.controls import Button, Choice, Control, IconButton, Switch
from gui.kit.cube import draw_flat_die
from gui.kit.flow import Flow
from gui.kit.i18n import tr
from gui.kit.page import Navigator, Page
from gui.kit.theme import px, text_px, theme
from gui.kit.widgets import Card, fill, heading, label
from gui.session import Session
from gui.table.turns import die_name

_ENTER = Qt.Key.Key_Return, Qt.Key.Key_Enter
_FACE_KEYS = {str(face): face for face in FACES}


class _DieButton(Control):
    """A die that can be clicked. While it is checked, it has a frame."""

    def __init__(self, face: int, side: int, on_click: Callable[[], object]) -> None:
        super().__init__(str(face), on_click)
        self.face, self._side = face, side

    def sizeHint(self) -> QSize:
        return QSize(text_px(self._side), text_px(self._side))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ENTER:
            event.ignore()  # It is the page's, to correct the dice with.
        else:
            super().keyPressEvent(event)

    def draw(self, canvas: Canvas, rect: QRectF) -> None:
        self.draw_plate(canvas, rect, filled=self.isChecked(), framed=False)
        die = rect.adjusted(px(7), px(7), -px(7), -px(7))
        if self.face == NO_FACE:
            canvas.box(die, die.width() * 0.2, None, theme.palette.ink, px(2), dashed=True)
        else:
            draw_flat_die(canvas, die, self.face)


class CorrectionPage(Page):
    """A face that is clicked or typed goes to the chosen die, and then the next die is chosen."""

    public = True
    widest = 940

    def __init__(
        self, nav: Navigator, session: Session, seat: int | None = None, round_: int | None = None
    ) -> None:
        """Without a turn, it opens at the first player's latest."""
        super().__init__(nav)
        self._session, self.still_valid = session, session.as_it_is()
        state = self._session.state
        self._seats = [each for each in state.order if self._rounds(each)]
        self._load_turn(self._seats[0] if seat is None else seat, round_)

    def title(self) -> str:
        return tr("Correct earlier dice")

    def _rounds(self, seat: int) -> list[int]:
        """The rounds of this player that can be corrected."""
        state = self._session.state
        return [each for each in range(state.rounds) if typed_dice(state, seat, each)]

    def _load_turn(self, seat: int, round_: int | None) -> None:
        rounds, state = self._rounds(seat), self._session.state
        self._seat = seat
        self._round = round_ if round_ is not None and round_ in rounds else rounds[-1]
        turn = state.seats[seat].turns[self._round]
        assert turn.typed
        missing = len(PLACES) - len(turn.typed.faces)
        self._faces = [*turn.typed.faces, *[NO_FACE] * missing]
        self._chosen = 0
        """The place of the die that the next face goes to. It is past the last after five."""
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
        self._dice = [_DieButton(NO_FACE, 96, partial(self._choose, place)) for place in PLACES]
        for place, button in enumerate(self._dice):
            button.setObjectName(f"die{place + 1}")
            button.setCheckable(True)
        self._show_dice()
        faces = [_DieButton(face, 68, partial(self._enter, face)) for face in FACES]
        dice = Card(
            heading(tr("The right dice")),
            label(tr("Click a die, and then the face that it should show."), tone="soft"),
            Flow(*self._dice),
            heading(tr("Change it to")),
            Flow(*faces, IconButton("erase", tr("Erase"), self._erase)),
            gap=6,
        )
        if self._switch:
            toggled = partial(setattr, self, "_switched_on")
            dice.add(Switch(self._switch.caption, self._switched_on, toggled))
        fill(body, which, dice, None)

    def footer(self) -> list[QWidget]:
        return [Button(tr("Correct the dice"), self._correct, "primary", 22)]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in _FACE_KEYS:
            self._enter(_FACE_KEYS[event.text()])
        elif event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self._erase()
        elif event.key() in _ENTER and not event.isAutoRepeat():
            self._correct()
        else:
            super().keyPressEvent(event)

    def _show(self, seat: int, round_: int) -> None:
        self._load_turn(seat, round_)
        self.rebuild()

    def _choose(self, place: int) -> None:
        self._chosen = place
        self._show_dice()

    def _enter(self, face: int) -> None:
        place = self._chosen % len(PLACES)
        self._faces[place] = face
        self._choose(place + 1)

    def _erase(self) -> None:
        """Blank the chosen die, or the one before it if there is nothing to blank."""
        place = self._chosen
        if place not in PLACES or self._faces[place] == NO_FACE:
            place = max(0, place - 1)
        self._faces[place] = NO_FACE
        self._choose(place)

    def _show_dice(self) -> None:
        for place, button in enumerate(self._dice):
            button.face = self._faces[place]
            button.setChecked(place == self._chosen)
            button.set_caption(die_name(place, button.face))

    def _correct(self) -> None:
        faces = tuple(face for face in self._faces if face != NO_FACE)
        move = self._switch.move if self._switch and self._switched_on else Final
        turn = self._seat, self._round, move(faces)
        self._session.rewrite(lambda record: corrected(record, *turn))
