"""What the animal at Crazy's table does, moment by moment. It moves only while a clip plays."""

import math

from PySide6.QtCore import QRectF

from engine.crazy.rows import Stunt
from gui.games.crazy.layout import CrazyLayout
from gui.games.crazy.pictures import TROLL, draw_act, draw_reaction
from gui.games.crazy.tally import SPUN
from gui.games.crazy.view import CrazyEffect, CrazyView
from gui.kit.canvas import Canvas
from gui.kit.cast import Mood
from gui.table.motion import Clip, Effect
from gui.table.reactions import reacting

_SWING_MS = 420
_REACTIONS = Effect.REACTION, CrazyEffect.LIGHTS, CrazyEffect.SNURR


def acting_area(layout: CrazyLayout, clip: Clip) -> QRectF:
    moves = clip.flight or (clip.effect in _REACTIONS and layout.view.mood)
    spill = layout.picture.width() / 10
    return (
        layout.picture.adjusted(-spill, -8, spill, 0) if moves and layout.view.stunt else QRectF()
    )


def draw_actor(canvas: Canvas, layout: CrazyLayout, clip: Clip | None, t: float) -> None:
    view = layout.view
    if not view.stunt:
        return
    if not view.mood:
        draw_act(canvas, layout.picture, view.stunt, view.look, _sway(clip, t), _guest(view))
        return
    mood, share = view.mood, t if clip and clip.effect in _REACTIONS else 1
    if clip and clip.effect is CrazyEffect.SNURR:  # Its head follows the digits round.
        mood, share = (Mood.AMAZED, t / SPUN) if t < SPUN else (mood, (t - SPUN) / (1 - SPUN))
    draw_reaction(canvas, layout.picture, view.look, reacting(mood, share))


def _sway(clip: Clip | None, t: float) -> float:
    """In time with a chant, and back at rest when the dice are."""
    if not (clip and clip.flight):
        return 0
    if beats := clip.flight.beats:
        return max(math.exp(-(((t * clip.milliseconds - beat) / 150) ** 2)) for beat in beats)
    return math.sin(math.pi * t * max(1, round(clip.milliseconds / _SWING_MS))) ** 2


def _guest(view: CrazyView) -> int | None:
    neighbour = view.state.neighbour if view.stunt is Stunt.NEIGHBOUR else None
    if neighbour is not None:
        return view.state.look(neighbour)
    return TROLL if view.troll else None
