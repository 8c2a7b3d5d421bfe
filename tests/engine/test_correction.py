import pytest

from engine.correction import corrected, typed_dice
from engine.crazy.moves import SpoiledFinal
from engine.errors import Illegal, IllegalMove
from engine.moves import Final
from engine.players import Level, Player, Skill
from tests.engine.tables import ROUND, crazy, pluss

FINAL = "final 1 2 3 4 6, score"


def test_correcting_an_early_row_mends_summa_and_snurr_and_nothing_else():
    record = crazy("AB", *[FINAL] * 13, real_dice=True)
    before, after = record.replay(), corrected(record, 1, 1, Final((6, 6, 6, 6, 6))).replay()
    assert typed_dice(before, 1, 1).faces == (1, 2, 3, 4, 6)
    assert after.column(1) == before.column(1) | {"Wonk": 30, "Summa": 76, "Snurr": 67}
    assert after.column(0) == before.column(0)


def test_bwap_can_be_marked_as_spoiled_afterwards():
    record = crazy("A", *[FINAL] * 5, rules={"bwap": "rerolls"}, real_dice=True)
    assert corrected(record, 0, 4, SpoiledFinal((1, 2, 3, 4, 6))).replay().column(0)["Bwap"] == 0


def test_correcting_a_round_changes_only_the_dice_that_were_set_aside():
    record = pluss("AB", ROUND, ROUND, ROUND, real_dice=True)
    assert typed_dice(record.replay(), 1, 0).faces == (6, 5, 2, 6, 3)
    mended = (
        "throw 1 2 4 2 1, aside 1 2, throw . . 5 3 3, aside 5, throw . . 4 4 ., aside 3, "
        "throw . . . 5 ., score"
    )
    expected = pluss("AB", ROUND, mended, ROUND, real_dice=True)
    assert corrected(record, 1, 0, Final((1, 2, 3, 4, 5))) == expected


@pytest.mark.parametrize(
    "record",
    [
        pluss("A", ROUND),
        pluss("A", "throw 1 2 3 4 5", real_dice=True),
        pluss([Player("Robot", computer=Skill.EASY)], ROUND, real_dice=True),
        crazy("A", "throw 1 1 1 4 (5), score", real_dice=True),
    ],
)
def test_only_scored_dice_that_were_typed_in_can_be_corrected(record):
    with pytest.raises(IllegalMove) as raised:
        corrected(record, 0, 0, Final((1, 2, 3, 4, 5)))
    assert raised.value.cause is Illegal.NOT_TYPED_IN


def test_a_correction_that_breaks_a_move_is_refused():
    with pytest.raises(IllegalMove, match="wrong number of dice"):
        corrected(pluss("A", ROUND, real_dice=True), 0, 0, Final((1, 2, 3, 4)))
    with pytest.raises(IllegalMove, match="wrong number of dice"):
        corrected(crazy("A", FINAL, FINAL, real_dice=True), 0, 1, Final((1, 2, 3, 4)))


def test_a_pupils_answers_stay_as_right_or_wrong_as_they_were():
    answered = ROUND.replace("score", "answer 13, answer 12, score, answer 12")
    options = {"rules": {"rounds": 1}, "real_dice": True, "own_totals": True}
    record = pluss([Player("A", level=Level.HEAD)], answered, **options)
    state = corrected(record, 0, 0, Final((6, 5, 2, 6, 1))).replay()
    assert (state.finished, state.total(0)) == (True, 14)
    assert [question.tries for question in state.seats[0].questions] == [(15, 14), (14,)]
