"""Where everything lies on the board of Pluss og minus."""

from PySide6.QtCore import QRectF

from gui.games.pluss.step_drawing import LineLayout
from gui.games.pluss.view import PlussView
from gui.kit.canvas import square
from gui.kit.cube import resting
from gui.table.drawing.layout import Band, TrayLayout
from gui.table.flight import Pose
from gui.table.view import Die, Spot


class PlussLayout(LineLayout[PlussView], TrayLayout[PlussView]):
    slots = Band(108, 112)
    steps = Band(26, 0)
    equation = Band(78, 88)
    line_band = Band(118, 140)
    prompt = Band(46, 52)
    stage = Band(218, 208)

    @property
    def stage_is_empty(self) -> bool:
        return not self.shows_pad and all(die.spot is not Spot.TABLE for die in self.view.dice)

    def slot(self, number: int) -> QRectF:
        band = self.slots
        pitch = min(band.width() / 4.68, 190)
        side = min(band.height() * 0.84, pitch * 0.64)
        return square(band.center().x() + (number - 2) * pitch, band.center().y() + 2, side)

    def pose(self, place: int, die: Die) -> Pose:
        if die.spot is not Spot.SLOT:
            return super().pose(place, die)
        slot = self.slot(die.slot)
        return Pose(slot.center().x(), slot.center().y(), slot.width() * 0.96, resting(die.face))

    @property
    def teaches(self) -> bool:
        return bool(self.view.frames or self.view.method)

    @property
    def card(self) -> QRectF:
        """For the ten-frames and the method, beside the pad or the dice that wait."""
        card = self.tray.felt.adjusted(10, 8, -10, -8)
        if self.shows_pad:
            card.setWidth(card.width() * 0.48)
        elif self.dice_wait:
            card.setRight(self.notice.right())
        return card

    def pad_area(self) -> tuple[QRectF, int]:
        area, columns = super().pad_area()
        if self.teaches:
            area.setLeft(self.card.right() + 6)
        return area, columns
