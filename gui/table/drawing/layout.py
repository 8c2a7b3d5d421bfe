"""Where everything lies on a board, in design units."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, Generic, Self, TypeVar

from PySide6.QtCore import QPointF, QRectF

from engine.dice import PLACES
from gui.kit.canvas import Canvas, square
from gui.kit.theme import Palette
from gui.table.flight import Pose
from gui.table.motion import Clip
from gui.table.view import Die, Intent, Spot, V

MARGIN = 28


@dataclass(frozen=True)
class Layout(Generic[V]):
    BANDS: ClassVar[dict[str, tuple[int, int]]]
    """From the top, each band's share of the height: (on a laptop, in the large layout).
    Every game has "top", "dice", "buttons" and "footer"."""

    view: V
    width: float
    height: float
    large: bool
    interactive: bool
    _others: list[Self] = field(default_factory=list, compare=False)

    def of(self, view: Any) -> Self:
        """The same board with another view: where a movement starts from."""
        if not self._others or self._others[0].view is not view:
            self._others[:] = [replace(self, view=view, _others=[])]
        return self._others[0]

    @cached_property
    def poses(self) -> list[Pose]:
        return [self.pose(place, die) for place, die in enumerate(self.view.dice)]

    @cached_property
    def _bands(self) -> dict[str, QRectF]:
        shares = {name: share[self.large] for name, share in self.BANDS.items()}
        if not self.interactive:
            shares["buttons"] = 0
        bands, y = {}, 0.0
        for name, share in shares.items():
            height = share * self.height / sum(shares.values())
            bands[name] = QRectF(MARGIN, y, self.width - 2 * MARGIN, height)
            y += height
        return bands

    def __getitem__(self, band: str) -> QRectF:
        return QRectF(self._bands[band])

    @property
    def whole(self) -> QRectF:
        return QRectF(0, 0, self.width, self.height)

    @property
    def shows_pad(self) -> bool:
        """A wall has no use for keys that nobody can press."""
        return bool(self.view.pad) and self.interactive

    @property
    def shows_caps(self) -> bool:
        return self.interactive

    @property
    def dimmed(self) -> bool:
        """The lights are out."""
        return False

    def under_dice(self, palette: Palette) -> Palette:
        return palette

    def column(self, place: int) -> float:
        return MARGIN + self.table_width / 2 + (place - (len(PLACES) - 1) / 2) * self.pitch

    @cached_property
    def pitch(self) -> float:
        """From one die to the next."""
        return min(self.table_width / len(PLACES), 168)

    @property
    def table_width(self) -> float:
        return self["dice"].width()

    @property
    def cap(self) -> float:
        """The height of the digit under a die."""
        return 42 if self.large else 26

    def pose(self, place: int, die: Die) -> Pose:
        """In the hand or on the table. A game that has other spots moves the die there."""
        band, x = self["dice"], self.column(place)
        room = band.height() - (self.cap if self.shows_caps else 14)
        side, y = min(room / 1.38, self.pitch * 0.72), band.top() + room / 2
        twist = (-1) ** (die.throws + place) * (0.07 + 0.035 * ((place * 2 + die.throws) % 4))
        pose = Pose(x, y, side, die.face, twist if die.throws else 0, die.flipped)
        if die.spot is Spot.HAND:
            return replace(
                pose, x=(x + self.width / 2) / 2, y=band.bottom() + side * 1.3, opacity=0
            )
        if die.spot is Spot.TABLE and die.picked:
            return replace(pose, twist=0, lift=side * 0.04)
        return pose

    def cap_box(self, place: int) -> QRectF:
        return square(self.poses[place].x, self["dice"].bottom() - self.cap / 2 - 5, self.cap)

    def die_box(self, place: int) -> QRectF:
        pose = self.poses[place]
        return square(pose.x, pose.y, pose.side * 1.32)

    def action(self, index: int) -> QRectF:
        action = self.view.actions[index]
        rect = self._across(*action.span).adjusted(0, 8, 0, 0)
        if action.raised:
            rect.moveCenter(QPointF(self.width / 2, rect.top() - 96))
        return rect

    def _across(self, start: float, end: float) -> QRectF:
        """A part of the row of buttons."""
        band, gap = self["buttons"], 14
        width = band.width() + gap
        return QRectF(
            band.left() + start * width, band.top(), (end - start) * width - gap, band.height()
        )

    def pad_area(self) -> tuple[QRectF, int]:
        """Where the keys lie, and in how many columns."""
        if self.view.pad[0].face:
            return self._across(0, 0.52).adjusted(0, 6, 0, 0), len(self.view.pad)
        return self["dice"].adjusted(8, 4, -8, -8), 6

    def pad_key(self, index: int) -> QRectF:
        pad, (area, columns) = self.view.pad, self.pad_area()
        height = area.height() / math.ceil(len(pad) / columns)
        width = min(area.width() / columns, height * (1.15 if pad[0].face else 1.7))
        left = area.center().x() - width * columns / 2
        row, column = divmod(index, columns)
        key = QRectF(left + column * width, area.top() + row * height, width, height)
        return key.adjusted(4, 4, -4, -4)

    def box(self, kind: str, index: int) -> QRectF:
        """The place of one of `View.choices`."""
        return {"die": self.die_box, "pad": self.pad_key, "action": self.action}[kind](index)

    def intent_at(self, point: QPointF) -> Intent | None:
        """What a click does that hits none of `View.choices`."""
        return None


L = TypeVar("L", bound=Layout[Any])


@dataclass(frozen=True)
class Drawing(Generic[L]):
    """How one kind of view is laid out and painted. The board adds the dice and the buttons."""

    layout: type[L]
    still: Callable[[Canvas, L, Palette], None]
    """Painted once for each view."""
    under: Callable[[Canvas, L, Palette, Clip | None, float], None] | None = None
    """What may move, under the dice; at a time from 0 to 1."""
    over: Callable[[Canvas, L, Palette, Clip, float], None] | None = None
    moving_area: Callable[[L, Clip, float, float], QRectF] | None = None
    """What changes from one time to another, apart from the dice."""
