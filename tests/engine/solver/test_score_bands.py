import pytest

from engine.crazy.rules import CrazyRules
from engine.pluss.rules import PlussRules
from engine.solver.score_bands import score_bands


def verdicts(bands, scores):
    return "".join("+" if bands.is_great(s) else "-" if bands.is_poor(s) else "." for s in scores)


@pytest.mark.parametrize(
    ("row", "scores", "expected"),
    [
        ("Uggle-Gluten", (1, 40), "-+"),
        ("Uggle", (-20, 20), "-+"),
        ("Bwap", (0, 25), "-+"),
        ("Dink-Dink", (0, 15, 20), ".++"),
        ("Whomp", (0, 15), ".+"),
        # One throw of five dice: 9.8% are 12 or less, 15.2% 13 or less; 22.1% are 21 or more.
        ("Yap", (12, 13, 20, 21), "-..+"),
    ],
)
def test_a_row_is_judged_by_its_own_odds(row, scores, expected):
    rules = CrazyRules()
    assert (
        verdicts(score_bands(rules)[[each.name for each in rules.rows].index(row)], scores)
        == expected
    )


def test_a_low_round_is_great_when_lowest_wins():
    assert verdicts(score_bands(PlussRules())[0], (-9, 8, 17)) == "-.+"
    assert verdicts(score_bands(PlussRules(winner="lowest"))[0], (-9, 0, 17)) == "+.-"
