"""Where everything lies on Crazy's board: words and the animal above the tray, the sum below."""

import math
from dataclasses import replace
from functools import cached_property

from PySide6.QtCore import QRectF

from gui.games.crazy.view import CrazyView
from gui.kit.cube import resting
from gui.kit.rotations import product, rotation
from gui.table.drawing.layout import MARGIN, Band, TrayLayout
from gui.table.drawing.tray import Tray
from gui.table.flight import Pose
from gui.table.view import Die, Spot

_HALF_TURN = rotation((0, 1, 0), math.pi)


class CrazyLayout(TrayLayout[CrazyView]):
    title = Band(62, 58)
    rule = Band(54, 106)
    stage = Band(416, 366)
    arithmetic = Band(62, 118)

    @cached_property
    def tray(self) -> Tray:
        rect = self.stage
        if self.view.floor:
            rect.setRight(self.floor.left() - 10)
        return Tray(rect, self.view.BED, self.large, back=rect.height() * 0.215, front=24)

    @cached_property
    def picture(self) -> QRectF:
        """The player's animal, who sits at the far side of the tray."""
        bottom = self.stage.top()
        width = min(
            (bottom - 6) * 4 / 3, self.width * 0.3, self.width - 520 if self.large else self.width
        )
        return QRectF(self.width - MARGIN - width, bottom - width * 0.75, width, width * 0.75)

    def beside_picture(self, band: QRectF) -> QRectF:
        """The part of a band that the animal leaves free."""
        rect = QRectF(band)
        if self.view.stunt and rect.bottom() > self.picture.top():
            rect.setRight(self.picture.left() - 8)
        return rect

    @cached_property
    def sum_lines(self) -> tuple[QRectF, QRectF]:
        """For the arithmetic and for the verdict: side by side, unless the type is large."""
        first = self.arithmetic.adjusted(0, 14 if self.large else 8, 0, 0)
        second = QRectF(first)
        if self.large:
            first.setHeight(first.height() * 0.55)
            second.setTop(first.bottom())
        elif self.shows_pad and not self.pad_on_shelf:  # The question, then the bid.
            second.setWidth(second.width() * 0.58)
            first.setLeft(second.right())
        elif self.view.verdict and self.view.equation:
            first.setWidth(first.width() * 0.55)
            second.setLeft(first.right() + 12)
        return first, second

    @property
    def floor(self) -> QRectF:
        return self.stage.adjusted(self.stage.width() * 0.85, 0, 0, 0)

    @property
    def shows_pad(self) -> bool:
        """The bids are worth seeing on a projector too."""
        return bool(self.view.pad) and (self.interactive or not self.pad_on_shelf)

    @property
    def pad_on_shelf(self) -> bool:
        """The pad is for faces or for an answer, and the dice need the cloth."""
        return bool(self.view.pad[0].face or self.view.state.question)

    @property
    def dimmed(self) -> bool:
        return self.view.dark

    def pose(self, place: int, die: Die) -> Pose:
        pose = self._upright_pose(place, die)
        if self.view.turned_over:
            return replace(pose, turn=product(_HALF_TURN, pose.turn))
        return pose

    def _upright_pose(self, place: int, die: Die) -> Pose:
        if die.spot is Spot.SHELF:
            return self.tray.on_shelf(place, die.face)
        if die.spot is Spot.OFF_TABLE:
            x, y = self.floor.center().x(), self.floor.center().y() + 30
            pose = self.tray.in_a_row(0, 1, die.face)
            return replace(pose, x=x, y=y, side=pose.side * 0.68, turn=resting(die.face, 0.4))
        return super().pose(place, die)

    def pad_area(self) -> tuple[QRectF, int]:
        if self.pad_on_shelf:
            return self.tray.shelf.adjusted(0, 6, 0, -4), len(self.view.pad)
        return self.tray.felt.adjusted(12, 14, -12, -12), 9
