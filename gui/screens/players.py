"""Changes at the table in mid-game. Each is a move, so each can be undone."""

from functools import partial
from random import sample

from PySide6.QtWidgets import QBoxLayout, QWidget

from engine import referee
from engine.errors import Refusal
from engine.moves import Finish, Join, Leave, Move, Order, Rename, SetLevel
from engine.players import Level, checked_name
from engine.sheet import names
from gui.kit.controls import Button, Choice, IconButton
from gui.kit.flow import Flow
from gui.kit.i18n import explain, tr
from gui.kit.page import Navigator, Page
from gui.kit.pagination import Paginator
from gui.kit.theme import text_px
from gui.kit.widgets import Card, Part, badge, fill, heading, label, name_field
from gui.session import Session
from gui.words.players import level_names


class PlayersPage(Page):
    widest = 1060

    def __init__(self, nav: Navigator, session: Session) -> None:
        super().__init__(nav)
        self.public = not session.game.setup.lesson  # It shows each pupil's level.
        self._session, game_id = session, session.game_id
        self.stands = lambda: session.game_id == game_id and not session.state.finished
        session.changed.connect(self._follow)
        self._typed: dict[tuple[int, str], str] = {}
        """New names, by the seat and the name that they were typed over. They become moves with
        the next change, or on leaving the page."""
        self._newcomer = ""
        self._paginator = Paginator(8, self.rebuild)

    def title(self) -> str:
        return tr("Players")

    def _follow(self) -> None:
        if self.isVisible():
            self.rebuild()

    def build(self, body: QBoxLayout) -> None:
        late = Card(
            heading(tr("A latecomer")),
            label(tr("They catch up on the rounds that they have missed."), 17, tone="soft"),
            Flow(*self._typed_name()),
            gap=6,
        )
        fill(body, *self._shared_level(), self._table(), late, None)

    def _shared_level(self) -> list[Card]:
        state, levelled = self._session.state, self._levelled
        if not (levelled and len(state.seats) > 1):
            return []
        everyone = tr("Everyone’s level")
        levels = {state.seats[seat].player.level for seat in levelled}
        shared = levels.pop() if len(levels) == 1 else None
        return [Card(heading(everyone), Choice(everyone, level_names(), shared, self._set_all))]

    def _typed_name(self) -> list[QWidget]:
        typed = partial(setattr, self, "_newcomer")
        field = name_field(self._newcomer, tr("A latecomer"), typed, tr("Name"))
        field.setFixedWidth(text_px(260))
        field.returnPressed.connect(self._join)
        return [field, Button(tr("Join the game"), self._join, icon="plus")]

    def _arrival(self, name: str) -> list[Move]:
        return [Join(name)]

    def _table(self) -> Card:
        called = names(self._session.state)
        shown, finder = self._paginator.open(self._session.state.order, called)
        alone = len(self._session.state.playing) == 1
        return Card(*finder, *(self._seat(seat, called[seat], alone) for seat in shown), gap=4)

    def footer(self) -> list[QWidget]:
        finish = Button(tr("Finish after this round"), partial(self._play, Finish()))
        finish.setEnabled(referee.is_legal(self._session.state, Finish()))
        buttons: list[QWidget] = [finish, Button(tr("Done"), self.leave, "primary")]
        if len(self._session.state.playing) > 1:
            buttons.insert(0, Button(tr("Shuffle"), self._shuffle))
        return buttons

    @property
    def _levelled(self) -> list[int]:
        state = self._session.state
        if not state.has_levels:
            return []
        return [seat for seat in state.playing if not state.seats[seat].player.computer]

    def _seat(self, seat: int, name: str, alone: bool) -> Part:
        state = self._session.state
        player, position = state.seats[seat].player, state.order.index(seat)
        key = seat, player.name
        field = name_field(
            self._typed.get(key, key[1]), name, partial(self._typed.__setitem__, key)
        )
        field.setFixedWidth(text_px(185))
        field.setCursorPosition(0)
        parts: list[QWidget] = [badge(state.look(seat)), field]
        if state.seats[seat].left:
            return Flow(*parts, label(tr("Has left"), tone="soft", wrap=False))
        for icon, caption, step in (
            ("up", tr("Move {name} earlier", name=name), -1),
            ("down", tr("Move {name} later", name=name), 1),
        ):
            parts.append(IconButton(icon, caption, partial(self._move, position, step)))
            parts[-1].setEnabled(0 <= position + step < len(state.order))
        if state.has_levels and not player.computer and player.level in level_names():
            levels = Choice(name, level_names(), player.level, partial(self._set_level, seat), 15)
            parts.append(levels)
        leave = Button(
            tr("Take out of the game"), partial(self._play, Leave(seat)), "quiet", 16, "close"
        )
        leave.setAccessibleDescription(name)
        leave.setEnabled(not alone)
        return Flow(*parts, leave, gap=6)

    def _renames(self) -> list[Move]:
        seats = self._session.state.seats
        return [
            Rename(seat, checked_name(new))
            for (seat, old), new in self._typed.items()
            if seats[seat].player.name == old != checked_name(new)
        ]

    def _play(self, *moves: Move, join: bool = False) -> bool:
        typed = self._typed, self._newcomer
        try:
            moves = (*self._renames(), *moves)
            if join:
                moves += (*self._arrival(checked_name(self._newcomer)),)
                self._newcomer = ""
                self._paginator.follow(len(self._session.state.order))
            self._typed = {}
            self._session.play(*moves)
        except Refusal as refusal:
            self._typed, self._newcomer = typed
            self.rebuild()
            self.nav.tell(explain(refusal))
            return False
        return True

    def _move(self, position: int, step: int) -> None:
        order = list(self._session.state.order)
        order.insert(position + step, order.pop(position))
        self._paginator.follow(position + step)
        self._play(Order(tuple(order)))

    def _shuffle(self) -> None:
        order = self._session.state.order
        self._play(Order(tuple(sample(order, len(order)))))

    def _set_level(self, seat: int, level: Level) -> None:
        self._play(SetLevel(seat, level))

    def _set_all(self, level: Level) -> None:
        self._play(*(SetLevel(seat, level) for seat in self._levelled))

    def _join(self) -> None:
        self._play(join=True)

    def leave(self) -> None:
        if self._play(join=bool(self._newcomer.strip())):
            super().leave()
