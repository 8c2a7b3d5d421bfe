"""A child's picks, entered on the throws at the top of the stage and written out as a sum."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import TypeVar

from PySide6.QtCore import QRectF

from engine.pluss.puzzles.deal import Way
from engine.pluss.turn import FILLED_AFTER, SIGNS, Picks, signed
from gui.games.pluss.puzzles.stage import PuzzleDraft, PuzzleView, StageLayout
from gui.games.pluss.throws_drawing import die_box
from gui.kit.canvas import Canvas, square
from gui.kit.cube import draw_flat_die
from gui.kit.i18n import number
from gui.kit.number_line import sign_colour
from gui.kit.theme import LARGE_TYPE, Palette
from gui.table import turns
from gui.table.view import PadKey
from gui.words.sums import plus_or_minus

_RESULT_WIDTH = 140


@dataclass(frozen=True)
class PickingView(PuzzleView):
    begins_at: int = 0
    """The number that the round starts from."""
    pad_dice: tuple[tuple[int, int], ...] = ()
    """For each key of the pad, the throw and the place of the die that it is."""


P = TypeVar("P", bound=PickingView)


def is_whole(picks: Picks) -> bool:
    return len(picks) == len(FILLED_AFTER)


def with_dice_to_pick(view: P, picks: Picks, after: Callable[[Picks], PuzzleDraft]) -> P:
    """`view` with the next throw's dice as its pad. A die of an earlier throw goes back there."""
    begun = picks and len(picks[0]) == FILLED_AFTER[0] and not is_whole(picks)
    current = len(picks) if begun else 0
    dice = tuple(
        (throw, index)
        for throw in (current, *range(current))
        for index in range(len(view.hands[throw]))
    )
    pad = tuple(
        PadKey(turns.die_name(index, view.hands[throw][index]), after(_with(picks, throw, index)))
        for throw, index in dice
    )
    first_free = 1 if picks == ((0,),) else 0
    own = enumerate(pad[: len(view.hands[current])], 1)
    return replace(
        view,
        picks=picks,
        current_throw=current,
        pad=pad,
        pad_dice=dice,
        keys={str(digit): key.intent for digit, key in own if key.intent is not None},
        likeliest_key=first_free if picks and not is_whole(picks) else None,
    )


def _with(picks: Picks, throw: int, index: int) -> Picks:
    """`picks` after a press on a die. The last die leaves no choice, so it follows by itself."""
    if picks and len(picks[0]) == 1:
        return () if index in picks[0] else ((*picks[0], index),)
    picks = (*picks[:throw], (index,))
    return (*picks, (0,)) if len(picks) == len(FILLED_AFTER) - 1 else picks


class PickingLayout(StageLayout[P]):
    def pad_key(self, index: int) -> QRectF:
        return die_box(self.throws, *self.view.pad_dice[index]).adjusted(-5, -5, 5, 5)


def draw_way(
    canvas: Canvas, row: QRectF, palette: Palette, start: int, way: Way, ink: str | None
) -> None:
    """Draw a way's dice with the running value under each, and empty boxes for the rest.

    The result is written in `ink`. Without one, it is a question mark.
    """
    values = list(accumulate(signed(way), initial=start))
    first = 1 if start else 0
    pitch = (row.width() - _RESULT_WIDTH - 10) / (len(SIGNS) + first)
    side = min(pitch - 30, row.height() - LARGE_TYPE - 12, 92)
    y = row.center().y() - LARGE_TYPE / 2 + 1
    xs = [row.left() + 10 + pitch * (cell + 0.5) for cell in range(len(SIGNS) + first)]
    if start:
        canvas.text(square(xs[0] - 6, y, pitch), number(start), 44, palette.ink, bold=True)
    for slot, (x, sign) in enumerate(zip(xs[first:], SIGNS, strict=True)):
        if slot or start:
            between = square(x - pitch / 2, y - 2, 30)
            canvas.text(between, plus_or_minus(sign), 40, sign_colour(palette, sign), bold=True)
        if slot >= len(way):
            canvas.box(square(x, y, side), side * 0.2, None, palette.ink_soft, 2, dashed=True)
            continue
        draw_flat_die(canvas, square(x, y, side), way[slot])
        if (slot or start) and slot < len(SIGNS) - 1:
            under = QRectF(x - pitch / 2, y + side / 2 + 2, pitch, LARGE_TYPE + 2)
            canvas.text(under, number(values[slot + 1]), LARGE_TYPE, palette.ink_soft, bold=True)
    box = QRectF(row.right() - _RESULT_WIDTH - 8, y - 42, _RESULT_WIDTH, 80)
    result = number(values[-1]) if ink else "?"
    canvas.text(box, f"= {result}", 60, ink or palette.ink, bold=True)
