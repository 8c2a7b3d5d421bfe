"""The table on the laptop: it hands every key and click to the director."""

from collections.abc import Iterable

from PySide6.QtCore import QRect, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAction, QFocusEvent, QKeyEvent

from engine.sheet import Scoresheet, names
from gui.kit.i18n import number, tr
from gui.kit.theme import px, theme
from gui.protocol.card import ProtocolCard
from gui.system.audience import Audience
from gui.table.board import LEAST_WIDTH
from gui.table.clicker import meant_key
from gui.table.director import Director
from gui.table.display import SIDE_MARGIN, TableDisplay
from gui.table.drawing import dice
from gui.table.projector_table import ProjectorTable
from gui.table.stunt_input import StuntKeys
from gui.table.toolbar import BUTTON, Toolbar
from gui.table.view import ERASE, Role

Key = Qt.Key
_TYPED = {Key.Key_Backspace: ERASE, Key.Key_Delete: ERASE, Key.Key_Minus: "-", Key.Key_Plus: "+"}
_TYPED |= {Key(Key.Key_0 + digit): str(digit) for digit in range(10)}
_ARROWS = {Key.Key_Left: "-", Key.Key_Down: "-", Key.Key_Right: "+", Key.Key_Up: "+"}


class TableScreen(TableDisplay):
    asked_again = Signal()
    """A screen reader is to tell the whole table."""
    focused = Signal()

    def __init__(self, director: Director, actions: Iterable[QAction]) -> None:
        super().__init__(director, Audience.PLAYERS)
        self.protocol = ProtocolCard(self)
        self.toolbar = Toolbar(self, actions)
        self._blanked = self._typing = self._smartboard = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        StuntKeys(self, director, projecting=lambda: self.audience is not Audience.PLAYERS)
        self._shadows = dice.preload()
        self.board.painted.connect(self._preload_soon, Qt.ConnectionType.SingleShotConnection)
        self.protocol.reshaped.connect(self.arrange)

    def _preload_soon(self) -> None:
        """Makes the first throw's shadows, one at a time, while the players look at the table."""
        if next(self._shadows, None) is not None:
            # Not 0: PySide would keep this table for good, if it closed before that call came.
            QTimer.singleShot(1, self, self._preload_soon)

    def set_audience(self, audience: Audience, blanked: bool) -> None:
        """Lays the table out for those who see it. `blanked` is about the projector."""
        self.audience, self._blanked = audience, blanked
        self._smartboard &= audience is Audience.TEACHER
        self.refresh()
        self.protocol.restyle()
        self.arrange()
        self.update()

    def refresh(self) -> None:
        # When everyone plays, the class may see the laptop, and a protocol would tell the totals.
        for_the_class = self.audience.is_class or self.director.shown.state.everyone
        self.board.large = for_the_class or theme.text > 1
        self.protocol.setVisible(not for_the_class)
        keys_may_show = not self.audience.is_class or self.director.shown.state.everyone
        self.board.shows_keys = self._typing and keys_may_show
        super().refresh()

    def projected(self) -> TableDisplay:
        """A new table for the second screen."""
        projected = ProjectorTable(self.director, self._smartboard)
        projected.touched.connect(self._on_projector_touched)
        return projected

    def _on_projector_touched(self) -> None:
        self._smartboard = True

    def teachers_note(self) -> str:
        if not self.audience.sees_answers:
            return ""
        state = self.director.shown.state
        notes = [tr("The projector is blanked (B)")] if self._blanked else []
        if state.question:
            notes.append(tr("Right answer: {answer}", answer=number(state.question.answer)))
        if answer := self.director.shown.teachers_answer:
            notes.append(tr("Right answer: {answer}", answer=answer))
        if following := state.next_up:
            seat, round_ = following
            member = state.seats[seat].member(round_)
            who = names(state)[seat] + (f" · {member.name}" if member else "")
            if member or len(state.seats) > 1:
                notes.append(tr("Next: {name}", name=who))
        return "      ".join(notes)

    def show_protocol(self, sheet: Scoresheet) -> None:
        for button in self.toolbar.buttons:
            button.backdrop_palette = self.board.colours
        if self.audience.is_class:
            super().show_protocol(sheet)
        else:
            self.protocol.show_sheet(sheet, self.director.game.words, self.director.shown.preview)

    def side_width(self, unit: float) -> float:
        if self.audience.is_class or self._everyone:
            return max(super().side_width(unit), BUTTON * unit)
        most = min(self.width() * 0.45, self.width() - (LEAST_WIDTH + SIDE_MARGIN) * unit)
        least = self.width() * 0.3
        # As wide as with usual text, so that Large text takes no room from the dice.
        return min(most, max(self.protocol.wanted_width(px), least))

    def place_side(self, side: QRect) -> None:
        height = self.toolbar.heightForWidth(side.width())
        self.toolbar.setGeometry(side.left(), side.top() // 2, side.width(), height)
        side.setTop(side.top() + height - 2)
        super().place_side(side)
        self.protocol.setGeometry(side)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() == Qt.FocusReason.ActiveWindowFocusReason:
            self.asked_again.emit()
        self.focused.emit()
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        director = self.director
        in_class = self.audience is not Audience.PLAYERS or self._everyone
        key = meant_key(event, in_class and not self._bidding)
        self.pressed(by_key=True)
        command_keys = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        if key not in (Key.Key_PageUp, Key.Key_PageDown) and director.clicker.in_use:
            director.clicker.in_use = False
            director.refresh()
        if QAccessible.isActive() and key in (Key.Key_Space, Key.Key_Return, Key.Key_Enter):
            # From a cell the move would go unheard, and from a button be told twice.
            self.setFocus()
        if event.modifiers() & command_keys:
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
            director.step_mark()
        elif key == Key.Key_PageDown:
            director.take_marked()
        elif key in _TYPED or event.text() == "−":
            director.type_key(_TYPED.get(Key(key), "-"))
        elif key == Key.Key_Escape:
            self.asked_again.emit()
            self.setFocus()
        else:
            event.ignore()

    @property
    def _bidding(self) -> bool:
        return "+" in self.director.view.keys

    def _arrow(self, key: Key) -> None:
        """An arrow key changes the bid, or else leads through the scores."""
        if self._bidding:
            self.director.type_key(_ARROWS[key])
        elif self.audience.is_class:
            self.scoreboard.scroll_by(-1 if key == Key.Key_Up else 1)
        elif not self._everyone:
            self.protocol.rows.setFocus()

    def pressed(self, by_key: bool) -> None:
        super().pressed(by_key)
        if not by_key and self.protocol.isAncestorOf(self.focusWidget() or self):
            self.setFocus()
        if by_key != self._typing:
            self._typing = by_key
            self.refresh()
