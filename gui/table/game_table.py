"""What a game must offer to be played at the table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from engine.moves import Move, Score, Throw
from engine.players import Skill
from engine.sheet import Scoresheet
from engine.state import State
from gui.kit.theme import Palette
from gui.table import choreography
from gui.table.draft import Draft
from gui.table.drawing.layout import Drawing
from gui.table.motion import Clip
from gui.table.result import ResultView, result_view
from gui.table.turns import Moment
from gui.table.view import View
from gui.words.game import GameWords

Tip = Callable[[Any], View]
"""Adds the coach's advice to a view. A function, so that the words follow the language."""


class GameTable(ABC):
    """Composes one game's views and clips.

    It holds no state. The drafts and views that it is given are the ones that it made.
    """

    words: GameWords
    drawing: Drawing[Any]
    always_shows_write = True
    """The Write button is in view all through a turn, even while it cannot be pressed."""

    @abstractmethod
    def compose(self, moment: Moment[Any]) -> View:
        """The view of a game that is not over."""

    def drawing_for(self, view: View) -> Drawing[Any]:
        """What draws this view. A game with several kinds of board overrides it."""
        return self.drawing

    def ending(self, moment: Moment[Any]) -> View | None:
        """The view of a finished game, if it ends in some other way than with its result."""
        return None

    def result(self, sheet: Scoresheet, personal_bests: Sequence[int]) -> ResultView:
        return result_view(sheet, self.words, personal_bests)

    def draft_for(self, state: State, move: Move | None = None) -> Draft:
        """The draft from which `move` is played: after an undo, or to show a computer's choice.

        Without a move, the draft that `state` begins with.
        """
        return Draft()

    def draft_after(self, move: Move, moment: Moment[Any]) -> Draft:
        """The draft once `move` has led to the state in `moment`."""
        return self.draft_for(moment.state)

    def after_draft(self, before: Any, after: Any) -> Iterator[Clip]:
        """The movement when a die is picked or typed."""
        return choreography.slide(before, after)

    def after_move(self, before: Any, after: Any, move: Move) -> Iterator[Clip]:
        """The movement that shows a move. If it ends the game, `after` is the result's view."""
        if isinstance(move, Throw):
            flying = choreography.in_flight(before, after, move)
            yield from choreography.throw(before, flying, after, move)
        elif isinstance(move, Score):
            yield from choreography.clear_away(before, after)

    def cleared(self, view: View) -> View:
        """The view between two turns with nothing on the cloth, so that a troll can stand there."""
        return replace(view, dice=(), pad=(), prompt="", verdict="", hint="")

    def stunt_lines(self, skill: Skill) -> Mapping[str, Sequence[str]]:
        """What a troll may say when it has done a row's stunt, by the row's name."""
        return {}

    def tip(self, state: State) -> Tip | None:
        """The coach's advice for this state, if there is any. It is called on another thread."""
        return None

    def for_the_class(self, palette: Palette) -> Palette:
        """The colours that are easiest to read from the back row."""
        return palette
