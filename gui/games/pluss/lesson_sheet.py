"""The pupils' sheet for a stop on Troll Mountain: one page, from the first round to the exit."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF

from engine.dice import PLACES
from engine.pluss.puzzles.deal import Deal
from engine.pluss.tasks import DIE, NUMBER, OPERATOR, RELATION, Task
from engine.pluss.trail import Stop
from engine.pluss.turn import PlussTurn
from gui.games.pluss.blanks import BLACK, GREY, draw_face, draw_sum, draw_symbol
from gui.games.pluss.puzzle_room import draw_puzzle_room
from gui.games.pluss.round_sheet import ACROSS, GAP, SHEET, RoundSheet
from gui.games.pluss.trail_words import numbered_title
from gui.kit.canvas import LEFT, RIGHT, Canvas, square
from gui.kit.cube import draw_flat_die
from gui.kit.i18n import tr
from gui.kit.number_line import reach
from gui.kit.rects import columns, strip
from gui.kit.stars import draw_star

_TOTAL_TOP = 668
_EXIT_TOP = 752
_HARDER_TOP = 920
EXAMPLE_THROWS = ((6, 5, 4, 2, 1), (5, 3, 2), (6, 4), (3,))


class LessonSheet(RoundSheet):
    """It has room for three rounds with puzzles, or for up to six without."""

    def __init__(self, stop: Stop) -> None:
        super().__init__(stop.rules)
        self._stop = stop

    @property
    def line_values(self) -> range:
        """Numbers below zero are kept for the lesson that is about them."""
        values = super().line_values
        return values if values.start >= 0 or self.rules.lowest_wins else reach([0])

    def draw_page(self, canvas: Canvas, page: int) -> None:
        stop = self._stop
        self.draw_top(canvas, numbered_title(stop.number))
        examples = 1 if stop.rules.rounds % ACROSS else 0
        if examples:
            self._draw_example(canvas, self.cell(0))
        for round_, name in enumerate(stop.rules.row_names):
            cell = self.cell(examples + round_)
            self.draw_round(canvas, cell, tr("Round {n}", n=name))
            if kind := stop.puzzle_after(round_):
                room = strip(cell, cell.height() + 4, 0)
                room.setBottom(SHEET.top() + _TOTAL_TOP - 8)
                canvas.box(room, 10, None, GREY, 1)
                draw_puzzle_room(canvas, room.adjusted(8, 4, -8, -4), kind, stop.rules.start)
        self._draw_total(canvas, strip(SHEET, _TOTAL_TOP, 76))
        self._draw_exit_sums(canvas, strip(SHEET, _EXIT_TOP, 160))
        self._draw_harder(canvas, SHEET.adjusted(0, _HARDER_TOP, 0, 0))

    def _draw_example(self, canvas: Canvas, cell: QRectF) -> None:
        """Fill the cell that is left over with a round that is worked out."""
        rows = self.draw_round(canvas, cell, tr("Like this"))
        turn = example_round(self._stop)
        for boxes, step in zip(rows, turn.steps[-len(rows) :], strict=True):
            first, _, die, _, answer = boxes[-5:]
            if boxes is rows[0]:
                draw_flat_die(canvas, first, turn.dice[0], "#ffffff", BLACK)
            else:
                draw_symbol(canvas, first, str(step.start))
            draw_flat_die(canvas, die, abs(step.change), "#ffffff", BLACK)
            draw_symbol(canvas, answer, str(step.result))

    def _draw_total(self, canvas: Canvas, rect: QRectF) -> None:
        """Draw the pupil's own rounds as one sum, and a box for the troll's total."""
        stars = self.rules.scores_stars
        title = tr("Add up your stars") if stars else tr("Add up your rounds")
        canvas.text(strip(rect, 0, 26), title, 17, BLACK, bold=True, align=LEFT)
        canvas.text(strip(rect, 0, 26), tr("Ring the winner."), 14, BLACK, align=RIGHT)
        row = strip(rect, 31, 46)
        draw_face(canvas, square(row.left() + 22, row.center().y(), 46), troll=False)
        own = row.adjusted(54, 0, 0, 0)
        own.setWidth(42 + 68 * self.rules.rounds)
        boxes = draw_sum(canvas, own, " + ".join(NUMBER * self.rules.rounds) + " = ?", 42)
        draw_face(canvas, square(row.right() - 92, row.center().y(), 46), troll=True)
        trolls = square(row.right() - 28, row.center().y(), 42)
        draw_symbol(canvas, trolls, NUMBER)
        for box in (*boxes[::2], trolls) if stars else ():
            draw_star(canvas, square(box.right(), box.top(), 15), BLACK, BLACK)

    def _draw_exit_sums(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.text(strip(rect, 0, 26), tr("Show what you can do"), 17, BLACK, True, LEFT)
        cells = columns(rect.adjusted(0, 28, 0, 0), ACROSS, GAP)
        for letter, task, cell in zip("ABC", self._stop.exit_sums, cells, strict=False):
            canvas.box(cell, 10, None, BLACK, 1.6)
            head = strip(cell, 4, 24).adjusted(10, 0, -6, 0)
            canvas.text(head, letter, 17, BLACK, bold=True, align=LEFT)
            canvas.text(head.adjusted(22, 0, 0, 0), instruction([task]), 14, BLACK, align=LEFT)
            lines = _lines([task])
            if not task.blanks:
                draw_face(canvas, square(cell.left() + 27, cell.top() + 53, 32), troll=True)
            height = (cell.height() - 36) / len(lines)
            for row, line in enumerate(lines):
                draw_sum(canvas, strip(cell, 30 + height * row, height).adjusted(6, 0, -6, 0), line)

    def _draw_harder(self, canvas: Canvas, rect: QRectF) -> None:
        head = strip(rect, 0, 26)
        canvas.text(head, tr("Finished? Try the challenge!"), 17, BLACK, bold=True, align=LEFT)
        canvas.text(head, instruction(self._stop.harder), 14, BLACK, align=RIGHT)
        canvas.box(rect.adjusted(0, 28, 0, 0), 10, None, GREY, 1)
        for place, line in enumerate(_lines(self._stop.harder)):
            row, column = divmod(place, 2)
            cell = columns(strip(rect, 33 + 47 * row, 47), 2, GAP)[column]
            draw_sum(canvas, cell.adjusted(12, 0, -12, 0), line, 38)


def example_round(stop: Stop) -> PlussTurn:
    """The round that is worked out on the sheet and the card: the best of `EXAMPLE_THROWS`."""
    rules = stop.rules
    turns = (
        replace(rules.new_turn(0), dice=way, slots=tuple(PLACES))
        for way in Deal(EXAMPLE_THROWS, ()).ways
    )
    return (min if rules.lowest_wins else max)(turns, key=lambda turn: turn.points)


def instruction(tasks: Sequence[Task]) -> str:
    """What to do with tasks of one kind, in a few words."""
    blanks = max((task.blanks for task in tasks), key=len, default=(NUMBER,))
    if not blanks:
        return tr("Is the troll right?")
    if blanks == (NUMBER, NUMBER):
        return tr("Two boxes in one sum hide the same number.")
    return {
        NUMBER: tr("Write the number."),
        DIE: tr("Use 1 to 6. Find every way."),
        OPERATOR: tr("Write + or −."),
        RELATION: tr("Write <, = or >."),
    }[blanks[0]]


def _lines(tasks: Sequence[Task]) -> list[str]:
    """A line for each answer. Under the troll's claim comes the same sum, to work out oneself."""
    lines = []
    for task in tasks:
        lines += [task.text] * len(task.key)
        if not task.blanks:
            lines.append(" ".join((*task.symbols[:-1], NUMBER)))
    return lines
