from dataclasses import replace

import pytest

from engine.crazy.rules import CrazyRules
from engine.moves import Throw
from engine.notation import parse_move
from engine.players import Player, Skill
from engine.pluss.rules import PlussRules
from engine.record import Record
from engine.solver import outlook
from engine.solver import review as reviewing
from engine.solver.review import review
from engine.standings import winners
from tests.engine.solver.positions import OTHER_READINGS, record_of


def typed(rules, *moves, **settings):
    return Record(rules, (Player("Bo"),), tuple(map(parse_move, moves)), **settings)


@pytest.mark.parametrize("rules", [OTHER_READINGS, PlussRules(), PlussRules(5, "lowest")], ids=str)
def test_luck_is_what_the_throws_did_to_the_expected_total(rules):
    record = record_of(rules, [Skill.EASY], seed=3)
    luck = 0
    for before, move, after in record.steps():
        now = after.total(0) if after.finished else outlook.expected_total(after)
        if rules.row_name(before.round) == "Crazy":
            luck += now - outlook.expected_total(before)
        elif isinstance(move, Throw):
            options = {str(choice): total for choice, total in outlook.options(before).items()}
            reroll = "reroll " + " ".join(str(place + 1) for place in move.places)
            luck += now - options.get(reroll, options.get("throw"))
    player = review(record).players[0]
    assert player.luck == pytest.approx(luck, abs=1e-6)
    assert player.total == record.replay().total(0)
    assert player.mistakes
    assert (player.lost < 0) == rules.lowest_wins


def test_the_rounded_figures_add_up_too():
    for player in review(record_of(CrazyRules(), [Skill.EASY] * 12, 1)).players.values():
        expectation, luck, lost = player.rounded()
        assert round(10 * expectation) + round(10 * luck) - round(10 * lost) == 10 * player.total
        assert luck == pytest.approx(player.luck, abs=0.1)


def test_the_costliest_choice_comes_first_with_the_better_move():
    moves = "throw 6 5 1 2 3", "aside 3 1", "throw . 6 . 1 2", "aside 2", "throw . . . 4 4"
    record = typed(PlussRules(), *moves, "aside 5", "throw . . . 1 .", "score")
    mistakes = review(record).players[0].mistakes
    assert [(str(each.worse), str(each.better), each.points) for each in mistakes] == [
        ("aside 2", "aside 4", 5),
        ("aside 1 3", "aside 1 2", 4),
    ]


def test_playing_to_win_a_duel_is_no_mistake():
    players = review(record_of(CrazyRules(), [Skill.PERFECT] * 2, 9)).players.values()
    assert not any(player.mistakes for player in players)
    assert sum(player.spent_to_win for player in players) > 0


def test_blindfold_choices_are_not_judged():
    record = record_of(CrazyRules(), [Skill.PERFECT], 1)
    before = sum(state.round < 14 for state, _, _ in record.steps())
    silly = map(parse_move, ["throw 6 6 6 6 6", "throw 1 1 1 1 1", "score"])
    player = review(replace(record, moves=(*record.moves[:before], *silly))).players[0]
    assert (player.lost, player.unjudged_turns) == (0, 1)


def test_final_dice_are_not_judged_nor_is_their_bid():
    turn = "final 1 2 3 4 6", "score"
    player = review(typed(CrazyRules(), *turn * 9, "bid 5", *turn, real_dice=True)).players[0]
    assert (player.lost, player.unjudged_turns) == (0, 10)


def test_win_chances_follow_every_turn_whoever_comes_and_goes():
    record = record_of(CrazyRules(), [Skill.NORMAL] * 2, 2, {4: "join Bo", 20: "leave 1"})
    result = review(record)
    assert len(result.moments) == 1 + sum(len(seat.turns) for seat in result.end.seats)
    assert result.estimated
    assert result.moments[-1].chances[winners(result.end)[0]] == 1
    assert result.players[0].expectation < result.players[1].expectation


def test_a_game_cut_short_expects_less():
    result = review(record_of(PlussRules(), [Skill.NORMAL] * 2, 2, {2: "finish"}))
    assert result.players[0].expectation == pytest.approx(2 * 8.860725)
    assert not result.estimated


def test_a_huge_game_gets_fewer_moments(monkeypatch):
    monkeypatch.setattr(reviewing, "MOST_CHANCES", 20)
    result = review(record_of(PlussRules(), [Skill.NORMAL] * 3, 2))
    assert len(result.moments) == 6
    assert sorted(result.moments[-1].chances.values())[-1] >= 1 / 3


def test_a_game_without_moves():
    player = review(typed(CrazyRules())).players[0]
    assert player.rounded() == (0, 0, 0)


def test_what_went_well():
    lucky = "throw 6 6 1 2 3", "aside 1 2", "throw . . 6 1 5", "aside 4", "throw . . 4 . 4"
    unlucky = "throw 1 1 1 1 2", "aside 1 2", "throw . . 6 6 6", "aside 3", "throw . . . 1 1"
    moves = *lucky, "aside 3", "throw . . . . 3", "score"
    moves += *unlucky, "aside 4", "throw . . . . 1", "score"
    player = review(typed(PlussRules(), *moves)).players[0]
    # Picking among equal dice is no choice.
    assert (player.choices, player.best_choices, player.good_turns) == (3, 2, 1)
    assert (player.cleverest.round, str(player.cleverest.better)) == (0, "aside 4")
    assert (player.luckiest.round, player.luckiest.turn.dice) == (0, (6, 6, 1, 2, 3))


def test_no_throw_is_called_lucky_in_a_turn_that_went_badly():
    moves = "throw 1 1 1 1 1", "aside 1 2", "throw . . 6 6 6", "aside 3", "throw . . . 1 1"
    player = review(typed(PlussRules(), *moves, "aside 4", "throw . . . . 1", "score")).players[0]
    assert (player.luckiest, player.cleverest, player.good_turns) == (None, None, 0)


def test_stopping_to_add_up_is_judged_as_writing_the_score():
    plain = record_of(CrazyRules(), [Skill.EASY], seed=3)
    stop = parse_move("stop")
    moves = [each for move in plain.moves for each in [stop] * (str(move) == "score") + [move]]
    ours, theirs = (review(each).players[0] for each in (replace(plain, moves=tuple(moves)), plain))
    assert any(str(loss.worse) == "score" for loss in theirs.losses)
    assert (ours.choices, ours.losses) == (theirs.choices, theirs.losses)
