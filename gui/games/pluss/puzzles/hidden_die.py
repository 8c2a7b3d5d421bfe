"""The hidden die: the troll's paw covers one number, and the class's guesses are tried out."""

import math
from dataclasses import dataclass, replace
from string import digits

from PySide6.QtCore import QRectF

from engine.dice import FACES
from engine.pluss.puzzles.hidden_die import HiddenDie, hidden_die
from engine.pluss.turn import PlussTurn
from engine.questions import Step
from engine.state import State
from gui.games.pluss.puzzles import stage
from gui.games.pluss.puzzles.sketch import HOP_MS, Sketch, TallLayout
from gui.games.pluss.puzzles.stage import GAP, Puzzle, PuzzleDraft, PuzzleView, on_stage
from gui.kit import rects
from gui.kit.art import Part, place
from gui.kit.canvas import Canvas, square, text_width
from gui.kit.cast import Mood, character
from gui.kit.cube import draw_flat_die
from gui.kit.i18n import number, tr
from gui.kit.number_line import sign_colour
from gui.kit.rects import cut_top
from gui.kit.theme import Palette
from gui.table.flight import eased
from gui.table.view import PadKey
from gui.words.sums import equation, plus_or_minus

_SECRET = "?"
_PAW_COLOURS = {"troll-easy": "#a9cf62", "troll-normal": "#6fa050", "troll-perfect": "#7896ab"}
_PLACEHOLDER = HiddenDie(Step(0, 0), hides_start=False, turned_round=False)


@dataclass(frozen=True)
class HiddenDraft(PuzzleDraft):
    guess: int | None = None
    """The paw is lifted once it is right."""
    went_back: bool = False
    """The step has been taken backwards."""
    digit: str = ""
    """The digit that was typed last, which may be the first of two."""


@dataclass(frozen=True)
class HiddenView(PuzzleView):
    puzzle: HiddenDie = _PLACEHOLDER
    tried: Step | None = None
    """The sum with the latest guess in it."""
    went_back: bool = False

    @property
    def lifted(self) -> bool:
        """Whether the paw is off, as it is once the guess is right."""
        return self.tried == self.puzzle.step


def compose(state: State, turn: PlussTurn, draft: HiddenDraft) -> HiddenView | None:
    deal = stage.deal_of(state, turn)
    puzzle = hidden_die(deal)
    if puzzle is None:
        return None
    tried = None if draft.guess is None else puzzle.with_guess(draft.guess)
    solved = draft.guess == puzzle.answer
    guesses = {
        guess: HiddenDraft(guess=guess) if deal.may_ask([puzzle.with_guess(guess)]) else None
        for guess in ([] if solved else _candidates(puzzle, deal.below_zero))
    }
    says, mood, shown = _troll_says(puzzle, tried, draft.went_back)
    button = tr("Lift the paw"), HiddenDraft(guess=puzzle.answer)
    if solved:
        button = tr("Go backwards"), replace(draft, went_back=True)
    pad = [PadKey(number(n), then, chosen=n == draft.guess) for n, then in guesses.items()]
    view = on_stage(
        HiddenView,
        state,
        turn,
        says,
        step=None if draft.went_back else button,
        pad=pad,
        shown=shown,
        mood=mood,
    )
    return replace(
        view,
        puzzle=puzzle,
        tried=tried,
        went_back=draft.went_back,
        keys={} if solved else {digit: _typed(draft, digit, guesses) for digit in digits},
        teachers_answer=number(puzzle.answer),
        entrance_ms=HOP_MS * (2 if solved and not draft.went_back else 1),
        sound="" if tried is None else "reveal" if solved and not draft.went_back else "hop",
    )


def _candidates(puzzle: HiddenDie, below_zero: bool) -> list[int]:
    """All that might be under the paw, for one who has not yet looked at the sign."""
    if not puzzle.hides_start:
        return list(FACES)
    near = sorted(puzzle.step.result + sign * face for sign in (-1, 1) for face in FACES)
    return [value for value in near if value >= 0 or below_zero]


def _typed(draft: HiddenDraft, digit: str, guesses: dict[int, HiddenDraft | None]) -> HiddenDraft:
    """`draft` once a digit is typed: it ends a guess of two digits, or is one, or begins one."""
    guessed = guesses.get(int(draft.digit + digit)) or guesses.get(int(digit))
    return replace(guessed or draft, digit=digit)


def _troll_says(puzzle: HiddenDie, tried: Step | None, went_back: bool) -> tuple[str, Mood, str]:
    """What the troll says, his mood, and what a listener must be told besides."""
    step = puzzle.step
    if went_back:
        says = tr("Plus undoes minus!") if step.change < 0 else tr("Minus undoes plus!")
        return says, Mood.GLAD, f"{equation(puzzle.undoing.terms)}."
    if tried == step:
        return tr("Oh! How could you know?"), Mood.AMAZED, f"{equation(step.terms)}."
    if tried:
        says = tr(
            "Hee hee! That makes {got}, not {wanted}.",
            got=number(tried.result),
            wanted=number(step.result),
        )
        return says, Mood.CHEERS, ""
    says = tr("Which die is under my paw?")
    if puzzle.hides_start:
        says = tr("Which number is under my paw?")
    return says, Mood.SLY, " ".join(_parts(puzzle))


def _parts(puzzle: HiddenDie) -> list[str]:
    """The equation from left to right, with `_SECRET` for what is hidden."""
    step = puzzle.step
    terms = [number(step.start), plus_or_minus(step.change), number(abs(step.change))]
    terms[0 if puzzle.hides_start else 2] = _SECRET
    result = number(step.result)
    return [result, "=", *terms] if puzzle.turned_round else [*terms, "=", result]


