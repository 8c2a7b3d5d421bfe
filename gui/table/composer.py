"""Keeps the draft in step with the game, and composes the view of the two."""

from collections.abc import Callable
from dataclasses import replace

from engine.moves import Move, TableMove
from engine.rules import Rules
from gui.session import Change, Session
from gui.system.appearance import Pace
from gui.table.clicker import Clicker
from gui.table.coach import Coach
from gui.table.compose import compose
from gui.table.draft import Draft
from gui.table.error_view import error_view, report_error
from gui.table.game_table import GameTable
from gui.table.landing import Flick, PathDealer
from gui.table.reactions import Judge
from gui.table.result import with_medals
from gui.table.turns import Moment
from gui.table.view import View


class Composer:
    """Holds all that a view is made from. The judge, the coach and the clicker each add to it."""

    def __init__(
        self,
        session: Session,
        pace: Pace,
        table_for: Callable[[Rules], GameTable],
        judge: Judge,
        coach: Coach,
        clicker: Clicker,
    ) -> None:
        self._session, self.pace, self._table_for = session, pace, table_for
        self._judge, self._coach, self._clicker = judge, coach, clicker
        self.draft = self._resumed_draft()
        self.failed = False
        """The view could not be made or drawn, so an ErrorView stands in for it."""
        self.pointing = False
        """The last press was by mouse or finger."""
        self.flick: Flick | None = None
        """A flick, while its throw is being played."""
        self.paths = PathDealer()

    @property
    def game(self) -> GameTable:
        return self._table_for(self._session.state.rules)

    @property
    def acts_stunts(self) -> bool:
        """Whether stunts are acted out, and the animals react."""
        return not (self.pace.calm or self.pace.instant)

    def view(self) -> View:
        """The view of the game and the draft as they are, or an ErrorView if that fails."""
        if not self.failed:
            try:
                return self._game_view()
            except Exception:
                report_error()
        return self._clicker.with_mark(error_view(self._session.state))

    def set_draft(self, draft: Draft) -> None:
        """Takes a new draft, and stores its picks."""
        if draft.picked != self.draft.picked:
            self._session.pick(draft.picked)
        self.draft = draft

    def follow(self, change: Change, same_turn: bool) -> None:
        """Makes the draft fit the changed game, and stores its picks."""
        state, move = self._session.state, change.played
        if same_turn and not (move or change.undone):
            return  # An earlier turn was corrected. What has been typed for this one stays.
        if not move:
            self.draft = self._resumed_draft(change.undone)
        elif not (isinstance(move, TableMove) and same_turn):
            self.draft = self.game.draft_after(move, self._moment())
        if self.draft.picked != self.game.draft_for(state).picked:
            self._session.pick(self.draft.picked)

    def _resumed_draft(self, undone: Move | None = None) -> Draft:
        """The draft to go on from when a game is opened, or a move has been undone."""
        try:
            draft = self.game.draft_for(self._session.state, undone)
        except Exception:
            report_error()
            draft = Draft()
        picked = self._session.picked
        return draft if picked is None else replace(draft, picked=picked)

    def _moment(self) -> Moment[Draft]:
        game, pace = self._session.game, self.pace
        return Moment(
            game.state,
            self.draft,
            game.seed,
            self.acts_stunts,
            pace.no_fibbing,
            self.pointing,
            pace.ask_below_zero,
            self._session.is_first_turn_ever(),
        )

    def _game_view(self) -> View:
        session, game = self._session, self.game
        if session.state.finished:
            if ending := game.ending(self._moment()):
                return self._clicker.with_mark(ending)
            news = session.news()
            return with_medals(game.result(session.sheet, news.bests), news.medals, game.words)
        view = compose(game, self._moment())
        if view.landing:
            view = replace(view, landing=self.paths.deal(view.landing, self.flick))
        view = self._judge.with_mood(view) if self.acts_stunts else view
        return self._clicker.with_mark(self._coach.with_tip(view, game))
