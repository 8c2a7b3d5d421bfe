"""The five dice on a board, at rest or on their way."""

from functools import lru_cache, partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QRadialGradient

from gui.kit.canvas import Canvas, square
from gui.kit.cube import draw_cube
from gui.kit.icons import draw_icon
from gui.kit.sprites import stamp
from gui.kit.theme import Palette, faded
from gui.table import flight
from gui.table.drawing.layout import Layout
from gui.table.flight import Pose
from gui.table.motion import Clip, Effect
from gui.table.view import Die, Spot

DANGER = "#e5392d"


def poses(layout: Layout[Any], clip: Clip | None, t: float) -> list[Pose]:
    if not (clip and clip.effect is Effect.DICE and clip.start):
        return layout.poses
    starts = layout.of(clip.start).poses
    return [
        flight.thrown(clip.flight, start, end, place, t)
        if clip.flight and place in clip.thrown
        else flight.slid(start, end, t)
        for place, (start, end) in enumerate(zip(starts, layout.poses, strict=True))
    ]


def reach(pose: Pose) -> QRectF:
    """All that a die in this pose can paint on, shadow and marks included."""
    if not pose.opacity:
        return QRectF()
    return square(pose.x, pose.y, pose.side * 1.9).adjusted(0, -pose.lift * 1.2, 0, 0)


def draw_dice(canvas: Canvas, layout: Layout[Any], palette: Palette, at: list[Pose]) -> None:
    view = layout.view
    shown = [(pose, die) for pose, die in zip(at, view.dice, strict=True) if pose.opacity]
    for pose, die in shown:
        if die.face or die.throws:
            depth = round(pose.opacity / (1 + pose.lift / pose.side), 1)
            shade = square(pose.x + pose.side * 0.04, pose.y + pose.side * 0.16, pose.side * 1.55)
            canvas.drawImage(shade, _shadow(depth))
    for pose, die in sorted(shown, key=lambda each: each[0].lift):
        box = square(pose.x, pose.y - pose.lift, pose.side)
        canvas.setOpacity(pose.opacity * (0.22 if layout.dimmed else 1))
        if not (pose.face or die.throws):
            canvas.box(box, pose.side * 0.2, None, faded(palette.on_table, 0.7), 2.5, dashed=True)
            continue
        if die.spot is Spot.TABLE and die.picked:
            canvas.box(box.adjusted(-9, -16, 9, 16), 22, palette.accent, palette.on_accent, 2)
        side = pose.side * (1 + 0.12 * pose.lift / pose.side)
        if not pose.moving:
            sprite = square(pose.x, pose.y - pose.lift, side * 1.6)
            stamp(canvas, sprite, (pose.face, pose.twist, pose.flip), partial(_draw_resting, pose))
        else:
            draw_cube(
                canvas, pose.x, pose.y - pose.lift, side, pose.matrix, not pose.face, moving=True
            )
        if not pose.spin:
            _draw_marks(canvas, box, palette, die, hidden=not pose.face and not layout.dimmed)
    canvas.setOpacity(1)


def _draw_resting(pose: Pose, canvas: Canvas, rect: QRectF) -> None:
    middle = rect.width() / 2
    draw_cube(canvas, middle, middle, rect.width() / 1.6, pose.matrix, blank=not pose.face)


def _draw_marks(canvas: Canvas, box: QRectF, palette: Palette, die: Die, hidden: bool) -> None:
    side = box.width()
    if hidden:
        canvas.text(box.translated(0, -side * 0.15), "?", side * 0.6, "#4d483c", bold=True)
    badge = square(box.right() + side * 0.03, box.top() - side * 0.14, side * 0.4)
    x, y, radius = badge.center().x(), badge.center().y(), side * 0.2
    if die.danger:
        canvas.disc(x, y, radius, DANGER, "#ffffff", 2.5)
        canvas.line("#ffffff", side * 0.06, (x, y - radius * 0.5), (x, y + radius * 0.1))
        canvas.disc(x, y + radius * 0.52, side * 0.035, "#ffffff")
    elif not die.counts:
        canvas.disc(x, y, radius, "#3a3a3a", "#ffffff", 2)
        draw_icon(canvas, square(x, y, radius * 1.3), "close", "#ffffff")
    if die.hinted:
        x = box.left() - side * 0.03
        canvas.disc(x, y, radius, palette.accent, palette.on_accent, 2)
        draw_icon(canvas, square(x, y, radius * 1.3), "hint", palette.on_accent)


def draw_caps(canvas: Canvas, layout: Layout[Any], palette: Palette) -> None:
    """Each die's digit, and the glow of a hint."""
    for place, die in enumerate(layout.view.dice):
        if die.hinted:
            canvas.box(layout.die_box(place), 22, faded(palette.accent, 0.3), palette.accent, 3)
        if (
            die.press is not None
            and die.spot is not Spot.SLOT
            and layout.shows_caps
            and not layout.view.pad
        ):
            cap = layout.cap_box(place)
            canvas.box(cap, 7, palette.table_edge, faded(palette.on_table_soft, 0.7), 1.5)
            canvas.text(cap, str(place + 1), 17, palette.on_table_soft)


@lru_cache
def _shadow(depth: float) -> QImage:
    """One for each depth: painting with an opacity takes three times as long."""
    image = QImage(128, 128, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    soft = QRadialGradient(QPointF(64, 64), 64)
    for radius, opacity in ((0, 0.5), (0.55, 0.38), (0.8, 0.12), (1, 0)):
        soft.setColorAt(radius, faded("#000000", opacity * depth))
    with Canvas(image) as canvas:
        canvas.fillRect(image.rect(), soft)
    return image
