"""A new medal at the finish: it drops in on its ribbon, beside those who have won it."""

import math
from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QRectF

from engine.medals import with_hat
from gui.kit.badges import colour_of
from gui.kit.canvas import Canvas
from gui.kit.cast import Mood, draw_figure
from gui.kit.i18n import tr
from gui.kit.medals import draw_medal
from gui.kit.theme import Palette, faded
from gui.table.result import READABLE_PLAYERS, NewMedal

_RAYS = 14
_WORDS_HEIGHT = 130
_DROP = 0.25
"""The share of the clip in which the medal falls. The cheering begins when it has landed."""
_JUMPS = 5


def _rooms(stage: QRectF, winners: int) -> tuple[QRectF, QRectF]:
    """Where the medal hangs, and where its winners stand."""
    height = min(stage.height() - _WORDS_HEIGHT, stage.width() * 0.52)
    medal_width = height * 0.8
    crowd_width = min(stage.width() - medal_width, height * 0.75 * winners)
    left = stage.center().x() - (medal_width + crowd_width) / 2
    top = stage.top() + (stage.height() - _WORDS_HEIGHT - height) / 2
    medal = QRectF(left, top, medal_width, height)
    return medal, QRectF(medal.right(), top + height * 0.15, crowd_width, height * 0.85)


def draw_still(canvas: Canvas, stage: QRectF, palette: Palette, new: NewMedal) -> None:
    """Draws the rays behind the medal, and what it is for."""
    medal, _ = _rooms(stage, len(new.looks))
    x, y, reach = medal.center().x(), medal.top() + medal.height() * 0.61, medal.height() * 0.62
    for ray in range(_RAYS):
        angles = ((ray + edge) * math.tau / _RAYS for edge in (0, 0.5))
        tips = ((x + reach * math.sin(angle), y + reach * math.cos(angle)) for angle in angles)
        canvas.polygon(faded(palette.accent, 0.16), (x, y), *tips)
    words = QRectF(stage.left(), stage.bottom() - _WORDS_HEIGHT + 16, stage.width(), 64)
    canvas.small_print(words, tr("“{text}”", text=new.task), 42, palette.highlight, bold=True)
    if new.medal.hat:
        hat = tr("And a new hat! Tap your medal on the start screen to put it on.")
        canvas.small_print(words.adjusted(0, 64, 0, 40), hat, 26, palette.on_table)


def draw_moving(canvas: Canvas, stage: QRectF, new: NewMedal, t: float) -> None:
    """Draws the medal and its winners. They try on its hat as it lands."""
    medal, crowd = _rooms(stage, len(new.looks))
    fallen = QEasingCurve(QEasingCurve.Type.OutBounce).valueForProgress(t / _DROP)
    hanging = medal.translated(0, (fallen - 1) * medal.bottom())
    draw_medal(canvas, hanging, new.medal, colour_of(new.looks[0]))
    jump = abs(math.sin((t - _DROP) / (1 - _DROP) * _JUMPS * math.pi))
    cheer = replace(Mood.CHEERS.value, lift=26 * jump, right=122 - 30 * jump)
    looks = new.looks[:READABLE_PLAYERS]
    width = crowd.width() / len(looks)
    for index, look in enumerate(looks):
        room = QRectF(crowd.left() + index * width, crowd.top(), width, crowd.height())
        room.adjust(-width / 8, 0, width / 8, 0)
        if t < _DROP:
            draw_figure(canvas, room, look, Mood.AMAZED)
        else:
            dressed = with_hat(look, new.medal.hat) if new.medal.hat else look
            draw_figure(canvas, room, dressed, cheer)
