"""Draws Crazy's rules for the projector: the row in play, or else how a turn goes."""

from PySide6.QtCore import QRectF

from engine.crazy.rows import Row, Stunt
from engine.crazy.rules import CrazyRules
from engine.crazy.scoring import ExplainedScore
from engine.crazy.turn import CrazyTurn
from engine.dice import PLACES, Dice
from engine.moves import Throw
from gui.games.crazy import instructions, words
from gui.games.crazy.pictures import draw_picture
from gui.games.crazy.rules_page import examples
from gui.kit.canvas import LEFT, Canvas
from gui.kit.i18n import tr
from gui.kit.poster import GAP, Example, draw_examples, draw_heading
from gui.kit.theme import theme
from gui.words.sums import equation

_THROWS = (6, 2, 5, 1, 3), (0, 6, 0, 2, 1), (0, 0, 0, 4, 5)
"""The throws of the example turn. A die that is kept is 0."""
_EXAMPLES_HEIGHT = {1: 190, 2: 280, 3: 372}
"""The room that the examples take, by their number."""


def draw_poster(
    canvas: Canvas, rect: QRectF, rules: CrazyRules, turn: CrazyTurn | None, look: int
) -> None:
    """Draw a heading, the stunt with its rule, and worked examples under them."""
    if turn:
        row = turn.row
        title = " & ".join(filter(None, (row.name, row.bid_row)))
        stunt, call, rule = row.stunt, words.stunt_line(row.stunt), instructions.scoring(row)
        worked = _hit_and_miss(row)
    else:
        title = rules.title
        stunt = Stunt.YODEL
        call, rule = tr("Every row has its own stunt!"), tr("The highest total wins.")
        worked = _plain_turn()
    rect = draw_heading(canvas, rect, title)
    cards = QRectF(rect)
    cards.setTop(rect.bottom() - _EXAMPLES_HEIGHT[len(worked)])
    rect.setBottom(cards.top() - 2 * GAP)
    _draw_rule(canvas, rect, stunt, call, rule, look)
    draw_examples(canvas, cards, worked)


def _draw_rule(canvas: Canvas, rect: QRectF, stunt: Stunt, call: str, rule: str, look: int) -> None:
    """Draw the stunt's picture, and beside it the call to act and the rule."""
    width = min(rect.height() * 4 / 3, rect.width() * 0.4)
    picture = QRectF(rect.left(), rect.center().y() - width * 0.375, width, width * 0.75)
    draw_picture(canvas, picture, stunt, look)
    rect = rect.adjusted(width + 28, 0, 0, 0)
    upper = rect.adjusted(0, 0, 0, -rect.height() * 0.6)
    rect.setTop(upper.bottom())
    canvas.text(upper, call, 60, theme.palette.highlight, bold=True, align=LEFT, wrap=True)
    canvas.text(rect, rule, 48, theme.palette.on_table, align=LEFT, wrap=True)


def _hit_and_miss(row: Row) -> list[Example]:
    """The row's examples from the rules page, each with its arithmetic."""

    def worked(dice: Dice, result: ExplainedScore | None) -> Example:
        adding = words.arithmetic(result) if result and not row.best_throw else equation(dice)
        return Example(dice, adding, words.verdict(result) if result else "")

    return [worked(*each) for each in examples(row)]


def _plain_turn() -> list[Example]:
    """An example of an ordinary turn, throw by throw."""
    turn = CrazyTurn(next(row for row in CrazyRules().rows if row.name == "Thup"))
    captions = tr("Throw. Keep the ones you like."), tr("Throw the rest again, at most twice.")
    worked = []
    for faces, following, sentence in zip(_THROWS, _THROWS[1:], captions, strict=False):
        turn = turn.apply(Throw(faces))
        kept = tuple(place for place in PLACES if not following[place])
        worked.append(Example(turn.dice, sentence, picked=kept))
    turn = turn.apply(Throw(_THROWS[-1]))
    result = turn.explained_score
    return [*worked, Example(turn.dice, words.rule_line(turn.row), words.arithmetic(result))]
