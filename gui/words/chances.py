"""Chances and dice, in words that a child can follow."""

from collections.abc import Iterable

from gui.kit.i18n import listing, tr, trn

CERTAIN = 1 - 1e-9


def how_often(chance: float) -> str:
    """A chance in words, in tenths if they are near enough. Only a certainty is “every time”."""
    if chance >= CERTAIN:
        return tr("every time")
    if chance >= 0.95:
        return tr("nearly every time")
    if chance < 0.01:
        return tr("hardly ever")
    # Among small chances a tenth is a coarse step: 0.14 is 1 in 7, not 1 in 10.
    return _times(1, round(1 / chance)) if chance < 0.27 else _times(round(chance * 10), 10)


def how_often_each(*chances: float) -> list[str]:
    """Chances to compare, in words: in tenths, or in hundredths if they would sound alike."""
    words = [
        _times(round(chance * 10), 10) if 0.05 < chance < 0.95 else how_often(chance)
        for chance in chances
    ]
    if len(set(words)) == len(words) or max(chances) - min(chances) < 0.01:
        return words
    return [_times(round(chance * 100), 100) for chance in chances]


def _times(times: int, out_of: int) -> str:
    return trn("about {n} time in {out_of}", "about {n} times in {out_of}", times, out_of=out_of)


def faces_text(faces: Iterable[int]) -> str:
    """Lists dice in words: "1, 4 and 6"."""
    return listing([str(face) for face in faces])
