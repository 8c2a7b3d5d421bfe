import itertools
from dataclasses import replace

import pytest

from engine.crazy.moves import CrazyIllegal
from engine.errors import Illegal
from engine.pluss.moves import PlussIllegal
from engine.pluss.rules import SUGGESTED_PLAYERS, PlussRules
from engine.record import RecordError
from engine.record_format import rules_from_json
from engine.standings import winners
from tests.engine.tables import ROUND, play, pluss, refusal, round_of

FIRST = "throw 6 5 4 2 1"
UNSCORED = ROUND.removesuffix(", score")


def test_the_worked_example():
    state = pluss("A", UNSCORED).replay()
    steps = [(step.start, step.change, step.result) for step in state.turn.steps]
    assert steps == [(6, 5, 11), (11, -2, 9), (9, 6, 15), (15, -3, 12)]
    assert play(state, "score").column(0) == {"1": 12}


def test_a_turn_says_what_comes_next():
    turns = [before.turn for before, _, _ in pluss("A", ROUND).steps()]
    assert [turn.to_set_aside for turn in turns] == [0, 2, 0, 1, 0, 1, 0, 0]
    assert [turn.throwable for turn in turns[::2]] == [(0, 1, 2, 3, 4), (2, 3, 4), (2, 3), (3,)]
    assert {turn.throwable for turn in turns[1::2]} == {()}


def test_a_round_goes_from_minus_nine_to_sixteen_and_the_number_line_to_seventeen():
    states = [pluss("A", round_of(*dice)).replay() for dice in itertools.product((1, 6), repeat=5)]
    totals = [state.total(0) for state in states]
    passed = [step.result for state in states for step in state.seats[0].turns[0].steps]
    assert (min(totals), max(totals)) == (-9, 16)
    assert (min(passed), max(passed)) == (-9, 17)


def test_a_poor_pick_is_legal():
    assert pluss("A", FIRST, "aside 5 4").replay().turn.terms == (1, 2)


@pytest.mark.parametrize(
    ("script", "cause", "details"),
    [
        ("score", Illegal.THROW_FIRST, {}),
        ("aside 1 2", Illegal.THROW_FIRST, {}),
        ("throw 6 5 4 2 .", Illegal.THROW_ALL, {}),
        ("throw 6 5 4 2 (1)", CrazyIllegal.NO_FLOOR_DIE, {}),
        ("bid 18", Illegal.OTHER_GAME, {}),
        (f"{FIRST}, {FIRST}", PlussIllegal.ASIDE_FIRST, {}),
        (f"{FIRST}, aside 1", PlussIllegal.ASIDE_COUNT, {"count": 2}),
        (f"{FIRST}, aside 1 2, aside 3", PlussIllegal.NO_ASIDE_NOW, {}),
        (f"{FIRST}, aside 1 2, throw . . 1 1 .", PlussIllegal.THROW_THE_REST, {}),
        (f"{FIRST}, aside 1 2, throw 1 . 1 1 1", PlussIllegal.THROW_THE_REST, {}),
        (f"{FIRST}, aside 1 2, throw . . 1 1 1, aside 2", PlussIllegal.ALREADY_ASIDE, {}),
        (f"{FIRST}, aside 1 2, score", Illegal.MUST_THROW_AGAIN, {"least": 4}),
        (f"{UNSCORED}, aside 4", PlussIllegal.NO_ASIDE_NOW, {}),
        (f"{UNSCORED}, throw . . . 1 .", Illegal.NO_THROWS_LEFT, {}),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(script, cause, details):
    refused = refusal(pluss().start(), script)
    assert (refused.cause, refused.details) == (cause, details)


@pytest.mark.parametrize(("rules", "rounds"), [({}, 5), ({"rounds": 1}, 1), ({"rounds": 99}, 99)])
def test_house_rule_rounds(rules, rounds):
    state = pluss("A", *[ROUND] * (rounds - 1), rules=rules).replay()
    assert not state.finished
    state = play(state, ROUND)
    assert state.finished
    assert list(state.column(0)) == list(state.rules.row_names)
    assert state.total(0) == 12 * rounds


@pytest.mark.parametrize(("winner", "seat"), [("highest", 0), ("lowest", 1)])
def test_house_rule_winner_flips_the_goal_and_not_the_signs(winner, seat):
    rules = {"rounds": 1, "winner": winner}
    state = pluss("AB", ROUND, round_of(1, 1, 6, 1, 6), rules=rules).replay()
    assert (state.total(0), state.total(1), winners(state)) == (12, -9, [seat])


def test_the_limits_on_offer():
    assert PlussRules.choices() == {
        "rounds": range(1, 100),
        "winner": ("highest", "lowest"),
        "target": ("none", *range(100)),
        "start": range(81),
    }
    assert list(SUGGESTED_PLAYERS) == [2, 3, 4, 5, 6]


@pytest.mark.parametrize(
    ("target", "points"), [("none", 57), (57, 3), (56, 2), (58, 2), (59, 1), (54, 0)]
)
def test_a_start_is_in_the_result_and_a_target_turns_it_into_stars(target, points):
    turn = replace(PlussRules(start=45, target=target).new_turn(0), dice=(6, 5, 2, 6, 3))
    turn = replace(turn, slots=(0, 1, 2, 3, 4))
    assert (turn.result, turn.points) == (57, points)


@pytest.mark.parametrize(
    ("rule", "allowed"),
    [
        ({"target": 100}, '"none", 0–99'),
        ({"target": True}, '"none", 0–99'),
        ({"target": "5"}, '"none", 0–99'),
        ({"start": 81}, "0–80"),
    ],
)
def test_a_goal_out_of_bounds_is_refused_with_what_is_allowed(rule, allowed):
    with pytest.raises(RecordError, match=allowed):
        rules_from_json(PlussRules.game, rule)
