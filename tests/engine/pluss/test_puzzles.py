"""The six puzzles, over seeded deals with the start and the reach of every lesson."""

import random
from collections import Counter
from functools import cache
from itertools import accumulate, combinations, pairwise, product

import pytest

from engine.pluss.puzzles.comparing import same_more_or_less
from engine.pluss.puzzles.deal import Deal
from engine.pluss.puzzles.every_way import every_way
from engine.pluss.puzzles.hidden_die import hidden_die
from engine.pluss.puzzles.mistake import Blunder, trolls_mistake
from engine.pluss.puzzles.our_results import our_results
from engine.pluss.puzzles.thinking import how_did_you_think
from engine.pluss.trail import PuzzleKind
from engine.questions import Step

MAKERS = {
    PuzzleKind.HOW_DID_YOU_THINK: how_did_you_think,
    PuzzleKind.HIDDEN_DIE: hidden_die,
    PuzzleKind.OUR_RESULTS: our_results,
    PuzzleKind.EVERY_WAY: every_way,
    PuzzleKind.TROLLS_MISTAKE: trolls_mistake,
    PuzzleKind.SAME_MORE_OR_LESS: same_more_or_less,
}
LESSONS = (0, False), (0, True), (37, False), (45, False)
EXAMPLE = (6, 5, 4, 2, 1), (5, 3, 2), (6, 4), (3,)


def seeded_deal(seed):
    dice = random.Random(seed)
    hands = tuple(tuple(dice.choices(range(1, 7), k=count)) for count in (5, 3, 2, 1))
    faces = (*hands[0][:2], *(hand[0] for hand in hands[1:]))
    return Deal(hands, faces, seed % 3, *LESSONS[seed % 4])


DEALS = [seeded_deal(seed) for seed in range(120)]


@cache
def puzzles(kind):
    return [(deal, puzzle) for deal in DEALS if (puzzle := MAKERS[kind](deal))]


def all_ways(deal):
    """Each way with the numbers that it passes, worked out apart from the engine."""
    pairs = combinations(deal.hands[0], 2)
    return {
        (max(a, b), min(a, b), c, d, e): list(accumulate((deal.start + a + b, -c, d, -e)))
        for (a, b), c, d, e in product(pairs, *deal.hands[1:])
    }


@pytest.mark.parametrize("kind", PuzzleKind)
def test_nearly_every_deal_gives_a_puzzle(kind):
    assert len(puzzles(kind)) >= len(DEALS) * (0.93 if kind is PuzzleKind.EVERY_WAY else 0.99)


def test_dice_that_are_all_ones_give_only_the_puzzles_that_need_no_choice():
    deal = Deal(((1,) * 5, (1,) * 3, (1,) * 2, (1,)), (1,) * 5)
    assert {kind.name for kind in PuzzleKind if MAKERS[kind](deal)} == {
        "OUR_RESULTS",
        "TROLLS_MISTAKE",
        "SAME_MORE_OR_LESS",
    }


def test_ways_are_counted_by_faces():
    deal = Deal(EXAMPLE, (6, 5, 2, 6, 3))
    tens = [way for way in deal.ways if deal.result(way) == 10]
    assert tens == [(6, 5, 2, 4, 3), (6, 4, 3, 6, 3), (5, 4, 2, 6, 3)]
    assert deal.way(((2, 0), (1,))) == (6, 4, 3)


def test_every_way_names_all_the_ways():
    for deal, puzzle in puzzles(PuzzleKind.EVERY_WAY):
        ways = {
            way: passed for way, passed in all_ways(deal).items() if passed[-1] == puzzle.result
        }
        assert sorted(puzzle.ways) == sorted(ways)
        assert 2 <= len(ways) <= 5
        assert deal.below_zero or min(map(min, ways.values())) >= 0


def test_every_way_has_more_ways_in_later_rounds():
    counts = Counter((deal.round, len(each.ways)) for deal, each in puzzles(PuzzleKind.EVERY_WAY))
    assert sorted(pair for pair, _ in counts.most_common(3)) == [(0, 2), (1, 3), (2, 4)]


