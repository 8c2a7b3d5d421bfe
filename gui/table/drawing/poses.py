"""Where the five dice are at one moment of a clip."""

import math
from dataclasses import replace
from typing import Any

from gui.table.choreography import HOP_MS
from gui.table.drawing.layout import Layout, TrayLayout
from gui.table.drawing.tray import Tray
from gui.table.flight import Flight, Pose, between, dropped, eased, hopped, slid
from gui.table.landing import Landing
from gui.table.motion import Clip, Effect

_CATCH_UP_MS = 110
"""After they are let go, the dice have this long to join their path."""


def poses(layout: Layout[Any], clip: Clip | None, t: float) -> list[Pose]:
    """The five dice at time `t` of a clip, from 0 to 1. Without a clip, they are at rest."""
    if clip and clip.effect is Effect.HOPS:
        beat = t * clip.milliseconds / HOP_MS - 1
        return [
            hopped(pose, beat - clip.thrown.index(place)) if place in clip.thrown else pose
            for place, pose in enumerate(layout.poses)
        ]
    if not (clip and clip.effect is Effect.DICE and clip.start):
        return layout.poses
    starts, landing, now = layout.of(clip.start).poses, layout.view.landing, t * clip.milliseconds
    at = []
    for place, (start, end) in enumerate(zip(starts, layout.poses, strict=True)):
        if not (clip.flight and place in clip.thrown and isinstance(layout, TrayLayout)):
            at.append(slid(start, end, t * 5 if clip.flight else t))
        elif place in landing.places:
            at.append(_thrown(layout, landing, clip.flight, place, start, now))
        else:
            at.append(_fallen(layout.tray, landing.path.heading, start, end, t))
    return at


def _fallen(tray: Tray, heading: float, start: Pose, end: Pose, t: float) -> Pose:
    """A die that goes over the edge that the throw heads for, and ends right of the tray."""
    rect, across, along = (
        tray.rect,
        math.cos(math.radians(heading)),
        math.sin(math.radians(heading)),
    )
    reach = max(abs(across), abs(along))
    x = rect.center().x() + across / reach * (rect.width() / 2 + tray.side * 0.1)
    y = rect.center().y() + along / reach * (rect.height() / 2 + tray.side * 0.3)
    edge = replace(end, x=x, y=y, side=tray.side)
    if x > rect.right():
        edge = replace(edge, x=end.x)
        return dropped(start, edge, replace(edge, side=end.side), end, t)
    # It falls out of sight, and comes rolling out from under the table.
    hidden = replace(end, x=rect.right() + end.side / 2, y=end.y - 90, opacity=0)
    return dropped(start, edge, hidden, end, t)


def _thrown(
    layout: TrayLayout[Any], landing: Landing, flight: Flight, place: int, start: Pose, now: float
) -> Pose:
    """A thrown die after `now` milliseconds: first the wind-up, and then along its path."""
    tray, index, since = layout.tray, landing.places.index(place), now - flight.windup
    lie = landing.path.at(index, max(0, since))
    if lie == landing.lie(place):
        return layout.poses[place]
    pose = replace(tray.pose(lie, layout.view.dice[place].face), moving=True)
    if since >= _CATCH_UP_MS:
        return pose
    began = 0.0
    if flight.pound_times:
        began = flight.pound_times[-1]
        gap = flight.pound_times[1] - flight.pound_times[0]
        up = abs(math.sin(math.pi * (min(now, began) - began) / gap))
        fist = tray.in_hand(0, 0.3 - 0.7 * up, index, len(landing.places), min(now, began) / 130)
        fist = replace(fist, lift=0.3 + 4 * up, blank=pose.blank, moving=True)
        start = between(start, fist, eased(now / 200))
    elif flight.zoom > 1:
        # Round the thrower's back, and then in over the shoulder.
        began = flight.windup * 0.4
        spread = (pose.x - layout.width / 2) * flight.zoom
        x, y = layout.width / 2 + spread, layout.height + pose.side * (flight.zoom + place % 2)
        behind = replace(pose, x=x, y=y, side=pose.side * flight.zoom, lift=3, turn=start.turn)
        start = between(start, behind, eased(now / began))
    return between(start, pose, eased((now - began) / (flight.windup + _CATCH_UP_MS - began)))
