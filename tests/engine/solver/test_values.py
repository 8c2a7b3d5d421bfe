"""The published values, and agreement with the plain solver under every house rule."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pytest

from engine.crazy import scoring
from engine.crazy.rows import Row
from engine.crazy.rules import CrazyRules
from engine.crazy.scoring import ExplainedScore, Verdict
from engine.crazy.solver import solo
from engine.crazy.solver.coach import bid_chances
from engine.crazy.solver.spaces import space_of
from engine.crazy.solver.turn_values import turn_values
from engine.crazy.turn import CrazyTurn
from engine.pluss.rules import PlussRules
from engine.solver import outlook, winning
from engine.solver.games import solver_for
from tests.engine.solver import baseline
from tests.engine.solver.positions import OTHER_READINGS, table, until

FOR_ITSELF = {
    "Spel": 1.990741, "Wonk": 22.777778, "Whomp": 3.546745, "Poyl": 8.425926, "Bwap": 20.807397,
    "Thup": 23.333333, "Uggle": -3.331468, "Uggle-Gluten": 34.128919, "Chomp": 23.333333,
    "Ztilhsak": 14.029658, "Shooka": 23.333333, "Dink-Dink": 4.683108, "Yap": 17.5,
    "Yap-yap": 20.740116, "Crazy": 46.660237,
}  # fmt: skip


def six(value):
    return pytest.approx(value, abs=5e-7)


def test_each_row_played_for_itself():
    means = {row.name: solo.row_scores(CrazyTurn(row)).mean for row in CrazyRules().rows}
    assert means == six(FOR_ITSELF)


def test_a_whole_game():
    means = solver_for(CrazyRules()).row_means()
    assert tuple(means) == CrazyRules().row_names
    assert means["Summa"] + means["Snurr"] == six(162.186178)
    assert sum(list(means.values())[8:]) == six(181.077235)
    assert outlook.expected_total(table()) == six(343.263413)
    assert solver_for(CrazyRules()).final_totals(table(), 0).mean == six(343.263413)


def test_the_best_bid():
    state = until(table(), "Ztilhsak")
    assert str(outlook.best(state)) == "bid 20"
    assert bid_chances(state)[20] == six(0.350741)
    assert solver_for(CrazyRules()).row_means()["Kashlitz"] == 20


def test_the_duel():
    assert winning.win_chances(table(players=2)) == six({0: 0.494016, 1: 0.505984})


@pytest.mark.parametrize(
    ("winner", "mean", "negative"),
    [("highest", 22967 / 2592, 0.001871), ("lowest", -1.860725, 0.683262)],
)
def test_a_round_of_pluss_og_minus(winner, mean, negative):
    rules = PlussRules(winner=winner)
    chances = solver_for(rules).round_scores(0).by_score()
    assert solver_for(rules).row_means() == six(dict.fromkeys("12345", mean))
    assert sum(chance for score, chance in chances.items() if score < 0) == six(negative)
    assert outlook.expected_total(table(rules)) == pytest.approx(5 * mean, abs=3e-6)


@pytest.mark.parametrize("start", [0, 45, 80])
@pytest.mark.parametrize(
    ("further", "stars"), [(5, 164690665 / 120932352), (7, 1.332435), (0, 1.332435), (10, 1.110071)]
)
def test_the_stars_of_a_round_under_a_target(start, further, stars):
    rules = PlussRules(start=start, target=start + further)
    assert outlook.expected_total(table(rules)) / 5 == six(stars)


def test_a_start_is_part_of_each_round():
    assert solver_for(PlussRules(start=37)).mean_total(1) == six(37 + 22967 / 2592)


def test_under_a_target_a_win_chance_is_an_estimate_unless_one_plays_alone():
    tables = [table(PlussRules(target=5), players) for players in (1, 2, 3)]
    assert list(map(winning.is_estimate, tables)) == [False, True, True]
    assert not winning.is_estimate(table(PlussRules(start=37), 3))


def test_values_known_from_yatzy():
    yatzy = Row("Yatzy", lambda dice: ExplainedScore(int(len(set(dice)) == 1), Verdict.SUM))
    straight = Row("Straight", scoring.straights({(1, 2, 3, 4, 5): 1, (2, 3, 4, 5, 6): 1}))
    assert solo.row_scores(CrazyTurn(yatzy)).mean == six(0.046029)
    assert solo.row_scores(CrazyTurn(straight)).mean == six(0.261095)


@pytest.mark.parametrize("rules", [CrazyRules(), OTHER_READINGS], ids=["default", "other"])
def test_every_row_agrees_with_the_baseline_whatever_its_scores_are_worth(rules):
    for row in rules.rows:
        space = space_of(row)
        worth = np.random.default_rng(1).random((len(space.outcomes), 70))
        assert turn_values(space, worth) == pytest.approx(baseline.turn(row, worth), abs=1e-12)


@pytest.mark.parametrize("rule", list(OTHER_READINGS.changed.items()), ids=str)
def test_each_house_rule_changes_the_game_as_the_baseline_says(rule):
    rules = CrazyRules(**dict([rule]))
    assert outlook.expected_total(table(rules)) == pytest.approx(baseline.solo(rules), abs=1e-9)
    assert outlook.expected_total(table(rules)) != six(343.263413)


@dataclass(frozen=True)
class NewRows(CrazyRules):
    @cached_property
    def rows(self):
        spel, *_, yap_yap, _ = CrazyRules().rows
        return (
            replace(spel, most_throws=4),
            Row("Sixes", scoring.sum_of(6), upper=True, least_throws=2, spoiler=1),
            Row("Evens", scoring.all_but(1), most_throws=2),
            replace(yap_yap, most_throws=2, least_throws=2),
        )


def test_new_rows_need_no_change_to_the_solver():
    rules = NewRows()
    assert outlook.expected_total(table(rules)) == pytest.approx(baseline.solo(rules), abs=1e-9)
    assert winning.win_chances(table(rules, 2))[0] == pytest.approx(baseline.duel(rules), abs=1e-9)
