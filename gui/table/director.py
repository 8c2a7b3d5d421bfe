"""Between the players' presses and the session: it keeps the draft, and says what is shown."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

from engine.moves import GameMove, Move, Score, TableMove, Throw
from engine.rules import Rules
from engine.sheet import Scoresheet
from engine.state import State
from gui.session import Change, Session
from gui.system.appearance import Pace
from gui.table import choreography
from gui.table.advisers import Coach, Computer
from gui.table.clicker import Clicker
from gui.table.command import Command
from gui.table.compose import compose
from gui.table.draft import Draft
from gui.table.game_table import GameTable
from gui.table.landing import Hold
from gui.table.motion import Clip, Motion
from gui.table.reactions import Judge, change_of_leader, reaction
from gui.table.result import ResultView, celebration
from gui.table.turns import Moment, scored_line
from gui.table.view import Intent, Role, TakeBack, View

GUARD_SECONDS = 0.3
"""After a throw or a score, so that a double click is one click."""
COMPUTER_MS = 800


class Director(QObject):
    shown_changed = Signal()
    announced = Signal(str)
    commanded = Signal(Command)

    def __init__(
        self, session: Session, pace: Pace, table_for: Callable[[Rules], GameTable]
    ) -> None:
        super().__init__(session)
        self._session, self._pace, self._table_for = session, pace, table_for
        self._draft = self._resumed_draft()
        self._guarded_until = 0.0
        self.paused = False
        self._hurried: tuple[int, int] | None = None
        self.pointing = False
        """The last press was by mouse or finger."""
        self._aim: float | None = None
        """Of a flick whose throw is still to come."""
        self._thrown_at: float | None = None
        """And of the latest throw."""
        self._unsaid = True
        self._played = False
        self._uncelebrated = False
        """A move was made under cover, as a long game's last one is, behind its bar."""
        self._due: Intent | None = None
        self._pacer = QTimer(self, singleShot=True)
        self._pacer.timeout.connect(self._on_time)
        self._computer = Computer(self)
        self.judge = Judge(self, self._on_judged)
        self.clicker = Clicker()
        self.coach = Coach(self, self.refresh)
        self.motion = Motion(self)
        self.motion.clip_changed.connect(self.shown_changed)
        self.motion.rested.connect(self._rest)
        self.view = self._composed()
        """Where the table will be once nothing moves."""
        session.changed.connect(self._on_change)

    @property
    def shown(self) -> View:
        return self.motion.clip.view if self.motion.clip else self.view

    @property
    def moving(self) -> bool:
        """A press would only cut a movement short."""
        return bool(self.motion.clip and not self.motion.clip.passing)

    @property
    def busy(self) -> bool:
        """Something will happen without a press."""
        thinking = self._computer.busy or self.coach.busy
        return bool(self.motion.clip) or self._pacer.isActive() or thinking

    @property
    def game(self) -> GameTable:
        return self._table_for(self._session.state.rules)

    @property
    def sheet(self) -> Scoresheet:
        """As it stands in the view that is shown."""
        return Scoresheet.of(self._session.game.setup, self.shown.state)

    def set_pace(self, pace: Pace) -> None:
        """Also after a change of language. The picked dice stay picked."""
        self._pace = pace
        self.view = self._composed()
        self.motion.play(())

    def set_paused(self, paused: bool) -> None:
        """While something covers the table, no countdown runs and no computer plays."""
        self.paused = paused
        if not isinstance(self.view, ResultView):
            self._draft = self._draft.interrupted()
            self.set_pace(self._pace)
        elif self._uncelebrated and not paused:
            self._uncelebrated = False
            self._show(celebration(self.view))
        else:
            self.motion.play(())

    def refresh(self) -> None:
        self.view = self._composed()
        self.shown_changed.emit()

    def act(self, role: Role) -> None:
        """Space, Enter, or their buttons."""
        action = self.view.action(role)
        fallback = self.view.keys.get("\n") if role is Role.WRITE else None
        self.confirm((action and action.intent) or fallback)

    def confirm(self, intent: Intent | None) -> None:
        """A press that may make a move, and so must be meant."""
        guarded = monotonic() < self._guarded_until
        if intent is Command.HURRY and not guarded:
            self._do(intent)
        elif self.moving:
            self.motion.skip()
        elif intent is not None and not guarded:
            self._do(intent)

    def carry(self, hold: Hold) -> None:
        """The dice are in a hand. Whatever is shown next starts from there."""
        if not self.moving:
            self.motion.finish()
            if self._pace.reduced_motion:
                hold = replace(hold, travelled=Hold.GRIPPED)
            self.view = replace(self.view, held=hold)
            self.motion.carried.emit(hold)

    def flick(self, aim: float) -> None:
        """Just as the button that throws, but in this direction."""
        self._aim = aim
        self.confirm(self.view.throwing)
        self.put_back()

    def put_back(self) -> None:
        if self.view.held:
            before, self.view, self._aim = self.view, self._composed(), None
            self._show(choreography.slide(before, self.view))

    def take_marked(self) -> None:
        """The clicker's forward button."""
        self.confirm(None if self.moving else self.clicker.take(self.view))

    def type_key(self, key: str) -> None:
        self.touch(self.view.keys.get(key))

    def touch(self, intent: Intent | None) -> None:
        """A die, a key of the pad or the number line."""
        if intent is not None:
            self.motion.finish()
            self._do(intent)

    def _do(self, intent: Intent) -> None:
        self._stop_pacing()
        if intent is Command.HURRY:
            self._hurried = self._session.state.seat, self._session.state.round
            self.motion.play(())
        elif isinstance(intent, Command):
            self.commanded.emit(intent)
        elif isinstance(intent, Draft):
            self._redraft(intent)
        elif isinstance(intent, TakeBack):
            self._take_back(intent.draft)
        else:
            for move in intent:
                self._session.play(move)

    def _take_back(self, draft: Draft) -> None:
        before, undo = self.view, self._session.game.next_undo()
        if undo and isinstance(undo.move, GameMove):
            self._session.undo(undo)
            self.view = before  # The dice slide back from where they were.
            self._redraft(draft)

    def _resumed_draft(self, undone: Move | None = None) -> Draft:
        draft, picked = self.game.draft_for(self._session.state, undone), self._session.picked
        return draft if picked is None else replace(draft, picked=picked)

    def _redraft(self, draft: Draft) -> None:
        if draft.picked != self._draft.picked:
            self._session.pick(draft.picked)
        before, self._draft = self.view, draft
        self.view = self._composed()
        self._unsaid |= self.view.spoken != before.spoken
        if self.view.later:
            self.motion.sounded.emit("tick")
        news = () if before.mood else reaction(self.view, passing=True)
        self._show([*self.game.after_draft(before, self.view), *news])

    def _on_change(self, change: Change) -> None:
        before, state, move = self.view, self._session.state, change.played
        self._stop_pacing()
        self.clicker.reset()
        if not move:
            self._hurried = None
            self._draft = self._resumed_draft(change.undone)
        elif not (isinstance(move, TableMove) and _same_turn(before.state, state)):
            self._draft = self.game.draft_after(move, self._moment())
        if self._draft.picked != self.game.draft_for(state).picked:
            self._session.pick(self._draft.picked)
        if isinstance(move, Throw) or not move:
            self._thrown_at, self._aim = self._aim, None
        dealt = isinstance(move, Throw) and not before.state.typed_in
        if (dealt or isinstance(move, Score)) and not self._pace.instant:
            self._guarded_until = monotonic() + GUARD_SECONDS
        self.view = self._composed()
        self._unsaid, self._uncelebrated = True, bool(move) and self.paused
        self._played |= bool(move)
        if isinstance(move, Score):
            self.announced.emit(scored_line(before.state))
        clips = list(self.game.after_move(before, self.view, move)) if move else []
        if move and isinstance(self.view, ResultView):
            clips += celebration(self.view)
        elif isinstance(move, Score) and self._staged:
            clips += change_of_leader(self.view, self._session.sheet)
        elif move and not before.mood:
            clips += reaction(self.view, passing=True)
        self._show(clips)

    def _on_judged(self) -> None:
        """The first throw of the evening gets its cheer a moment late."""
        if not (self.motion.clip or self.view.held or self.view.mood):
            self.view = self._composed()
            if self.view.mood:
                self._show(reaction(self.view, passing=True))

    @property
    def _staged(self) -> bool:
        return not (self._pace.calm or self._pace.instant)

    def _moment(self) -> Moment[Draft]:
        game, pace = self._session.game, self._pace
        return Moment(
            game.state,
            self._draft,
            game.seed,
            self._staged,
            pace.truth_only,
            self.pointing,
            pace.ask_below_zero,
        )

    def _composed(self) -> View:
        session, game = self._session, self.game
        if session.state.finished:
            return game.result(session.sheet, session.personal_bests())
        view = compose(game, self._moment())
        view = replace(view, landing=view.landing and replace(view.landing, aim=self._thrown_at))
        view = self.judge.judging(view) if self._staged else view
        return self.clicker.marking(self.coach.advising(view, game))

    @property
    def _hasty(self) -> bool:
        state = self._session.state
        hurried = not state.finished and self._hurried == (state.seat, state.round)
        return self._pace.instant or hurried

    def _show(self, clips: Iterable[Clip]) -> None:
        clips = list(clips)
        skipped = self._hasty or self.paused
        if (self._pace.instant or self._pace.reduced_motion) and clips and clips[0].sounds:
            self.motion.sounded.emit(clips[0].sounds[0][1])
        self.motion.play(() if skipped else clips, still=self._pace.reduced_motion)

    def _rest(self) -> None:
        self._stop_pacing()
        self.shown_changed.emit()
        if self.paused:
            return
        if self._unsaid:
            self._unsaid = False
            self.announced.emit(self.view.spoken)
        state = self._session.state
        if self._staged and self._played:
            self.judge.wake()
        if self.view.later:
            milliseconds, intent = self.view.later
            self._after(0 if self._hasty else milliseconds, intent)
        elif self.view.by_computer:
            self._computer.think(state, self._session.game.seed, self._computer_chose)

    def _computer_chose(self, move: Move) -> None:
        draft = self.game.draft_for(self._session.state, move)
        if draft != self._draft and not self._hasty:
            self._after(COMPUTER_MS, draft)
        else:
            self._after(0 if self._hasty else COMPUTER_MS, (move,))

    def _after(self, milliseconds: int, intent: Intent) -> None:
        self._due = intent
        self._pacer.start(milliseconds)

    def _on_time(self) -> None:
        if self._due is not None:
            self._do(self._due)

    def _stop_pacing(self) -> None:
        self._pacer.stop()
        self._computer.cancel()
        self._due = None


def _same_turn(before: State, after: State) -> bool:
    return before.waiting[:1] == after.waiting[:1] and before.turn == after.turn
