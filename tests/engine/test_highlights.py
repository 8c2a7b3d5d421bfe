from engine.crazy.rules import CrazyFeat
from engine.highlights import Highlight, highlights
from engine.pluss.rules import PlussFeat
from engine.record_format import read_record
from tests.engine.tables import ROUND, crazy, pluss, round_of

LOW, LOWER = round_of(1, 1, 6, 1, 1), round_of(1, 1, 6, 1, 6)


def test_the_feats_of_crazy(data):
    assert highlights(read_record(data / "records" / "crazy-1350.omkast").replay()) == [
        Highlight(CrazyFeat.LUCKIEST_SNURR, (0,), (119, 911)),
        Highlight(CrazyFeat.BOLDEST_BID, (0,), (30,)),
        Highlight(CrazyFeat.STRAIGHT, (0,), (2, 3, 4, 5, 6)),
    ]


def test_a_snurr_that_loses_points_is_no_feat():
    state = crazy("A", *["final 1 2 3 4 6, score"] * 6, real_dice=True).replay()
    assert (state.column(0)["Summa"], highlights(state)) == (60, [])


def test_everyone_who_did_equally_well_is_named_once():
    state = pluss("ABC", ROUND, LOW, ROUND, ROUND, LOWER, LOW).replay()
    assert highlights(state) == [
        Highlight(PlussFeat.BEST_ROUND, (0, 2), (12,)),
        Highlight(PlussFeat.BELOW_ZERO, (1,), (-9,)),
    ]


def test_the_best_round_is_the_lowest_when_lowest_wins():
    state = pluss("AB", ROUND, LOW, rules={"winner": "lowest"}).replay()
    assert highlights(state) == [Highlight(PlussFeat.BEST_ROUND, (1,), (-4,))]


def test_those_who_left_are_not_mentioned():
    assert highlights(pluss("AB", ROUND, "leave 1").replay()) == []
