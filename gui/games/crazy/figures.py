"""The cast and the props of the scenes' pictures. A picture is 200 wide and 150 high."""

from PySide6.QtCore import QRectF

from gui.kit.canvas import Canvas, square
from gui.kit.cube import draw_flat_die

INK = "#2a2320"
SKIN = "#f3c18f"
HAIR = "#70421f"
WOOD = "#8a5a2b"
FELT = "#1d7a58"
RED = "#d8342a"
TABLE_TOP = 116


def table(canvas: Canvas, left: float = 14, right: float = 186, top: float = TABLE_TOP) -> None:
    for x in (left + 10, right - 18):
        canvas.box(QRectF(x, top + 8, 8, 142 - top - 8), 2, WOOD)
    canvas.box(QRectF(left, top + 3, right - left, 9), 3, WOOD)
    canvas.box(QRectF(left, top, right - left, 5), 2, FELT)


def die(canvas: Canvas, x: float, y: float, face: int, side: float = 20, tilt: float = 0) -> None:
    canvas.save()
    canvas.translate(x, y)
    canvas.rotate(tilt)
    draw_flat_die(canvas, square(0, 0, side), face, border=INK)
    canvas.restore()


def body(canvas: Canvas, x: float, top: float, shirt: str, bottom: float = 142) -> None:
    canvas.box(QRectF(x - 23, top, 46, bottom - top), 17, shirt)


def arm(canvas: Canvas, shirt: str, *bend: tuple[float, float]) -> None:
    """From the shoulder, round the elbow, to the hand."""
    canvas.curve(shirt, 11, *bend)
    canvas.disc(*bend[-1], 7, SKIN)


def head(
    canvas: Canvas,
    x: float,
    y: float,
    eyes: str = "open",
    mouth: str = "smile",
    size: float = 1,
    tilt: float = 0,
    gaze: float = 0,
    hair: str = HAIR,
) -> None:
    """Seen from the front; 54 across at size 1."""
    canvas.save()
    canvas.translate(x, y)
    canvas.rotate(tilt)
    canvas.scale(size, size)
    for side in (-1, 1):
        canvas.disc(side * 26, 3, 5.5, SKIN)
    canvas.disc(0, -4, 27, hair)
    canvas.disc(0, 3, 25, SKIN)
    for tuft, drop in ((-17, -15), (-6, -19), (6, -19), (17, -15)):
        canvas.disc(tuft, drop, 9, hair)
    for side in (-1, 1):
        canvas.disc(side * 16, 12, 4.2, "#ee9d7e")
        _eye(canvas, side * 9.5, eyes, gaze)
    if eyes == "blindfold":
        canvas.box(QRectF(-28, -7, 56, 16), 5, RED)
        canvas.polygon(RED, (26, 0), (42, -9), (38, 1), (43, 10))
    canvas.curve("#c98a58", 1.8, (-2, 9.5), (0, 12), (2, 9.5))
    if mouth == "open":
        canvas.ink("#7a1f1a")
        canvas.drawEllipse(QRectF(-6, 13.5, 12, 12))
    else:
        canvas.curve(INK, 2, (-8, 16), (0, 25 if mouth == "smile" else 13), (8, 16))
    canvas.restore()


def profile(canvas: Canvas, x: float, y: float, tilt: float = 0, facing: int = 1) -> None:
    """A head from the side, looking right, or left if `facing` is −1."""
    canvas.save()
    canvas.translate(x, y)
    canvas.rotate(tilt)
    canvas.scale(facing, 1)
    canvas.disc(-3, -3, 26, HAIR)
    canvas.disc(3, 3, 23, SKIN)
    canvas.line(SKIN, 11, (20, 3), (29, 6))
    canvas.disc(30, 6, 5.5, "#ee8f72")
    canvas.curve(HAIR, 17, (14, -19), (-16, -26), (-18, 8))
    canvas.disc(-5, 4, 5, "#e6ab74")
    _eye(canvas, 14, "open", 1)
    canvas.curve(INK, 2, (18, 17), (12, 20), (7, 14))
    canvas.restore()


def legs(canvas: Canvas, x: float, top: float) -> None:
    for side in (-1, 1):
        canvas.line("#39507a", 14, (x + side * 9, top), (x + side * 9, 134))
        canvas.line(INK, 7, (x + side * 9 - 4, 139), (x + side * 9 + 6, 139))


def _eye(canvas: Canvas, x: float, eyes: str, gaze: float) -> None:
    if eyes == "open":
        canvas.disc(x, 1, 5.2, "#ffffff")
        canvas.disc(x + gaze * 2, 1.5, 3, INK)
    else:
        canvas.curve(INK, 2, (x - 5, 1), (x, 6), (x + 5, 1))


def arrow(canvas: Canvas, x: float, top: float, tip: float, colour: str = RED) -> None:
    """Straight up or down."""
    back = tip + (-10 if tip > top else 10)
    canvas.line(colour, 5, (x, top), (x, back))
    canvas.polygon(colour, (x - 9, back), (x + 9, back), (x, tip))


def trail(canvas: Canvas, *bend: tuple[float, float]) -> None:
    canvas.curve("#8d8673", 2, *bend, dashed=True)


def note(canvas: Canvas, x: float, y: float, colour: str) -> None:
    canvas.disc(x, y, 5.5, colour)
    canvas.line(colour, 2.6, (x + 4.4, y), (x + 4.4, y - 19), (x + 12, y - 14))


def numeral(canvas: Canvas, x: float, y: float, text: str, size: float, colour: str = INK) -> None:
    canvas.small_print(square(x, y, size * 5), text, size, colour, bold=True)
