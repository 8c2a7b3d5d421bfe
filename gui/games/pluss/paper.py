"""The blank score sheet of Pluss og minus."""

from collections.abc import Callable

from PySide6.QtCore import QRectF

from engine.dice import UNTHROWN
from engine.pluss.rules import ROUNDS, PlussRules
from gui.games.pluss import instructions
from gui.games.pluss.figures import draw_blank, draw_dice_sum, draw_number_line
from gui.games.pluss.words import PlussWords
from gui.kit.canvas import LEFT, RIGHT, Canvas
from gui.kit.controls import Stepper
from gui.kit.flow import Flow
from gui.kit.i18n import tr
from gui.kit.widgets import Part, label
from gui.paper.pages import BODY, INK, Block, Paper, Passage
from gui.paper.printable import Printable
from gui.paper.prose import paragraph


class BlankSheet(Printable):
    rules = PlussRules()

    def name(self) -> str:
        return tr("Score sheet for {game}", game=PlussRules.title)

    def choices(self, repaint: Callable[[], None], rebuild: Callable[[], None]) -> list[Part]:
        def set_rounds(rounds: int) -> None:
            self.rules = PlussRules(rounds)
            repaint()

        rounds = Stepper(tr("Rounds"), self.rules.rounds, ROUNDS, set_rounds)
        return [Flow(label(tr("Rounds"), bold=True, wrap=False), rounds)]

    def paper(self) -> Paper:
        return blank_pluss(self.rules)


def blank_pluss(rules: PlussRules) -> Paper:
    """The rules, as many players' columns as fill a page, and a number line."""
    steps = [f"{count}. {text}" for count, text in enumerate(instructions.throws(), 1)]
    told = paragraph("\n".join([*steps, instructions.winning(rules)]))
    line = Block(46, draw_number_line)
    one = [*map(_blank_round, rules.row_names), Block(34, _draw_blank_total)]
    name = Block(36, _draw_name_line)
    height = name.height + sum(block.height for block in one) + 18
    players = max(1, int((BODY.height() - told.height - 18 - line.height) // height))
    passages = [Passage([told]), *[Passage(one, name)] * players, Passage([line])]
    return Paper(rules.title, instructions.basics(), passages, PlussWords().rules_line(rules))


def _draw_name_line(canvas: Canvas, rect: QRectF) -> None:
    words = QRectF(rect.left(), rect.top() + 6, 70, 28)
    canvas.text(words, tr("Name"), 17, INK.table, bold=True, align=LEFT)
    draw_blank(canvas, QRectF(words.right(), words.top(), rect.width() - 70, 24))


def _blank_round(name: str) -> Block:
    def draw(canvas: Canvas, rect: QRectF) -> None:
        words = QRectF(rect.left(), rect.top(), 130, rect.height())
        canvas.text(words, f"{tr('Round')} {name}", 15, INK.ink_soft, align=LEFT)
        draw_dice_sum(canvas, rect.left() + 150, rect.center().y(), 48, UNTHROWN)

    return Block(54, draw)


def _draw_blank_total(canvas: Canvas, rect: QRectF) -> None:
    box = QRectF(rect.left() + 566, rect.top() + 4, 85, rect.height())
    canvas.text(box.translated(-100, 0), tr("Total"), 17, INK.ink, bold=True, align=RIGHT)
    canvas.box(box, 8, INK.paper, INK.table, 1.6)
