"""Where everything lies on a board, in design units."""

import math
from dataclasses import dataclass, field, replace
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF

from engine.dice import PLACES
from engine.pluss.turn import NUMBER_LINE
from gui.kit.canvas import square
from gui.table.flight import Pose
from gui.table.view import Die, Spot, View

MARGIN = 28
LARGE_TYPE = 37
"""Digits and capitals of this size are at least 3.3% of a screen 768 units high."""

# Each band's share of the height: (on a laptop, in the large layout).
_CRAZY = {
    "top": (70, 66), "title": (72, 66), "call": (40, 94), "rule": (42, 0), "tray": (106, 96),
    "dice": (164, 172), "gauge": (34, 50), "equation": (66, 62), "verdict": (50, 50),
    "buttons": (86, 84), "footer": (38, 28),
}  # fmt: skip
_PLUSS = {
    "top": (70, 66), "slots": (128, 126), "steps": (30, 0), "equation": (84, 92),
    "line": (126, 144), "call": (52, 54), "dice": (154, 174), "buttons": (86, 84),
    "footer": (38, 28),
}  # fmt: skip
_RESULT = {
    "title": (130, 124), "podium": (390, 384), "lines": (124, 148), "buttons": (86, 84),
    "footer": (38, 28),
}  # fmt: skip