def test_our_results_has_a_column_for_all_that_the_throws_allow():
    for deal, puzzle in puzzles(PuzzleKind.OUR_RESULTS):
        results = {passed[-1] for passed in all_ways(deal).values()}
        assert list(puzzle.possible) == sorted(results)
        assert set(puzzle.by_chance) <= results < set(puzzle.columns)
        assert puzzle.by_chance.total() == 1000
        assert deal.below_zero or puzzle.columns[0] >= min(0, *results)


def test_how_did_you_think_is_worth_a_thought():
    for deal, puzzle in puzzles(PuzzleKind.HOW_DID_YOU_THINK):
        step = puzzle.step
        assert min(step.start, abs(step.change), step.result) >= 3
        assert len(puzzle.strategies) >= 2
        assert {strategy.answer for strategy in puzzle.strategies} == {step.result}
        assert abs(step.change) in deal.thrown
        assert not deal.is_on_board(step)


def test_how_did_you_think_goes_from_plus_to_minus():
    fitting = [
        (puzzle.step.change < 0) == (deal.round == 2)
        for deal, puzzle in puzzles(PuzzleKind.HOW_DID_YOU_THINK)
    ]
    assert sum(fitting) > 0.97 * len(fitting)


def test_the_hidden_number_is_the_only_one_that_fits_and_is_not_in_view():
    for deal, puzzle in puzzles(PuzzleKind.HIDDEN_DIE):
        fits = [n for n in range(-9, 99) if puzzle.with_guess(n).result == puzzle.step.result]
        assert fits == [puzzle.answer]
        assert puzzle.answer not in puzzle.shown
        assert puzzle.undoing.result == puzzle.step.start
        assert deal.below_zero or not puzzle.step.below_zero
        assert (puzzle.hides_start, puzzle.turned_round) == (deal.round > 0, deal.round > 1)


def test_the_troll_makes_exactly_one_mistake():
    for deal, puzzle in puzzles(PuzzleKind.TROLLS_MISTAKE):
        false = [n for n, line in enumerate(puzzle.lines) if line.written != line.step.result]
        assert false == [puzzle.wrong]
        assert all(one.written == then.step.start for one, then in pairwise(puzzle.lines))
        assert puzzle.way in all_ways(deal)
        assert deal.below_zero or all(line.written >= 0 for line in puzzle.lines)


def test_the_trolls_mistake_is_of_the_kind_that_it_names():
    for _, puzzle in puzzles(PuzzleKind.TROLLS_MISTAKE):
        step, written = puzzle.lines[puzzle.wrong]
        assert (
            written
            == {
                Blunder.ADDED: step.start + abs(step.change),
                Blunder.COUNTED_THE_START: step.result - step.direction,
                Blunder.ONE_TOO_FAR: step.ten_crossed and step.result + step.direction,
            }[puzzle.blunder]
        )


def test_the_trolls_mistake_may_be_on_any_line():
    assert {puzzle.wrong for _, puzzle in puzzles(PuzzleKind.TROLLS_MISTAKE)} == set(range(5))


def test_a_comparison_is_true_and_of_two_different_sums():
    for deal, puzzle in puzzles(PuzzleKind.SAME_MORE_OR_LESS):
        difference = sum(puzzle.left) - sum(puzzle.right)
        assert {"<": difference < 0, "=": difference == 0, ">": difference > 0}[puzzle.sign]
        assert puzzle.left != puzzle.right
        assert deal.below_zero or min(*accumulate(puzzle.left), *accumulate(puzzle.right)) >= 0


@pytest.mark.parametrize("round_", range(3))
def test_the_round_does_not_give_the_sign_away(round_):
    made = [each for deal, each in puzzles(PuzzleKind.SAME_MORE_OR_LESS) if deal.round == round_]
    assert max(Counter(each.sign for each in made).values()) < 0.65 * len(made)


def test_a_start_gives_the_first_die_a_sum_of_its_own():
    assert Deal(EXAMPLE, (6, 5, 2, 6, 3), start=37).steps((6, 5))[0] == Step(37, 6)
