"""Changes in the middle of a class's game: latecomers from its list, and a team's members."""

from functools import partial

from PySide6.QtWidgets import QBoxLayout, QWidget

from engine.classroom import attendance
from engine.classroom.saved_plan import plan_from_json
from engine.moves import JoinTeam, Move, SetLevel, Skip
from engine.players import Level, Pupil
from engine.referee import is_legal
from engine.sheet import names
from engine.store.classes import Classes
from gui.classroom.words import pupil_names
from gui.kit.controls import Choice, SingleClickButton
from gui.kit.flow import Flow
from gui.kit.i18n import tr
from gui.kit.page import Navigator
from gui.kit.widgets import Card, Part, badge, column, fill, heading, label, row
from gui.screens.players import PlayersPage
from gui.session import Session
from gui.words.players import level_names


class ClassPlayersPage(PlayersPage):
    """The Players page of a classroom game."""

    def __init__(self, nav: Navigator, session: Session, classes: Classes) -> None:
        super().__init__(nav, session)
        class_id = session.game.setup.class_id or ""
        school_class = classes.get(class_id)
        self._plan = plan_from_json(
            class_id, pupil_names(school_class) if school_class else {}, classes.choices(class_id)
        )
        self._latecomer: tuple[Pupil, int | None] | None = None
        """The pupil who is picked, and their team's seat. They join at Join the game, or Done."""
        self._member: tuple[int, int] | None = None
        """The seat and number of the team member who is picked."""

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
        fill(body, self._latecomers(), self._players_card(), *self._level_card(), None)

    def _latecomers(self) -> Card:
        state = self._session.state
        missing = attendance.missing(state, self._plan.pupils)
        card = Card(heading(tr("A latecomer")), padding=14, gap=4)
        if not attendance.team_seats(state):
            join = (
                SingleClickButton(
                    name, partial(self._arrive, Pupil(name, id_)), size=17, icon="plus"
                )
                for id_, name in missing.items()
            )
            card.add(
                label(tr("They catch up on the rounds that they have missed."), 17, tone="soft")
            )
            card.add(Flow(*join, *self._name_entry(), gap=4))
            return card
        pupil, team = self._latecomer or (None, None)
        if missing:
            picked = pupil.id if pupil else None
            card.add(Choice(tr("A latecomer"), missing, picked, self._pick_latecomer))
        if pupil:
            called = names(state)
            teams = {seat: called[seat] for seat in attendance.team_seats(state)}
            question = tr("Which team does {name} join?", name=pupil.name)
            card.add(label(question, 17, True))
            card.add(Choice(question, teams, team, partial(self._pick_team, pupil)))
            card.add(
                Flow(SingleClickButton(tr("Join the game"), self._seat_latecomer, icon="plus"))
            )
        else:
            card.add(Flow(*self._name_entry(), gap=4))
        return card

    def _pick_latecomer(self, id_: str) -> None:
        pupil = Pupil(self._plan.pupils[id_], id_)
        self._pick_team(pupil, attendance.team_for(self._session.state, self._plan, pupil))

    def _pick_team(self, pupil: Pupil, team: int | None) -> None:
        self._latecomer, self._newcomer = (pupil, team), ""
        self.rebuild()

    def _seat_latecomer(self) -> None:
        if self._latecomer:
            self._arrive(*self._latecomer)

    def leave(self) -> None:
        self._seat_latecomer()
        super().leave()

    def _arrival(self, name: str) -> list[Move]:
        """The moves that seat a typed name: as the absent pupil of that name, if there is one."""
        state = self._session.state
        missing = attendance.missing(state, self._plan.pupils)
        id_ = next((id_ for id_ in missing if missing[id_] == name), None)
        return attendance.arrival(state, self._plan, Pupil(name, id_))

    def _arrive(self, pupil: Pupil, team: int | None = None) -> None:
        self._latecomer = None
        state = self._session.state
        if team not in attendance.team_seats(state):  # It may have left since it was picked.
            team = None
        self._play(*attendance.arrival(state, self._plan, pupil, team))

    def _play(self, *moves: Move, join: bool = False) -> bool:
        """Also says which team a latecomer has joined, since the teacher must send them there."""
        before = len(self._session.game.moves)
        played = super()._play(*moves, join=join)
        for move in self._session.game.moves[before:]:
            if isinstance(move, JoinTeam):
                team = names(self._session.state)[move.seat]
                self.nav.tell(tr("{name} joins {team}.", name=move.name, team=team))
        return played

    def _set_all(self, level: Level) -> None:
        self._play(*attendance.class_level(self._session.state, self._plan, level))

    def _seat_controls(self, seat: int, name: str, alone: bool) -> Part:
        team, line = self._session.state.seats[seat], super()._seat_controls(seat, name, alone)
        if team.left or not team.player.members:
            return line
        members = {(seat, each): team.player.members[each].name for each in team.present}
        choice = Choice(name, members, self._member, self._pick_member, 15)
        controls: list[QWidget] = []
        if self._member in members:
            controls = [*self._member_level(*self._member), *self._member_buttons(*self._member)]
        below = row(column(choice, Flow(*controls), gap=0))
        below.setContentsMargins(badge(0).sizeHint().width(), 0, 0, below.spacing())
        return column(line, below, gap=0)

    def _member_level(self, seat: int, member: int) -> list[QWidget]:
        state = self._session.state
        if not state.has_levels:
            return []

        def set_level(level: Level) -> None:
            self._play(SetLevel(seat, level, member))

        team = state.seats[seat]
        name = team.player.members[member].name
        return [Choice(name, level_names(), team.level_of(member), set_level, 15)]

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
            SingleClickButton(caption, partial(self._change_team, move), size=17)
            for caption, move in offers
            if is_legal(state, move)
        ]

    def _change_team(self, move: Move) -> None:
        self._member = None
        self._play(move)

    def _pick_member(self, member: tuple[int, int]) -> None:
        self._member = member
        self.rebuild()
