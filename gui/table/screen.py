"""The table on the laptop: it hands every key and click to the director."""

from collections.abc import Iterable

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent

from engine.sheet import Scoresheet, names
from gui.kit.i18n import number, tr
from gui.kit.theme import theme
from gui.protocol.card import ProtocolCard
from gui.system.audience import Audience
from gui.table.board import LEAST_WIDTH
from gui.table.director import Director
from gui.table.display import SIDE_MARGIN, TableDisplay
from gui.table.draft import Draft
from gui.table.hand import Hand
from gui.table.hotspots import Press
from gui.table.toolbar import Toolbar
from gui.table.view import ERASE, Intent, Role
from gui.table.warm_up import warm_up

Key = Qt.Key
_TYPED = {Key.Key_Backspace: ERASE, Key.Key_Delete: ERASE, Key.Key_Minus: "-", Key.Key_Plus: "+"}
_TYPED |= {Key(Key.Key_0 + digit): str(digit) for digit in range(10)}
_ARROWS = {Key.Key_Left: "-", Key.Key_Down: "-", Key.Key_Right: "+", Key.Key_Up: "+"}


class TableScreen(TableDisplay):
    warmed = Signal()
    """The first throw has all that it needs, but for the sounds."""

    def __init__(self, director: Director, actions: Iterable[QAction]) -> None:
        super().__init__(director, Audience.PLAYERS)
        self.protocol = ProtocolCard(self)
        self.toolbar = Toolbar(self, actions)
        self._blanked = self._typing = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.board.chosen.connect(self._choose)
        self.board.clicked.connect(self._on_click)
        self._hand = Hand(self.board)
        self._hand.moved.connect(director.carry)
        self._hand.rattled.connect(lambda: director.motion.sounded.emit("clack"))
        self._hand.flicked.connect(self._flick)
        self._hand.put_back.connect(director.put_back)
        warm_up(self, self.warmed.emit)
        self.protocol.reshaped.connect(self.arrange)

    def set_audience(self, audience: Audience, blanked: bool) -> None:
        self.audience, self._blanked = audience, blanked
        self.board.large = audience.is_class or theme.text > 1
        self.scoreboard.setVisible(audience.is_class)
        self.protocol.setVisible(not audience.is_class)
        self.refresh()
        self.protocol.restyle()
        self.arrange()
        self.update()

    def refresh(self) -> None:
        self.board.shows_keys = self._typing and not self.audience.is_class
        super().refresh()

    def projected(self) -> TableDisplay:
        return TableDisplay(self.director)

    def teachers_note(self) -> str:
        if not self.audience.sees_answers:
            return ""
        state = self.director.shown.state
        notes = [tr("The projector is blanked (B)")] if self._blanked else []
        if state.question:
            notes.append(tr("Right answer: {answer}", answer=number(state.question.answer)))
        if following := state.next_up:
            seat, round_ = following
            member = state.seats[seat].member(round_)
            who = names(state)[seat] + (f" · {member.name}" if member else "")
            notes.append(tr("Next: {name}", name=who))
        return "      ".join(notes)

    def show_protocol(self, sheet: Scoresheet) -> None:
        for button in self.toolbar.buttons:
            button.ground = self.board.colours
        if self.audience.is_class:
            super().show_protocol(sheet)
        else:
            self.protocol.show_sheet(sheet, self.director.game.words, self.director.shown.preview)

    def side_width(self, unit: float) -> float:
        if self.audience.is_class:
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
        self._pressed(by_key=True)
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
        elif self.audience.is_class:
            self.scoreboard.scroll_by(-1 if key in (Key.Key_Up, Key.Key_Left) else 1)
        else:
            self.protocol.rows.setFocus()

    def _choose(self, kind: str, index: int, press: Press) -> None:
        self._leave_protocol()
        director = self.director
        self._pressed(by_key=press is Press.KEY)
        intent = (
            (director.shown if kind == "action" else director.view).choices().get((kind, index))
        )
        # Two of a kind on the pad are two quick clicks, and both are meant.
        if press is Press.SECOND_CLICK and kind != "pad" and not isinstance(intent, Draft):
            director.confirm(None)
        elif kind == "action":
            director.confirm(intent)
        else:
            director.touch(intent)

    def _flick(self, aim: float) -> None:
        self._pressed(by_key=False)
        self.director.flick(aim)

    def _pressed(self, by_key: bool) -> None:
        self.director.pointing = not by_key
        if by_key != self._typing:
            self._typing = by_key
            self.refresh()

    def _on_click(self, intent: Intent | None) -> None:
        self._leave_protocol()
        self.director.confirm(intent)

    def _leave_protocol(self) -> None:
        if self.protocol.isAncestorOf(self.focusWidget() or self):
            self.setFocus()
