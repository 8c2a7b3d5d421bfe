"""Animates the player's animal at Crazy's table. It moves only while a clip plays."""

import math
from dataclasses import replace

from PySide6.QtCore import QRectF

from engine.crazy.rows import Stunt
from engine.crazy.rules import CrazyRules
from gui.games.crazy.layout import CrazyLayout
from gui.games.crazy.pictures import TROLL, draw_act, draw_reaction, draw_stuck_keys, with_overhang
from gui.games.crazy.tally import SPIN_END
from gui.games.crazy.view import CrazyEffect, CrazyView
from gui.kit.canvas import Canvas
from gui.kit.cast import Mood
from gui.kit.sprites import Sprites
from gui.table.motion import Clip, Effect
from gui.table.reactions import reacting

_SWING_MS = 420
_LAST_FRAME = 3
"""While dice fly, the act uses only frames 0 to this one, so that each can be cached."""
_REACTIONS = Effect.REACTION, CrazyEffect.LIGHTS, CrazyEffect.SNURR
_frames = Sprites(16)
"""Enough for what `cache_next_pictures` draws, on two screens."""


def acting_area(layout: CrazyLayout, clip: Clip, since: float, t: float) -> QRectF:
    """The area to repaint if the animal has moved between two frames, or else an empty one."""
    reacts = clip.effect in _REACTIONS and layout.view.mood
    moves = reacts or _frame_at(clip, since) != _frame_at(clip, t)
    return with_overhang(layout.picture) if moves and layout.view.stunt else QRectF()


def draw_actor(canvas: Canvas, layout: CrazyLayout, clip: Clip | None, t: float) -> None:
    """Draw the animal acting the stunt, or reacting to the score."""
    view = layout.view
    if view.stunt and view.mood:
        _draw_mood(canvas, layout, view.mood, clip, t)
    elif view.stunt:
        _draw_frame(canvas, layout, view.stunt, _frame_at(clip, t))
        draw_stuck_keys(canvas, layout.picture, view.stuck_keys)


def _draw_mood(
    canvas: Canvas, layout: CrazyLayout, mood: Mood, clip: Clip | None, t: float
) -> None:
    share = t if clip and clip.effect in _REACTIONS else 1
    if clip and clip.effect is CrazyEffect.SNURR:  # Its head follows the digits round.
        mood, share = (
            (Mood.AMAZED, t / SPIN_END) if t < SPIN_END else (mood, (t - SPIN_END) / (1 - SPIN_END))
        )
    draw_reaction(canvas, layout.picture, layout.view.look, reacting(mood, share))


def cache_next_pictures(canvas: Canvas, layout: CrazyLayout) -> None:
    """Draw the pictures that will be needed next, so that they are cached by then."""
    if stunt := layout.view.stunt:
        for frame in range(_LAST_FRAME + 1):
            _draw_frame(canvas, layout, stunt, frame)
        state = layout.view.state
        if state.next_up and state.next_up[1] == state.round:  # The same stunt, the next animal.
            following = replace(layout.view, look=state.look(state.next_up[0]))
            _draw_frame(canvas, layout.of(following), stunt, 0)
        assert isinstance(state.rules, CrazyRules)
        if state.round + 1 < state.rules.rounds:  # The next stunt, the first animal.
            row = state.rules.rows[state.round + 1]
            opening = replace(layout.view, look=state.look(state.playing[0]), stunt=row.stunt)
            _draw_frame(canvas, layout.of(opening), row.stunt, 0)


def _draw_frame(canvas: Canvas, layout: CrazyLayout, stunt: Stunt, frame: int) -> None:
    """Draw one frame of the act, from the cache if it is there."""
    box = with_overhang(layout.picture)
    rect = layout.picture.translated(-box.topLeft())
    act = stunt, layout.view.look, frame / _LAST_FRAME, _guest(layout.view)
    _frames.stamp(canvas, box, act, lambda sprite, _: draw_act(sprite, rect, *act))


def _frame_at(clip: Clip | None, t: float) -> int:
    """The act's frame at this moment. It keeps time with a chant, and is 0 at rest."""
    if not (clip and clip.flight):
        return 0
    if beats := clip.flight.pound_times:
        sway = max(math.exp(-(((t * clip.milliseconds - beat) / 150) ** 2)) for beat in beats)
    else:
        sway = math.sin(math.pi * t * max(1, round(clip.milliseconds / _SWING_MS))) ** 2
    return round(sway * _LAST_FRAME)


def _guest(view: CrazyView) -> int | None:
    """The look of whoever stands beside the player: the neighbour, or the reporting troll."""
    neighbour = view.state.neighbour if view.stunt is Stunt.NEIGHBOUR else None
    if neighbour is not None:
        return view.state.look(neighbour)
    return TROLL if view.troll else None
