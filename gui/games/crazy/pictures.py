"""A picture of each stunt, for the child who cannot read. `sway` runs from −1 to 1 in a throw."""

from collections.abc import Callable

from PySide6.QtCore import QRectF

from engine.crazy.rows import Stunt
from gui.games.crazy.figures import (
    INK,
    RED,
    SKIN,
    WOOD,
    arm,
    arrow,
    body,
    die,
    head,
    legs,
    note,
    numeral,
    profile,
    table,
    trail,
)
from gui.kit.badges import colour_of
from gui.kit.canvas import Canvas

Drawing = Callable[[Canvas, str, float], None]
_CARD = "#fff3d6"


def _plain(canvas: Canvas, shirt: str, sway: float) -> None:
    body(canvas, 56, 78, shirt)
    head(canvas, 56, 52, gaze=1)
    table(canvas)
    arm(canvas, shirt, (72, 90), (92, 100), (102, 78 + 6 * sway))
    for index, face in enumerate((3, 6, 4)):
        die(canvas, 122 + 25 * index, (52, 72, 103)[index] + 4 * sway, face, 21, 25 * index + 10)


def _floor(canvas: Canvas, shirt: str, sway: float) -> None:
    legs(canvas, 62, 104)
    body(canvas, 62, 62, shirt, 110)
    head(canvas, 62, 38, mouth="open", size=0.9, gaze=1, tilt=8)
    table(canvas, 10, 128, 88)
    for index in range(4):
        die(canvas, 32 + 23 * index, 78, 1, 19)
    canvas.line(WOOD, 3, (8, 143), (192, 143))
    trail(canvas, (116, 76), (160, 44), (164, 108))
    die(canvas, 165, 127 - 6 * abs(sway), 5, 23, 20 + 20 * sway)


def _nose(canvas: Canvas, shirt: str, sway: float) -> None:
    legs(canvas, 34, 96)
    canvas.curve(shirt, 38, (34, 96), (32, 66), (72, 70))
    table(canvas, 58, 192)
    profile(canvas, 104, 81 - 3 * abs(sway), tilt=78)
    arm(canvas, shirt, (58, 76), (52, 104), (70, 109))
    arrow(canvas, 104, 10, 38)
    die(canvas, 150, 106, 4)
    die(canvas, 173, 100, 6, tilt=25)


def _chant(canvas: Canvas, shirt: str, sway: float) -> None:
    body(canvas, 46, 100, shirt)
    head(canvas, 46, 76, "shut", "open", 1.1 + 0.05 * sway, -8)
    canvas.box(QRectF(88, 12, 102, 90), 18, "#ffffff", INK, 2)
    canvas.polygon("#ffffff", (91, 70), (91, 86), (76, 90))
    canvas.line(INK, 2, (88, 71), (76, 90), (88, 86))
    for index in range(3):
        numeral(canvas, 139, 32 + 25 * index, "Whomp!", 15 + 3 * index, RED)
        die(canvas, 110 + 29 * index, 124, 3, 23, 8 * sway)


def _chin(canvas: Canvas, shirt: str, sway: float) -> None:
    canvas.box(QRectF(28, 92, 100, 50), 22, shirt)
    table(canvas)
    head(canvas, 78, 80, size=1.28, gaze=1, tilt=3 * sway)
    for x in (26, 130):
        arrow(canvas, x, 34, 70)
    die(canvas, 150, 106, 4)
    die(canvas, 173, 106, 4)


def _dodge(canvas: Canvas, shirt: str, sway: float) -> None:
    body(canvas, 46, 96, shirt)
    head(canvas, 44, 72, mouth="worried", tilt=-12 + 5 * sway, gaze=1)
    arm(canvas, shirt, (60, 110), (80, 116), (84, 92))
    die(canvas, 142, 70, 5, 52, 8 * sway)
    canvas.disc(142, 70, 44, None, RED, 8)
    canvas.line(RED, 6, (112, 39), (172, 101))


