"""The table on the laptop: it hands every key and click to the director."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from gui.kit.controls import Control
from gui.kit.i18n import number, tr
from gui.kit.theme import Palette, theme
from gui.protocol.card import ProtocolCard
from gui.protocol.model import Sheet
from gui.table.board import LEAST_WIDTH
from gui.table.director import Director
from gui.table.sideboard import SIDE_MARGIN, Sideboard
from gui.table.view import ERASE, Role
from gui.words.players import names

Key = Qt.Key
_TYPED = {Key.Key_Backspace: ERASE, Key.Key_Delete: ERASE, Key.Key_Minus: "-", Key.Key_Plus: "+"}
_TYPED |= {Key(Key.Key_0 + digit): str(digit) for digit in range(10)}
_ARROWS = {Key.Key_Left: "-", Key.Key_Down: "-", Key.Key_Right: "+", Key.Key_Up: "+"}


class TableScreen(Sideboard):
    def __init__(self, director: Director, toolbar: QWidget) -> None:
        super().__init__(director, interactive=True)
        self.protocol = ProtocolCard(self)
        self.toolbar = toolbar
        toolbar.setParent(self)
        self._for_class = self._private = self._blanked = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.board.chosen.connect(self._choose)
        self.board.line_clicked.connect(self._answer)
        self.board.felt_clicked.connect(self._on_felt)
        self.protocol.reshaped.connect(self.arrange)

    def set_audience(self, for_class: bool, private: bool, blanked: bool) -> None:
        """`for_class`: this screen is on the wall. `private`: only the teacher sees it."""
        self._for_class, self._private, self._blanked = for_class, private, blanked
        self.board.large = for_class or theme.text > 1
        self.scoreboard.setVisible(for_class)
        self.protocol.setVisible(not for_class)
        self.refresh()
        self.protocol.restyle()
        self.arrange()
        self.update()

    def projected(self) -> Sideboard:
        return Sideboard(self.director)

    def colours(self) -> Palette:
        return super().colours() if self._for_class else theme.palette

    def aside(self) -> str:
        state = self.director.shown.state
        notes = [tr("The projector is blanked (B)")] if self._private and self._blanked else []
        if self._private and state.question:
            notes.append(tr("Right answer: {answer}", answer=number(state.question.answer)))
        if self._private and (following := state.next_up):
            seat, round_ = following
            member = state.seats[seat].player.member(round_)
            who = names(state)[seat] + (f" · {member.name}" if member else "")
            notes.append(tr("Next: {name}", name=who))
        return "      ".join(notes)

    def show_protocol(self, sheet: Sheet) -> None:
        for button in self.toolbar.findChildren(Control):
            button.ground = self.board.colours
        if self._for_class:
            super().show_protocol(sheet)
        else:
            self.protocol.show_state(sheet.state, sheet.preview, sheet.hide_ranking)

    def side_width(self, unit: float) -> float:
        if self._for_class:
            return super().side_width(unit)
        most = min(self.width() * 0.45, self.width() - (LEAST_WIDTH + SIDE_MARGIN) * unit)
        return min(most, max(self.protocol.wanted_width(), self.width() * 0.3))

    def place_side(self, side: QRect) -> None:
        height = self.toolbar.sizeHint().height()
        self.toolbar.setGeometry(side.left(), side.top() // 2, side.width(), height)
        side.setTop(side.top() + height - 2)
        super().place_side(side)
        self.protocol.setGeometry(side)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, director = event.key(), self.director
        held = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        if key not in (Key.Key_PageUp, Key.Key_PageDown) and director.clicker.put_down():
            director.refresh()
        if event.modifiers() & held:
            event.ignore()
        elif key in _ARROWS:
            self._arrow(Key(key))
        elif event.isAutoRepeat():
            return
        elif key == Key.Key_Space:
            director.act(Role.STEP)
        elif key in (Key.Key_Return, Key.Key_Enter):
            director.act(Role.WRITE)
        elif key == Key.Key_PageUp:
            director.clicker.step(director.view)
            director.refresh()
        elif key == Key.Key_PageDown:
            director.take_marked()
        elif key in _TYPED or event.text() == "−":
            director.type_key(_TYPED.get(Key(key), "-"))
        elif key == Key.Key_Escape:
            self.setFocus()
        else:
            event.ignore()

    def _arrow(self, key: Key) -> None:
        if "+" in self.director.view.keys:
            self.director.type_key(_ARROWS[key])
        elif self._for_class:
            self.scoreboard.scroll_by(-1 if key in (Key.Key_Up, Key.Key_Left) else 1)
        else:
            self.protocol.rows.setFocus()

    def _choose(self, kind: str, index: int) -> None:
        self._leave_protocol()
        director = self.director
        if kind == "action":
            actions = director.shown.actions
            director.confirm(actions[index].intent if index < len(actions) else None)
        else:
            director.touch(director.view.choices().get((kind, index)))

    def _answer(self, value: int) -> None:
        line = self.director.view.line
        self.director.confirm(line.answers.get(value) if line else None)

    def _on_felt(self) -> None:
        self._leave_protocol()
        self.director.confirm(None)

    def _leave_protocol(self) -> None:
        if self.protocol.isAncestorOf(self.focusWidget() or self):
            self.setFocus()
