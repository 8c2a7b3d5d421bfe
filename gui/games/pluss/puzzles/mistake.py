"""The troll's mistake: the class checks his working, finds the false step and says what he did."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF

from engine.pluss.puzzles.mistake import Blunder, Line, TrollsMistake, trolls_mistake
from engine.pluss.turn import PlussTurn
from engine.questions import Step
from engine.state import State
from gui.games.pluss.puzzles import stage
from gui.games.pluss.puzzles.sketch import HOP_MS, Sketch, TallLayout
from gui.games.pluss.puzzles.stage import Puzzle, PuzzleDraft, PuzzleView, on_stage
from gui.kit import rects
from gui.kit.art import draw_icon
from gui.kit.canvas import LEFT, RIGHT, Canvas, square
from gui.kit.cast import Mood, draw_figure
from gui.kit.i18n import number, tr
from gui.kit.theme import LARGE_TYPE, Palette
from gui.table.view import PadKey
from gui.words.sums import equation, expression

_WORDS_SHARE = 0.5
_PLACEHOLDER = TrollsMistake((), (), 0, Blunder.ADDED)


@dataclass(frozen=True)
class MistakeDraft(PuzzleDraft):
    checked: tuple[int, ...] = ()
    """The lines that have been checked, the latest last."""
    explained: bool = False


@dataclass(frozen=True)
class MistakeView(PuzzleView):
    puzzle: TrollsMistake = _PLACEHOLDER
    checked: tuple[int, ...] = ()
    explained: bool = False

    @property
    def found(self) -> bool:
        return self.puzzle.wrong in self.checked


def compose(state: State, turn: PlussTurn, draft: MistakeDraft) -> MistakeView | None:
    puzzle = trolls_mistake(stage.deal_of(state, turn))
    if puzzle is None:
        return None
    checked, found = draft.checked, puzzle.wrong in draft.checked
    pad = [
        PadKey(_written(line), None if n in checked else MistakeDraft(checked=(*checked, n)))
        for n, line in enumerate(puzzle.lines)
    ]
    shown = f"{pad[checked[-1]].label}." if checked else " ".join(f"{key.label}." for key in pad)
    if draft.explained:
        says, mood, button, sound = _confession(puzzle), Mood.OOPS, None, "ding"
        shown = f"{equation(puzzle.lines[puzzle.wrong].step.terms)}."
    elif found:
        says, mood, sound = tr("Oh no! But what did I do wrong?"), Mood.OOPS, "honk"
        button = tr("Put it right"), replace(draft, explained=True)
    else:
        says, mood, sound = tr("I never make mistakes! Can you find one?"), Mood.SLY, ""
        if checked:
            says, mood, sound = tr("Ha! That step is right."), Mood.CHEERS, "hop"
        unchecked = next(n for n in range(len(pad)) if n not in checked)
        button = tr("Check the next step"), MistakeDraft(checked=(*checked, unchecked))
    view = on_stage(
        MistakeView,
        state,
        turn,
        says,
        step=button,
        pad=() if found else pad,
        shown=shown,
        mood=mood,
    )
    return replace(
        view,
        puzzle=puzzle,
        checked=checked,
        explained=draft.explained,
        teachers_answer=equation(puzzle.lines[puzzle.wrong].step.terms),
        entrance_ms=2 * HOP_MS if checked else 0,
        sound=sound,
    )


def _written(line: Line) -> str:
    return f"{expression(line.step.terms)} = {number(line.written)}"


def _confession(puzzle: TrollsMistake) -> str:
    step = puzzle.lines[puzzle.wrong].step
    if puzzle.blunder is Blunder.ADDED:
        return tr("Bother! It says minus, and I added.")
    if puzzle.blunder is Blunder.COUNTED_THE_START:
        return tr("Bother! I counted {start} too, before I had hopped.", start=number(step.start))
    part, rest = (abs(hop.change) for hop in puzzle.trolls_hops)
    whole = abs(step.change)
    return tr("Bother! {a} and {b} make more than {whole}.", a=part, b=rest, whole=whole)


class MistakeLayout(TallLayout[MistakeView]):
    """First a card for each line. Once the false one is found, it has all the room."""

    def pad_key(self, index: int) -> QRectF:
        return rects.rows(self.work, len(self.view.pad), gap=8)[index]

    @property
    def cards(self) -> list[QRectF]:
        """One for what the troll did, and one for what is right."""
        return rects.rows(self.work, 2, stage.GAP)


def _draw_still(canvas: Canvas, layout: MistakeLayout, palette: Palette) -> None:
    view = layout.view
    if not view.found:
        for index, key in enumerate(view.pad):
            card, checked = layout.pad_key(index), index in view.checked
            stage.draw_card(canvas, card, palette)
            words = card.adjusted(20, 0, 0, 0)
            words.setWidth(card.width() * _WORDS_SHARE - 20)
            colour = palette.positive if checked else palette.ink
            canvas.text(
                words, key.label, min(76, words.width() / 5.9), colour, bold=True, align=LEFT
            )
            if checked:
                tick = square(card.right() - 32, card.top() + 30, 40)
                draw_icon(canvas, tick, "tick", colour)
        return
    line, (trolls, right) = view.puzzle.lines[view.puzzle.wrong], layout.cards
    _draw_heading(canvas, trolls, palette, line, view.troll)
    if view.explained:
        _draw_heading(canvas, right, palette, Line(line.step, line.step.result), view.look)
    else:
        stage.draw_empty_card(canvas, right, palette)


def _draw_heading(canvas: Canvas, card: QRectF, palette: Palette, line: Line, look: int) -> None:
    """Draw a card with somebody's answer, which is struck out if it is false."""
    true = line.written == line.step.result
    colour = palette.positive if true else palette.negative
    stage.draw_card(canvas, card, palette)
    y = card.top() + 58
    draw_figure(canvas, square(card.left() + 60, y, 96), look, Mood.CHEERS if true else Mood.OOPS)
    answer = square(card.center().x() + 170, y, 96)
    asked = QRectF(card.left(), answer.top(), answer.left() - card.left(), answer.height())
    canvas.text(asked, f"{expression(line.step.terms)} =", 64, palette.ink, bold=True, align=RIGHT)
    canvas.text(answer, number(line.written), 64, colour, bold=True)
    if not true:
        x = answer.center().x()
        canvas.line(colour, 4, (x - 40, y + 26), (x + 40, y - 22))


