"""What happens at the table without a press: timed steps, and the computer players' moves."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from engine.moves import Move
from engine.state import State
from gui.kit.background import Background
from gui.table.view import Intent


class Autoplay(QObject):
    """Waits for at most one thing at a time: a timer, or a computer player's choice."""

    def __init__(self, parent: QObject, carry_out: Callable[[Intent], None]) -> None:
        super().__init__(parent)
        self._carry_out = carry_out
        self._intent: Intent | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._on_timeout)
        self._thinking = Background(self)

    @property
    def busy(self) -> bool:
        return self._timer.isActive() or self._thinking.busy

    def schedule(self, milliseconds: int, intent: Intent) -> None:
        self._intent = intent
        self._timer.start(milliseconds)

    def choose_move(self, state: State, seed: int, chosen: Callable[[Move], None]) -> None:
        """Lets the computer whose turn it is choose, on another thread."""

        def choose() -> Move:
            from engine.solver.computer import choose

            assert state.player.computer
            return choose(state, state.player.computer, seed)

        self._thinking.run(choose, chosen)

    def cancel(self) -> None:
        self._timer.stop()
        self._thinking.cancel()

    def _on_timeout(self) -> None:
        if self._intent is not None:
            self._carry_out(self._intent)
