"""What the animal at Crazy's table does, moment by moment. It moves only while a clip plays."""

import math

from PySide6.QtCore import QRectF

from engine.crazy.rows import Stunt
from gui.games.crazy.layout import CrazyLayout
from gui.games.crazy.pictures import TROLL, draw_act, draw_reaction, with_spill
from gui.games.crazy.tally import SPUN
from gui.games.crazy.view import CrazyEffect, CrazyView
from gui.kit.canvas import Canvas
from gui.kit.cast import Mood
from gui.kit.sprites import stamp
from gui.table.motion import Clip, Effect
from gui.table.reactions import reacting

_SWING_MS = 420
_PAGES = 3
"""While dice fly the act is a flip book, with so many pages after the first, to save time."""
_REACTIONS = Effect.REACTION, CrazyEffect.LIGHTS, CrazyEffect.SNURR


def acting_area(layout: CrazyLayout, clip: Clip, since: float, t: float) -> QRectF:
    reacts = clip.effect in _REACTIONS and layout.view.mood
    moves = reacts or _page(clip, since) != _page(clip, t)
    return with_spill(layout.picture) if moves and layout.view.stunt else QRectF()


def draw_actor(canvas: Canvas, layout: CrazyLayout, clip: Clip | None, t: float) -> None:
    view, box = layout.view, with_spill(layout.picture)
    if not view.stunt:
        return
    if not view.mood:
        rect = layout.picture.translated(-box.topLeft())
        act = view.stunt, view.look, _page(clip, t) / _PAGES, _guest(view)
        stamp(canvas, box, act, lambda page, _: draw_act(page, rect, *act))
        return
    mood, share = view.mood, t if clip and clip.effect in _REACTIONS else 1
    if clip and clip.effect is CrazyEffect.SNURR:  # Its head follows the digits round.
        mood, share = (Mood.AMAZED, t / SPUN) if t < SPUN else (mood, (t - SPUN) / (1 - SPUN))
    draw_reaction(canvas, layout.picture, view.look, reacting(mood, share))


def _page(clip: Clip | None, t: float) -> int:
    """In time with a chant, and back at the first when the dice are at rest."""
    if not (clip and clip.flight):
        return 0
    if beats := clip.flight.beats:
        sway = max(math.exp(-(((t * clip.milliseconds - beat) / 150) ** 2)) for beat in beats)
    else:
        sway = math.sin(math.pi * t * max(1, round(clip.milliseconds / _SWING_MS))) ** 2
    return round(sway * _PAGES)


def _guest(view: CrazyView) -> int | None:
    neighbour = view.state.neighbour if view.stunt is Stunt.NEIGHBOUR else None
    if neighbour is not None:
        return view.state.look(neighbour)
    return TROLL if view.troll else None