def _draw_hops(canvas: Canvas, layout: MistakeLayout, palette: Palette, t: float) -> None:
    view, puzzle = layout.view, layout.view.puzzle
    if not view.found:
        for index in view.checked:
            step, card = puzzle.lines[index].step, layout.pad_key(index)
            room = card.adjusted(card.width() * _WORDS_SHARE, 2, -30, 0)
            sketch = Sketch(canvas, room, palette, (step.start, step.result))
            _draw_walk(sketch, [step], view.look, t if index == view.checked[-1] else 1)
        return
    # The two lines are alike, so that the landings can be compared.
    step, written = puzzle.lines[puzzle.wrong]
    values = step.start, step.result, written
    trolls, right = (card.adjusted(16, 112, -16, -8) for card in layout.cards)
    counted = puzzle.blunder is Blunder.COUNTED_THE_START
    walks = [(trolls, puzzle.trolls_hops, view.troll, 1 if view.explained else t)]
    if view.explained:
        walks.append((right, step.in_ones if counted else step.hops, view.look, t))
    for room, hops, look, now in walks:
        sketch = Sketch(canvas, room, palette, values)
        _draw_walk(sketch, hops, look, now, true=room is right, counted=counted)


def _draw_walk(
    sketch: Sketch,
    hops: Sequence[Step],
    look: int,
    t: float,
    true: bool = True,
    counted: bool = False,
) -> None:
    """Draw someone's hops and where they land."""
    palette = sketch.palette
    named = {hop.start: palette.ink for hop in hops[: 1 + int(t * len(hops))]}
    if t == 1:
        named[hops[-1].result] = palette.positive if true else palette.negative
    sketch.draw_hops(hops, t, label="" if counted else None)
    sketch.draw_labels(named)
    if counted:
        landings = [hop.result for hop in hops[: int(t * len(hops))]]
        _draw_counts(sketch, landings if true else [hops[0].start, *landings], true)
    sketch.draw_animal(look, hops, t)


def _draw_counts(sketch: Sketch, values: Sequence[int], true: bool) -> None:
    """Write one, two, three over the numbers. In a false count, the first is the one too many."""
    palette = sketch.palette
    for count, value in enumerate(values, 1):
        spot = sketch.line.at(value) - QPointF(0, 84)
        colour = palette.negative if count == 1 and not true else palette.ink_soft
        sketch.canvas.line(colour, 2, (spot.x(), spot.y() + 25), (spot.x(), spot.y() + 56))
        sketch.canvas.disc(spot.x(), spot.y(), 25, palette.active, colour, 3)
        box = square(spot.x(), spot.y() - 1, 50)
        sketch.canvas.text(box, str(count), LARGE_TYPE, colour, bold=True)


PUZZLE = Puzzle(
    MistakeDraft(), compose, stage.stage_drawing(MistakeLayout, _draw_still, _draw_hops)
)