def _owl(canvas: Canvas, shirt: str, sway: float) -> None:
    canvas.line(WOOD, 8, (12, 128), (122, 124))
    canvas.ink("#8a5f38")
    canvas.drawEllipse(QRectF(28, 34, 76, 92))
    canvas.ink("#ead2a6")
    canvas.drawEllipse(QRectF(44, 78, 44, 44))
    for side in (-1, 1):
        x = 66 + side * 16
        canvas.polygon("#8a5f38", (x, 40), (x + side * 19, 22), (x + side * 18, 56))
        canvas.disc(x, 62, 15, "#ffffff", "#5e3d1f", 2.5)
        canvas.disc(x + 3 + 3 * sway, 65, 7, INK)
        canvas.line("#e9a226", 5, (x - side * 5, 120), (x - side * 5, 129))
    canvas.polygon("#e9a226", (60, 72), (72, 72), (66, 86))
    arrow(canvas, 156, 24, 84, "#0c6a9e")
    for index, face in enumerate((1, 2)):
        die(canvas, 142 + 28 * index, 108, face, 24)


def _yodel(canvas: Canvas, shirt: str, sway: float) -> None:
    for x, top in ((122, 74), (162, 90)):
        canvas.polygon("#8ea9bf", (x - 44, 142), (x, top), (min(194, x + 44), 142))
        canvas.polygon("#ffffff", (x - 11, top + 17), (x, top), (x + 9, top + 16), (x, top + 12))
    body(canvas, 52, 100, shirt)
    head(canvas, 52, 76, "shut", "open", 1.05, 12 + 4 * sway)
    canvas.polygon("#2f7d3b", (28, 46), (46, 22), (74, 28), (86, 58))
    canvas.line("#235e2c", 5, (22, 45), (92, 60))
    canvas.line(RED, 4, (72, 46), (84, 20))
    for index, colour in enumerate((RED, "#0c6a9e", INK)):
        note(canvas, 110 + 30 * index, 58 - 12 * index + 6 * sway * (-1) ** index, colour)


def _flip(canvas: Canvas, shirt: str, sway: float) -> None:
    table(canvas)
    die(canvas, 50, 90, 6, 50, 6 * sway)
    die(canvas, 150, 90, 1, 50, -6 * sway)
    canvas.curve(RED, 6, (54, 52), (98, -4), (140, 42))
    canvas.polygon(RED, (128, 46), (149, 56), (147, 32))


def _target(canvas: Canvas, shirt: str, sway: float) -> None:
    for ring, radius in enumerate((56, 43, 30, 17)):
        canvas.disc(126, 75, radius, "#ffffff" if ring % 2 else RED, INK, 1)
    trail(canvas, (18, 128), (40, 56), (104, 70))
    die(canvas, 126 + 4 * sway, 75, 4, 24, 18 + 30 * sway)


def _dark(canvas: Canvas, shirt: str, sway: float) -> None:
    legs(canvas, 100, 96)
    body(canvas, 100, 58, shirt, 100)
    head(canvas, 100, 38, "shut", size=0.92)
    x = 100 + 7 * sway
    for side in (-1, 1):
        arm(canvas, shirt, (100 + side * 20, 72), (100 + side * 34, 104), (x + side * 12, 120))
        for ring in (30, 40):
            edge = 100 + side * ring
            canvas.curve(INK, 2, (edge, 112), (edge + side * 7, 122), (edge, 132))
    die(canvas, x, 117, 0, 16, 20)
    canvas.disc(x - 8, 124, 10, SKIN)
    canvas.disc(x + 8, 124, 10, "#e6ab74")
    table(canvas, top=80)


def _shoulder(canvas: Canvas, shirt: str, sway: float) -> None:
    table(canvas, 104, 192)
    body(canvas, 44, 90, shirt)
    arm(canvas, shirt, (56, 102), (86, 92), (80, 54 + 6 * sway))
    profile(canvas, 42, 64, facing=-1)
    trail(canvas, (86, 42), (140, -10), (164, 92))
    for index, (x, y) in enumerate(((104, 28), (140, 36), (165, 104))):
        die(canvas, x, y, index + 2, 21, 30 * index + 40 * sway)


def _one_throw(canvas: Canvas, shirt: str, sway: float) -> None:
    body(canvas, 50, 96, shirt)
    head(canvas, 50, 72, gaze=1)
    arm(canvas, shirt, (66, 110), (92, 126), (112, 108 + 4 * sway))
    canvas.disc(150, 56, 34, "#ffd35c", INK, 2)
    numeral(canvas, 150, 55, "1×", 38)
    die(canvas, 150, 118, 6, 28, 15 * sway)


