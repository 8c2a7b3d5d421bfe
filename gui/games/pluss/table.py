"""Pluss og minus at the table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from engine.moves import Move, Throw
from engine.players import Level
from engine.pluss.moves import Aside
from engine.pluss.trail import stop_numbered
from engine.pluss.troll import with_troll
from engine.pluss.turn import PlussTurn
from engine.sheet import Scoresheet
from engine.state import State
from gui.games.pluss import clips, compose, ending_drawing, everyone, everyone_drawing
from gui.games.pluss.drawing import DRAWING
from gui.games.pluss.ending import EndingDraft, EndingView, ending_view
from gui.games.pluss.puzzles.kinds import puzzle_in
from gui.games.pluss.puzzles.stage import PuzzleDraft, PuzzleView
from gui.games.pluss.view import EveryoneView, PlussDraft, PlussEffect, PlussView
from gui.games.pluss.words import PlussWords
from gui.kit.i18n import tr
from gui.kit.theme import PALETTES, Palette
from gui.table.drawing.layout import Drawing
from gui.table.game_table import GameTable, Tip
from gui.table.motion import Clip
from gui.table.result import ResultView
from gui.table.turns import Moment, whose_turn
from gui.table.view import View

TROLL_REACTS_MS = 700


class PlussTable(GameTable):
    words = PlussWords()
    drawing = DRAWING
    always_shows_write = False
    after_move = staticmethod(clips.after_move)

    def compose(self, moment: Moment[PlussDraft]) -> PlussView:
        state = moment.state
        if isinstance(state.turn, PlussTurn):
            puzzle = puzzle_in(state) if isinstance(moment.draft, PuzzleDraft) else None
            if puzzle and (view := puzzle.compose(state, state.turn, moment.draft)):
                return view
            if state.everyone:
                return everyone.everyone_view(moment, state.turn)
            return compose.pluss_view(PlussView, moment, state.turn)
        assert state.question
        bare = replace(whose_turn(PlussView, state), calm=not moment.acts_stunts)
        return compose.with_open_sum(bare, moment, state.question)

    def ending(self, moment: Moment[PlussDraft]) -> View | None:
        if not (moment.state.everyone and stop_numbered(moment.state.stop)):
            return None
        draft = moment.draft if isinstance(moment.draft, EndingDraft) else EndingDraft()
        return ending_view(moment.state, draft.phase)

    def drawing_for(self, view: View) -> Drawing[Any]:
        if isinstance(view, EndingView):
            return ending_drawing.DRAWING
        if isinstance(view, PuzzleView) and (puzzle := puzzle_in(view.state)):
            return puzzle.drawing
        if isinstance(view, EveryoneView):
            return everyone_drawing.WORKING if view.at_work else everyone_drawing.THROWING
        return self.drawing

    def result(self, sheet: Scoresheet, personal_bests: Sequence[int]) -> ResultView:
        if not sheet.state.everyone:
            return super().result(sheet, personal_bests)
        # The class has a rival, and nothing in it is ranked.
        view = super().result(Scoresheet(with_troll(sheet.state, tr("The troll"))), ())
        return replace(view, state=sheet.state)

    def draft_for(self, state: State, move: Move | None = None) -> PlussDraft:
        if isinstance(move, Throw) and state.typed_in:
            return PlussDraft(typed="".join(str(move.faces[place]) for place in move.places[:-1]))
        return PlussDraft(move.places if isinstance(move, Aside) else ())

    def draft_after(self, move: Move, moment: Moment[PlussDraft]) -> PlussDraft:
        state = moment.state
        over = isinstance(state.turn, PlussTurn) and state.turn.may_score
        watched = over and state.player.level is Level.SHOW and not state.player.computer
        return PlussDraft(writes_itself=watched and moment.pointing)

    def after_draft(self, before: View, after: View) -> Iterator[Clip]:
        if isinstance(after, EndingView):
            yield from ending_drawing.clips(after)
        elif isinstance(after, PuzzleView):
            sounds = ((0, after.sound),) if after.sound else ()
            length = after.entrance_ms or TROLL_REACTS_MS
            yield Clip(after, length, PlussEffect.PUZZLE, sounds=sounds, passing=True)
        elif not isinstance(before, PuzzleView):
            yield from super().after_draft(before, after)

    def tip(self, state: State) -> Tip | None:
        from gui.games.pluss.advice import tip

        return tip(state)

    def for_the_class(self, palette: Palette) -> Palette:
        """Sums are easiest to read from afar on white."""
        return PALETTES["light"] if palette is PALETTES["felt"] else palette
