from itertools import product
from math import prod

import numpy as np
import pytest

from engine.crazy.rules import CrazyRules
from engine.odds.distribution import Distribution, win_shares
from engine.players import Skill
from engine.pluss.rules import PlussRules
from engine.solver import winning
from engine.solver.games import solver_for
from engine.standings import winners
from tests.engine.solver.positions import play, record_of, some, table, wander


def by_enumeration(spreads, aim=max):
    shares = [0.0] * len(spreads)
    for ending in product(*(spread.by_score().items() for spread in spreads)):
        scores, chances = zip(*ending, strict=True)
        for seat, score in enumerate(scores):
            if score == aim(scores):
                shares[seat] += prod(chances) / scores.count(score)
    return shares


@pytest.mark.parametrize("players", [2, 3, 5, 7])
def test_shares_match_counting_every_ending(players):
    random = np.random.default_rng(players)
    spreads = [
        Distribution(int(random.integers(3)), random.dirichlet([1] * 3)) for _ in range(players)
    ]
    assert win_shares(spreads) == pytest.approx(by_enumeration(spreads), abs=1e-12)


@pytest.mark.parametrize("winner", ["highest", "lowest"])
def test_pluss_og_minus_is_exact(winner):
    for state in some(wander(table(PlussRules(1, winner), 3), seed=5), 8):
        finals = [solver_for(state.rules).final_totals(state, seat) for seat in range(3)]
        expected = by_enumeration(finals, min if winner == "lowest" else max)
        assert list(winning.win_chances(state).values()) == pytest.approx(expected, abs=1e-12)
        assert not winning.is_estimate(state)


def test_a_thousand_who_are_level_share_the_win():
    assert win_shares([Distribution.certain(7)] * 1000) == pytest.approx([0.001] * 1000, abs=1e-12)


@pytest.mark.parametrize("rules", [CrazyRules(), PlussRules(rounds=99)], ids=str)
def test_the_largest_table(rules):
    chances = winning.win_chances(table(rules, 1000))
    assert list(chances.values()) == pytest.approx([0.001] * 1000, abs=1e-12)


def test_only_crazy_for_three_or_more_is_an_estimate():
    assert [winning.is_estimate(table(players=n)) for n in (1, 2, 3)] == [False, False, True]


def test_someone_who_has_left_cannot_win():
    assert winning.win_chances(play(table(players=2), "leave 1")) == {0: 0, 1: 1}


@pytest.mark.parametrize("rules", [CrazyRules(), PlussRules(winner="lowest")], ids=str)
def test_chances_add_up_and_end_with_the_winners(rules):
    record = record_of(rules, [Skill.EASY] * 3, 6, {4: "join Bo", 9: "leave 2"})
    for _, _, state in record.steps():
        assert sum(winning.win_chances(state).values()) == pytest.approx(1)
    assert [seat for seat, chance in winning.win_chances(state).items() if chance] == winners(state)
