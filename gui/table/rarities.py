"""Celebrates what is rare: the longer its odds, the longer and the louder."""

import math
from collections.abc import Iterator
from dataclasses import replace

from engine.rare_throws import Hand, rare_throw
from gui.kit.i18n import in_groups, tr
from gui.table.choreography import HOP_MS
from gui.table.motion import Banner, Clip, Effect
from gui.table.view import View

GRAND_ODDS = 200
"""What comes once in so many times, or less often, fills the whole board."""


def rare_dice(view: View) -> Iterator[Clip]:
    """The celebration of the throw that has just landed, if it is rare and all may see it."""
    turn = view.state.turn
    is_secret = view.for_eyes_only or view.as_told or not all(die.face for die in view.dice)
    if turn is None or is_secret or view.state.everyone or not (rare := rare_throw(turn)):
        return
    odds = round(1 / rare.chance)
    note = tr("That happens about once in {count} throws.", count=in_groups(odds))
    if rare.hand is Hand.STRAIGHT:
        title = tr("A straight in one throw!")
    elif rare.throws == 1:
        title = tr("Five alike in one throw!")
    else:
        title = tr("Five alike in {count} throws!", count=rare.throws)
        note = tr("That works about once in {count} tries.", count=in_groups(odds))
    # The dice hop from the lowest to the highest, each with its note.
    places = tuple(sorted(range(len(turn.dice)), key=turn.dice.__getitem__))
    clip = celebrating(replace(view, mood=None), title, note, odds)
    beat = HOP_MS / clip.milliseconds
    tune = tuple((nth * beat, f"note{turn.dice[place]}") for nth, place in enumerate(places, 1))
    yield replace(clip, effect=Effect.HOPS, thrown=places, sounds=clip.sounds + tune, passing=True)


def celebrating(view: View, title: str, note: str, odds: int) -> Clip:
    """A banner and confetti for something that comes once in `odds` times."""
    size, is_grand = min(math.log10(odds), 3.2), odds >= GRAND_ODDS
    banner = Banner(title, view.look, note, round(14 * size**2), is_grand)
    sounds = ((0.2, "win"),) if is_grand else ((0.3, "ding"),)
    return Clip(view, round(2000 + 1500 * size), Effect.REACTION, sounds=sounds, banner=banner)
