"""The marks that Crazy puts on a die: what is said about it, a warning, or the floor die's sign."""

from gui.games.crazy.layout import CrazyLayout
from gui.kit.art import draw_icon
from gui.kit.canvas import Canvas, square
from gui.kit.cube import draw_flat_die
from gui.table.drawing.dice import twist_of
from gui.table.flight import Pose
from gui.table.view import Spot

_RED, _WHITE = "#e5392d", "#ffffff"
_TROLL_FACE, _TROLL_INK = "#c9e8a0", "#4f7a2a"
_FIB, _FIB_FACE, _FIB_INK = "#ff7ab8", "#ffe3f0", "#5c1238"


def draw_die_marks(canvas: Canvas, layout: CrazyLayout, place: int, pose: Pose) -> None:
    """Paint a small badge at the upper right corner of a die that needs one."""
    view, radius = layout.view, pose.side * 0.18
    x, y = pose.x + pose.side * 0.54, pose.y - pose.side * 0.54
    if view.claims:
        _draw_claim(canvas, pose, view.claims[place])
        badge = square(x - radius / 2, y + radius / 2, 2 * radius)
        canvas.box(badge, radius, _WHITE, _TROLL_INK)
        canvas.small_print(badge, "?", radius * 1.7, "#33301f", bold=True, wrap=False)
    elif view.told:
        _draw_told(canvas, pose, view.told[place], view.dice[place].face)
    elif place in view.danger:
        canvas.disc(x, y, radius, _RED, _WHITE, 2.5)
        canvas.line(_WHITE, pose.side * 0.055, (x, y - radius * 0.5), (x, y + radius * 0.1))
        canvas.disc(x, y + radius * 0.52, pose.side * 0.032, _WHITE)
    elif place == view.lifted:  # It counts only once it has been thrown again.
        canvas.disc(x, y, radius, _WHITE, "#3a3a3a", 2)
        draw_icon(canvas, square(x, y, radius * 1.4), "undo", "#3a3a3a")
    elif view.dice[place].spot is Spot.OFF_TABLE:
        canvas.disc(x, y, radius, "#3a3a3a", _WHITE, 2)
        draw_icon(canvas, square(x, y, radius * 1.3), "close", _WHITE)


def _draw_claim(canvas: Canvas, pose: Pose, face: int) -> None:
    """Paint the face that the troll reports, in its green, on top of a blank die."""
    canvas.save()
    canvas.translate(pose.x, pose.y - pose.slant[0] * pose.side / 2)
    canvas.rotate(twist_of(pose))
    draw_flat_die(canvas, square(0, 0, pose.side * 0.76), face, _TROLL_FACE, _TROLL_INK)
    canvas.restore()


def _draw_told(canvas: Canvas, pose: Pose, told: int, face: int) -> None:
    """Paint a speech bubble with the face that the troll is told, if that is a fib."""
    if told == face:
        return
    side = pose.side * 0.66
    x, y = pose.x + pose.side * 0.52, pose.y - pose.side * 0.52
    tail = (x - side * 0.4, y), (x, y + side * 0.4), (x - side * 0.68, y + side * 0.68)
    canvas.polygon(_FIB, *tail)
    canvas.box(square(x, y, side), side * 0.24, _FIB)
    draw_flat_die(canvas, square(x, y, side * 0.82), told, _FIB_FACE, _FIB_INK)
