import pytest

from engine.crazy.rules import CrazyRules
from engine.game import Game
from engine.pluss.rules import PlussRules
from engine.rules import Rules
from engine.standings import standings, winners
from tests.engine.store.playing import played, setup
from tests.engine.tables import pluss, round_of

WORTH = {16: round_of(6, 6, 1, 6, 1), 3: round_of(3, 3, 3, 3, 3), -9: round_of(1, 1, 6, 1, 6)}


def places(state):
    return [(each.seat, each.total, each.place) for each in standings(state)]


@pytest.mark.parametrize(
    ("winner", "expected", "first"),
    [
        ("highest", [(1, 16, 1), (3, 16, 1), (0, 3, 3), (2, -9, 4)], [1, 3]),
        ("lowest", [(2, -9, 1), (0, 3, 2), (1, 16, 3), (3, 16, 3)], [2]),
    ],
)
def test_equal_totals_share_a_place(winner, expected, first):
    rounds = [WORTH[points] for points in (3, 16, -9, 16)]
    state = pluss("ABCD", *rounds, rules={"rounds": 1, "winner": winner}).replay()
    assert places(state) == expected
    assert winners(state) == first


def test_nobody_has_won_until_the_end():
    state = pluss("AB", WORTH[-9]).replay()
    assert places(state) == [(1, 0, 1), (0, -9, 2)]
    assert winners(state) == []


def test_those_who_left_come_last_without_a_place():
    assert places(pluss("AB", WORTH[16], "leave 1").replay()) == [(1, 0, 1), (0, 16, None)]


def test_standings_that_were_kept_with_one_state_do_not_pass_to_the_next():
    game = Game(pluss("ABC"))
    for move in pluss("ABC", WORTH[16]).moves:
        standings(game.state)
        game.play(move)
    assert places(game.state)[0] == (0, 16, 1)


@pytest.mark.parametrize("plain", [CrazyRules(), PlussRules()])
def test_a_games_quick_running_totals_are_those_of_its_columns(plain):
    for key, values in plain.choices().items():
        for seed, value in enumerate(values[:4]):
            rules = plain.with_rule(key, value)
            turns = played(setup(rules, "A", seed=seed)).replay().seats[0].turns
            assert rules.running_totals(turns) == Rules.running_totals(rules, turns)
