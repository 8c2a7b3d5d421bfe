"""The solver's chance of each score, beside real turns that the referee has checked."""

from collections import Counter
from dataclasses import replace
from math import sqrt

import pytest

from engine import referee
from engine.crazy.rules import CrazyRules
from engine.dice import draw
from engine.moves import Score
from engine.players import Player, Skill
from engine.pluss.rules import PlussRules
from engine.solver.computer import choose
from engine.solver.games import solver_for
from engine.solver.simulation import SEEDS

THROWS = 500


def exact_chances(rules, round_):
    return solver_for(rules).round_scores(round_).by_score()


def trials(rules, round_, count):
    """The dice that counted and what they added to the column, in so many turns."""
    alone = referee.start(rules, [Player(Skill.NORMAL, computer=Skill.NORMAL)])
    for number in range(count):
        state, seed = replace(alone, turn=rules.new_turn(round_)), draw(SEEDS, 1, "trial", number)
        while not isinstance(move := choose(state, Skill.NORMAL, seed), Score):
            state = referee.apply(state, move)
        yield state.turn.counted, rules.total(rules.column([state.turn]))


@pytest.mark.parametrize(
    ("rules", "round_"), [(PlussRules(), 0), *((CrazyRules(), round_) for round_ in range(15))]
)
def test_the_throws_follow_the_exact_chances(rules, round_):
    exact = exact_chances(rules, round_)
    counts = Counter(points for _, points in trials(rules, round_, THROWS))
    assert sum(exact.values()) == pytest.approx(1)
    assert counts.keys() <= exact.keys()
    for points, chance in exact.items():
        assert abs(counts[points] - THROWS * chance) < 4 * sqrt(THROWS * chance) + 1


def test_a_turn_scores_the_dice_that_counted():
    assert all(sum(dice) == points for dice, points in trials(CrazyRules(), 13, 20))
    for (a, b, c, d, e), points in trials(PlussRules(), 0, 20):
        assert a + b - c + d - e == points


def test_the_second_half_is_thrown_as_in_the_whole_game():
    second = CrazyRules(half="second")
    assert exact_chances(second, 0) == exact_chances(CrazyRules(), 6)
    assert {points for _, points in trials(second, 0, 30)} == {20, -20}
