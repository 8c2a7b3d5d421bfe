"""A whole class with the same throws."""

import json
from itertools import combinations
from statistics import mean

import pytest

from engine import referee
from engine.errors import Refusal
from engine.moves import Join
from engine.notation import parse_move
from engine.players import Player, Skill
from engine.pluss.rules import PlussRules
from engine.pluss.troll import troll_turn, with_troll
from engine.questions import Step
from engine.record_format import dumps, loads
from engine.sheet import sheet
from engine.solver.simulation import play_out

ROUND = ["throw 6 5 4 2 1", "aside 3 5", "throw 5 3 . 2 .", "aside 1"]
ROUND += ["throw . 6 . 4 .", "aside 4", "throw . 3 . . .", "score"]


def record(moves=ROUND, game="pluss-og-minus", players=("3B",)):
    data = {"format": "omkast", "version": 1, "game": game, "lesson": {"everyone": True}}
    return loads(json.dumps(data | {"players": [{"name": n} for n in players], "moves": moves}))


def games(skill, winner="highest", count=60):
    start = referee.start(PlussRules(winner=winner), [Player("3B")], everyone=True)
    return [list(play_out(start, [skill], seed))[-1] for seed in range(count)]


def test_the_record_keeps_it_and_the_sheet_lists_what_was_possible():
    assert loads(dumps(record())).lesson.everyone
    # 3 or 5 to 11, less 2, 3 or 5, plus 4 or 6, less 3.
    assert sheet(record().replay())["possible"] == [[-1, *range(1, 13)]]
    assert sheet(record(ROUND[:-1]).replay())["possible"] == []
    assert "possible" not in sheet(referee.start(PlussRules(), [Player("Bo")]))


def test_what_is_possible_is_what_some_picks_give():
    for turn in (turn for end in games(Skill.EASY, count=10) for turn in end.seats[0].turns):
        first, second, third, (last,) = turn.hands
        sums = {
            a + b - c + d - last for a, b in combinations(first, 2) for c in second for d in third
        }
        assert turn.possible == sorted(sums)
        assert all(sum(turn.terms_with(picks)) == score for score, picks in turn.ways.items())
        assert turn.terms_with(turn.ways[turn.points]) == turn.terms


@pytest.mark.parametrize("other", [{"game": "crazy"}, {"players": ("A", "B")}])
def test_it_is_for_one_class_and_a_game_that_allows_it(other):
    with pytest.raises(Refusal, match="everyone"):
        record([], **other)
    assert not referee.is_legal(record().replay(), Join("Ola"))


@pytest.mark.parametrize(("winner", "sign"), [("highest", 1), ("lowest", -1)])
def test_a_careful_class_beats_the_troll_and_a_careless_one_has_a_match(winner, sign):
    def leads(skill):
        ends = map(with_troll, games(skill, winner))
        return [sign * (end.total(0) - end.total(1)) for end in ends]

    assert min(leads(Skill.NORMAL)) >= 0
    assert mean(leads(Skill.NORMAL)) > 8
    assert min(leads(Skill.EASY)) < 0 < max(leads(Skill.EASY))


def test_the_trolls_score_does_not_depend_on_the_classs_picks():
    other = ["throw 6 5 4 2 1", "aside 1 2", "throw . . 5 3 2", "aside 5"]
    other += ["throw . . 6 4 .", "aside 3", "throw . . . 3 .", "score"]
    turns = [record(moves).replay().seats[0].turns[0] for moves in (ROUND, other)]
    for round_ in range(20):
        assert len({troll_turn(record([]).replay(), t, round_).result for t in turns}) == 1


def test_under_a_target_the_troll_does_not_see_later_throws(monkeypatch):
    monkeypatch.setattr("engine.pluss.troll.draw", lambda *_: 1)  # It is never careless.
    start = referee.start(PlussRules(target=5), [Player("3B")])
    early_picks = set()
    for last in range(1, 7):
        state = start
        for move in [*ROUND[:-2], f"throw . {last} . . ."]:
            state = referee.apply(state, parse_move(move))
        early_picks.add(troll_turn(state, state.turn, 0).picks)
    assert len(early_picks) == 1


@pytest.mark.parametrize(
    ("terms", "hops"),
    [
        ((7, 6), [(7, 3), (10, 3)]),
        ((12, -5), [(12, -2), (10, -3)]),
        ((3, -5), [(3, -3), (0, -2)]),
        ((-2, 6), [(-2, 2), (0, 4)]),
        ((37, 6), [(37, 3), (40, 3)]),
        ((102, -5), [(102, -2), (100, -3)]),
        ((6, 4), [(6, 4)]),
        ((10, -3), [(10, -3)]),
    ],
)
def test_a_step_goes_by_way_of_ten_or_zero(terms, hops):
    assert [hop.terms for hop in Step(*terms).hops] == hops
