"""A costly choice: the dice as they lay, what was done with them and what was better."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QBoxLayout

from engine.dice import PLACES
from engine.moves import Aside, Bid
from engine.odds.choices import Choice, Reroll
from engine.rules import Rules, Turn
from gui.kit.canvas import LEFT, Canvas, square
from gui.kit.cube import draw_flat_die
from gui.kit.i18n import decimal, tr, trn
from gui.kit.theme import theme
from gui.kit.widgets import Picture, column, label
from gui.words.chances import faces_text

if TYPE_CHECKING:
    from engine.solver.review import Loss

DIE, STEP, LINE = 30, 40, 42


def round_name(rules: Rules, round_: int) -> str:
    return tr("Round {n}", n=round_ + 1) if rules.numbered else rules.row_name(round_)


def mistake(rules: Rules, loss: "Loss") -> QBoxLayout:
    turn = loss.turn
    where = round_name(rules, loss.round)
    if turn.throws:
        where = tr("{row}, throw {count}", row=where, count=len(turn.throws))
    if loss.points % 1:
        title = tr("{where}: cost {points} points", where=where, points=decimal(loss.points))
    else:
        whole = round(abs(loss.points))
        title = trn("{where}: cost {n} point", "{where}: cost {n} points", whole, where=where)
    return column(
        label(title, 18, bold=True),
        _line(turn, loss.chosen, tr("Chosen: {choice}", choice=_words(turn, loss.chosen)), False),
        _line(turn, loss.better, tr("Better: {choice}", choice=_words(turn, loss.better)), True),
        gap=0,
    )


def _held(turn: Turn, choice: Choice) -> list[int]:
    """The places that the choice keeps, or sets aside."""
    if isinstance(choice, Aside):
        return list(choice.places)
    thrown = choice.places if isinstance(choice, Reroll) else ()
    return [place for place in PLACES if place not in thrown and place != turn.floor]


def _words(turn: Turn, choice: Choice) -> str:
    if isinstance(choice, Bid):
        return tr("bid {bid}", bid=choice.amount)
    dice = faces_text(tuple(sorted(turn.dice[place] for place in _held(turn, choice))))
    if isinstance(choice, Aside):
        return tr("take {dice}", dice=dice)
    if not isinstance(choice, Reroll):
        return tr("stop")
    words = tr("keep {dice}", dice=dice) if dice else tr("throw them all")
    if turn.floor is not None and turn.floor not in choice.places:
        return tr("{choice}; leave the floor die", choice=words)
    return words


def _line(turn: Turn, choice: Choice, words: str, better: bool) -> Picture:
    """The held dice stand in frames; the others are faint."""
    held, floor = _held(turn, choice), turn.floor
    places = list(turn.loose) if turn.thrown else []

    def draw(canvas: Canvas, rect: QRectF) -> None:
        ink = theme.palette.positive if better else theme.palette.ink
        for count, place in enumerate(places):
            x = STEP * (count + 0.5)
            if place in held:
                canvas.box(square(x, LINE / 2, DIE + 6), 9, ink)
            elif place == floor:
                canvas.box(square(x, LINE / 2, DIE + 6), 9, None, ink, 1, dashed=True)
            canvas.setOpacity(1 if place in held else 0.6)
            draw_flat_die(canvas, square(x, LINE / 2, DIE - 2), turn.dice[place])
            canvas.setOpacity(1)
        beside = rect.adjusted(STEP * len(places) + 10, 0, 0, 0)
        canvas.text(beside, words, 17, ink, bold=better, align=LEFT, wrap=True)

    return Picture(draw, words, LINE, grows_with_text=True)
