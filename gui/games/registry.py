"""What a game must offer to be seen, and the games that do. Importing this loads no Qt."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Protocol

from engine.crazy.rules import CrazyRules
from engine.pluss.rules import PlussRules
from engine.rules import Rules
from gui.games.crazy.ui import CrazyUi
from gui.games.pluss.ui import PlussUi, TrailUi
from gui.words.game import GameWords

if TYPE_CHECKING:
    from PySide6.QtCore import QRectF

    from gui.kit.canvas import Canvas
    from gui.kit.widgets import Part
    from gui.paper.printable import Printable
    from gui.table.game_table import GameTable


class GameUi(Protocol):
    """A game's words, table, pictures and paper. What needs Qt is imported on first use."""

    @property
    def words(self) -> GameWords: ...

    @property
    def table(self) -> "GameTable": ...

    def draw_cover(self, canvas: "Canvas", rect: "QRectF") -> None:
        """Draws its picture on the start screen, 4 wide to 3 high."""

    def rules_page(self, rules: Any, turn: Any) -> Sequence["Part"]:
        """How it is played under `rules`. `turn` is the one in play, or None."""

    def draw_poster(
        self, canvas: "Canvas", rect: "QRectF", rules: Any, turn: Any, look: int
    ) -> None:
        """Draws the rules on one screen, for the back row. `look` is whose turn it is."""

    def reason_sentences(self, reason: Any) -> tuple[str, str]:
        """Words its solver's `reason`: what the worse choice leads to, and what the better does."""

    def printables(self) -> Sequence["Printable"]:
        """Its blank sheets and worksheets."""


GAME_UIS: dict[str, GameUi] = {CrazyRules.game: CrazyUi(), PlussRules.game: PlussUi()}
TRAIL_UI = TrailUi()


def ui_of(rules: Rules) -> GameUi:
    return GAME_UIS[rules.game]
