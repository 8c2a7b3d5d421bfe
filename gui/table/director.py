"""Carries out the players' presses, and plays the clips that lead to each new view."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from time import monotonic

from PySide6.QtCore import QObject, Signal

from engine.moves import GameMove, Move, Score, Throw
from engine.rules import Rules
from engine.sheet import Scoresheet
from engine.state import State
from gui.session import Change, Session
from gui.system.appearance import Pace
from gui.table import choreography
from gui.table.autoplay import Autoplay
from gui.table.clicker import Clicker
from gui.table.coach import Coach
from gui.table.command import Command
from gui.table.composer import Composer
from gui.table.draft import Draft
from gui.table.error_view import ErrorView, report_error
from gui.table.game_table import GameTable
from gui.table.landing import Flick, PathDealer
from gui.table.motion import Clip, Motion
from gui.table.rarities import rare_dice
from gui.table.reactions import Judge, change_of_leader, reaction
from gui.table.result import ResultView, celebration
from gui.table.troll_talk import TrollSpeeches
from gui.table.turns import scored_line
from gui.table.view import Hold, Intent, Role, TakeBack, View

GUARD_SECONDS = 0.3
"""For this long after a throw or a score, no press makes a move."""
COMPUTER_MS = 800
"""A computer player's pause before each step."""


