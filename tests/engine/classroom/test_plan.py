import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import referee
from engine.answers import answers_of
from engine.classroom import attendance, length
from engine.classroom.plan import LessonPlan, Mode
from engine.classroom.rota import Rota
from engine.classroom.saved_plan import plan_from_json, plan_to_json
from engine.classroom.teams import Teams, suggested_teams
from engine.game import Game
from engine.moves import Join, JoinTeam, Leave, SendHome, SetLevel
from engine.players import Level, Player, Pupil
from engine.record import Lesson
from engine.record_format import dumps, loads
from tests.driver import moves_until

TEAM_NAMES = list("ABCDEFGHIJKL")


def plan_for(pupils, way=None, **choices):
    plan = LessonPlan("3b", {f"id{n}": f"Pupil {n}" for n in range(pupils)}, **choices)
    if way:
        plan.set_mode(way)
    plan.set_pupils(plan.pupils)
    return plan


def game(plan):
    return plan.record("3B", TEAM_NAMES)


@settings(derandomize=True, deadline=None)
@given(st.integers(0, 60), st.integers(2, 12), st.integers(0, 99))
def test_dealing_gives_everyone_one_team_of_even_size(pupils, count, seed):
    ids = [f"id{n}" for n in range(pupils)]
    teams = Teams.dealt(ids, count, seed)
    assert sorted(each for team in teams.members for each in team) == sorted(ids)
    assert max(map(len, teams.members)) - min(map(len, teams.members)) <= 1
    assert teams == Teams.dealt(reversed(ids), count, seed)


def test_another_seed_deals_other_teams():
    assert len({Teams.dealt("abcdefghijkl", 3, seed) for seed in range(20)}) == 20


def test_moving_absence_and_return_keep_the_other_members_in_place():
    teams = Teams((("a", "b"), ("c", "d"))).moved("a", 1)
    assert teams.members == (("b",), ("c", "d", "a"))
    assert teams.with_only("abde").members == (("b", "e"), ("d", "a"))


@pytest.mark.parametrize("pupils", range(9, 41))
@pytest.mark.parametrize("name", ["pluss-og-minus", "crazy"])
def test_the_suggested_teams_give_every_member_a_turn(pupils, name):
    plan = plan_for(pupils, Mode.TEAMS, game=name)
    state = game(plan).start()
    had_a_turn = {team.member(round_).id for team in state.seats for round_ in range(state.rounds)}
    assert had_a_turn == set(plan.pupils)


def test_suggested_teams_are_never_more_than_eight():
    assert [suggested_teams(28, rounds) for rounds in (1, 5, 15)] == [8, 6, 4]


def test_the_way_follows_the_size_of_the_class_and_the_game():
    assert [plan_for(count).mode for count in (8, 9)] == [Mode.ONE_BY_ONE, Mode.TEAMS]
    plan = plan_for(26, Mode.EVERYONE)
    plan.set_game("crazy")
    assert (plan.mode, len(game(plan).players)) == (Mode.TEAMS, 5)
    plan.set_mode(Mode.EVERYONE)
    assert (plan.mode, plan.game) == (Mode.EVERYONE, "pluss-og-minus")


def test_everyone_plays_as_one_player_in_a_quarter_of_an_hour():
    record = game(plan_for(28, Mode.EVERYONE, own_totals=True, hide_ranking=True))
    assert record.players == (Player("3B", look=0, level=Level.TOGETHER),)
    assert (record.lesson, record.own_totals) == (Lesson("3b", everyone=True), False)
    assert length.minutes(record) == 15


def test_28_one_by_one_is_more_than_a_lesson_and_in_teams_it_is_not():
    assert length.minutes(game(plan_for(28, Mode.ONE_BY_ONE))) > length.LESSON_MINUTES
    plan = plan_for(28, Mode.TEAMS)
    assert length.minutes(game(plan)) == 25
    assert length.minutes(game(replace(plan, real_dice=True, own_totals=True))) == 40


