"""Pluss og minus for the back row: one turn, throw by throw."""

from PySide6.QtCore import QRectF

from engine.pluss.rules import PlussRules
from gui.games.pluss.rules_page import worked_turn
from gui.kit.canvas import Canvas
from gui.kit.i18n import tr
from gui.kit.poster import Example, draw_examples, draw_heading
from gui.words.sums import equation, points


def draw_poster(canvas: Canvas, rect: QRectF, rules: PlussRules) -> None:
    turns = list(worked_turn())
    told = (
        tr("Pick two. Add them up."),
        tr("Throw again. Take one away."),
        tr("Throw again. Add one."),
        tr("Take the last away: {points}!", points=points(turns[-1][0].points)),
    )
    examples = [
        Example(turn.throws[-1].faces, words, equation(turn.steps[-1].terms), picked)
        for (turn, picked), words in zip(turns, told, strict=True)
    ]
    aim = tr("The lowest total wins.") if rules.lowest_wins else tr("The highest total wins.")
    draw_examples(canvas, draw_heading(canvas, rect, rules.title, aim), examples)
