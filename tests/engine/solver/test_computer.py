from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from statistics import fmean, stdev

import pytest

from engine import referee
from engine.crazy.rules import CrazyRules
from engine.moves import Score, Throw
from engine.odds.choices import best_of
from engine.players import Skill
from engine.pluss.rules import PlussRules
from engine.solver import outlook
from engine.solver.computer import choose, decide
from engine.solver.games import solver_for
from engine.solver.simulation import solo_totals
from tests.engine.solver.positions import (
    OTHER_READINGS,
    before_thup,
    play,
    record_of,
    table,
    wander,
)


def totals(rules, skill, games):
    return list(islice(solo_totals(rules, skill, seed=1), games))


@pytest.mark.parametrize("skill", Skill)
@pytest.mark.parametrize("rules", [OTHER_READINGS, PlussRules(winner="lowest")], ids=str)
def test_every_level_plays_legally_with_the_dealt_dice(rules, skill):
    record = record_of(rules, [skill] * 3, seed=7)
    for state, move, _ in record.steps():
        if isinstance(move, Throw):
            assert move == referee.dealt_throw(state, 7, move.places)
    assert record.replay().finished
    assert record == record_of(rules, [skill] * 3, seed=7)


@pytest.mark.parametrize("skill", [Skill.NORMAL, Skill.PERFECT])
def test_the_dice_to_come_do_not_change_a_choice(skill):
    for state in wander(table(players=2), seed=8):
        assert decide(state, skill, 1) == decide(state, skill, 2)


@pytest.mark.parametrize("rules", [CrazyRules(), PlussRules(), PlussRules(5, "lowest")], ids=str)
def test_the_perfect_mean_is_the_solved_value(rules):
    played = totals(rules, Skill.PERFECT, 400)
    assert abs(fmean(played) - outlook.expected_total(table(rules))) < 3 * stdev(played) / 20


@pytest.mark.parametrize(
    ("rules", "least", "most"),
    [(CrazyRules(), 230, 290), (PlussRules(), 28, 38), (PlussRules(winner="lowest"), 0, 14)],
    ids=str,
)
def test_easy_is_clearly_worse_than_best_play(rules, least, most):
    assert least < fmean(totals(rules, Skill.EASY, 100)) < most


def test_only_perfect_steers_summa():
    state = play(before_thup("6 6 2 2 2"), "throw 6 6 6 6 1")
    assert choose(state, Skill.PERFECT, 1) == Score()
    assert str(decide(state, Skill.NORMAL, 1)) == "reroll 5"


def test_against_one_opponent_perfect_gives_up_points_to_win():
    gave_up = 0
    for state in wander(table(players=2), 9, Skill.PERFECT):
        choice = decide(state, Skill.PERFECT, 9)
        assert choice in best_of(solver_for(state.rules).duel_options(state))
        gave_up += choice not in best_of(outlook.options(state))
    assert gave_up


def test_threads_that_solve_at_once_agree():
    rules = CrazyRules(whomp="triple", bwap="rerolls")
    with ThreadPoolExecutor(4) as pool:
        games = list(pool.map(lambda _: totals(rules, Skill.PERFECT, 3), range(4)))
    assert games == [totals(rules, Skill.PERFECT, 3)] * 4
