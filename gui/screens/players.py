"""The Players page: changes at the table in mid-game. Each is a move, and can be undone."""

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
        self.still_valid = lambda: session.game_id == game_id and not session.state.finished
        session.changed.connect(self._game_changed)
        self._new_names: dict[tuple[int, str], str] = {}
        """New names, by the seat and the name that they were typed over. They become moves with
        the next change, or on leaving the page."""
        self._newcomer = ""
        self._paginator = Paginator(8, self.rebuild)

    def title(self) -> str:
        return tr("Players")

    def _game_changed(self) -> None:
        if self.isVisible():
            self.rebuild()

    def build(self, body: QBoxLayout) -> None:
        late = Card(
            heading(tr("A latecomer")),
            label(tr("They catch up on the rounds that they have missed."), 17, tone="soft"),
            Flow(*self._name_entry()),
            gap=6,
        )
        fill(body, *self._level_card(), self._players_card(), late, None)

    def _level_card(self) -> list[Card]:
        """The card that sets everyone's level at once, if there are several to set."""
        state = self._session.state
        seats = [state.seats[seat] for seat in self._seats_with_levels]
        levels = {seat.level_of(member) for seat in seats for member in seat.present or [0]}
        if not seats or (len(state.seats) == 1 and not seats[0].player.members):
            return []
        everyone = tr("Everyone’s level")
        shared = levels.pop() if len(levels) == 1 else None
        return [Card(heading(everyone), Choice(everyone, level_names(), shared, self._set_all))]

    def _name_entry(self) -> list[QWidget]:
        typed = partial(setattr, self, "_newcomer")
        field = name_field(self._newcomer, tr("A latecomer"), typed, tr("Name"))
        field.setFixedWidth(text_px(260))
        field.returnPressed.connect(self._join)
        return [field, Button(tr("Join the game"), self._join, icon="plus")]

    def _arrival(self, name: str) -> list[Move]:
        return [Join(name)]

    def _players_card(self) -> Card:
        called = names(self._session.state)
        shown, finder = self._paginator.open(self._session.state.order, called)
        alone = len(self._session.state.playing) == 1
        return Card(
            *finder, *(self._seat_controls(seat, called[seat], alone) for seat in shown), gap=4
        )

    def footer(self) -> list[QWidget]:
        finish = Button(tr("Finish after this round"), partial(self._play, Finish()))
        finish.setEnabled(referee.is_legal(self._session.state, Finish()))
        buttons: list[QWidget] = [finish, Button(tr("Done"), self.leave, "primary")]
        if len(self._session.state.playing) > 1:
            buttons.insert(0, Button(tr("Shuffle"), self._shuffle))
        return buttons

    @property
    def _seats_with_levels(self) -> list[int]:
        state = self._session.state
        return state.people if state.has_levels else []

    def _seat_controls(self, seat: int, name: str, alone: bool) -> Part:
        state = self._session.state
        player, position = state.seats[seat].player, state.order.index(seat)
        key = seat, player.name
        field = name_field(
            self._new_names.get(key, key[1]), name, partial(self._new_names.__setitem__, key)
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
        one_person = not player.computer and not player.members
        if state.has_levels and one_person and player.level in level_names():
            levels = Choice(name, level_names(), player.level, partial(self._set_level, seat), 15)
            parts.append(levels)
        leave = Button(
            tr("Take out of the game"), partial(self._play, Leave(seat)), "quiet", 16, "close"
        )
        leave.setAccessibleDescription(name)
        leave.setEnabled(not alone)
        return Flow(*parts, leave, gap=6)

    def _renames(self) -> list[Move]:
        """A move for each name that was typed over, unless the name has changed since."""
        moves: list[Move] = []
        for (seat, old), typed in self._new_names.items():
            if self._session.state.seats[seat].player.name == old and checked_name(typed) != old:
                moves.append(Rename(seat, checked_name(typed)))
        return moves

    def _play(self, *moves: Move, join: bool = False) -> bool:
        """Play any renamings, then `moves`, then seat the typed latecomer if `join`.

        Returns False if something was refused. What was typed then stays.
        """
        typed = self._new_names, self._newcomer
        try:
            moves = (*self._renames(), *moves)
            if join:
                moves += (*self._arrival(checked_name(self._newcomer)),)
                self._newcomer = ""
                self._paginator.follow(len(self._session.state.order))
            self._new_names = {}
            self._session.play(*moves)
        except Refusal as refusal:
            self._new_names, self._newcomer = typed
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
        self._play(*(SetLevel(seat, level) for seat in self._seats_with_levels))

    def _join(self) -> None:
        self._play(join=True)

    def leave(self) -> None:
        if self._play(join=bool(self._newcomer.strip())):
            super().leave()