@dataclass(frozen=True)
class Layout:
    view: View
    width: float
    height: float
    large: bool
    interactive: bool
    _others: list["Layout"] = field(default_factory=list, compare=False)

    def of(self, view: View) -> "Layout":
        """The same board with another view: where a movement starts from."""
        if not self._others or self._others[0].view is not view:
            self._others[:] = [replace(self, view=view, _others=[])]
        return self._others[0]

    @cached_property
    def poses(self) -> list[Pose]:
        return [self._pose(place, die) for place, die in enumerate(self.view.dice)]

    @cached_property
    def crazy(self) -> bool:
        return bool(self.view.title) and not self.view.podium

    @cached_property
    def _bands(self) -> dict[str, QRectF]:
        table = _RESULT if self.view.podium else _CRAZY if self.crazy else _PLUSS
        shares = {name: share[self.large] for name, share in table.items()}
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

    @cached_property
    def stage(self) -> QRectF:
        """Where the dice are."""
        return self["tray"].united(self["dice"]) if self.crazy else self["dice"]

    @cached_property
    def corner(self) -> QRectF:
        """Where a scene's picture goes once the dice need the stage."""
        top = self["title"].top() + (4 if self.large else -4)
        height = min(self["tray"].top() - top - 10, 150)
        if self.large and self.width < 900:
            height = self["title"].height()  # The large rule needs the whole width.
        return QRectF(self.width - MARGIN - height * 4 / 3, top, height * 4 / 3, height)

    @cached_property
    def scene_fills_stage(self) -> bool:
        view = self.view
        return not (view.pad or view.dark) and all(die.spot is Spot.HAND for die in view.dice)

    @property
    def shows_pad(self) -> bool:
        """A wall has no use for keys that nobody can press; the bids are worth seeing, though."""
        pad = self.view.pad
        return bool(pad) and (self.interactive or (self.crazy and not pad[0].face))

    @property
    def stage_is_empty(self) -> bool:
        return not self.shows_pad and all(die.spot is not Spot.TABLE for die in self.view.dice)

    @cached_property
    def picture(self) -> QRectF:
        if not self.scene_fills_stage:
            return self.corner
        stage = self.stage.adjusted(0, 8, 0, -6)
        if not self.view.gauge:
            stage.setBottom(self["equation"].bottom() - 8)
        width = stage.height() * 4 / 3
        return QRectF(stage.center().x() - width / 2, stage.top(), width, stage.height())

    @property
    def floor(self) -> QRectF:
        stage = self.stage
        return stage.adjusted(stage.width() * 0.8, 0, 0, -4)

    def column(self, place: int) -> float:
        middle = MARGIN + self._table_width / 2
        row = [each for each in PLACES if self.view.dice[each].spot is Spot.TABLE]
        if self.crazy or place not in row:
            row = list(PLACES)
        return middle + (row.index(place) - (len(row) - 1) / 2) * self.pitch

    @cached_property
    def pitch(self) -> float:
        """From one die to the next. In Crazy each keeps its column, on the table or in the tray."""
        return min(self._table_width / len(PLACES), 168)

    @cached_property
    def _table_width(self) -> float:
        return self.stage.width() * (0.78 if self.view.floor else 1)

    @property
    def cap(self) -> float:
        """The height of the digit under a die."""
        return 42 if self.large else 26

    def slot(self, number: int) -> QRectF:
        band = self["slots"]
        pitch = min(band.width() / 4.68, 190)
        side = min(band.height() * 0.76, pitch * 0.64)
        return square(band.center().x() + (number - 2) * pitch, band.center().y() + 2, side)

    def _pose(self, place: int, die: Die) -> Pose:
        band, x = self["dice"], self.column(place)
        room = band.height() - (self.cap if self.interactive or self.crazy else 14)
        side, y = min(room / 1.38, self.pitch * 0.72), band.top() + room / 2
        twist = (-1) ** (die.throws + place) * (0.07 + 0.035 * ((place * 2 + die.throws) % 4))
        lift, opacity = 0.0, 1.0
        match die.spot:
            case Spot.HAND:
                x, y, opacity = (x + self.width * 0.5) / 2, band.bottom() + side * 1.3, 0
            case Spot.TRAY:
                tray = self["tray"]
                y, side, twist = tray.center().y() + 1, min(side, tray.height() * 0.66), 0
            case Spot.FLOOR:
                x, side = self.floor.center().x() + 6, side * 0.68
            case Spot.SLOT:
                slot = self.slot(die.slot)
                x, y, side, twist = slot.center().x(), slot.center().y(), slot.width() * 0.94, 0
            case Spot.TABLE if die.picked:
                twist, lift = 0, side * 0.04
        return Pose(x, y, side, die.face, twist if die.throws else 0, die.flipped, lift, opacity)

    def cap_box(self, place: int) -> QRectF:
        """Under the die's column; or beside a kept die, so that the digit goes where it goes."""
        die = self.view.dice[place]
        pose = self.poses[place]
        if die.spot is Spot.TRAY:
            return square(pose.x, self["tray"].bottom() + self.cap * 0.3, self.cap)
        return square(pose.x, self["dice"].bottom() - self.cap / 2 - 5, self.cap)

    def die_box(self, place: int) -> QRectF:
        pose = self.poses[place]
        return square(pose.x, pose.y, pose.side * 1.32)

    def action(self, index: int) -> QRectF:
        band, count = self["buttons"].adjusted(0, 8, 0, 0), len(self.view.actions)
        width = min((band.width() - 14 * (count - 1)) / count, 470)
        left = band.center().x() - (width * count + 14 * (count - 1)) / 2
        return QRectF(left + index * (width + 14), band.top(), width, band.height())

    def pad_key(self, index: int) -> QRectF:
        pad = self.view.pad
        if not pad[0].face:
            area = self.stage.adjusted(8, 4, -8, -8)
            columns = 9 if self.crazy else 6
        else:
            area = self["tray"].adjusted(0, 10, 0, -14) if self.crazy else self["buttons"]
            area, columns = area.adjusted(0, 6, 0, 0), len(pad)
        height = area.height() / math.ceil(len(pad) / columns)
        width = min(area.width() / columns, height * (1.15 if pad[0].face else 1.7))
        left = area.center().x() - width * columns / 2
        row, column = divmod(index, columns)
        key = QRectF(left + column * width, area.top() + row * height, width, height)
        return key.adjusted(4, 4, -4, -4)

    def box(self, kind: str, index: int) -> QRectF:
        """The place of one of `View.choices`."""
        return {"die": self.die_box, "pad": self.pad_key, "action": self.action}[kind](index)

    @cached_property
    def _line(self) -> tuple[float, float, float]:
        band = self["line"].adjusted(16, 0, -12, -4)
        return band.left(), band.width() / (len(NUMBER_LINE) - 1), band.bottom() - self.cap - 20

    def on_line(self, value: float) -> QPointF:
        left, step, y = self._line
        return QPointF(left + step * (value - NUMBER_LINE[0]), y)

    def value_at(self, point: QPointF) -> int | None:
        """The number that a click on the number line means."""
        if not (self.view.line and self["line"].contains(point)):
            return None
        return min(NUMBER_LINE, key=lambda value: abs(self.on_line(value).x() - point.x()))
