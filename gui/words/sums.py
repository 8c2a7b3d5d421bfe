"""Arithmetic written out: one equation at a time, never a chain of equals signs."""

from collections.abc import Sequence

from engine.rules import Rules
from gui.kit.i18n import number, tr, trn


def plus_or_minus(change: int) -> str:
    return "−" if change < 0 else "+"


def expression(terms: Sequence[int]) -> str:
    """(6, 5, −2) as 6 + 5 − 2."""
    rest = "".join(f" {plus_or_minus(term)} {abs(term)}" for term in terms[1:])
    return number(terms[0]) + rest if terms else "0"


def equation(terms: Sequence[int]) -> str:
    """(6, 5, −2) as 6 + 5 − 2 = 9. A lone number stands as it is."""
    if len(terms) < 2:
        return expression(terms)
    return f"{expression(terms)} = {number(sum(terms))}"


def stars(amount: int) -> str:
    return trn("{n} star", "{n} stars", amount)


def points(amount: int, rules: Rules | None = None) -> str:
    """A score with its unit: points, or stars under rules that give those."""
    if rules and rules.scores_stars:
        return stars(amount)
    return trn("{n} point", "{n} points", amount)


def total_name(rules: Rules) -> str:
    """What the protocol's last row is called."""
    return tr("Stars") if rules.scores_stars else tr("Total")


def faces(face: int) -> str:
    """The name of dice that show `face`: ones, twos and so on."""
    return (tr("ones"), tr("twos"), tr("threes"), tr("fours"), tr("fives"), tr("sixes"))[face - 1]
