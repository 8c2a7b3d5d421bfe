"""The room under each round of a pupils' sheet, for the puzzle that follows it on the screen.

Sums are written as in `engine.pluss.tasks`:
? is a number, D a die, ± a sign, and ~ one of <, = and >.
"""

from PySide6.QtCore import QRectF

from engine.pluss.trail import PuzzleKind
from gui.games.pluss.blanks import BLACK, GREY, draw_face, draw_paw, draw_sum, draw_symbol
from gui.kit.canvas import LEFT, Canvas, square
from gui.kit.i18n import tr
from gui.kit.rects import strip

_ANY_SUM = "? ± ? = ?"
_BAR_HEIGHTS = (20, 30, 50, 30, 10)


def draw_puzzle_room(canvas: Canvas, rect: QRectF, kind: PuzzleKind, start: int) -> None:
    """Draw what a pupil fills in while the class thinks. `start` is the round's first number."""
    if kind is PuzzleKind.EVERY_WAY:
        _draw_every_way(canvas, rect, start)
        return
    {
        PuzzleKind.HOW_DID_YOU_THINK: _draw_thinking,
        PuzzleKind.HIDDEN_DIE: _draw_hidden_die,
        PuzzleKind.OUR_RESULTS: _draw_our_results,
        PuzzleKind.TROLLS_MISTAKE: _draw_mistake,
        PuzzleKind.SAME_MORE_OR_LESS: _draw_comparison,
    }[kind](canvas, rect)


def _caption(canvas: Canvas, rect: QRectF, top: float, text: str) -> None:
    canvas.text(strip(rect, top, 26), text, 15, BLACK, bold=True)


def _draw_thinking(canvas: Canvas, rect: QRectF) -> None:
    _caption(canvas, rect, 0, tr("How did you think?"))
    draw_sum(canvas, strip(rect, 30, 44), _ANY_SUM)
    y = rect.bottom() - 52
    canvas.line(BLACK, 1.4, (rect.left() + 4, y), (rect.right() - 4, y))
    canvas.text(strip(rect, rect.height() - 20, 20), tr("Draw your hops."), 13, BLACK)


def _draw_hidden_die(canvas: Canvas, rect: QRectF) -> None:
    _caption(canvas, rect, 0, tr("What is under the paw?"))
    paw, *_ = draw_sum(canvas, strip(rect, 40, 52).translated(24, 0), "= ?", 48)
    draw_paw(canvas, square(paw.left() - 28, paw.center().y(), 48))
    _caption(canvas, rect, 112, tr("Check that it fits"))
    draw_sum(canvas, strip(rect, 144, 44), _ANY_SUM)


def _draw_our_results(canvas: Canvas, rect: QRectF) -> None:
    """A little chart that points to the number under its tallest bar, and then a difference."""
    _caption(canvas, rect, 0, tr("What did most of us get?"))
    middle, foot = rect.center().x() - 40, rect.top() + 84
    for place, height in enumerate(_BAR_HEIGHTS, -2):
        bar = QRectF(middle + 17 * place - 7, foot - height, 14, height)
        canvas.box(bar, 0, None if place else BLACK, BLACK, 1)
    answer = square(middle + 90, foot, 40)
    draw_symbol(canvas, answer, "?")
    y, tip = foot + 12, answer.left() - 2
    canvas.line(GREY, 1.4, (middle, foot), (middle, y), (tip - 4, y))
    canvas.polygon(GREY, (tip - 8, y - 4), (tip - 8, y + 4), (tip, y))
    _caption(canvas, rect, 120, tr("How many more?"))
    draw_sum(canvas, strip(rect, 150, 44), "? - ? = ?")


def _draw_every_way(canvas: Canvas, rect: QRectF, start: int) -> None:
    head = strip(rect, 0, 34)
    canvas.text(head.adjusted(4, 0, -46, 0), tr("Find every way to"), 15, BLACK, True, LEFT)
    draw_symbol(canvas, square(head.right() - 22, head.center().y(), 34), "?")
    way = f"{start} + " * bool(start) + "D + D - D + D - D"
    for row in range(5):
        draw_sum(canvas, strip(rect, 39 + 33 * row, 33), way, 29)


def _draw_mistake(canvas: Canvas, rect: QRectF) -> None:
    _caption(canvas, rect, 0, tr("Which sum is wrong?"))
    draw_face(canvas, square(rect.center().x(), rect.top() + 50, 40), troll=True)
    draw_sum(canvas, strip(rect, 76, 44), _ANY_SUM)
    _caption(canvas, rect, 128, tr("The right answer"))
    draw_sum(canvas, strip(rect, 156, 44), "?")


def _draw_comparison(canvas: Canvas, rect: QRectF) -> None:
    _caption(canvas, rect, 0, tr("Write <, = or >."))
    [ring] = draw_sum(canvas, strip(rect, 36, 44), "~")
    y = ring.bottom()
    canvas.line(BLACK, 1, (rect.left(), y), (ring.left(), y))
    canvas.line(BLACK, 1, (ring.right(), y), (rect.right(), y))
    canvas.text(strip(rect, 92, 22), tr("How do you know? Draw or write."), 13, BLACK)
