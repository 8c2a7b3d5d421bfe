"""Where everything lies on a board, in design units."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any, Generic, Self, TypeVar

from PySide6.QtCore import QPointF, QRectF

from gui.kit.canvas import Canvas, square
from gui.kit.cube import resting
from gui.kit.rotations import UNTURNED
from gui.kit.theme import DESIGN_HEIGHT, Palette
from gui.table.drawing.tray import Tray
from gui.table.flight import Pose, between, eased
from gui.table.motion import Clip
from gui.table.paths import Lie
from gui.table.view import Die, Hold, Intent, Spot, V

MARGIN = 28


@dataclass(frozen=True, eq=False)
class Band:
    """A strip across the board. Declared in a Layout, it reads as its rectangle there."""

    usual: int
    """Its share of the board's height."""
    large: int
    """Its share on a projector, and with large text."""

    def __get__(self, layout: "Layout[Any]", owner: type | None = None) -> QRectF:
        return QRectF(layout.band_rects[self])


@cache
def _bands_of(layout: type) -> dict[str, Band]:
    """The bands that a class of layout declares or inherits, by name, from the top down."""
    bands: dict[str, Band] = {}
    for base in reversed(layout.__mro__):
        for name, value in vars(base).items():
            if isinstance(value, Band):
                bands.pop(name, None)  # A band that is declared again takes its new place.
                bands[name] = value
    return bands


@dataclass(frozen=True)
class Layout(Generic[V]):
    """The places of one view's parts on a board.

    A subclass declares its own bands, from the top down. They share the height that `top`,
    `buttons` and `footer` leave, so no game's bands can squeeze those.
    """

    top = Band(66, 66)
    buttons = Band(78, 78)
    footer = Band(30, 30)

    view: V
    width: float
    height: float
    large: bool
    interactive: bool
    shows_keys: bool = False
    """Dice and buttons show their keys, for someone who is using the keyboard."""
    _others: list[Self] = field(default_factory=list, compare=False)

    def of(self, view: Any) -> Self:
        """The same board with another view: where a movement starts from."""
        if not self._others or self._others[0].view is not view:
            self._others[:] = [replace(self, view=view, _others=[])]
        return self._others[0]

    @cached_property
    def band_rects(self) -> dict[Band, QRectF]:
        """Where each band lies. A board that nobody can press has no room for buttons."""
        layout: type = type(self)
        bands = dict(_bands_of(layout))
        top, buttons, footer = bands.pop("top"), bands.pop("buttons"), bands.pop("footer")
        order = (top, *bands.values(), buttons, footer)
        shares = {band: float(band.large if self.large else band.usual) for band in order}
        if not self.interactive:
            shares[buttons] = 0
        room = DESIGN_HEIGHT - shares[top] - shares[buttons] - shares[footer]
        wanted = sum(shares[band] for band in bands.values())
        rects, y = {}, 0.0
        for band, share in shares.items():
            stretch = 1 if band in (top, buttons, footer) else room / wanted
            height = share * stretch * self.height / DESIGN_HEIGHT
            rects[band] = QRectF(MARGIN, y, self.width - 2 * MARGIN, height)
            y += height
        return rects

    @cached_property
    def tray(self) -> Tray | None:
        """The dice tray, on a board that has one."""
        return None

    @cached_property
    def poses(self) -> list[Pose]:
        """Where each die rests. Without a tray, the dice are out of sight."""
        return [Pose(0, 0, 1, resting(die.face), opacity=0) for die in self.view.dice]

    @property
    def whole(self) -> QRectF:
        return QRectF(0, 0, self.width, self.height)

    @property
    def speech_room(self) -> QRectF:
        """Where a troll stands with its bubble."""
        return self.tray.felt if self.tray else QRectF()

    @property
    def shows_pad(self) -> bool:
        """Whether the pad is drawn. A projector has no use for keys that nobody can press."""
        return bool(self.view.pad) and self.interactive

    @property
    def dimmed(self) -> bool:
        """Whether the lights are out."""
        return False

    def die_box(self, place: int) -> QRectF:
        """Where a click hits a die: a little round it, but never on a neighbour's ground."""
        pose = self.poses[place]
        others = (other for n, other in enumerate(self.poses) if n != place and other.opacity)
        gaps = [max(abs(other.x - pose.x), abs(other.y - pose.y)) - 2 for other in others]
        side = min([pose.side * 1.24, *gaps])
        return square(pose.x, pose.y, max(side, pose.side * 0.8))

    def action(self, index: int) -> QRectF:
        """Where one of the view's buttons lies."""
        action = self.view.actions[index]
        rect = self._across(*action.span).adjusted(0, 8, 0, 0)
        if action.raised:
            rect.moveCenter(QPointF(self.width / 2, rect.top() - rect.height() / 2 - 14))
        return rect

    def _across(self, start: float, end: float) -> QRectF:
        """A part of the row of buttons."""
        band, gap = self.buttons, 14
        width = band.width() + gap
        return QRectF(
            band.left() + start * width, band.top(), (end - start) * width - gap, band.height()
        )

    def pad_area(self) -> tuple[QRectF, int]:
        """Where the pad's keys lie, and in how many columns."""
        return self._across(0, 0.52).adjusted(0, 6, 0, 0), len(self.view.pad)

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


