from collections import Counter
from math import sqrt

import pytest

from engine.crazy.rules import CrazyRules
from engine.pluss.rules import PlussRules
from engine.solver.lab import exact_chances, trials

THROWS = 500


@pytest.mark.parametrize(
    ("rules", "round_"), [(PlussRules(), 0), *((CrazyRules(), round_) for round_ in range(15))]
)
def test_the_throws_follow_the_exact_chances(rules, round_):
    exact = exact_chances(rules, round_)
    counts = Counter(points for _, points in trials(rules, round_, 1, range(THROWS)))
    assert sum(exact.values()) == pytest.approx(1)
    assert counts.keys() <= exact.keys()
    for points, chance in exact.items():
        assert abs(counts[points] - THROWS * chance) < 4 * sqrt(THROWS * chance) + 1


def test_a_trial_shows_the_dice_that_counted():
    assert all(sum(dice) == points for dice, points in trials(CrazyRules(), 13, 1, range(20)))
    for (a, b, c, d, e), points in trials(PlussRules(), 0, 1, range(20)):
        assert a + b - c + d - e == points
