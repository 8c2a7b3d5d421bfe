"""Changes in the middle of a class's game: latecomers from its list, and a team's members."""

from functools import partial

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from engine.classroom import attendance
from engine.classroom.memory import recalled
from engine.moves import Move, Skip
from engine.players import Pupil
from engine.referee import is_legal
from engine.sheet import names
from engine.store.classes import Classes
from gui.classroom.words import pupil_names
from gui.kit.controls import Button, Choice
from gui.kit.flow import Flow
from gui.kit.i18n import tr
from gui.kit.page import Navigator
from gui.kit.widgets import Card, Part, badge, column, fill, heading, label, row
from gui.screens.players import PlayersPage
from gui.session import Session


class _OneClick(Button):
    """Another pupil's button takes its place, so the second half of a double click is dropped."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()


class ClassPlayersPage(PlayersPage):
    def __init__(self, nav: Navigator, session: Session, classes: Classes) -> None:
        super().__init__(nav, session)
        class_id = session.game.setup.class_id or ""
        school_class = classes.get(class_id)
        self._plan = recalled(
            class_id, pupil_names(school_class) if school_class else {}, classes.choices(class_id)
        )
        self._late: str | None = None
        """The pupil who is waiting to be given a team."""
        self._member: tuple[int, int] | None = None

    def build(self, body: QBoxLayout) -> None:
        state = self._session.state
        if state.everyone:
            fill(body, Card(label(tr("Everyone plays: a latecomer just takes a sheet."))), None)
            return
        body.setSpacing(body.spacing() // 2)
        if state.turn and state.member:
            turn = tr("{name} has the turn", name=state.member.name)
            buttons = self._member_buttons(state.seat, state.seats[state.seat].on_duty)
            who = badge(state.look(state.seat), 44), label(turn, 22, True, wrap=False)
            fill(body, Card(Flow(*who, *buttons), padding=14))
        fill(body, self._latecomers(), self._table(), *self._shared_level(), None)

    def _latecomers(self) -> Card:
        state = self._session.state
        missing = attendance.missing(state, self._plan.pupils)
        card = Card(heading(tr("A latecomer")), padding=14, gap=4)
        if not attendance.teams(state):
            join = (
                _OneClick(name, partial(self._arrive, Pupil(name, id_)), size=17, icon="plus")
                for id_, name in missing.items()
            )
            card.add(
                label(tr("They catch up on the rounds that they have missed."), 17, tone="soft")
            )
            card.add(Flow(*join, *self._typed_name(), gap=4))
            return card
        if missing:
            card.add(Choice(tr("A latecomer"), missing, self._late, partial(self._mark, "_late")))
        if self._late in missing:
            pupil, called = Pupil(missing[self._late], self._late), names(state)
            best = attendance.team_for(state, self._plan, pupil)
            teams = (
                _OneClick(
                    called[seat],
                    partial(self._arrive, pupil, seat),
                    "primary" * (seat == best),
                    17,
                    "plus",
                )
                for seat in sorted(attendance.teams(state), key=lambda seat: seat != best)
            )
            card.add(label(tr("Which team does {name} join?", name=pupil.name), 17, True))
            card.add(Flow(*teams, gap=2))
        else:
            card.add(Flow(*self._typed_name(), gap=4))
        return card

    def _arrival(self, name: str) -> list[Move]:
        pupils = self._plan.pupils
        listed = (
            id_ for id_ in attendance.missing(self._session.state, pupils) if pupils[id_] == name
        )
        return attendance.arrival(self._session.state, self._plan, Pupil(name, next(listed, None)))

    def _arrive(self, pupil: Pupil, team: int | None = None) -> None:
        self._late = None
        self._play(*attendance.arrival(self._session.state, self._plan, pupil, team))

    def _seat(self, seat: int, name: str, alone: bool) -> Part:
        team, line = self._session.state.seats[seat], super()._seat(seat, name, alone)
        if team.left or not team.player.members:
            return line
        members = {(seat, each): team.player.members[each].name for each in team.present}
        choice = Choice(name, members, self._member, partial(self._mark, "_member"), 15)
        buttons = self._member_buttons(*self._member) if self._member in members else []
        below = row(column(choice, Flow(*buttons), gap=0))
        below.setContentsMargins(badge(0).sizeHint().width(), 0, 0, below.spacing())
        return column(line, below, gap=0)

    def _member_buttons(self, seat: int, member: int) -> list[QWidget]:
        state = self._session.state
        team = state.seats[seat]
        name = team.player.members[member].name
        offers: list[tuple[str, Move]] = [
            (tr("{name} goes home", name=name), attendance.departure(state, seat, member))
        ]
        if member == team.on_duty:
            offers.insert(0, (tr("Skip {name}", name=name), Skip(seat)))
        return [
            _OneClick(caption, partial(self._change_team, move), size=17)
            for caption, move in offers
            if is_legal(state, move)
        ]

    def _change_team(self, move: Move) -> None:
        self._member = None
        self._play(move)

    def _mark(self, attribute: str, who: object) -> None:
        setattr(self, attribute, who)
        self.rebuild()
