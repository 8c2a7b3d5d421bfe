"""The solver at the table: computer players and the coach. Both think on another thread."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from engine.moves import Move
from engine.state import State
from gui.kit.background import Background
from gui.table.game_table import GameTable, Tip
from gui.table.view import View


class Computer(Background):
    """Chooses the moves of the computer players."""

    def think(self, state: State, seed: int, chosen: Callable[[Move], None]) -> None:
        def choose() -> Move:
            from engine.solver.computer import choose

            assert state.player.computer
            return choose(state, state.player.computer, seed)

        self.run(choose, chosen)


class Coach(Background):
    """Advises the player on the best choice, while it is switched on."""

    def __init__(self, parent: QObject, changed: Callable[[], None]) -> None:
        super().__init__(parent)
        self.on = False
        self._changed = changed
        self._advised_state: State | None = None
        self._tip: Tip | None = None

    def switch(self, on: bool) -> None:
        self.on = on
        self._changed()

    def with_tip(self, view: View, game: GameTable) -> View:
        """`view` with the advice, once that has been worked out. `changed` is called then."""
        state = view.state
        if not self.on or state.player.computer:
            return view
        if state is not self._advised_state:
            self._advised_state, self._tip = state, None
            self.run(lambda: game.tip(state), self._arrived)
        return self._tip(view) if self._tip else view

    def _arrived(self, tip: Tip | None) -> None:
        self._tip = tip
        self._changed()
