"""Where everything lies on Crazy's board: words and the animal above the tray, the sum below.

Large type has no room for a sum below the tray. There the dice line up along the far side of the
cloth once they have landed, and the words lie on the cloth in front of them.
"""

import math
from dataclasses import replace
from functools import cached_property

from PySide6.QtCore import QRectF

from engine.dice import PLACES
from gui.games.crazy.view import CrazyView
from gui.kit.cube import resting
from gui.kit.rotations import product, rotation
from gui.table.drawing.layout import MARGIN, Band, TrayLayout
from gui.table.drawing.tray import Tray
from gui.table.flight import Pose
from gui.table.view import Die, Spot

_HALF_TURN = rotation((0, 1, 0), math.pi)
_DIE_PITCH = 1.25
"""From the middle of one die to the middle of the next, in dice, when they are lined up."""


class CrazyLayout(TrayLayout[CrazyView]):
    title = Band(62, 56)
    rule = Band(54, 100)
    stage = Band(416, 440)
    arithmetic = Band(62, 0)

    @cached_property
    def tray(self) -> Tray:
        rect = self.stage
        if self.view.floor:
            rect.setRight(self.floor.left() - 10)
        return Tray(rect, self.view.BED, self.large, back=rect.height() * 0.215, front=24)

    @property
    def floor(self) -> QRectF:
        """Where Spel's die falls, to the right of the tray."""
        return self.stage.adjusted(self.stage.width() * 0.85, 0, 0, 0)

    @cached_property
    def picture(self) -> QRectF:
        """The player's animal, who sits at the far side of the tray."""
        bottom = self.stage.top()
        width = min((bottom - 6) * 4 / 3, self.width * 0.3)
        if self.large:
            width = min(width, self.width - 520)
        return QRectF(self.width - MARGIN - width, bottom - width * 0.75, width, width * 0.75)

    def beside_picture(self, band: QRectF) -> QRectF:
        """The part of a band that the animal leaves free."""
        rect = QRectF(band)
        if self.view.stunt and rect.bottom() > self.picture.top():
            rect.setRight(self.picture.left() - 8)
        return rect

    @property
    def caption(self) -> QRectF:
        """One line of words along the near side: under the tray, or in large type on the cloth."""
        if not self.large:
            return self.arithmetic.adjusted(0, 8, 0, 0)
        felt = self.tray.felt
        return felt.adjusted(12, felt.height() - 62, -12, -4)

    @property
    def words_on_cloth(self) -> QRectF:
        """In large type, the room in front of the lined-up dice."""
        return self.tray.felt.adjusted(6, self._lined_up_side * _DIE_PITCH + 8, -6, -10)

    @property
    def mountain(self) -> QRectF:
        """The room for Uggle-Gluten's mountain, left of the waiting dice."""
        room = self.tray.felt.adjusted(10, 6, 0, -2)
        room.setRight(self.tray.handful.left())
        return room

    @property
    def bidding(self) -> bool:
        """Whether the pad holds the bids. It then fills the cloth."""
        pad = self.view.pad
        return bool(pad) and not pad[0].face and not self.view.state.question

    @property
    def shows_pad(self) -> bool:
        """Whether the pad is drawn. The bids are worth seeing on a projector too."""
        return self.bidding or super().shows_pad

    @property
    def dimmed(self) -> bool:
        return self.view.dark

    def pad_area(self) -> tuple[QRectF, int]:
        """The pad's rectangle, and how many keys it has in a row."""
        if self.bidding:
            inset = 4 if self.large else 12
            return self.tray.felt.adjusted(inset, 14, -inset, -12), 9
        return self.tray.shelf.adjusted(0, 6, 0, -4), len(self.view.pad)

    def pose(self, place: int, die: Die) -> Pose:
        """Where a die rests, how large it is and how it is turned."""
        if die.spot is Spot.SHELF:
            pose = self.tray.on_shelf(place, die.face)
        elif die.spot is Spot.OFF_TABLE:
            centre, side = self.floor.center(), self.tray.side * 0.68
            pose = replace(self.tray.in_a_row(0, 1, die.face), turn=resting(die.face, 0.4))
            pose = replace(pose, x=centre.x(), y=centre.y() + 30, side=side)
        elif die.spot is Spot.TABLE and self.large and not self.view.tumbling:
            pose = self._lined_up(place, die.face)
        else:
            pose = super().pose(place, die)
        if self.view.turned_over:
            return replace(pose, turn=product(_HALF_TURN, pose.turn))
        return pose

    @property
    def _lined_up_side(self) -> float:
        felt = self.tray.felt
        return min(felt.width() / len(PLACES) / _DIE_PITCH, felt.height() * 0.31)

    def _lined_up(self, place: int, face: int) -> Pose:
        """A die's place in the row along the far side of the cloth."""
        felt, side = self.tray.felt, self._lined_up_side
        pitch = min(felt.width() / len(PLACES), side * 1.5)
        x = felt.center().x() + (place - len(PLACES) // 2) * pitch
        y = felt.top() + side * _DIE_PITCH / 2 + 4
        return Pose(x, y, side, resting(face), blank=not face)


class CoachedLayout(CrazyLayout):
    """The board while the coach is on. It keeps room for a hint, so the tray does not jump."""

    hint = Band(50, 78)
