"""Undo and a rematch."""

from dataclasses import replace

import pytest

from engine import referee
from engine.errors import IllegalMove
from engine.game import RECENT_STATES, Game
from engine.players import Player, Skill
from engine.record import Lesson
from engine.standings import winners
from tests.engine.tables import ROUND, crazy, moves, pluss

ROBOT = Player("Robot", computer=Skill.NORMAL)
SPEL = "throw 1 1 1 4 (5)"
UNSCORED = ROUND.removesuffix(", score")

UNDOS = {
    "a score": (crazy("AB", SPEL, "score"), 1, False),
    "a score, once the next player has thrown": (crazy("AB", SPEL, "score", SPEL), 1, True),
    "a reroll": (crazy("AB", SPEL, "throw 2 . . . ."), 1, True),
    "the very first throw": (crazy("AB", SPEL), 0, True),
    "a score, and a computer's turn": (crazy(["A", ROBOT], SPEL, "score", SPEL, "score"), 1, False),
    "a score, while a computer plays": (crazy(["A", ROBOT], SPEL, "score", SPEL), 1, False),
    "a join, while a computer plays": (crazy([ROBOT, "A"], SPEL, "join B", "score"), 1, False),
    "a pick": (pluss("A", "throw 6 5 4 2 1, aside 1 2"), 1, False),
    "a pick, and the last die": (pluss("A", UNSCORED), 5, True),
    "a throw of real dice": (pluss("A", UNSCORED, real_dice=True), 6, False),
    "final dice and their score": (crazy("A", "final 1 1 1 1, score", real_dice=True), 0, False),
    "a score for real dice": (crazy("A", SPEL, "score", real_dice=True), 1, False),
}


@pytest.mark.parametrize("case", UNDOS)
def test_undo_takes_back_the_last_human_choice(case):
    record, keep, past_throw = UNDOS[case]
    game = Game(record)
    undo = game.next_undo()
    assert (undo.keep, undo.move, undo.past_throw) == (keep, record.moves[keep], past_throw)
    game.undo(undo)
    assert game.record.moves == record.moves[:keep]
    assert game.state == game.record.replay()
    assert game.record.rewound == past_throw


@pytest.mark.parametrize(
    "record", [crazy("A"), crazy([ROBOT, "A"], SPEL, "score"), crazy([ROBOT], SPEL, "finish")]
)
def test_there_is_nothing_to_undo_until_a_person_has_played(record):
    assert Game(record).next_undo() is None


def test_the_same_dice_come_again_after_undo():
    game = Game(crazy("A", SPEL, seed=7))
    first = referee.dealt_throw(game.state, game.seed, [0, 1])
    game.play(first)
    game.undo(game.next_undo())
    assert referee.dealt_throw(game.state, game.seed, [0, 1, 2]).faces[:2] == first.faces[:2]


def test_undo_goes_from_the_result_all_the_way_back():
    game = Game(pluss("AB", *[ROUND] * 28, rules={"rounds": 14}, real_dice=True))
    states = [game.setup.start(), *(after for _, _, after in game.record.steps())]
    assert len(states) > RECENT_STATES
    assert winners(game.state) == [0, 1]
    while undo := game.next_undo():
        game.undo(undo)
        assert game.state == game.record.replay() == states[len(game.moves)]
        assert winners(game.state) == []
    assert not game.moves


def test_an_illegal_move_changes_nothing():
    game = Game(crazy("A", SPEL))
    with pytest.raises(IllegalMove):
        game.play(*moves("bid 18"))
    assert game.record == crazy("A", SPEL)
    assert game.state == game.record.replay()


def test_a_rematch_seats_those_who_stayed_as_they_sat():
    kept = {"rules": {"winner": "lowest"}, "real_dice": True, "lesson": Lesson("2B")}
    dropped = {"id": "first", "seed": 7, "date": "2026-01-11T18:00:00", "rewound": True}
    changes = "join D, leave 1, rename 2 Bo, order 4 3 2 1, finish"
    game = Game(pluss(["A", "B", Player("C", look=7)], ROUND, changes, **kept, **dropped))
    players = [Player("D", look=2), Player("C", look=7), Player("Bo", look=1)]
    assert game.rematch() == pluss([*players[1:], players[0]], **kept)  # In class, the next starts.
    assert Game(replace(game.record, lesson=None)).rematch().players == tuple(players)
