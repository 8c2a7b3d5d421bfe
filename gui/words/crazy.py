"""Crazy's rows, stunts and reckonings, in words."""

from typing import assert_never

from engine.crazy.rows import SNURR, SUMMA, Row, Stunt
from engine.crazy.scoring import Reckoning, Verdict
from gui.kit.i18n import number, tr, trn
from gui.words.sums import equation, expression


def stunt_line(stunt: Stunt) -> str:
    return {
        Stunt.FLOOR: tr("One die goes on the floor!"),
        Stunt.NOSE: tr("Nose on the table!"),
        Stunt.CHANT: tr("Chant “Whomp-whomp-whomp”!"),
        Stunt.CHIN: tr("Chin on the table!"),
        Stunt.DODGE: tr("Watch out for the fives!"),
        Stunt.OWL: tr("Stay low!"),
        Stunt.YODEL: tr("First, a proper yodel!"),
        Stunt.FLIP: tr("The undersides count!"),
        Stunt.TARGET: tr("Call your sum!"),
        Stunt.DARK: tr("Shut your eyes and shake!"),
        Stunt.SHOULDER: tr("Throw behind your back!"),
        Stunt.ONE_THROW: tr("One throw only!"),
        Stunt.NEIGHBOUR: tr("Your neighbour throws for you!"),
        Stunt.BLINDFOLD: tr("Blindfold on!"),
    }.get(stunt, tr("Just throw!"))


def rule_line(row: Row) -> str:
    """The row's rule in a line. Where a house rule bears on it, the row itself is asked."""
    return {
        "Spel": tr("Each one on the table gives 1 point."),
        "Wonk": tr("Add up everything but the twos."),
        "Whomp": tr("Three or more threes give their sum.")
        if row.reckon((3,) * 5).factor == 1
        else tr("Three or more threes give their sum, tripled."),
        "Poyl": tr("Add up the fours."),
        "Bwap": tr("Reroll twice without a five: 25 points.")
        if row.spoiler
        else tr("Reroll twice. No five at the end gives 25."),
        "Thup": tr("Add up all five dice."),
        "Uggle": tr("10 or less gives 20 points, more gives −20."),
        "Uggle-Gluten": tr("Over {limit} gives 40 points, otherwise 1.", limit=limit(row)),
        "Chomp": tr("Add up the sides that face down."),
        "Ztilhsak": tr("Hit your bid exactly, or lose it again."),
        "Shooka": tr("Add up all five dice."),
        "Dink-Dink": tr("1-2-3-4-5 gives 15. 2-3-4-5-6 gives 20."),
        "Yap": tr("Add up all five dice."),
        "Yap-yap": tr("The best sum of three throws counts."),
        "Crazy": tr("Twice the sum. Reroll at least once.")
        if row.least_throws > 1
        else tr("Twice the sum."),
    }[row.name]


def derived_rule_line(name: str) -> str:
    """For the rows that are not thrown for."""
    if name == SUMMA:
        return tr("The rows from Spel to Thup, added up.")
    if name == SNURR:
        return tr("Summa with its digits turned round.")
    return tr("Your bid. You always get it.")


def limit(row: Row) -> int:
    return row.reckon((1,) * 5).target


def points(amount: int) -> str:
    return trn("{n} point", "{n} points", amount)


def arithmetic(reckoning: Reckoning) -> str:
    terms = reckoning.terms
    match reckoning.verdict:
        case Verdict.TOO_FEW | Verdict.AVOIDED | Verdict.SPOILED | Verdict.BID:
            return ""
        case Verdict.STRAIGHT | Verdict.NO_STRAIGHT:
            return "-".join(map(str, terms))
        case Verdict.BEST_THROW:
            return " · ".join(map(str, terms))
        case Verdict.REVERSED:
            return f"{terms[0]} → {reckoning.points}"
        case _:
            return equation(terms) if terms[1:] else ""


def verdict(reckoning: Reckoning) -> str:
    """Why the dice give what they give."""
    score, target, total = points(reckoning.points), reckoning.target, sum(reckoning.terms)
    if reckoning.factor > 1:
        return f"{reckoning.factor} × {expression([total])} = {score}"
    match reckoning.verdict:
        case Verdict.SUM | Verdict.COLUMN | Verdict.REVERSED:
            return score
        case Verdict.MATCHING:
            return tr("Only {faces} count: {points}", faces=faces(target), points=score)
        case Verdict.ALL_BUT:
            return tr("Without {faces}: {points}", faces=faces(target), points=score)
        case Verdict.TOO_FEW:
            return tr("Too few {faces}: {points}", faces=faces(target), points=score)
        case Verdict.AVOIDED:
            return tr("No {faces}: {points}", faces=faces(target), points=score)
        case Verdict.SPOILED:
            return tr("Caught by a {face}: {points}", face=target, points=score)
        case Verdict.AT_MOST:
            return tr("{limit} or less: {points}", limit=target, points=score)
        case Verdict.OVER:
            return tr("Over {limit}: {points}", limit=target, points=score)
        case Verdict.UNDERSIDES:
            return tr("The undersides: {points}", points=score)
        case Verdict.BID:
            return tr("The bid: {points}", points=score)
        case Verdict.HIT:
            return tr("Right on {bid}: {points}", bid=target, points=score)
        case Verdict.MISSED:
            gap = number(abs(total - target))
            return tr("{gap} away from {bid}: {points}", gap=gap, bid=target, points=score)
        case Verdict.STRAIGHT:
            return tr("A straight: {points}", points=score)
        case Verdict.NO_STRAIGHT:
            return tr("No straight: {points}", points=score)
        case Verdict.BEST_THROW:
            return tr("The best throw: {points}", points=score)
        case unknown:
            assert_never(unknown)


def faces(face: int) -> str:
    return (tr("ones"), tr("twos"), tr("threes"), tr("fours"), tr("fives"), tr("sixes"))[face - 1]
