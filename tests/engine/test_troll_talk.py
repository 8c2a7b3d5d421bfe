from collections import Counter
from functools import cache

import pytest

from engine import referee
from engine.crazy.rules import CrazyRules
from engine.moves import Score
from engine.players import Player, Skill
from engine.pluss.rules import PlussRules
from engine.solver.score_bands import score_bands
from engine.standings import leaders, winners
from engine.troll_talk import Occasion, TrollTalk
from tests.driver import moves_until

PLAYERS = Player("Åsa"), Player("A", computer=Skill.EASY), Player("B", computer=Skill.EASY)
STUNTS = "Spel", "Wonk"
GAMES = [(CrazyRules(), seed) for seed in range(6)] + [
    (PlussRules(**rules), seed)
    for rules in ({}, {"winner": "lowest"}, {"target": 5})
    for seed in range(8)
]


@cache
def turns_of(rules, seed, players=PLAYERS):
    """The opening state, and then each turn's seat with the state after it."""
    state = start = referee.start(rules, players)
    count, turns = len(players), []
    for move in moves_until(rules.rounds * count, rules.game, count, seed, **rules.changed):
        seat, state = state.seat, referee.apply(state, move)
        if isinstance(move, Score):
            turns.append((seat, state))
    return start, turns


def heard(talk, turns):
    bands = score_bands(turns[0][1].rules)
    remarks = ((talk.after_turn(state, seat, bands), seat, state) for seat, state in turns)
    return [each for each in remarks if each[0]]


@cache
def all_heard(rules, seed):
    start, turns = turns_of(rules, seed)
    return heard(TrollTalk(start, seed, STUNTS), turns)


def is_true(remark, seat, state):
    round_ = len(state.seats[seat].turns) - 1
    bands, points = score_bands(state.rules)[round_], state.seats[seat].turns[-1].points
    _, speaker, about = remark
    led = [each for each in leaders(state) if each is not None]
    return {
        Occasion.GREAT_TURN: speaker == seat and bands.is_great(points),
        Occasion.POOR_TURN: speaker == seat and bands.is_poor(points),
        Occasion.PERSONS_GREAT_TURN: about == seat == 0 and bands.is_great(points),
        Occasion.STUNT: speaker == seat and remark.line.row == state.rules.row_name(round_),
        Occasion.TAKES_THE_LEAD: led[-2:] == [about, speaker],
        Occasion.OVERTAKEN: led[-2:] == [speaker, 0],
        Occasion.WINS: winners(state) == [speaker],
        Occasion.TIES: speaker in winners(state) and len(winners(state)) > 1,
        Occasion.LOSES: winners(state) == [about] == [0],
    }[remark.line.occasion]


def test_every_remark_is_true_and_a_trolls():
    remarks = [each for game in GAMES for each in all_heard(*game)]
    assert [each[0] for each in remarks if not is_true(*each)] == []
    assert {remark.speaker for remark, _, _ in remarks} == {1, 2}
    assert {remark.line.occasion for remark, _, _ in remarks} == set(Occasion) - {Occasion.START}


def test_every_game_has_a_first_and_a_last_word():
    assert all(TrollTalk(turns_of(*game)[0], game[1]).greeting() for game in GAMES)
    assert all(all_heard(*game)[-1][2].finished for game in GAMES)


@pytest.mark.parametrize("game", GAMES[::5])
def test_no_line_comes_twice_when_turns_are_undone_and_played_again(game):
    start, turns = turns_of(*game)
    remarks = heard(TrollTalk(start, game[1], STUNTS), turns + turns)
    assert max(Counter(remark.line for remark, _, _ in remarks).values()) == 1


@pytest.mark.parametrize("game", GAMES[::5])
def test_a_reopened_game_repeats_no_line_even_if_it_is_undone_to_the_start(game):
    start, turns = turns_of(*game)
    for played in (4, len(turns) // 2, len(turns)):
        before = heard(TrollTalk(start, game[1], STUNTS), turns[:played])
        after = heard(TrollTalk(turns[played - 1][1], game[1], STUNTS), turns)
        assert not {each[0].line for each in before} & {each[0].line for each in after}


@pytest.mark.parametrize("players", [PLAYERS[:1], PLAYERS[1:]])
def test_it_takes_a_troll_and_a_person(players):
    start, turns = turns_of(PlussRules(), 1, players)
    assert TrollTalk(start, 1).greeting() is None
    assert heard(TrollTalk(start, 1), turns) == []
