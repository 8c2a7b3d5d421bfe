import pytest

from engine import referee
from engine.crazy.rules import CrazyRules
from engine.crazy.solver.coach import Why, advise, bid_chances
from engine.moves import Score
from engine.players import Level, Player, Skill
from engine.pluss.coach import advise as pick
from engine.pluss.rules import PlussRules
from tests.engine.solver.positions import (
    OTHER_READINGS,
    before_thup,
    play,
    record_of,
    table,
    until,
)


def advice_on(row, *moves, rules=None):
    return advise(play(until(table(rules), row), *moves))


def test_the_odds_of_a_bid():
    assert advice_on("Ztilhsak").bid == 20
    advice = advice_on("Ztilhsak", "bid 30", "throw 6 6 1 6 6")
    assert (advice.why, advice.target, advice.places) == (Why.HIT, 30, (0, 1, 3, 4))
    assert advice.chance == pytest.approx(11 / 36)


def test_every_bid_has_a_chance_while_one_is_due():
    chances = bid_chances(until(table(), "Ztilhsak"))
    assert list(chances) == list(range(5, 31))
    assert chances[5] == pytest.approx((1 - (5 / 6) ** 3) ** 5)
    assert bid_chances(table()) == {}


def test_reasons():
    uggle = advice_on("Uggle", "throw 1 1 1 1 6", rules=OTHER_READINGS)
    assert (uggle.why, uggle.target) == (Why.TOP_SCORE, 20)
    uggle = advice_on("Uggle", "throw 2 2 2 6 2")
    assert (uggle.why, uggle.target, uggle.chance) == (Why.PRIZE, 20, pytest.approx(5 / 9))
    straight = advice_on("Dink-Dink", "throw 2 3 4 5 5")
    assert (straight.why, straight.chance) == (Why.ANY_POINTS, pytest.approx(5 / 9))
    shooka = advice_on("Shooka", "throw 6 6 6 6 1")
    assert (shooka.why, shooka.faces, shooka.mean) == (Why.MEAN, (6,) * 4, pytest.approx(28.25))
    enough = advice_on("Shooka", "throw 6 6 6 6 5")
    assert (enough.why, enough.choice, enough.places) == (Why.ENOUGH, Score(), (0, 1, 2, 3, 4))


def test_the_floor_die_is_never_one_to_keep():
    picked_up = advice_on("Spel", "throw 1 (1) 1 4 4")
    left = advice_on("Spel", "throw 1 (1) 1 4 4", rules=CrazyRules(floor_die="stays"))
    assert (picked_up.places, picked_up.pick_up) == ((0, 2), True)
    assert (left.places, left.pick_up) == ((0, 2), False)


def test_it_tells_when_steering_beats_points():
    stop = advise(play(before_thup("6 6 2 2 2"), "throw 6 6 6 6 1"))
    assert (stop.why, stop.target, stop.chance) == (Why.SNURR, 89, 1)
    aim = advise(play(before_thup("6 6 6 6 4"), "throw 6 6 6 6 6"))
    assert (aim.why, aim.target) == (Why.SNURR, 109)
    # One die is thrown for a five. Only a one or a six is poor enough to throw once more.
    assert aim.chance == pytest.approx(1 / 6 + 2 / 6 * 1 / 6)


def test_steering_before_the_last_upper_row():
    moves = "throw 1 1 2 2 (2)", "score", "throw 6 4 2 6 6"
    assert advise(play(table(CrazyRules(whomp="triple")), *moves)).why is Why.STEER


@pytest.mark.parametrize(
    ("winner", "first", "second"), [("highest", (0, 3), 4), ("lowest", (1, 4), 2)]
)
def test_pluss_og_minus(winner, first, second):
    state = play(table(PlussRules(winner=winner)), "throw 6 1 3 5 2")
    assert (pick(state).places, pick(state).throw) == (first, 0)
    state = play(state, "aside 1 2", "throw . . 6 3 2")
    assert (pick(state).places, pick(state).throw) == ((second,), 1)


def test_silence():
    owes = referee.start(PlussRules(), [Player("Bo", level=Level.PAPER)])
    spoiled = "throw 5 5 1 1 1", "throw 5 1 . . ."
    assert pick(play(owes, "throw 6 1 3 5 2", "aside 1 4")) is None
    assert pick(table(PlussRules())) is None
    assert advise(record_of(CrazyRules(), [Skill.EASY], 1).replay()) is None
    assert advice_on("Crazy", "throw 1 2 3 4 5") is None
    assert advice_on("Yap-yap", "throw 1 2 3 4 5") is None
    assert advice_on("Wonk") is None
    assert advice_on("Bwap", *spoiled, rules=OTHER_READINGS) is None
