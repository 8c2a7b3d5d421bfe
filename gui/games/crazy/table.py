"""Crazy as a `GameTable`: it puts the views, the scenes and the clips together."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from engine.crazy.moves import Bid, SpoiledFinal
from engine.crazy.turn import CrazyTurn
from engine.dice import NO_FACE, PLACES
from engine.moves import Final, Move, Throw
from engine.players import Skill
from engine.state import State
from gui.games.crazy import clips, compose
from gui.games.crazy.body_stunts import STEPS_IN_THE_DARK
from gui.games.crazy.drawing import COACHED_DRAWING, DRAWING
from gui.games.crazy.layout import CrazyLayout
from gui.games.crazy.scenes import scene_for
from gui.games.crazy.sums import with_sum_owed
from gui.games.crazy.troll_lines import stunt_lines
from gui.games.crazy.view import CrazyDraft, CrazyMoment, CrazyView, person_throws
from gui.games.crazy.words import CrazyWords
from gui.table.drawing.layout import Drawing
from gui.table.game_table import GameTable, Tip
from gui.table.view import View


class CrazyTable(GameTable):
    words = CrazyWords()
    drawing = DRAWING
    after_draft = staticmethod(clips.after_draft)
    after_move = staticmethod(clips.after_move)

    def compose(self, moment: CrazyMoment) -> CrazyView:
        turn = moment.state.turn
        assert isinstance(turn, CrazyTurn)
        if turn.needs_bid:
            view = compose.bid_view(moment, turn)
        elif moment.state.typed_in and not turn.thrown:
            view = compose.real_dice_view(moment, turn)
        else:
            view = compose.throw_view(moment, turn)
        view = scene_for(turn.row.stunt).stage(view, moment, turn)
        view = compose.with_let_go_prompt(view, moment, turn)
        return with_sum_owed(view, moment, turn)

    def drawing_for(self, view: View) -> Drawing[CrazyLayout]:
        return COACHED_DRAWING if view.coached else DRAWING

    def draft_for(self, state: State, move: Move | None = None) -> CrazyDraft:
        turn = state.turn
        if not isinstance(turn, CrazyTurn):
            return CrazyDraft()
        match move:
            case Throw() if turn.may_keep:
                return CrazyDraft(compose.kept_places(turn, move), lifted=turn.floor in move.places)
            case Bid(amount):
                return CrazyDraft(typed=str(amount))
            case Final(faces):
                spoiled = isinstance(move, SpoiledFinal)
                return CrazyDraft(typed="".join(map(str, faces)), spoiled=spoiled)
        # Dice that were kept through the last throw are still kept.
        return CrazyDraft(compose.kept_places(turn, turn.throws[-1]) if turn.throws else ())

    def draft_after(self, move: Move, moment: CrazyMoment) -> CrazyDraft:
        turn, draft = moment.state.turn, self.draft_for(moment.state)
        if not (isinstance(turn, CrazyTurn) and isinstance(move, Throw)):
            return draft
        if scene_for(turn.row.stunt).in_the_dark and moment.acts_stunts and person_throws(moment):
            return replace(
                draft, steps_in_the_dark=STEPS_IN_THE_DARK if len(turn.throws) == 1 else 0
            )
        # A troll goes on believing what it was told about the dice that it has kept.
        before = moment.draft
        fibs = tuple(NO_FACE if place in move.places else before.fibs[place] for place in PLACES)
        return replace(draft, fibs=fibs, has_fibbed=before.has_fibbed)

    def cleared(self, view: View) -> View:
        stunt_to_do, view = view.prompt, super().cleared(view)
        if not isinstance(view, CrazyView):
            return view
        if view.speech and view.speech.look == view.look:  # It cannot act and speak at once.
            view = replace(view, stunt=None)
        return replace(view, equation="", verdict=stunt_to_do, applause=None, gauge=None)

    def stunt_lines(self, skill: Skill) -> Mapping[str, Sequence[str]]:
        return stunt_lines(skill)

    def tip(self, state: State) -> Tip | None:
        from gui.games.crazy.advice import tip

        return tip(state)
