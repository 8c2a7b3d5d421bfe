"""Arithmetic written out: one equation at a time, never a chain of equals signs."""

from collections.abc import Sequence

from gui.kit.i18n import number, tr, trn


def expression(terms: Sequence[int]) -> str:
    """(6, 5, −2) as 6 + 5 − 2."""
    rest = "".join(f" {'−' if term < 0 else '+'} {abs(term)}" for term in terms[1:])
    return number(terms[0]) + rest if terms else "0"


def equation(terms: Sequence[int]) -> str:
    """(6, 5, −2) as 6 + 5 − 2 = 9. A lone number stands as it is."""
    if len(terms) < 2:
        return expression(terms)
    return f"{expression(terms)} = {number(sum(terms))}"


def points(amount: int) -> str:
    return trn("{n} point", "{n} points", amount)


def faces(face: int) -> str:
    """The name of dice that show `face`: ones, twos and so on."""
    return (tr("ones"), tr("twos"), tr("threes"), tr("fours"), tr("fives"), tr("sixes"))[face - 1]
