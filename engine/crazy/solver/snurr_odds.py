"""How rare a huge Snurr is."""

from engine.crazy.rules import CrazyRules
from engine.crazy.scoring import reversed_digits
from engine.crazy.solver import solo
from engine.odds.distribution import Distribution


def chance_of_snurr(rules: CrazyRules, snurr: int) -> float:
    """The chance of this Snurr or more, if each row of Summa is played for its own points."""
    rows = (solo.row_scores(rules.new_turn(round_)) for round_ in range(rules.upper_rounds))
    summas = sum(rows, Distribution.certain(0)).by_score()
    return sum(chance for summa, chance in summas.items() if reversed_digits(summa) >= snurr)