class TrayLayout(Layout[V]):
    """A board with a dice tray. A subclass declares `stage` again, in its place among its bands."""

    stage = Band(570, 590)

    @cached_property
    def tray(self) -> Tray:
        return Tray(self.stage, self.view.BED, self.large)

    @cached_property
    def poses(self) -> list[Pose]:
        poses = [self.pose(place, die) for place, die in enumerate(self.view.dice)]
        held = self.view.held
        if held is None:
            return poses
        carried = self.view.loose if held.die is None else [held.die]
        for index, place in enumerate(carried):
            in_hand = self._in_hand(held, poses[place], index, len(carried))
            poses[place] = between(poses[place], in_hand, eased(held.travelled / held.GRIPPED))
        return poses

    def _in_hand(self, held: Hold, lying: Pose, index: int, count: int) -> Pose:
        """The pose of a dragged die. A handful tumbles, but a single die keeps its face up."""
        if held.die is None:
            pose = self.tray.in_hand(held.x, held.y, index, count, held.travelled)
            return replace(pose, lift=pose.lift + 1.6, blank=lying.blank, moving=True)
        pointer = self.tray.pose(Lie(held.x, held.y, 0, UNTURNED), 1)
        return replace(lying, x=pointer.x, y=pointer.y, lift=1.2, moving=True)

    @cached_property
    def dice_wait(self) -> bool:
        """Whether dice that are still to be thrown lie ready in the tray."""
        view = self.view
        busy = view.pad or view.state.question or view.state.typed_in or self.dimmed
        return not busy and any(die.spot is Spot.HAND for die in view.dice)

    @cached_property
    def notice(self) -> QRectF:
        """The room for words on the cloth, while no die lies or is shaken there."""
        if self.view.held:
            return QRectF()
        room = self.tray.felt.adjusted(18, 14, -18, -14)
        if self.dice_wait:
            room.setRight(self.tray.handful.left() - 8)
        return room

    def pose(self, place: int, die: Die) -> Pose:
        """Where a die rests, in the hand or the tray. A game with other spots overrides this."""
        tray, view = self.tray, self.view
        alike = [n for n, other in enumerate(view.dice) if other.spot is die.spot]
        if die.spot is Spot.HAND:
            pose = tray.waiting(alike.index(place), len(alike))
            return pose if self.dice_wait else replace(pose, opacity=0)
        if view.landing:
            return tray.pose(view.landing.lie(place), die.face)
        return tray.in_a_row(alike.index(place), len(alike), die.face)

    def pad_area(self) -> tuple[QRectF, int]:
        """The faces of real dice lie among the buttons, and any other pad on the cloth."""
        if self.view.pad[0].face:
            return super().pad_area()
        return self.tray.felt.adjusted(8, 8, -8, -6), 6


L = TypeVar("L", bound=Layout[Any])
DieMarks = Callable[[Canvas, L, int, Pose], None]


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
    ahead: Callable[[Canvas, L], None] | None = None
    """Stamps what the next throw will show, out of sight, while the players think."""
    die_marks: DieMarks[L] | None = None
    """Paints the game's own marks on the die at a place, once it is at rest."""