def test_crazy_is_as_long_as_fits_until_the_teacher_chooses():
    assert plan_for(2, game="crazy").rules.half == "both"
    assert plan_for(28, Mode.ONE_BY_ONE, game="crazy").rules.half == "first"
    plan = plan_for(28, game="crazy")
    assert (plan.rules.half, length.minutes(game(plan))) == ("second", 25)
    plan.pupils_do_sums = True
    assert (plan.rules.half, length.minutes(game(plan))) == ("first", 25)
    plan.set_rule("half", "both")
    assert next_week(plan).rules.half == "both"


@pytest.mark.parametrize("way", [Mode.TEAMS, Mode.ONE_BY_ONE])
@pytest.mark.parametrize(("sums", "level"), [(False, Level.SHOW), (True, Level.HEAD)])
def test_crazy_has_one_level_for_all_and_no_own_totals(way, sums, level):
    record = game(plan_for(5, way, game="crazy", own_totals=True, pupils_do_sums=sums))
    assert {player.level for player in record.players} == {level}
    assert loads(dumps(record)) == record


def test_a_plan_comes_to_a_record_without_the_absent():
    plan = plan_for(3, hide_ranking=True, own_totals=True)
    plan.set_present("id1", False)
    plan.own_levels["id2"] = Level.HEAD
    record = game(plan)
    assert record.players == (
        Player("Pupil 0", "id0", 0, Level.PAPER),
        Player("Pupil 2", "id2", 2, Level.HEAD),
    )
    assert (record.lesson, record.own_totals) == (Lesson("3b", True), True)


def test_the_classes_level_passes_over_those_with_their_own():
    plan = plan_for(3)
    plan.set_level("id1", Level.HEAD)
    plan.set_level("id2", Level.HEAD)
    plan.set_level("id2", plan.level)
    plan.level = Level.SHOW
    assert [player.level for player in game(plan).players] == [Level.SHOW, Level.HEAD, Level.SHOW]


def test_a_pupil_keeps_their_level_in_any_team():
    plan = plan_for(4, Mode.TEAMS, own_levels={"id2": Level.HEAD})
    for seed in range(3):
        plan.deal(seed)
        teams = loads(dumps(game(plan))).start().seats
        levels = {team.player.members[n].id: team.level_of(n) for team in teams for n in (0, 1)}
        assert levels == dict.fromkeys(plan.pupils, Level.PAPER) | {"id2": Level.HEAD}


def test_a_level_stored_for_a_team_passes_to_its_members():
    pupils = {"a": {"team": 0}, "b": {"team": 0, "level": "show"}, "c": {"team": 1}}
    stored = {"way": "teams", "teams": [{"level": "head"}, {}], "pupils": pupils}
    plan = plan_from_json("3b", {each: each for each in pupils}, stored)
    assert [*map(plan.level_of, "abc")] == [Level.HEAD, Level.SHOW, Level.PAPER]


@given(st.integers(2, 8), st.sets(st.integers(0, 27)))
def test_teams_are_even_whoever_is_away_and_the_same_again_next_week(count, away):
    plan = plan_for(28, Mode.TEAMS)
    plan.deal(1, count)
    usual = plan.teams_today
    for number in away:
        plan.set_present(f"id{number}", False)
    sizes = [len(team) for team in plan.teams_today]
    assert max(sizes) - min(sizes) <= 1
    assert sum(sizes) == 28 - len(away)
    assert next_week(plan).teams_today == usual


def test_the_teacher_may_make_the_teams_uneven_with_pupils_away():
    plan = plan_for(6, Mode.TEAMS, teams=Teams((("id0", "id1", "id2"), ("id3", "id4", "id5"))))
    plan.set_present("id0", False)
    plan.set_present("id1", False)
    assert plan.teams_today == [["id2", "id5"], ["id3", "id4"]]
    plan.move_pupil("id5", 1)
    plan.set_pupils(plan.pupils)
    assert plan.teams_today == [["id2"], ["id3", "id4", "id5"]]


