"""Where everything lies on Crazy's board. Each die keeps its column, on the table or kept."""

from dataclasses import replace
from functools import cached_property
from typing import ClassVar

from PySide6.QtCore import QRectF

from gui.games.crazy.view import CrazyView
from gui.kit.canvas import square
from gui.table.drawing.layout import MARGIN, Layout
from gui.table.flight import Pose
from gui.table.view import Die, Spot


class CrazyLayout(Layout[CrazyView]):
    BANDS: ClassVar = {
        "top": (70, 66), "title": (72, 66), "prompt": (40, 94), "rule": (42, 0), "tray": (106, 96),
        "dice": (164, 172), "gauge": (34, 50), "equation": (66, 62), "verdict": (50, 50),
        "buttons": (86, 84), "footer": (38, 28),
    }  # fmt: skip

    @cached_property
    def stage(self) -> QRectF:
        """Where the dice are."""
        return self["tray"].united(self["dice"])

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

    @property
    def shows_pad(self) -> bool:
        """The bids are worth seeing on a wall too."""
        return bool(self.view.pad) and (self.interactive or not self.view.pad[0].face)

    @property
    def shows_caps(self) -> bool:
        return True

    @property
    def dimmed(self) -> bool:
        return self.view.dark

    @property
    def table_width(self) -> float:
        return self.stage.width() * (0.78 if self.view.floor else 1)

    def pose(self, place: int, die: Die) -> Pose:
        pose, tray = super().pose(place, die), self["tray"]
        if die.spot is Spot.TRAY:
            side = min(pose.side, tray.height() * 0.66)
            return replace(pose, y=tray.center().y() + 1, side=side, twist=0)
        if die.spot is Spot.FLOOR:
            return replace(pose, x=self.floor.center().x() + 6, side=pose.side * 0.68)
        return pose

    def cap_box(self, place: int) -> QRectF:
        """A kept die's digit goes with it."""
        if self.view.dice[place].spot is Spot.TRAY:
            return square(self.poses[place].x, self["tray"].bottom() + self.cap * 0.3, self.cap)
        return super().cap_box(place)

    def pad_area(self) -> tuple[QRectF, int]:
        if self.view.pad[0].face:
            return self["tray"].adjusted(0, 16, 0, -14), len(self.view.pad)
        return self.stage.adjusted(8, 4, -8, -8), 9
