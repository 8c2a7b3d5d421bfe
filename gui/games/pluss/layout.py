"""Where everything lies on the board of Pluss og minus."""

from dataclasses import replace
from functools import cached_property
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF

from engine.dice import PLACES
from engine.pluss.turn import NUMBER_LINE
from gui.games.pluss.view import PlussView
from gui.kit.canvas import square
from gui.kit.theme import PALETTES, Palette
from gui.table.drawing.layout import Layout
from gui.table.flight import Pose
from gui.table.view import Die, Intent, Spot


class PlussLayout(Layout[PlussView]):
    BANDS: ClassVar = {
        "top": (70, 66), "slots": (128, 126), "steps": (30, 0), "equation": (84, 92),
        "line": (126, 144), "prompt": (52, 54), "dice": (154, 174), "buttons": (86, 84),
        "footer": (38, 28),
    }  # fmt: skip

    @property
    def stage_is_empty(self) -> bool:
        return not self.shows_pad and all(die.spot is not Spot.TABLE for die in self.view.dice)

    def under_dice(self, palette: Palette) -> Palette:
        """The strip that the dice are thrown on is felt, even on a white table."""
        return PALETTES["felt"] if palette is PALETTES["light"] else palette

    def column(self, place: int) -> float:
        """The dice on the table close ranks."""
        row = [each for each in PLACES if self.view.dice[each].spot is Spot.TABLE]
        if place not in row:
            return super().column(place)
        return self["dice"].center().x() + (row.index(place) - (len(row) - 1) / 2) * self.pitch

    def slot(self, number: int) -> QRectF:
        band = self["slots"]
        pitch = min(band.width() / 4.68, 190)
        side = min(band.height() * 0.76, pitch * 0.64)
        return square(band.center().x() + (number - 2) * pitch, band.center().y() + 2, side)

    def pose(self, place: int, die: Die) -> Pose:
        pose = super().pose(place, die)
        if die.spot is not Spot.SLOT:
            return pose
        slot = self.slot(die.slot)
        x, y = slot.center().x(), slot.center().y()
        return replace(pose, x=x, y=y, side=slot.width() * 0.94, twist=0)

    @cached_property
    def _line(self) -> tuple[float, float, float]:
        band = self["line"].adjusted(16, 0, -12, -4)
        return band.left(), band.width() / (len(NUMBER_LINE) - 1), band.bottom() - self.cap - 20

    def on_line(self, value: float) -> QPointF:
        left, step, y = self._line
        return QPointF(left + step * (value - NUMBER_LINE[0]), y)

    def intent_at(self, point: QPointF) -> Intent | None:
        """A click on the number line is an answer."""
        if not (self.view.line and self["line"].contains(point)):
            return None
        value = min(NUMBER_LINE, key=lambda value: abs(self.on_line(value).x() - point.x()))
        return self.view.line.answers.get(value)