def test_an_empty_team_has_no_column_and_the_others_keep_their_names():
    plan = plan_for(2, Mode.TEAMS, teams=Teams(((), ("id0", "id1"))))
    plan.set_pupils({"id1": "Bo", "id9": "Ny"})
    plan.set_present("id9", False)
    assert game(plan).players == (Player("B", None, 1, Level.PAPER, None, (Pupil("Bo", "id1"),)),)


def next_week(plan, pupils=None):
    return plan_from_json("3b", pupils or plan.pupils, json.loads(json.dumps(plan_to_json(plan))))


def test_all_is_remembered_but_absence():
    plan = plan_for(28, Mode.TEAMS, level=Level.HEAD, real_dice=True, hide_ranking=True)
    plan.own_totals = plan.pupils_do_sums = plan.projector = True
    plan.own_levels = {"id3": Level.SHOW}
    plan.set_rule("rounds", 1)
    plan.teams = plan.teams.moved("id4", 0)
    before = plan_to_json(plan)
    plan.set_present("id4", False)
    assert plan_to_json(plan) == before
    again = next_week(plan)
    plan.set_present("id4", True)
    assert replace(again, teams=plan.teams) == plan
    assert game(again) == game(plan)


def test_teams_dealt_while_some_are_away_are_even_on_both_days():
    plan = plan_for(28, Mode.TEAMS, absent={"id1", "id2", "id3", "id4"})
    plan.deal(5)
    assert set(map(len, plan.teams_today)) == {4}
    assert set(map(len, next_week(plan).teams_today)) == {4, 5}


def test_a_new_pupil_joins_the_smallest_team_and_one_who_has_gone_is_forgotten():
    plan = plan_for(4, Mode.TEAMS, teams=Teams((("id0", "id1"), ("id2", "id3"))))
    plan.own_levels["id3"] = Level.HEAD
    again = next_week(plan, {"id0": "A", "id1": "B", "id2": "C", "new": "D"})
    assert again.teams_today == [["id0", "id1"], ["id2", "new"]]
    assert "id3" not in json.dumps(plan_to_json(again))
    assert len(next_week(plan, {f"new{n}": "E" for n in range(28)}).teams_today) == 6


WORDS = "way teams game crazy pluss-og-minus rules rounds half level head together pupils id0 team"
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 200) | st.floats() | st.sampled_from(WORDS.split()),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS.split()), inner)
    ),
    max_leaves=6,
)


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


@given(st.integers(0, 999), JSON)
def test_any_stored_value_still_gives_a_game_with_everyone_in_it(place, value):
    plan = plan_for(3, Mode.TEAMS, own_levels={"id0": Level.HEAD})
    plan.house_rules = {"crazy": {"half": "first"}, "pluss-og-minus": {"rounds": 3}}
    choices = json.loads(json.dumps(plan_to_json(plan)))
    every = list(places(choices))
    holder, key = every[place % len(every)]
    holder[key] = value
    record = game(plan_from_json("3b", plan.pupils, choices))
    assert loads(dumps(record)) == record
    ids = [each.id for player in record.players for each in player.members or [player]]
    assert sorted(ids) == list(plan.pupils)


def played(plan, turns=None):
    plan.level = Level.SHOW
    record = game(plan)
    count = len(record.players)
    turns = count * record.rules.rounds if turns is None else turns
    return replace(record, moves=tuple(moves_until(turns, plan.game, count, **plan.rules.changed)))


class Term:
    def __init__(self, plan):
        self.plan, self.games = plan, []

    def week(self, turns=None, away=()):
        self.plan.absent = set(away)
        record = played(self.plan, turns)
        self.games.append(answers_of(record, record.replay()))
        self.plan.rota = Rota.after(self.games)
        return record.players


def test_everyone_starts_once_before_anyone_starts_twice():
    term = Term(plan_for(4, house_rules={"pluss-og-minus": {"rounds": 1}}))
    assert [term.week()[0].id[-1] for _ in range(6)] == list("012301")


def test_those_whom_the_bell_cut_off_go_first():
    term = Term(plan_for(5))
    term.week(turns=8)
    assert [each.id[-1] for each in term.week()] == list("34120")