class HiddenLayout(TallLayout[HiddenView]):
    key_row_height = 132

    @property
    def sum_card(self) -> QRectF:
        return cut_top(self.work, 230)[0]

    @property
    def line_card(self) -> QRectF:
        return cut_top(self.above_keys, self.sum_card.height(), GAP)[1]

    def pad_key(self, index: int) -> QRectF:
        rows = rects.rows(self.key_row, math.ceil(len(self.view.pad) / len(FACES)), gap=8)
        row, column = divmod(index, len(FACES))
        return rects.columns(rows[row], len(FACES), gap=8)[column]

    @property
    def type_size(self) -> float:
        """The size of the equation, and about the side of what the paw covers."""
        return min(116, self.work.width() / 6.8)

    def part_boxes(self) -> list[tuple[str, QRectF]]:
        """Each part of the equation, and where it stands."""
        parts, card, size = _parts(self.view.puzzle), self.sum_card, self.type_size
        widths = [
            size * 1.8 if part == _SECRET else text_width(part, size, True) + size * 0.24
            for part in parts
        ]
        left, boxes = card.center().x() - sum(widths) / 2, []
        for part, width in zip(parts, widths, strict=True):
            boxes.append((part, QRectF(left, card.top() + 30, width, card.height() - 40)))
            left += width
        return boxes


def _draw_still(canvas: Canvas, layout: HiddenLayout, palette: Palette) -> None:
    view, puzzle, size = layout.view, layout.view.puzzle, layout.type_size
    stage.draw_card(canvas, layout.sum_card, palette)
    stage.draw_card(canvas, layout.line_card, palette)
    for part, box in layout.part_boxes():
        if part != _SECRET:
            colour = sign_colour(palette, puzzle.step.change) if part in "+−" else palette.ink
            canvas.text(box, part, size, colour, bold=True)
        elif view.lifted and puzzle.hides_start:
            canvas.text(box, number(puzzle.answer), size, palette.positive, bold=True)
        elif view.lifted:
            draw_flat_die(
                canvas, square(box.center().x(), box.center().y(), size * 1.2), puzzle.answer
            )
    if view.lifted:
        there, back = rects.columns(layout.key_row, 2, GAP)
        _draw_fact(canvas, there, palette, puzzle.step)
        _draw_fact(canvas, back, palette, puzzle.undoing if view.went_back else None)
    elif puzzle.hides_start:
        stage.draw_keys(canvas, layout, palette)
    else:
        _draw_dice_keys(canvas, layout, palette)


def _draw_fact(canvas: Canvas, card: QRectF, palette: Palette, step: Step | None) -> None:
    if step is None:
        stage.draw_empty_card(canvas, card, palette)
        return
    stage.draw_card(canvas, card, palette)
    colour = sign_colour(palette, step.change)
    canvas.text(card.adjusted(12, 0, -12, 0), equation(step.terms), 58, colour, bold=True)


def _draw_dice_keys(canvas: Canvas, layout: HiddenLayout, palette: Palette) -> None:
    for index, (face, key) in enumerate(zip(FACES, layout.view.pad, strict=True)):
        box = layout.pad_key(index)
        die = square(box.center().x(), box.center().y(), min(box.width(), box.height()) - 18)
        if key.chosen:
            canvas.box(die.adjusted(-7, -7, 7, 7), 24, palette.highlight)
        canvas.setOpacity(0.25 if key.intent is None else 1)
        draw_flat_die(canvas, die, face)
    canvas.setOpacity(1)


def _draw_moving(canvas: Canvas, layout: HiddenLayout, palette: Palette, t: float) -> None:
    _draw_trial(canvas, layout, palette, t)
    view, spot = layout.view, dict(layout.part_boxes())[_SECRET].center()
    gone = 1 if view.went_back else eased(1.6 * t) if view.lifted else 0
    if gone < 1:
        canvas.save()
        canvas.translate(spot.x(), spot.y() - gone * (spot.y() + 110))
        canvas.rotate(5 * math.sin(4 * math.pi * t))
        canvas.scale(layout.type_size / 100, layout.type_size / 100)
        troll = character(view.troll)
        place(
            canvas,
            Part("paw", "hand", _PAW_COLOURS[troll.file]),
            Part("paw", "sleeve", troll.colour),
        )
        canvas.restore()


def _draw_trial(canvas: Canvas, layout: HiddenLayout, palette: Palette, t: float) -> None:
    """Draw the numbers that are known, and where the latest guess leads."""
    view, step, tried = layout.view, layout.view.puzzle.step, layout.view.tried
    # The line lies evenly round the result, so that its ends tell nothing.
    values = [
        max(min(0, step.start, step.result), step.result - max(FACES)),
        step.result + max(FACES),
    ]
    named = {} if view.puzzle.hides_start else {step.start: palette.ink}
    if tried:
        values += [tried.start, tried.result]
        named[tried.start] = palette.ink
        if t == 1:
            named[tried.result] = palette.negative
    sketch = Sketch(canvas, layout.line_card.adjusted(12, 10, -12, -6), palette, values)
    if view.went_back:
        sketch.draw_hops([step, view.puzzle.undoing], (1 + t) / 2)
    elif tried:
        sketch.draw_hops([tried], t)
    sketch.draw_labels(named | {step.result: palette.positive})
    if tried:
        sketch.draw_animal(view.look, [view.puzzle.undoing if view.went_back else tried], t)


PUZZLE = Puzzle(
    HiddenDraft(), compose, stage.stage_drawing(HiddenLayout, _draw_still, _draw_moving)
)
