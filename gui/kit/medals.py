"""Draws the medals and the cup."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.medals import Medal
from engine.players import Skill, troll_look
from gui.kit.art import Part, place, render
from gui.kit.canvas import Canvas
from gui.kit.cast import Mood, head_parts
from gui.kit.sprites import stamp
from gui.kit.theme import faded

_MEDAL = QRectF(-80, -126, 160, 206)
"""The room that a medal takes, with its ribbon. Its origin is the middle of the disc."""
_CUP = QRectF(-80, -74, 160, 150)
_GOLD = "#ffd35c"
_METALS = {Skill.EASY: "#e09a5f", Skill.NORMAL: "#d5dde6", Skill.PERFECT: _GOLD}
_BEHIND_TROLL = {Skill.EASY: "#fff1cf", Skill.NORMAL: "#bfe4fa", Skill.PERFECT: "#b48ae0"}
_RIBBON = "#d8404a"


def draw_medal(
    canvas: Canvas, rect: QRectF, medal: Medal, ribbon: str = _RIBBON, won: bool = True
) -> None:
    """Draw a medal in the middle of `rect`.

    One that is still to be won is pale and has no ribbon, but wears the hat that comes with it.
    """
    canvas.save()
    canvas.setOpacity(1 if won else 0.55)
    draw = partial(_draw_medal, medal=medal, ribbon=ribbon, won=won)
    stamp(canvas, rect, (medal.key, ribbon, won), draw)
    if medal.hat and not won:
        canvas.setOpacity(1)
        _fit(canvas, _MEDAL, rect)
        canvas.translate(0, -6)
        place(canvas, Part("prize-hats", medal.hat.name.lower()))
    canvas.restore()


def _draw_medal(canvas: Canvas, rect: QRectF, medal: Medal, ribbon: str, won: bool) -> None:
    _fit(canvas, _MEDAL, rect)
    if won:
        render(canvas, Part("medals", "ribbon", ribbon))
    render(canvas, Part("medals", "metal", _METALS[medal.troll] if medal.troll else _GOLD))
    if medal.troll:
        render(canvas, Part("medals", "behind-troll", _BEHIND_TROLL[medal.troll]))
        canvas.save()
        canvas.translate(0, 9)
        canvas.scale(0.56, 0.56)
        render(canvas, *head_parts(troll_look(medal.troll), Mood.AMAZED.value))
        canvas.restore()
    render(canvas, Part("medals", medal.kind))
    if not won:
        canvas.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        canvas.fillRect(_MEDAL, faded("#8f8f8f", 0.55))


def draw_cup(canvas: Canvas, rect: QRectF) -> None:
    canvas.save()
    _fit(canvas, _CUP, rect)
    render(canvas, Part("medals", "cup"))
    canvas.restore()


def _fit(canvas: Canvas, room: QRectF, rect: QRectF) -> None:
    """Move and scale the canvas, so that `room` lies in the middle of `rect`."""
    scale = min(rect.width() / room.width(), rect.height() / room.height())
    canvas.translate(rect.center())
    canvas.scale(scale, scale)
    canvas.translate(-room.center())
