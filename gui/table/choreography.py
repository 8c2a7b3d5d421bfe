"""The clips that lead from one view to the next, in any game."""

from collections.abc import Iterator
from dataclasses import replace

from engine.moves import Throw
from gui.table.flight import TUMBLE, Flight
from gui.table.motion import Clip, Effect, Sounds
from gui.table.view import Die, Spot, V, View

SLIDE_MS = 150


def slide(before: View, after: View, sound: str = "keep") -> Iterator[Clip]:
    if [(d.spot, d.picked) for d in before.dice] != [(d.spot, d.picked) for d in after.dice]:
        yield Clip(after, SLIDE_MS, start=before, sounds=((0, sound),))


def _landed(after: View, move: Throw) -> tuple[Die, ...]:
    """The dice as they stop, before any is turned over or goes into a slot."""
    return tuple(
        replace(die, spot=Spot.TABLE if die.spot is Spot.SLOT else die.spot, flipped=False)
        if place in move.places
        else die
        for place, die in enumerate(after.dice)
    )


def in_flight(before: V, after: V, move: Throw) -> V:
    """Made from the view before the throw, so that nothing in it can give the result away."""
    dice = tuple(replace(die, danger=False, name="", press=None) for die in _landed(after, move))
    return replace(before, dice=dice, equation="", verdict="", hint="", preview=None, pad=())


def throw(
    before: View, flying: View, after: View, move: Throw, flight: Flight = TUMBLE
) -> Iterator[Clip]:
    if not before.state.typed_in:
        sounds = tuple((when, flight.sound) for when in flight.bounces[:3])
        sounds += ((0.4, "thud"),) if move.floor else ()
        yield Clip(flying, flight.milliseconds, Effect.DICE, before, move.places, flight, sounds)
    if (landed := _landed(after, move)) != after.dice:
        resting = replace(flying, dice=landed)
        yield Clip(resting, 320, Effect.PAUSE)
        yield Clip(replace(flying, dice=after.dice), 480, start=resting, sounds=((0, "flip"),))


def clear_away(before: View, after: View, sounds: Sounds = ()) -> Iterator[Clip]:
    """The dice of `before` leave, and the next turn is laid out."""
    if not after.state.finished:
        yield Clip(after, 280, start=before, sounds=((0, "score"), *sounds))
