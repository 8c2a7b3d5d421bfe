"""Chances and dice, in words that a child can follow."""

from PySide6.QtCore import QLocale

from engine.dice import Dice
from gui.kit.i18n import listing, tr, trn

CERTAIN = 1 - 1e-9


def how_often(chance: float) -> str:
    """Tenths where they are near enough; never "always" or "never" for what only nearly is."""
    if chance >= CERTAIN:
        return tr("every time")
    if chance >= 0.95:
        return tr("nearly every time")
    if chance < 0.01:
        return tr("hardly ever")
    # Among small chances a tenth is a coarse step: 0.14 is 1 in 7, not 1 in 10.
    times, out_of = (1, round(1 / chance)) if chance < 0.27 else (round(chance * 10), 10)
    return trn("about {n} time in {out_of}", "about {n} times in {out_of}", times, out_of=out_of)


def grouped(count: int) -> str:
    """10,000 as the language writes it."""
    return QLocale().toString(count)


def faces_text(faces: Dice) -> str:
    return listing([str(face) for face in faces])