def _neighbour(canvas: Canvas, shirt: str, sway: float) -> None:
    body(canvas, 44, 80, shirt)
    head(canvas, 44, 56, size=0.92, gaze=1)
    body(canvas, 156, 80, "#7d8794")
    head(canvas, 156, 56, size=0.92, gaze=-1, hair="#e0a52e")
    table(canvas)
    arm(canvas, "#7d8794", (140, 92), (122, 100), (116, 78 + 6 * sway))
    die(canvas, 100, 58, 5, 19, 30 + 20 * sway)
    die(canvas, 84, 104, 6, 19, 10)
    numeral(canvas, 100, 22, "3×", 22, RED)


def _blindfold(canvas: Canvas, shirt: str, sway: float) -> None:
    body(canvas, 78, 84, shirt)
    head(canvas, 78, 54, "blindfold", size=1.15, tilt=5 * sway)
    table(canvas)
    arm(canvas, shirt, (96, 96), (116, 110), (128, 98))
    die(canvas, 152, 106, 0)
    die(canvas, 175, 106, 0)
    numeral(canvas, 162, 56, "?", 56, RED)


def _troll(canvas: Canvas, shirt: str, sway: float) -> None:
    for tuft in range(7):
        x = 58 + 14 * tuft
        canvas.line("#4a3b2a", 9, (x, 54), (100 + (x - 100) * 1.3 + 4 * sway, 16 + tuft % 2 * 8))
    for side in (-1, 1):
        canvas.polygon(
            "#7fa35a", (100 + side * 40, 64), (100 + side * 78, 50), (100 + side * 44, 98)
        )
    canvas.disc(100, 86, 50, "#8fb568")
    canvas.disc(82, 70, 11, "#ffffff")
    canvas.disc(85, 72, 5, INK)
    canvas.curve(INK, 3, (108, 72), (118, 63), (129, 72))
    canvas.curve(INK, 3, (70, 108), (100, 134), (132, 104))
    canvas.polygon("#ffffff", (112, 119), (122, 114), (116, 105))
    canvas.ink("#6f944c")
    canvas.drawEllipse(QRectF(85, 74, 30, 36))


_DRAWINGS: dict[Stunt, Drawing] = {
    Stunt.FLOOR: _floor,
    Stunt.NOSE: _nose,
    Stunt.CHANT: _chant,
    Stunt.CHIN: _chin,
    Stunt.DODGE: _dodge,
    Stunt.OWL: _owl,
    Stunt.YODEL: _yodel,
    Stunt.FLIP: _flip,
    Stunt.TARGET: _target,
    Stunt.DARK: _dark,
    Stunt.SHOULDER: _shoulder,
    Stunt.ONE_THROW: _one_throw,
    Stunt.NEIGHBOUR: _neighbour,
    Stunt.BLINDFOLD: _blindfold,
}


def draw_picture(
    canvas: Canvas, rect: QRectF, stunt: Stunt, look: int, sway: float = 0, troll: bool = False
) -> None:
    """The child in the picture wears the player's colour."""
    canvas.save()
    canvas.translate(rect.topLeft())
    canvas.scale(rect.width() / 200, rect.height() / 150)
    canvas.box(QRectF(1, 1, 198, 148), 16, _CARD, "#d9cfb6", 1)
    drawing = _troll if troll else _DRAWINGS.get(stunt, _plain)
    drawing(canvas, colour_of(look), sway)
    canvas.restore()


def draw_shut_eyes(canvas: Canvas, area: QRectF) -> None:
    y = area.center().y()
    for side in (-1, 1):
        x = area.center().x() + side * 86
        canvas.curve("#d6d3c9", 8, (x - 56, y), (x, y + 60), (x + 56, y))
        for lash in (-38, 0, 38):
            top = y + 30 - lash * lash / 105
            canvas.line("#d6d3c9", 6, (x + lash, top), (x + lash * 1.3, top + 22))


def draw_cover(canvas: Canvas, rect: QRectF) -> None:
    draw_picture(canvas, rect, Stunt.YODEL, 0)