def test_someone_who_was_away_goes_early_but_does_not_start_every_week():
    term = Term(plan_for(4))
    term.week(away=["id3"])
    assert [[each.id[-1] for each in term.week()[:2]] for _ in range(2)] == [["3", "1"], ["1", "3"]]


def test_a_game_that_was_only_opened_is_no_start():
    term = Term(plan_for(4))
    assert term.week(turns=0) == term.week()


def test_teams_start_in_turn_and_share_their_rounds_evenly():
    term = Term(plan_for(21, Mode.TEAMS))
    term.plan.deal(1, 3)
    starters = []
    for _ in range(7):
        starters.append(term.week()[0].name)
        turns = [term.plan.rota.turns[each] for each in term.plan.pupils]
        assert max(turns) - min(turns) <= 1
    assert "".join(starters) == "ABCABCA"


def test_the_teams_that_the_bell_cut_off_go_first():
    term = Term(plan_for(20, Mode.TEAMS))
    term.week(turns=2)
    assert [each.name for each in term.week()] == list("CDAB")


def test_play_again_in_class_moves_the_start_on():
    plan = plan_for(12, Mode.TEAMS)
    plan.deal(1, 2)
    record = played(plan)
    first, second = record.players
    again = Game(record).rematch().players
    assert [each.name for each in again] == [second.name, first.name]
    assert again[1].members == (first.members[5], *first.members[:5])


def test_a_latecomer_joins_the_smallest_team():
    plan = plan_for(5, Mode.TEAMS, teams=Teams((("id0", "id1", "id2"), ("id3",), ("id4",))))
    plan.absent = {"id2", "id4"}
    state = game(plan).start()
    assert list(attendance.missing(state, plan.pupils)) == ["id2", "id4"]
    assert attendance.arrival(state, plan, Pupil("Bo", "id2")) == [JoinTeam(1, "Bo", "id2")]
    assert attendance.arrival(state, plan, Pupil("Al", "id4")) == [JoinTeam(1, "Al", "id4")]
    going = [attendance.departure(state, seat, 0) for seat in (0, 1)]
    assert going == [SendHome(0, 0), Leave(1)]
    for move in going:
        state = referee.apply(state, move)
    assert list(attendance.missing(state, plan.pupils)) == ["id0", "id2", "id3", "id4"]


@pytest.mark.parametrize("turns", range(9))
@pytest.mark.parametrize("begun", [False, True])
def test_a_latecomer_plays_at_her_level_before_anyone_has_a_second_turn(turns, begun):
    teams = Teams((("id0", "id1", "id4"), ("id2", "id3")))
    plan = plan_for(5, Mode.TEAMS, teams=teams, absent={"id4"}, own_levels={"id4": Level.HEAD})
    plan.set_rule("rounds", 9)
    state = played(plan, turns).replay()
    if begun:
        state = referee.apply(state, referee.dealt_throw(state, 1))
    settled = len(state.seats[0].turns) + (begun and state.seat == 0)
    before = [state.seats[0].member(round_) for round_ in range(settled)]
    for move in attendance.arrival(state, plan, Pupil("Ida", "id4")):
        state = referee.apply(state, move)
    rounds = [state.seats[0].member(round_) for round_ in range(9)]
    assert rounds[:settled] == before
    assert rounds.index(Pupil("Ida", "id4", Level.HEAD)) == max(2, settled)


def test_a_latecomers_column_has_their_level():
    plan = plan_for(4, absent={"id2", "id3"}, own_levels={"id3": Level.HEAD})
    state = game(plan).start()
    assert attendance.arrival(state, plan, Pupil("Bo", "id2")) == [Join("Bo", "id2")]
    moves = attendance.arrival(state, plan, Pupil("Al", "id3"))
    assert moves == [Join("Al", "id3"), SetLevel(2, Level.HEAD)]
    state = referee.apply(referee.apply(state, moves[0]), moves[1])
    assert attendance.arrival(state, plan, Pupil("Bo", "id2"))[1] == SetLevel(3, Level.PAPER)
