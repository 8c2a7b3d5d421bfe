import pytest

from engine.crazy.moves import CrazyIllegal
from engine.errors import Illegal
from tests.engine.tables import at_row, play, refusal

ALL = "throw 1 2 3 4 6"


@pytest.mark.parametrize(
    ("row", "script", "cause"),
    [
        ("Spel", ALL, CrazyIllegal.FLOOR_DIE_NEEDED),
        ("Spel", "throw (1) (2) 3 4 5", CrazyIllegal.FLOOR_DIE_NEEDED),
        ("Spel", "throw (1) 2 3 4 5, throw . (2) . . .", CrazyIllegal.NO_FLOOR_DIE),
        ("Wonk", "throw (1) 2 3 4 5", CrazyIllegal.NO_FLOOR_DIE),
        ("Wonk", "score", Illegal.THROW_FIRST),
        ("Wonk", "throw 1 2 3 4 .", Illegal.THROW_ALL),
        ("Wonk", f"{ALL}, throw . . . . .", Illegal.THROW_SOME),
        ("Wonk", f"{ALL}, {ALL}, {ALL}, {ALL}", Illegal.NO_THROWS_LEFT),
        ("Wonk", f"{ALL}, aside 1 2", Illegal.OTHER_GAME),
        ("Wonk", "bid 18", CrazyIllegal.NO_BID_NOW),
        ("Wonk", "final 1 2 3 4 5", Illegal.REAL_DICE_ONLY),
        ("Wonk", "answer 3", Illegal.NO_QUESTION),
        ("Bwap", f"{ALL}, {ALL}, score", Illegal.MUST_THROW_AGAIN),
        ("Ztilhsak", ALL, CrazyIllegal.BID_FIRST),
        ("Ztilhsak", "score", CrazyIllegal.BID_FIRST),
        ("Ztilhsak", "bid 18, bid 19", CrazyIllegal.NO_BID_NOW),
        ("Yap", f"{ALL}, {ALL}", Illegal.NO_THROWS_LEFT),
        ("Yap-yap", f"{ALL}, throw 1 2 3 4 .", Illegal.THROW_ALL),
        ("Yap-yap", f"{ALL}, {ALL}, score", Illegal.MUST_THROW_AGAIN),
        ("Crazy", f"{ALL}, {ALL}, score, {ALL}", Illegal.GAME_OVER),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(row, script, cause):
    assert refusal(at_row(row), script).cause is cause


def test_a_bid_is_from_five_to_thirty():
    state = at_row("Ztilhsak")
    assert [play(state, f"bid {bid}").turn.bid for bid in (5, 30)] == [5, 30]
    assert {str(refusal(state, f"bid {bid}")) for bid in (4, 31)} == {"a bid is from 5 to 30"}


def test_a_kept_die_may_be_released_again():
    turn = play(at_row("Thup"), ALL, "throw . . 5 5 5, throw 6 . . . .").turn
    assert turn.dice == (6, 2, 5, 5, 5)


@pytest.mark.parametrize(
    ("row", "script", "throwable", "may_keep", "throws_left"),
    [
        ("Spel", "throw 1 (2) 3 4 5", (0, 2, 3, 4), True, 2),
        ("Wonk", "", (0, 1, 2, 3, 4), False, 3),
        ("Wonk", f"{ALL}, {ALL}", (0, 1, 2, 3, 4), True, 1),
        ("Wonk", f"{ALL}, {ALL}, {ALL}", (), False, 0),
        ("Ztilhsak", "", (), False, 3),
        ("Yap", ALL, (), False, 0),
        ("Yap-yap", ALL, (0, 1, 2, 3, 4), False, 2),
    ],
)
def test_a_turn_says_what_may_be_thrown(row, script, throwable, may_keep, throws_left):
    turn = play(at_row(row, floor_die="stays"), script).turn
    assert (turn.throwable, turn.may_keep, turn.throws_left) == (throwable, may_keep, throws_left)


@pytest.mark.parametrize(
    ("row", "script", "points"),
    [
        ("Spel", "final 1 1 2 1", 3),
        ("Spel", "final 1 1 1 1 1", 5),
        ("Bwap", "final 1 2 3 4 6", 25),
        ("Bwap", "final 1 2 3 4 6 spoiled", 0),
        ("Ztilhsak", "bid 16, final 1 2 3 4 6", 16),
        ("Yap-yap", "final 1 2 3 4 6", 16),
        ("Crazy", "final 1 2 3 4 6", 32),
    ],
)
def test_final_real_dice_stand_for_the_whole_turn(row, script, points):
    state = play(at_row(row, real_dice=True, bwap="rerolls"), script)
    assert state.turn.on_table == tuple(map(int, filter(str.isdigit, script.split("final")[1])))
    assert refusal(state, ALL).cause is Illegal.NO_THROWS_LEFT
    assert play(state, "score").column(0)[row] == points


@pytest.mark.parametrize(
    ("row", "script", "cause"),
    [
        ("Spel", "final 1 1 1 1 1", Illegal.FINAL_COUNT),
        ("Wonk", "final 1 1 1 1", Illegal.FINAL_COUNT),
        ("Wonk", f"{ALL}, final 1 1 1 1 1", Illegal.FINAL_TOO_LATE),
        ("Bwap", "final 1 1 1 1 1 spoiled", CrazyIllegal.NOTHING_SPOILS),
        ("Ztilhsak", "final 1 1 1 1 1", CrazyIllegal.BID_FIRST),
    ],
)
def test_final_dice_are_checked(row, script, cause):
    assert refusal(at_row(row, real_dice=True, floor_die="stays"), script).cause is cause


@pytest.mark.parametrize("row", ["Spel", "Yap", "Crazy"])
def test_no_score_is_offered_before_the_first_throw(row):
    assert not at_row(row, crazy_reroll="optional").turn.may_score


@pytest.mark.parametrize(
    ("row", "script", "places"),
    [
        ("Spel", "throw 1 (1) 3 1 5", (0, 3)),
        ("Wonk", "throw 2 6 2 1 3", (1, 3, 4)),
        ("Whomp", "throw 3 3 1 2 4", ()),
        ("Whomp", "throw 3 3 1 3 4", (0, 1, 3)),
        ("Bwap", "throw 5 1 1 1 1", ()),
        ("Uggle", "throw 2 2 2 2 2", (0, 1, 2, 3, 4)),
        ("Uggle-Gluten", "throw 2 2 2 2 2", ()),
        ("Ztilhsak", "bid 11, throw 2 2 2 2 2", ()),
        ("Dink-Dink", "throw 2 1 3 5 4", (0, 1, 2, 3, 4)),
        ("Yap-yap", "throw 6 6 6 6 6, throw 1 2 3 4 5", ()),
    ],
)
def test_a_turn_says_which_dice_score(row, script, places):
    assert play(at_row(row), script).turn.scoring_places == places
