"""Adds to a view what is needed to enter real dice: blank dice, and a pad of faces."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from engine.dice import FACES, NO_FACE
from gui.kit.i18n import tr
from gui.table.draft import Draft
from gui.table.turns import die_name
from gui.table.view import ERASE, Die, Intent, PadKey, Spot, V

BLANK = str(NO_FACE)
"""In a draft's text, a die that has been passed over."""


def entering(view: V, draft: Draft, places: Sequence[int], after: Callable[[str], Intent]) -> V:
    """Asks for the faces at `places`. `after` says what happens once that much has been typed.

    A face goes to the die that has been clicked, or else to the first blank one.
    """
    faces = draft.typed.ljust(len(places), BLANK)
    chosen = next((places.index(place) for place in draft.picked if place in places), None)

    def with_face(at: int, face: object) -> str:
        """The draft's text with one face changed."""
        return f"{faces[:at]}{face}{faces[at + 1 :]}".rstrip(BLANK)

    dice = list(view.dice)
    for place, face in zip(places, map(int, faces), strict=True):
        picked, press = place in draft.picked, draft.toggled(place, most=1)
        dice[place] = Die(Spot.TABLE, face, picked=picked, name=die_name(place, face), press=press)
    to_fill = faces.find(BLANK) if chosen is None else chosen
    to_erase = len(draft.typed) - 1 if chosen is None else chosen
    can_fill, can_erase = to_fill >= 0, to_erase >= 0
    face_keys = [
        PadKey(str(face), after(with_face(to_fill, face)) if can_fill else None, face=face)
        for face in FACES
    ]
    erase = draft.retyped(with_face(to_erase, BLANK)) if can_erase else None
    pad = (*face_keys, PadKey(ERASE, erase, tr("Erase")))
    keys = {key.label: key.intent for key in pad if key.intent is not None}
    return replace(view, dice=tuple(dice), pad=pad, keys=keys)
