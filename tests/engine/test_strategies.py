"""Ways of thinking about a sum."""

from itertools import pairwise

import pytest

from engine.questions import Step
from engine.strategies import Idea, best_strategy, strategies

STEPS = [Step(start, change) for start in range(-10, 100) for change in range(-6, 7) if change]


def test_every_strategy_leads_to_the_answer_without_a_gap():
    for step in STEPS:
        for strategy in strategies(step):
            assert strategy.answer == step.result
            assert all(one.result == then.start for one, then in pairwise(strategy.hops))
            assert all(hop.change for hop in strategy.hops)
            assert step.below_zero or not any(hop.below_zero for hop in strategy.hops)


def test_a_known_fact_is_a_double_or_makes_ten():
    for strategy in (strategy for step in STEPS for strategy in strategies(step)):
        if strategy.idea is Idea.DOUBLE:
            assert strategy.fact.start == strategy.fact.change == abs(strategy.hops[0].change)
        if strategy.idea is Idea.FRIENDS_OF_TEN:
            assert strategy.fact.result == 10


@pytest.mark.parametrize(
    ("terms", "ideas"),
    [
        ((1, 1), "COUNT"),
        ((6, 4), "COUNT FRIENDS_OF_TEN"),
        ((5, 6), "COUNT DOUBLE NEXT_TEN"),
        ((37, 6), "COUNT DOUBLE NEXT_TEN"),
        ((52, -5), "COUNT FRIENDS_OF_TEN NEXT_TEN"),
        ((11, -6), "COUNT DOUBLE FRIENDS_OF_TEN NEXT_TEN COUNT_UP"),
        ((2, -5), "COUNT NEXT_TEN"),
    ],
)
def test_only_those_that_fit_are_offered(terms, ideas):
    assert [strategy.idea.name for strategy in strategies(Step(*terms))] == ideas.split()


@pytest.mark.parametrize(
    ("terms", "idea", "hops"),
    [
        ((1, 6), Idea.COUNT, [(6, 1)]),
        ((6, 6), Idea.DOUBLE, [(6, 6)]),
        ((6, 5), Idea.DOUBLE, [(5, 5), (10, 1)]),
        ((4, 6), Idea.FRIENDS_OF_TEN, [(6, 4)]),
        ((10, -3), Idea.FRIENDS_OF_TEN, [(10, -3)]),
        ((8, -6), Idea.COUNT_UP, [(6, 2)]),
        ((50, 6), Idea.ONES, [(50, 6)]),
        ((57, -3), Idea.ONES, [(57, -3)]),
        ((46, 6), Idea.NEXT_TEN, [(46, 4), (50, 2)]),
        ((37, 6), Idea.NEXT_TEN, [(37, 3), (40, 3)]),
        ((52, -5), Idea.NEXT_TEN, [(52, -2), (50, -3)]),
    ],
)
def test_the_best_strategy(terms, idea, hops):
    best = best_strategy(Step(*terms))
    assert (best.idea, [hop.terms for hop in best.hops]) == (idea, hops)