class Director(QObject):
    """Runs the table for every screen that shows it. Displays report presses to it."""

    shown_changed = Signal()
    announced = Signal(str)
    """With words to read aloud."""
    commanded = Signal(Command)

    def __init__(
        self, session: Session, pace: Pace, table_for: Callable[[Rules], GameTable]
    ) -> None:
        super().__init__(session)
        self._session = session
        self._guarded_until = 0.0
        self.paused = False
        self._hurried: tuple[int, int] | None = None
        """The seat and the round of a computer's turn that is to be played without pauses."""
        self._game_id = session.game_id
        self._to_announce = True
        self._has_played = False
        self._autoplay = Autoplay(self, self._do)
        self.judge = Judge(self, self._on_judged)
        self.clicker = Clicker()
        self.coach = Coach(self, self.refresh)
        self.composer = Composer(session, pace, table_for, self.judge, self.coach, self.clicker)
        self._trolls = TrollSpeeches(session, self.game)
        self.motion = Motion(self)
        self.motion.clip_changed.connect(self.shown_changed)
        self.motion.clip_changed.connect(self._read_speech_aloud)
        self.motion.rested.connect(self._on_rest)
        self.view = self.composer.view()
        """Where the table will be once nothing moves."""
        session.changed.connect(self._on_change)

    @property
    def shown(self) -> View:
        return self.motion.clip.view if self.motion.clip else self.view

    @property
    def moving(self) -> bool:
        """Whether a press would only cut a movement short."""
        return bool(self.motion.clip and not self.motion.clip.passing)

    @property
    def busy(self) -> bool:
        """Whether something will happen without a press."""
        return bool(self.motion.clip) or self._autoplay.busy or self.coach.busy

    @property
    def game(self) -> GameTable:
        return self.composer.game

    @property
    def pace(self) -> Pace:
        return self.composer.pace

    @property
    def sheet(self) -> Scoresheet:
        """The score sheet as it stands in the view that is shown."""
        return Scoresheet.of(self._session.game.setup, self.shown.state)

    def set_pace(self, pace: Pace) -> None:
        """Takes up new settings, such as the pace or the language. Picked dice stay picked."""
        self.composer.pace = pace
        self.view = self.composer.view()
        self.motion.play(())

    def set_paused(self, paused: bool) -> None:
        """Stops or restarts the table. While it is covered or blanked, nothing moves it on."""
        self.paused = paused
        self.composer.draft = self.composer.draft.interrupted()
        self.set_pace(self.pace)

    def show_error(self) -> None:
        """Replaces a view that could not be drawn, until the game changes or is tried again."""
        if not isinstance(self.view, ErrorView):
            self.composer.failed = True
            self.set_pace(self.pace)

    def refresh(self) -> None:
        self.view = self.composer.view()
        self.shown_changed.emit()

    def act(self, role: Role) -> None:
        """Does what Space or Enter does."""
        action = self.view.action(role)
        fallback = self.view.keys.get("\n") if role is Role.WRITE else None
        self.confirm((action and action.intent) or fallback)

    def confirm(self, intent: Intent | None) -> None:
        """Carries out a press on a button, unless it comes too soon to have been meant."""
        if self.paused:
            return
        guarded = monotonic() < self._guarded_until
        if intent is Command.HURRY and not guarded:
            self._do(intent)
        elif self.moving:
            self.motion.skip()
        elif intent is not None and not guarded:
            self._do(intent)
        elif (clip := self.motion.clip) and (clip.banner or clip.view.speech) and not guarded:
            self.motion.skip()

    def carry(self, hold: Hold) -> None:
        """Shows dice that are being dragged. Whatever is shown next starts from there."""
        if not (self.moving or self.paused):
            self.motion.finish()
            if self.pace.reduced_motion:
                hold = replace(hold, travelled=Hold.GRIPPED)
            self.view = replace(self.view, held=hold)
            self.motion.carried.emit(hold)

    def flick(self, flick: Flick) -> None:
        """Throws the dice as this flick does."""
        self.composer.flick = flick
        self.confirm(self.view.throwing)
        self.composer.flick = None

    def strike(self, key: str, steps: bool) -> None:
        """Takes a key that is part of a stunt. If it `steps`, it also does what Space does."""
        if self.paused:
            return
        if noise := self.shown.noise:
            self.motion.tap(key, noise)
        elif steps and monotonic() >= self._guarded_until:
            self.act(Role.STEP)
        self.composer.draft = replace(self.composer.draft, struck=self.composer.draft.struck + key)
        self.view = self.composer.view()
        if not self.motion.clip:
            self.shown_changed.emit()

    def put_back(self) -> None:
        """Slides dragged dice back to where they lay."""
        if self.view.held:
            before, self.view = self.view, self.composer.view()
            self._show(choreography.slide(before, self.view))

    def step_mark(self) -> None:
        """Moves the clicker's mark to the next choice."""
        if not self.paused:
            # To undo a throw takes a question, which a clicker cannot answer.
            undo = self._session.game.next_undo()
            self.clicker.step(self.view, may_undo=undo is not None and not undo.past_throw)
            self.refresh()

    def take_marked(self) -> None:
        """Takes the choice that the clicker has marked."""
        if not self.paused:
            self.confirm(None if self.moving else self.clicker.take(self.view))

    def type_key(self, key: str) -> None:
        self.touch(self.view.keys.get(key))

    def touch(self, intent: Intent | None) -> None:
        """Carries out a press on a die or a key of the pad. It counts even while dice move."""
        if intent is not None and not self.paused:
            self.motion.finish()
            self._do(intent)

    def _do(self, intent: Intent) -> None:
        self._autoplay.cancel()
        if intent is Command.HURRY:
            self._hurried = self._session.state.seat, self._session.state.round
            self.motion.play(())
        elif intent is Command.TRY_AGAIN:
            self.composer.failed = False
            self.set_pace(self.pace)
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

    def _redraft(self, draft: Draft) -> None:
        self.composer.set_draft(draft)
        before, self.view = self.view, self.composer.view()
        self._to_announce |= self.view.spoken != before.spoken
        if self.view.timed_step:
            self.motion.sounded.emit("tick")
        self._show(self._clips_after_draft(before))

    def _clips_after_draft(self, before: View) -> Iterator[Clip]:
        yield from self.game.after_draft(before, self.view)
        if not before.mood:
            yield from reaction(self.view, passing=True)

    def _on_change(self, change: Change) -> None:
        before, move = self.view, change.played
        self._autoplay.cancel()
        self.clicker.reset()
        self.composer.failed = False
        same_game = self._game_id == self._session.game_id
        same_turn = same_game and _same_turn(before.state, self._session.state)
        if not move and (change.undone or not same_turn):
            self._hurried = None
        try:
            self.composer.follow(change, same_turn)
        except Exception:
            report_error()
            self.composer.failed = True
        if not same_game:
            self._game_id, self.composer.paths = self._session.game_id, PathDealer()
            self._trolls = TrollSpeeches(self._session, self.game)
        dealt = isinstance(move, Throw) and not before.state.typed_in
        if (dealt or isinstance(move, Score)) and not self.pace.instant:
            self._guarded_until = monotonic() + GUARD_SECONDS
        self.view = self.composer.view()
        self._to_announce = True
        self._has_played |= bool(move)
        if isinstance(move, Score):
            self.announced.emit(scored_line(before.state))
        if move and not isinstance(before, ErrorView):
            self._show(self._clips_after_move(before, move))
        else:
            self._show(())

    def _clips_after_move(self, before: View, move: Move) -> Iterator[Clip]:
        yield from self.game.after_move(before, self.view, move)
        if isinstance(move, Throw) and self.composer.acts_stunts:
            yield from rare_dice(self.view)
        if isinstance(self.view, ResultView):
            yield from celebration(self.view, self._trolls_word(before))
        elif isinstance(move, Score) and self.composer.acts_stunts:
            yield from change_of_leader(self.view, self._session.sheet)
            yield from self._trolls_word(before)
        elif not before.mood:
            yield from reaction(self.view, passing=True)

    def _trolls_word(self, before: View) -> Iterator[Clip]:
        if self.composer.acts_stunts:
            yield from self._trolls.after_turn(self.view, before.state.seat, self.judge.score_bands)

    def _read_speech_aloud(self) -> None:
        if speech := self.shown.speech:
            self.announced.emit(speech.words)

    def _on_judged(self) -> None:
        """Plays the reaction to a throw that landed before the solver had loaded."""
        if not (self.motion.clip or self.view.held or self.view.mood):
            self.view = self.composer.view()
            if self.view.mood:
                self._show(reaction(self.view, passing=True))

    @property
    def _skips_pauses(self) -> bool:
        state = self._session.state
        hurried = not state.finished and self._hurried == (state.seat, state.round)
        return self.pace.instant or hurried

    def _show(self, clips: Iterable[Clip]) -> None:
        """Plays the clips that lead to `view`, as far as the pace allows."""
        try:
            clips = [] if isinstance(self.view, ErrorView) else list(clips)
        except Exception:
            report_error()
            clips = []
        skipped = self._skips_pauses or self.paused
        if (self.pace.instant or self.pace.reduced_motion) and clips and clips[0].sounds:
            self.motion.sounded.emit("clatter" if clips[0].thrown else clips[0].sounds[0][1])
        self.motion.play(() if skipped else clips, still=self.pace.reduced_motion)

    def _on_rest(self) -> None:
        """Nothing moves any more: announces the view, and starts whatever follows by itself."""
        self._autoplay.cancel()
        self.shown_changed.emit()
        if self.paused:
            return
        if self.composer.acts_stunts and (greeting := self._trolls.greeting(self.view)):
            self._show(greeting)
            return
        if self._to_announce:
            self._to_announce = False
            self.announced.emit(self.view.spoken)
        state = self._session.state
        if self.composer.acts_stunts and self._has_played:
            self.judge.wake()
        if self.view.timed_step:
            milliseconds, intent = self.view.timed_step
            self._autoplay.schedule(0 if self._skips_pauses else milliseconds, intent)
        elif self.view.by_computer:
            known = self.view.as_told or state
            self._autoplay.choose_move(known, self._session.game.seed, self._computer_chose)
        else:
            self._hurried = None

    def _computer_chose(self, move: Move) -> None:
        """Shows the computer's picks first, and plays its move once they have been seen."""
        draft = self.composer.draft.choosing(self.game.draft_for(self._session.state, move))
        if draft != self.composer.draft and not self._skips_pauses:
            self._autoplay.schedule(COMPUTER_MS, draft)
        else:
            self._autoplay.schedule(0 if self._skips_pauses else COMPUTER_MS, (move,))


def _same_turn(before: State, after: State) -> bool:
    return before.waiting[:1] == after.waiting[:1] and before.turn == after.turn
