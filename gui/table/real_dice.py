"""Real dice: the players throw, and type or click the faces."""

from collections.abc import Callable
from dataclasses import replace

from engine.dice import FACES, NO_FACE
from gui.kit.i18n import tr
from gui.table import turns
from gui.table.draft import Draft
from gui.table.view import ERASE, Die, Intent, PadKey, Spot, V


def with_pad(view: V, draft: Draft, after: Callable[[str], Intent | None]) -> V:
    """`after` says what happens once that much has been typed."""
    typed = draft.typed
    erase = draft.retyped(typed[:-1]) if typed else None
    pad = (
        *(PadKey(str(face), after(typed + str(face)), face=face) for face in FACES),
        PadKey(ERASE, erase, tr("Erase")),
    )
    keys = {key.label: key.intent for key in pad if key.intent is not None}
    return replace(view, pad=pad, keys=keys)


def typed_die(place: int, typed: str, position: int) -> Die:
    face = int(typed[position]) if position < len(typed) else NO_FACE
    return Die(Spot.TABLE, face, name=turns.die_name(place, face))
