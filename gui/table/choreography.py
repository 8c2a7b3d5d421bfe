"""The clips that lead from one view to the next, in any game."""

import math
from collections.abc import Iterator
from dataclasses import replace

from engine.moves import Throw
from gui.table.flight import HITS_THE_FLOOR, TUMBLE, Flight
from gui.table.motion import Clip, Effect, Sounds
from gui.table.paths import Surface
from gui.table.view import Die, Spot, V, View

SLIDE_MS = 190
FALL_MS = 1700
"""How long a throw lasts when a die goes over the edge."""
HOP_MS = 200
LOUDNESSES = 5
"""Each kind of hit has been recorded this many times, from soft to hard."""


def slide(before: View, after: View, sound: str = "keep") -> Iterator[Clip]:
    """Slides the dice that have changed places, or that were being dragged."""
    if [(d.spot, d.picked) for d in before.dice] != [(d.spot, d.picked) for d in after.dice]:
        yield Clip(after, SLIDE_MS, start=before, sounds=((0, sound),))
    elif before.held:
        yield Clip(after, SLIDE_MS, start=before)


def _landed(after: View, move: Throw) -> tuple[Die, ...]:
    """The dice as they stop, before any goes into a slot."""
    return tuple(
        replace(die, spot=Spot.TABLE if die.spot is Spot.SLOT else die.spot)
        if place in move.places
        else die
        for place, die in enumerate(after.dice)
    )


def in_flight(before: V, after: V, move: Throw) -> V:
    """The view while the dice roll. It is made from `before`, so it gives no result away."""
    dice = tuple(replace(die, name="", press=None) for die in _landed(after, move))
    wordless = replace(before, equation="", verdict="", hint="", preview=None, mood=None, pad=())
    return replace(wordless, dice=dice, landing=after.landing, held=None)


def hit(surface: Surface, strength: float) -> str:
    """The name of a hit's sound. The ear hears ratios, so the soft ones lie closer together."""
    return f"{surface.name.lower()}{max(1, round(LOUDNESSES + math.log(strength, 1.7)))}"


def throw(
    before: View, flying: View, after: View, move: Throw, flight: Flight = TUMBLE
) -> Iterator[Clip]:
    """Rolls the dice along their path, and then moves any that go straight into a slot."""
    if flying.landing:
        path = flying.landing.path
        length = flight.windup + path.milliseconds
        heard = [(when, flight.sound) for when in flight.pound_times or (0,) if flight.sound]
        heard += ((flight.windup + when, hit(surface, hard)) for when, surface, hard in path.hits)
        if move.places_on_table != move.places:
            length = FALL_MS
            heard.append((round(length * HITS_THE_FLOOR), "floor"))
        sounds = tuple((when / length, sound) for when, sound in sorted(heard))
        yield Clip(flying, length, Effect.DICE, before, move.places, flight, sounds)
    moved = tuple(
        replace(die, spot=end.spot) for die, end in zip(flying.dice, after.dice, strict=True)
    )
    if moved != flying.dice:
        yield Clip(flying, 320, Effect.PAUSE)
        yield Clip(replace(flying, dice=moved), 480, start=flying, sounds=((0, "flip"),))


def hops(view: View, sounds: dict[int, str]) -> Iterator[Clip]:
    """Lets the dice at these places hop in turn, each with its sound, for one who cannot look."""
    beats = len(sounds) + 2  # With a rest at either end.
    heard = tuple((beat / beats, sound) for beat, sound in enumerate(sounds.values(), 1))
    clip = Clip(view, beats * HOP_MS, Effect.HOPS, thrown=tuple(sounds), sounds=heard)
    yield replace(clip, to_read=True, passing=True)


def clear_away(before: View, after: View, sounds: Sounds = ()) -> Iterator[Clip]:
    """The dice of `before` leave, and the next turn is laid out."""
    if not after.state.finished:
        # Words and keys wait until the dice are out of their way.
        bare = after if after.state.typed_in else replace(after, prompt="", verdict="", pad=())
        yield Clip(bare, 340, start=before, sounds=((0, "score"), *sounds))
