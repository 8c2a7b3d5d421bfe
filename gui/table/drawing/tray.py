"""The wooden tray: a rectangle that any layout can place, and in which the paths are scaled."""

import math
from dataclasses import dataclass
from functools import cached_property
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainterPath,
    QPen,
    QRadialGradient,
    QTransform,
)

from engine.dice import PLACES
from gui.kit.canvas import Canvas, square, text_width
from gui.kit.cube import resting
from gui.kit.rotations import UNTURNED, product, rotation
from gui.kit.sprites import stamp
from gui.kit.theme import Palette, faded
from gui.table.flight import Pose
from gui.table.paths import Bed, Lie

RIM = 14
ON_WOOD = "#fff8e8"
_LARGEST = 124
_SLANT = math.radians(13)
_AXES = (1, 0.9, 0.2), (0.8, -0.9, -0.3), (-1, 0.8, 0.5), (0.7, 0.9, -0.4), (-0.9, -0.8, 0.3)


@dataclass(frozen=True)
class Tray:
    rect: QRectF
    bed: Bed
    overhead: bool
    """The dice are seen from straight above, so that at rest each shows one face only."""
    back: float = RIM
    """The width of the far rim. A wide one is a shelf."""
    front: float = RIM

    @cached_property
    def felt(self) -> QRectF:
        return self.rect.adjusted(RIM, self.back, -RIM, -self.front)

    @cached_property
    def side(self) -> float:
        """The side of a die, as large as the felt allows."""
        felt, bed = self.felt, self.bed
        return min(felt.width() / (bed.width + 0.2), felt.height() / (bed.depth + 0.2), _LARGEST)

    @cached_property
    def _scale(self) -> tuple[float, float, float, float]:
        """The felt's middle and its scale each way. A die that touched a wall still does."""
        felt, bed, die = self.felt, self.bed, self.side * 1.2
        across, along = (
            (felt.width() - die) / (bed.width - 1),
            (felt.height() - die) / (bed.depth - 1),
        )
        return felt.center().x(), felt.center().y(), across, along

    def pose(self, lie: Lie, face: int) -> Pose:
        """A die at a point of a path that ends with `face` up."""
        x, y, across, along = self._scale
        slant = (0, 0) if self.overhead else (_SLANT, _SLANT * lie.x / self.bed.width)
        turn = product(lie.turn, resting(face))
        return Pose(
            x + lie.x * across, y + lie.y * along, self.side, turn, lie.lift, slant, blank=not face
        )

    def on_bed(self, point: QPointF) -> tuple[float, float]:
        """A point of the board as the paths measure it: in dice, from the felt's middle."""
        x, y, across, along = self._scale
        return (point.x() - x) / across, (point.y() - y) / along

    def in_a_row(self, index: int, count: int, face: int) -> Pose:
        x = (index - (count - 1) / 2) * self.bed.width / 5.2
        return self.pose(Lie(x, 0, 0, UNTURNED), face)

    def in_hand(self, x: float, y: float, index: int, count: int, shaken: float = 0) -> Pose:
        """The pose of one die of a handful. None has a face up, so none can be misread."""
        middle = self.pose(Lie(x, y, 0, UNTURNED), index + 1)
        on_top, around = index == 4, min(count, 4)
        side, angle = self.side * 0.64, math.tau * index / around + 0.45 + shaken * 0.25
        reach = 0 if on_top else side * (0, 0.62, 0.72, 0.84, 0.98)[count - 1]
        reach *= 1 + 0.12 * math.sin(shaken * (2 + index))
        return Pose(
            middle.x + reach * math.cos(angle),
            middle.y + reach * math.sin(angle) * 0.86,
            side,
            product(rotation(_AXES[index], 0.9 + shaken * (0.9 + 0.15 * index)), middle.turn),
            0.3 + on_top,
        )

    def waiting(self, index: int, count: int) -> Pose:
        """The pose of a die that waits to be thrown, at the thrower's right hand."""
        return self.in_hand(*self.on_bed(self.handful.center()), index, count)

    @cached_property
    def handful(self) -> QRectF:
        side = self.side * 2.2
        return square(self.felt.right() - side * 0.62, self.felt.center().y(), side)

    @property
    def shelf(self) -> QRectF:
        return QRectF(self.felt.left(), self.rect.top(), self.felt.width(), self.back)

    def slot(self, place: int) -> QRectF:
        """A hollow in the shelf."""
        shelf = self.shelf
        pitch = min(shelf.height() * 1.08, shelf.width() / 6.6)
        middle = max(shelf.center().x(), shelf.left() + pitch * 4)
        side = min(shelf.height() - 14, pitch - 7)
        return square(middle + (place - len(PLACES) // 2) * pitch, shelf.center().y() + 1, side)

    def on_shelf(self, place: int, face: int) -> Pose:
        slot = self.slot(place)
        x, y = slot.center().x(), slot.center().y()
        return Pose(x, y, slot.width() * 0.9, resting(face), blank=not face)


def draw_tray(canvas: Canvas, tray: Tray, palette: Palette) -> None:
    """Draws the wood and the cloth. It is slow, so the board keeps it with its background."""
    if palette.wood == palette.cloth:
        canvas.box(tray.rect, 28, palette.wood, palette.on_table, 2)
        canvas.box(tray.felt, 16, None, palette.on_table, 2)
        return
    _draw_wood(canvas, tray.rect, QColor(palette.wood))
    _draw_cloth(canvas, tray.felt, QColor(palette.cloth))


def _draw_wood(canvas: Canvas, rect: QRectF, wood: QColor) -> None:
    for spread in (7, 4, 2):
        under = rect.adjusted(-spread / 2, 8, spread / 2, spread + 1)
        canvas.box(under, 28 + spread, faded("#000000", 0.08))
    light = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    light.setColorAt(0, wood.lighter(116))
    light.setColorAt(1, wood.darker(128))
    outline = QPainterPath()
    outline.addRoundedRect(rect, 28, 28)
    canvas.fillPath(outline, light)
    # The grain is made of thin boxes: curves are far slower.
    chance, y = Random(1), rect.top() + 4
    canvas.setRenderHint(Canvas.RenderHint.Antialiasing, False)
    while (y := y + chance.uniform(1, 3.5)) < rect.bottom() - 5:
        inset = max(3, 26 - min(y - rect.top(), rect.bottom() - y))
        ends = sorted(min(1, max(0, chance.uniform(-0.5, 1.5))) for _ in range(2))
        left, right = (rect.left() + inset + (rect.width() - 2 * inset) * end for end in ends)
        colour = wood.darker(210) if chance.random() < 0.7 else wood.lighter(170)
        canvas.fillRect(QRectF(left, y, right - left, 1), faded(colour, chance.uniform(0.04, 0.16)))
    canvas.setRenderHint(Canvas.RenderHint.Antialiasing)
    edge = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    edge.setColorAt(0, faded(wood.lighter(175), 0.9))
    edge.setColorAt(1, faded(wood.darker(200), 0.9))
    canvas.strokePath(outline, QPen(QBrush(edge), 2.5))


def _draw_cloth(canvas: Canvas, felt: QRectF, cloth: QColor) -> None:
    canvas.box(felt.adjusted(-1, 0, 1, 2), 17, None, faded("#ffe2b8", 0.35), 2)
    light = QRadialGradient(0.45, 0.45, 0.75)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    light.setColorAt(0, cloth.lighter(112))
    light.setColorAt(1, cloth.darker(150))
    for fill in (QBrush(light), _nap(canvas.deviceTransform().m11())):
        canvas.ink(fill)
        canvas.drawRoundedRect(felt, 16, 16)
    # The walls shade the cloth, most of all the far one and the left.
    for depth in range(1, 9):
        shade = QPainterPath()
        shade.addRoundedRect(felt, 16, 16)
        lit = felt.adjusted(depth * 1.2, depth * 2, -depth * 0.5, -depth * 0.4)
        shade.addRoundedRect(lit, 16 + depth, 16 + depth)
        canvas.fillPath(shade, faded("#000000", 0.15 / depth**0.8))


def _nap(scale: float) -> QBrush:
    """A brush of faint specks, which make the cloth look woven."""
    specks = QImage(Random(1).randbytes(96 * 96), 96, 96, QImage.Format.Format_Indexed8)
    shades = (faded("#ffffff" if n % 2 else "#000000", n / 7000) for n in range(256))
    specks.setColorTable([shade.rgba() for shade in shades])
    brush = QBrush(specks.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))
    brush.setTransform(QTransform.fromScale(1 / scale, 1 / scale))
    return brush


def draw_slots(canvas: Canvas, tray: Tray, palette: Palette) -> None:
    for slot in map(tray.slot, PLACES):
        draw_hollow(canvas, slot, palette)


def draw_hollow(canvas: Canvas, rect: QRectF, palette: Palette) -> None:
    """Draws a hollow in the wood, for a die or for words in `ON_WOOD`."""

    def draw(canvas: Canvas, whole: QRectF) -> None:
        hollow, plain = whole.adjusted(2, 2, -2, -3), palette.wood == palette.cloth
        canvas.box(hollow.translated(0, 1.5), 16, None, faded(ON_WOOD, 1 if plain else 0.3), 1.5)
        if not plain:
            canvas.box(hollow, 16, QColor(palette.wood).darker(250))
            canvas.box(hollow.adjusted(2, 4, 0, 0), 15, QColor(palette.wood).darker(175))

    stamp(canvas, rect.adjusted(-2, -2, 2, 3), ("hollow", palette.wood), draw)


def draw_notice(canvas: Canvas, room: QRectF, palette: Palette, words: str, size: float) -> None:
    """Words that lie on the cloth, on a card of their own so that they can be read from afar."""
    if not words or room.isEmpty():
        return
    size = max(size, canvas.floor)
    needed = text_width(words, size, bold=True) + 52
    lines = math.ceil(needed / room.width() * (1 if needed <= room.width() else 1.15))
    card = QRectF(0, 0, min(needed, room.width()), min(room.height(), size * 1.36 * lines + 28))
    card.moveCenter(room.center())
    canvas.box(card.translated(2, 5), 20, faded("#000000", 0.25))
    canvas.box(card, 20, palette.paper, palette.line, 1.5)
    # Smaller type is better than a sentence cut short.
    canvas.small_print(card.adjusted(18, 6, -18, -6), words, size, palette.ink, bold=True)
