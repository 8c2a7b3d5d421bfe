"""Pluss og minus at the table."""

from engine.moves import Aside, Move, Throw
from engine.players import Level
from engine.pluss.turn import PlussTurn
from engine.state import State
from gui.games.pluss import answering, clips, views
from gui.games.pluss.drawing import DRAWING
from gui.games.pluss.view import PlussDraft, PlussView
from gui.games.pluss.words import PlussWords
from gui.kit.theme import PALETTES, Palette
from gui.table.game_table import GameTable, Tip
from gui.table.turns import Moment, whose_turn


class PlussTable(GameTable):
    words = PlussWords()
    drawing = DRAWING
    after_move = staticmethod(clips.after_move)

    def compose(self, moment: Moment[PlussDraft]) -> PlussView:
        state = moment.state
        if isinstance(state.turn, PlussTurn):
            return views.pluss_view(moment, state.turn)
        assert state.question
        return answering.asking(whose_turn(PlussView, state), moment, state.question)

    def draft_for(self, state: State, move: Move | None = None) -> PlussDraft:
        if isinstance(move, Throw) and state.typed_in:
            return PlussDraft(typed="".join(str(move.faces[place]) for place in move.places[:-1]))
        return PlussDraft(move.places if isinstance(move, Aside) else ())

    def draft_after(self, move: Move, moment: Moment[PlussDraft]) -> PlussDraft:
        state = moment.state
        over = isinstance(state.turn, PlussTurn) and state.turn.may_score
        watched = over and state.player.level is Level.SHOW and not state.player.computer
        return PlussDraft(writes_itself=watched and moment.pointing)

    def tip(self, state: State) -> Tip | None:
        from gui.games.pluss.advice import tip

        return tip(state)

    def for_the_class(self, palette: Palette) -> Palette:
        """Sums are easiest to read from afar on white."""
        return PALETTES["light"] if palette is PALETTES["felt"] else palette
