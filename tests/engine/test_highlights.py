import pytest

from engine import referee
from engine.crazy.rules import CrazyFeat, CrazyRules
from engine.highlights import AnyFeat, highlights
from engine.players import Player, Skill
from engine.pluss.rules import PlussFeat, PlussRules
from engine.record_format import read_record
from engine.rules import Feat
from engine.solver.computer import choose
from engine.standings import new_leader
from tests.engine.tables import ROUND, crazy, pluss, round_of

LOW, LOWER = round_of(1, 1, 6, 1, 1), round_of(1, 1, 6, 1, 6)
COMPARISONS = {AnyFeat.LED, AnyFeat.TOP_OF_ROUND, AnyFeat.ALL_SUMS}


def played(rules, count, skill=Skill.EASY):
    state = referee.start(rules, [Player(str(n)) for n in range(count)])
    while not state.finished:
        state = referee.apply(state, choose(state, skill, 5))
    return state


def test_the_feats_of_crazy(data):
    state = read_record(data / "records" / "crazy-1350.omkast").replay()
    assert list(state.rules.feats(state.seats[0].turns)) == [
        Feat(CrazyFeat.LUCKY_SNURR, (119, 911)),
        Feat(CrazyFeat.BID_HIT, (30,)),
        Feat(CrazyFeat.STRAIGHT, (2, 3, 4, 5, 6)),
    ]


def test_a_snurr_that_loses_points_is_no_feat():
    state = crazy("A", *["final 1 2 3 4 6, score"] * 6, real_dice=True).replay()
    assert (state.column(0)["Summa"], list(state.rules.feats(state.seats[0].turns))) == (60, [])


@pytest.mark.parametrize("winner", ["highest", "lowest"])
def test_perfect_picks_are_noticed(winner):
    state = played(PlussRules(winner=winner), 1, Skill.PERFECT)
    assert highlights(state) == {0: Feat(PlussFeat.ALWAYS_BEST_DICE, ())}


@pytest.mark.parametrize(
    ("rules", "count"), [(PlussRules(), 30), (PlussRules(winner="lowest"), 30), (CrazyRules(), 6)]
)
def test_praise_is_true_earned_and_varied(rules, count):
    state = played(rules, count)
    told, best = highlights(state), min if rules.lowest_wins else max
    assert len({kind for kind, _ in told.values()}) >= 3
    for seat, (kind, numbers) in told.items():
        turns = state.seats[seat].turns
        throws = [throw.faces for turn in turns for throw in turn.throws]
        if kind in (AnyFeat.TOP_OF_ROUND, AnyFeat.GOOD_ROUND):
            assert numbers[1] <= -3 if rules.lowest_wins else numbers[1] >= 10
        if kind is AnyFeat.TOP_OF_ROUND:
            rivals = [each.turns[numbers[0]].points for each in state.seats]
            assert numbers[1] == rivals[seat] == best(rivals)
            assert rivals.count(numbers[1]) == 1
        elif kind is AnyFeat.GOOD_ROUND:
            assert numbers[1] == turns[numbers[0]].points
            rivals = [each.turns[numbers[0]].points for each in state.seats]
            assert sum(best(each, numbers[1]) != numbers[1] for each in rivals) <= count / 2
        elif kind is AnyFeat.ALIKE:
            assert any(faces.count(numbers[1]) == numbers[0] for faces in throws)
            assert numbers[0] >= 4
    assert not COMPARISONS & {kind for kind, _ in highlights(state, compared=False).values()}


def test_a_round_below_zero_is_never_called_good():
    told = highlights(pluss("AB", LOW, LOWER, LOWER, LOW, rules={"rounds": 2}).replay())
    assert not {AnyFeat.GOOD_ROUND, AnyFeat.TOP_OF_ROUND} & {kind for kind, _ in told.values()}


def test_a_best_round_of_one_point_is_met_with_silence():
    one_point = round_of(1, 2, 2, 1, 1)
    told = highlights(pluss("A", one_point, LOW, rules={"rounds": 2}).replay())
    assert not {AnyFeat.GOOD_ROUND, AnyFeat.TOP_OF_ROUND} & {kind for kind, _ in told.values()}


def test_those_who_left_are_not_mentioned():
    state = pluss("AB", ROUND, ROUND, ROUND, "leave 2", rules={"rounds": 2}).replay()
    assert list(highlights(state)) == [0]


@pytest.mark.parametrize(
    ("rounds", "winner", "leader"),
    [
        ((LOW, ROUND), "highest", None),
        ((LOW, LOWER, LOWER, ROUND), "highest", 1),
        ((LOW, LOWER, LOWER, ROUND), "lowest", 0),
        ((LOWER, LOW, ROUND), "highest", None),
        ((LOW, LOWER, ROUND, ROUND), "highest", None),
        ((LOW, LOWER, LOWER, LOW), "highest", None),
        ((LOW, LOWER, LOWER, LOW, LOW, ROUND), "highest", 1),
        ((LOW, LOWER, LOWER, LOW, ROUND, LOW), "highest", None),
    ],
)
def test_the_lead_changes_only_when_a_round_ends_with_someone_else_in_front(rounds, winner, leader):
    assert new_leader(pluss("AB", *rounds, rules={"winner": winner}).replay()) == leader
