"""A small picture for each lesson of the trail: an example of its puzzle, or else its goal."""

from PySide6.QtCore import QRectF

from engine.pluss.goals import points_for
from engine.pluss.trail import PuzzleKind, Stop
from gui.kit.canvas import Canvas, square, text_width
from gui.kit.cube import draw_flat_die
from gui.kit.i18n import number
from gui.kit.stars import draw_star
from gui.kit.theme import faded, theme

_Sum = tuple[int | str | None, ...]
"""A number is a die, and None is a box to fill in."""
_SIZE, _DIE, _GAP = 30, 38, 7
_FROST = faded("#6db8ff", 0.55)
_SUMS: dict[PuzzleKind | None, _Sum] = {
    None: (6, "+", 5, "−", 2, "=", None),
    PuzzleKind.HOW_DID_YOU_THINK: (6, "+", 4, "=", 5, "+", 5),
    PuzzleKind.HIDDEN_DIE: ("11 −", None, "= 8"),
    PuzzleKind.EVERY_WAY: (None, "+", None, "= 7"),
    PuzzleKind.TROLLS_MISTAKE: ("8 +", 5, "= 12 ?"),
    PuzzleKind.SAME_MORE_OR_LESS: ("11 − 2 ", None, " 11 − 3"),
}


def draw_example(canvas: Canvas, rect: QRectF, stop: Stop) -> None:
    rules, palette = stop.rules, theme.palette
    canvas.box(rect, 14, palette.band)
    if len(stop.puzzles) > 1 or stop.puzzle_after(0) not in _SUMS:
        _draw_line(canvas, rect, rules.land_on)
    elif rules.start:
        _draw_sum(canvas, rect, (f"{rules.start} +", 6, "=", None))
    else:
        _draw_sum(canvas, rect, _SUMS[stop.puzzle_after(0)])


def _draw_sum(canvas: Canvas, rect: QRectF, parts: _Sum) -> None:
    palette = theme.palette
    widths = [text_width(each, _SIZE, True) if isinstance(each, str) else _DIE for each in parts]
    left = rect.center().x() - (sum(widths) + _GAP * len(parts)) / 2
    for part, width in zip(parts, widths, strict=True):
        room = QRectF(left, rect.top(), width + _GAP, rect.height())
        box = square(room.center().x(), room.center().y(), _DIE)
        if isinstance(part, str):
            canvas.text(room, part, _SIZE, palette.ink, bold=True)
        elif part:
            draw_flat_die(canvas, box, part)
        else:
            canvas.box(box, 9, palette.accent, palette.ink, 2)
            canvas.text(box, "?", _SIZE, palette.on_accent, bold=True)
        left = room.right()


def _draw_line(canvas: Canvas, rect: QRectF, target: int | None) -> None:
    """Seven numbers: round the target with its stars, or else round zero."""
    ink, middle, y = theme.palette.ink, target or 0, rect.bottom() - 38
    if target is None:
        y = rect.center().y() - 12
        canvas.line(_FROST, 22, (rect.center().x() - 136, y), (rect.center().x() - 14, y))
    canvas.line(ink, 2.5, (rect.center().x() - 140, y), (rect.center().x() + 140, y))
    for value in range(middle - 3, middle + 4):
        x = rect.center().x() + 42 * (value - middle)
        canvas.line(ink, 2.5, (x, y - 5), (x, y + 5))
        canvas.text(square(x, y + 21, 40), number(value), 20, ink, bold=value == middle)
        for level in range(0 if target is None else points_for(value, target)):
            draw_star(canvas, square(x, y - 17 - 18 * level, 20))
