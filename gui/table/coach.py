"""The coach at the table. It asks the solver for advice on another thread."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject

from engine.state import State
from gui.kit.background import Background
from gui.table.game_table import GameTable, Tip
from gui.table.view import View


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
        state, view = view.state, replace(view, coached=self.on)
        if not self.on or state.player.computer:
            return view
        if state is not self._advised_state:
            self._advised_state, self._tip = state, None
            self.run(lambda: game.tip(state), self._arrived)
        return self._tip(view) if self._tip else view

    def _arrived(self, tip: Tip | None) -> None:
        self._tip = tip
        self._changed()
