"""Crazy as a `GameUi`: all that the window needs of the game, each part imported on first use."""

from functools import cached_property
from typing import TYPE_CHECKING

from engine.crazy.rules import CrazyRules
from engine.crazy.turn import CrazyTurn
from gui.games.crazy.words import CrazyWords

if TYPE_CHECKING:
    from PySide6.QtCore import QRectF

    from engine.crazy.solver.reasons import Reason
    from gui.kit.canvas import Canvas
    from gui.kit.widgets import Part
    from gui.paper.printable import Printable
    from gui.table.game_table import GameTable


class CrazyUi:
    words = CrazyWords()

    @cached_property
    def table(self) -> "GameTable":
        from gui.games.crazy.table import CrazyTable

        return CrazyTable()

    def draw_cover(self, canvas: "Canvas", rect: "QRectF") -> None:
        from gui.games.crazy.pictures import draw_cover

        draw_cover(canvas, rect)

    def rules_page(self, rules: CrazyRules, turn: CrazyTurn | None) -> list["Part"]:
        from gui.games.crazy.rules_page import rules_page

        return rules_page(rules, turn)

    def draw_poster(
        self, canvas: "Canvas", rect: "QRectF", rules: CrazyRules, turn: CrazyTurn | None, look: int
    ) -> None:
        from gui.games.crazy.poster import draw_poster

        draw_poster(canvas, rect, rules, turn, look)

    def reason_sentences(self, reason: "Reason") -> tuple[str, str]:
        from gui.games.crazy.advice import reason_sentences

        return reason_sentences(reason)

    def printables(self) -> list["Printable"]:
        from gui.games.crazy.paper import BlankSheet

        return [BlankSheet()]
