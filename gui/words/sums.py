"""Arithmetic written out: one equation at a time, never a chain of equals signs."""

from collections.abc import Sequence

from gui.kit.i18n import number, tr, trn


def expression(terms: Sequence[int]) -> str:
    """(6, 5, −2) as 6 + 5 − 2."""
    rest = "".join(f" {'−' if term < 0 else '+'} {abs(term)}" for term in terms[1:])
    return number(terms[0]) + rest if terms else "0"


def equation(terms: Sequence[int]) -> str:
    """A lone number stands as it is."""
    return f"{expression(terms)} = {number(sum(terms))}" if terms[1:] else expression(terms)


def points(amount: int) -> str:
    return trn("{n} point", "{n} points", amount)


def faces(face: int) -> str:
    return (tr("ones"), tr("twos"), tr("threes"), tr("fours"), tr("fives"), tr("sixes"))[face - 1]
