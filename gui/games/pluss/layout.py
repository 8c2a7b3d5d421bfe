"""Where everything lies on the board of Pluss og minus."""

from functools import cached_property
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF

from engine.pluss.turn import NUMBER_LINE
from gui.games.pluss.view import PlussView
from gui.kit.canvas import square
from gui.kit.cube import resting
from gui.table.drawing.layout import Layout
from gui.table.flight import Pose
from gui.table.view import Die, Intent, Spot


class PlussLayout(Layout[PlussView]):
    BANDS: ClassVar = {
        "top": (66, 66), "slots": (108, 112), "steps": (26, 0), "equation": (78, 88),
        "line": (118, 140), "prompt": (46, 52), "dice": (218, 208), "buttons": (78, 80),
        "footer": (30, 26),
    }  # fmt: skip

    @property
    def stage_is_empty(self) -> bool:
        return not self.shows_pad and all(die.spot is not Spot.TABLE for die in self.view.dice)

    @property
    def cap(self) -> float:
        """The height of a number under the line."""
        return 42 if self.large else 26

    def slot(self, number: int) -> QRectF:
        band = self["slots"]
        pitch = min(band.width() / 4.68, 190)
        side = min(band.height() * 0.84, pitch * 0.64)
        return square(band.center().x() + (number - 2) * pitch, band.center().y() + 2, side)

    def pose(self, place: int, die: Die) -> Pose:
        if die.spot is not Spot.SLOT:
            return super().pose(place, die)
        slot = self.slot(die.slot)
        return Pose(slot.center().x(), slot.center().y(), slot.width() * 0.96, resting(die.face))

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
