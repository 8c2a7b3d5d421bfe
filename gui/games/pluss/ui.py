"""Pluss og minus as a `GameUi`, and its trail of lessons."""

from functools import cached_property
from typing import TYPE_CHECKING

from engine.pluss.rules import PlussRules
from engine.pluss.trail import STOPS
from engine.pluss.turn import PlussTurn
from gui.games.pluss.words import PlussWords

if TYPE_CHECKING:
    from PySide6.QtCore import QRectF

    from engine.pluss.solver import Reason
    from gui.games.pluss.trail_words import StopWords
    from gui.kit.canvas import Canvas
    from gui.kit.widgets import Part
    from gui.paper.printable import Printable
    from gui.table.game_table import GameTable


class PlussUi:
    words = PlussWords()

    @cached_property
    def table(self) -> "GameTable":
        from gui.games.pluss.table import PlussTable

        return PlussTable()

    def draw_cover(self, canvas: "Canvas", rect: "QRectF") -> None:
        from gui.games.pluss.cover import draw_cover

        draw_cover(canvas, rect)

    def rules_page(self, rules: PlussRules, turn: PlussTurn | None) -> list["Part"]:
        from gui.games.pluss.rules_page import rules_page

        return rules_page(rules)

    def draw_poster(
        self, canvas: "Canvas", rect: "QRectF", rules: PlussRules, turn: PlussTurn | None, look: int
    ) -> None:
        from gui.games.pluss.rules_page import draw_poster

        draw_poster(canvas, rect, rules)

    def reason_sentences(self, reason: "Reason") -> tuple[str, str]:
        from gui.games.pluss.advice import reason_sentences

        return reason_sentences(reason)

    def printables(self) -> list["Printable"]:
        from gui.games.pluss.paper import BlankSheet, PupilSheet
        from gui.games.pluss.worksheets import Worksheets

        # A lesson where everyone plays hands out the first that has rules.
        return [Worksheets(), PupilSheet(), BlankSheet()]


class TrailUi:
    """What the classroom screen shows of each lesson on the trail, by the number of its stop."""

    def words(self, number: int) -> "StopWords":
        from gui.games.pluss.trail_words import stop_words

        return stop_words(number)

    def draw_example(self, canvas: "Canvas", rect: "QRectF", number: int) -> None:
        from gui.games.pluss.trail_examples import draw_example

        draw_example(canvas, rect, STOPS[number - 1])

    def papers(self, number: int) -> "Printable":
        from gui.games.pluss.paper import LessonPapers

        return LessonPapers(STOPS[number - 1])
