"""Small line drawings for buttons, each in a square from −10 to 10."""

from collections.abc import Callable

from PySide6.QtCore import QRectF

from gui.kit.canvas import Canvas, Colour

_STROKE = 2.1
_LINES: dict[str, list[list[tuple[float, float]]]] = {
    "menu": [[(-8, y), (8, y)] for y in (-6, 0, 6)],
    "close": [[(-6, -6), (6, 6)], [(-6, 6), (6, -6)]],
    "plus": [[(-7, 0), (7, 0)], [(0, -7), (0, 7)]],
    "minus": [[(-7, 0), (7, 0)]],
    "up": [[(-7, 3), (0, -4), (7, 3)]],
    "down": [[(-7, -3), (0, 4), (7, -3)]],
    "back": [[(3, -7), (-4, 0), (3, 7)]],
    "next": [[(-3, -7), (4, 0), (-3, 7)]],
    "tick": [[(-7, 0), (-2, 5), (7, -6)]],
    "erase": [
        [(-10, 0), (-4, -7), (9, -7), (9, 7), (-4, 7), (-10, 0)],
        [(-1, -2.5), (4, 2.5)],
        [(-1, 2.5), (4, -2.5)],
    ],
    "projector": [[(-9, -8), (9, -8), (9, 4), (-9, 4), (-9, -8)], [(-5, 9), (0, 4), (5, 9)]],
}


def _undo(canvas: Canvas, colour: Colour) -> None:
    canvas.line(colour, _STROKE, (-3, -8), (-8, -3), (-3, 2))
    canvas.curve(colour, _STROKE, (-8, -3), (0, -3), (2, -3), (8, -3), (8, 2.5), (8, 8), (0, 8))


def _help(canvas: Canvas, colour: Colour) -> None:
    bends = (-5, -4), (-5, -8), (0, -8), (5, -8), (5, -4), (5, -2), (2, -0.5), (0, 0.5), (0, 3)
    canvas.curve(colour, _STROKE, *bends)
    canvas.disc(0, 7.5, 1.5, colour)


def _speaker(canvas: Canvas, colour: Colour) -> None:
    canvas.polygon(colour, (-10, -3.5), (-6, -3.5), (0, -8.5), (0, 8.5), (-6, 3.5), (-10, 3.5))


def _sound(canvas: Canvas, colour: Colour) -> None:
    _speaker(canvas, colour)
    canvas.curve(colour, _STROKE, (3.5, -3), (6, 0), (3.5, 3))
    canvas.curve(colour, _STROKE, (6.5, -7), (12, 0), (6.5, 7))


def _mute(canvas: Canvas, colour: Colour) -> None:
    _speaker(canvas, colour)
    canvas.line(colour, _STROKE, (4, -3), (10, 3))
    canvas.line(colour, _STROKE, (4, 3), (10, -3))


def _hint(canvas: Canvas, colour: Colour) -> None:
    canvas.disc(0, -3, 6, None, colour, _STROKE)
    canvas.line(colour, _STROKE, (-3, 6), (3, 6))
    canvas.line(colour, _STROKE, (-2, 9.5), (2, 9.5))


_DRAWN: dict[str, Callable[[Canvas, Colour], None]] = {
    "undo": _undo,
    "help": _help,
    "sound": _sound,
    "mute": _mute,
    "hint": _hint,
}


def draw_icon(canvas: Canvas, rect: QRectF, icon: str, colour: Colour) -> None:
    canvas.save()
    canvas.translate(rect.center())
    canvas.scale(rect.height() / 20, rect.height() / 20)
    if icon in _DRAWN:
        _DRAWN[icon](canvas, colour)
    else:
        for points in _LINES[icon]:
            canvas.line(colour, _STROKE, *points)
    canvas.restore()
