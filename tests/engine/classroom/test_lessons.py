from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.classroom import length
from engine.classroom.plan import LessonPlan, Way
from engine.classroom.teams import Teams, suggested_teams
from engine.crazy.rules import CrazyRules
from engine.players import Level, Player, Pupil
from engine.pluss.turn import Step
from engine.pluss.worksheets import EXERCISES, Practice, worksheet
from engine.questions import Kind, step_kinds
from engine.record import Lesson
from engine.record_format import dumps, loads

TEAM_NAMES = list("ABCDEFGHIJKL")


def plan_for(pupils):
    return LessonPlan("3b", {f"id{n}": f"Pupil {n}" for n in range(pupils)})


def game(plan):
    return plan.record("3B", TEAM_NAMES)


@settings(derandomize=True, deadline=None)
@given(st.integers(0, 60), st.integers(2, 12), st.integers(0, 99))
def test_dealing_gives_everyone_one_team_of_even_size(pupils, count, seed):
    ids = [f"id{n}" for n in range(pupils)]
    teams = Teams.dealt(ids, count, seed)
    assert sorted(each for team in teams.members for each in team) == sorted(ids)
    assert teams.rounds_needed - min(map(len, teams.members)) <= 1
    assert teams == Teams.dealt(reversed(ids), count, seed)


def test_another_seed_deals_other_teams():
    assert len({Teams.dealt("abcdefghijkl", 3, seed) for seed in range(20)}) == 20


def test_moving_absence_and_return_keep_the_other_members_in_place():
    teams = Teams((("a", "b"), ("c", "d"))).moved("a", 1)
    assert teams.members == (("b",), ("c", "d", "a"))
    assert teams.with_only("abde").members == (("b", "e"), ("d", "a"))


@pytest.mark.parametrize("pupils", range(9, 41))
def test_the_suggested_teams_give_every_member_a_turn(pupils):
    plan = plan_for(pupils)
    plan.deal(1, plan.suggestion)
    record = game(plan)
    had_a_turn = {team.member(round_).id for team in record.start().seats for round_ in range(5)}
    assert had_a_turn == set(plan.pupils)
    assert plan.suggestion is None


def test_teams_are_suggested_above_eight_players_and_are_never_more_than_eight():
    assert [plan_for(count).suggestion for count in (8, 9, 28)] == [None, 2, 6]
    assert suggested_teams(28, 1) == 8
    assert suggested_teams(28, 15) == 4


def test_28_one_by_one_is_more_than_a_lesson_and_in_teams_it_is_not():
    plan = plan_for(28)
    assert length.turns(game(plan)) == 140
    assert length.minutes(game(plan)) > length.LESSON_MINUTES
    plan.deal(1)
    assert length.minutes(game(plan)) == 25
    assert length.minutes(game(replace(plan, real_dice=True, own_totals=True))) == 40
    assert length.minutes(game(replace(plan, game="crazy"))) == 45


def test_a_plan_comes_to_a_record_without_the_absent():
    plan = replace(plan_for(3), hide_ranking=True, own_totals=True)
    plan.set_present("id1", False)
    plan.own_levels["id2"] = Level.HEAD
    record = game(plan)
    assert record.players == (
        Player("Pupil 0", "id0", level=Level.PAPER),
        Player("Pupil 2", "id2", level=Level.HEAD),
    )
    assert (record.lesson, record.own_totals) == (Lesson("3b", True), True)
    plan.set_everyone(Level.SHOW)
    assert {player.level for player in game(plan).players} == {Level.SHOW}


def test_an_empty_team_has_no_column_and_the_others_keep_their_names():
    plan = plan_for(2)
    plan.deal(1, 2)
    plan.teams = Teams(((), ("id0", "id1")))
    plan.set_pupils({"id1": "Bo", "id9": "Ny"})
    plan.set_present("id9", False)
    assert game(plan).players == (Player("B", None, 1, Level.PAPER, None, (Pupil("Bo", "id1"),)),)


def test_the_whole_class_is_one_player():
    plan = replace(plan_for(28), way=Way.TOGETHER)
    assert game(plan).players == (Player("3B", level=Level.TOGETHER),)


@pytest.mark.parametrize("way", Way)
def test_crazy_takes_no_levels_or_own_totals(way):
    plan = replace(plan_for(5), game="crazy", own_totals=True)
    plan.deal(1)
    record = game(replace(plan, way=way))
    assert record.rules == CrazyRules()
    assert {player.level for player in record.players} == {Level.SHOW}
    assert loads(dumps(record)) == record


@pytest.mark.parametrize(
    ("start", "change", "more"),
    [
        (8, 5, {Kind.CROSSING_TEN}),
        (12, -4, {Kind.CROSSING_TEN}),
        (6, 4, set()),
        (10, -3, set()),
        (3, -3, set()),
        (3, -5, {Kind.BELOW_ZERO}),
        (-2, 6, {Kind.BELOW_ZERO}),
    ],
)
def test_kinds_of_step(start, change, more):
    assert step_kinds(Step(start, change)) == more | {
        Kind.ADDING if change > 0 else Kind.SUBTRACTING
    }


@pytest.mark.parametrize("number", [1, 77, 9999])
def test_worksheets_train_what_they_say(number):
    def values(practice):
        sheet = worksheet(number, practice)
        assert len(set(sheet)) == EXERCISES
        return [[step.result for step in turn.steps] for turn in sheet]

    assert all(min(each) >= 0 and max(each) <= 10 for each in values(Practice.UP_TO_TEN))
    assert all(min(each) >= 0 and max(each) > 10 for each in values(Practice.CROSSING_TEN))
    assert all(min(each) < 0 for each in values(Practice.BELOW_ZERO))
    assert [min(each) < 0 for each in values(Practice.MIXED)] == [False] * 3 + [True] * 2


def test_a_sheets_number_gives_the_same_sheet_for_good():
    assert worksheet(7, Practice.MIXED)[0].terms == (4, 2, -6, 3, -3)
    assert worksheet(7, Practice.MIXED) != worksheet(8, Practice.MIXED)
