"""Same, more or less? The class picks a sign for two sums, and two number lines show why."""

from dataclasses import dataclass, replace
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF

from engine.pluss.puzzles.comparing import SIGNS, Comparison, Pattern, same_more_or_less
from engine.pluss.turn import PlussTurn
from engine.questions import Step
from engine.state import State
from gui.games.pluss.puzzles import stage
from gui.games.pluss.puzzles.sketch import HOP_MS, Sketch, TallLayout
from gui.games.pluss.puzzles.stage import GAP, Puzzle, PuzzleDraft, PuzzleView, on_stage
from gui.kit import rects
from gui.kit.canvas import Canvas, pen, square
from gui.kit.cast import Mood, draw_figure
from gui.kit.i18n import tr
from gui.kit.rects import cut_top
from gui.kit.theme import LARGE_TYPE, Palette, faded
from gui.table.view import PadKey
from gui.words.sums import expression

_SIGN_SIDE = 92
_PLACEHOLDER = Comparison((), (), Pattern.SWAPPED)


@dataclass(frozen=True)
class ComparingDraft(PuzzleDraft):
    guess: str = ""
    """The sign that the class believes in."""
    drawn: bool = False
    answered: bool = False


@dataclass(frozen=True)
class ComparingView(PuzzleView):
    puzzle: Comparison = _PLACEHOLDER
    drawn: bool = False
    sign: str = ""
    """What stands between the sums: the class's guess, until it is `answered`."""
    answered: bool = False


def compose(state: State, turn: PlussTurn, draft: ComparingDraft) -> ComparingView | None:
    puzzle = same_more_or_less(stage.deal_of(state, turn))
    if puzzle is None:
        return None
    left, right = expression(puzzle.left), expression(puzzle.right)
    shown = tr("Compare {left} with {right}.", left=left, right=right)
    if draft.answered:
        says, button = _reason(puzzle), None
        mood = Mood.CHEERS if draft.guess == puzzle.sign else Mood.GLAD
        shown = f"{left} {sign_name(puzzle.sign)} {right}."
    elif draft.drawn:
        says, mood = tr("Look where we land. Which sign is it?"), Mood.AMAZED
        button = tr("Show the answer"), replace(draft, answered=True)
    else:
        says, mood = tr("Same, more or less? Can you tell without counting?"), Mood.SLY
        if draft.guess:
            says, mood = tr("Hmm. Why do you think so?"), Mood.WAITS
        button = tr("Show it on the line"), replace(draft, drawn=True)
    sign = puzzle.sign if draft.answered else draft.guess
    pad = [
        PadKey(
            each,
            None if draft.answered else replace(draft, guess=each),
            name=sign_name(each),
            chosen=each == sign,
        )
        for each in SIGNS
    ]
    view = on_stage(ComparingView, state, turn, says, step=button, pad=pad, shown=shown, mood=mood)
    return replace(
        view,
        puzzle=puzzle,
        drawn=draft.drawn,
        sign=sign,
        answered=draft.answered,
        teachers_answer=f"{left} {puzzle.sign} {right}",
        entrance_ms=2 * HOP_MS if draft.drawn and not draft.answered else 0,
        sound="ding" if draft.answered else "hop" if draft.drawn else "",
    )


def sign_name(sign: str) -> str:
    """A sign as it is read between two sums."""
    return (tr("is less than"), tr("is equal to"), tr("is greater than"))[SIGNS.index(sign)]


def _reason(puzzle: Comparison) -> str:
    if puzzle.pattern is Pattern.SWAPPED:
        return tr("With plus, the order makes no difference!")
    if puzzle.pattern is Pattern.ADDS_MORE:
        return tr("Add more, and you get more!")
    if puzzle.pattern is Pattern.TAKES_MORE:
        return tr("Take more away, and less is left!")
    return {
        "<": tr("We took away more than we added!"),
        "=": tr("We took away just as much as we added!"),
        ">": tr("We added more than we took away!"),
    }[puzzle.sign]


class ComparingLayout(TallLayout[ComparingView]):
    key_row_height = 92

    @property
    def question(self) -> QRectF:
        """Where the two sums stand: in the middle, until the lines need the room."""
        room = self.above_keys
        top = room.top() if self.view.drawn else room.center().y() - 110
        return QRectF(room.left(), top, room.width(), 96 if self.view.drawn else 220)

    @property
    def lines_card(self) -> QRectF:
        return cut_top(self.above_keys, self.question.height(), GAP)[1]


def _draw_still(canvas: Canvas, layout: ComparingLayout, palette: Palette) -> None:
    view, question = layout.view, layout.question
    sides = rects.columns(question, 2, gap=_SIGN_SIDE + 16)
    size = min(72, sides[0].width() / (5.4 if len(view.puzzle.left) > 2 else 3.8))
    for card, terms in zip(sides, (view.puzzle.left, view.puzzle.right), strict=True):
        stage.draw_card(canvas, card, palette)
        canvas.text(card, expression(terms), size, palette.ink, bold=True)
    box = square(question.center().x(), question.center().y(), _SIGN_SIDE)
    colour = palette.positive if view.answered else palette.highlight
    canvas.box(box, _SIGN_SIDE / 2, palette.paper, colour, 5, dashed=not view.answered)
    canvas.text(box.adjusted(0, 0, 0, -4), view.sign or "?", 80, colour, bold=True)
    if view.drawn:
        stage.draw_card(canvas, layout.lines_card, palette)
    for index, key in enumerate(view.pad):
        box = layout.pad_key(index)
        canvas.box(box, 16, palette.active if key.chosen else palette.paper, palette.ink, 2.5)
        sign, words = cut_top(box.adjusted(6, 2, -6, -4), 48)
        canvas.text(sign, key.label, 64, palette.ink, bold=True)
        canvas.small_print(words, key.name, 28, palette.ink, wrap=False)


def _draw_lines(canvas: Canvas, layout: ComparingLayout, palette: Palette, t: float) -> None:
    """Draw the two sums on lines that are alike, and a plumb line from each landing."""
    view = layout.view
    if not view.drawn:
        return
    t = 1 if view.answered else t
    sums = view.puzzle.left, view.puzzle.right
    values = [value for terms in sums for value in accumulate(terms)]
    rows = rects.rows(layout.lines_card.adjusted(12, 8, -12, -4), 2, gap=4)
    for row, terms, look in zip(rows, sums, (view.look, view.troll), strict=True):
        label = QRectF(row.left(), row.top(), row.width() * 0.3, row.height())
        figure, words = cut_top(label.adjusted(0, 14, 0, -14), row.height() - 80)
        if t == 1 or len(terms) == 1:
            draw_figure(canvas, figure, look, Mood.WAITS)
        canvas.text(words, expression(terms), LARGE_TYPE, palette.ink, bold=True)
        sketch = Sketch(canvas, row.adjusted(label.width(), 0, 0, 0), palette, values)
        hops = list(map(Step, accumulate(terms), terms[1:]))
        named = {terms[0]: palette.ink}
        if t == 1:
            named[sum(terms)] = palette.positive
            end = sketch.line.at(sum(terms))
            canvas.setPen(pen(faded(palette.positive, 0.16), 22))
            canvas.drawLine(
                QPointF(end.x(), rows[0].top() + 14), QPointF(end.x(), rows[1].bottom() - 14)
            )
        sketch.draw_hops(hops, t)
        sketch.draw_labels(named)
        sketch.draw_animal(look, hops, t)


PUZZLE = Puzzle(
    ComparingDraft(), compose, stage.stage_drawing(ComparingLayout, _draw_still, _draw_lines)
)
