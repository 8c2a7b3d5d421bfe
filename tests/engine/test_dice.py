"""The dice are fair and repeatable. The limits are chi-squared's 99.9th percentiles."""

from collections import Counter

import pytest

from engine import dice, referee
from engine.errors import IllegalMove
from tests.engine.tables import ROUND, at_row, crazy, play, pluss


def chi_squared(outcomes, kinds):
    counts = Counter(outcomes)
    assert len(counts) == kinds
    expected = counts.total() / kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


@pytest.mark.parametrize("varied", range(4), ids=["seed", "seat", "round", "throw"])
def test_faces_are_even_and_tell_nothing_of_each_other(varied):
    keys = [[n if part == varied else 1 for part in range(4)] for n in range(2000)]
    throws = [dice.deal(*key, dice.PLACES) for key in keys]
    assert {face for throw in throws for face in throw} == {1, 2, 3, 4, 5, 6}
    assert chi_squared((face for throw in throws for face in throw), 6) < 20.5
    assert chi_squared((throw[:2] for throw in throws), 36) < 66.6
    firsts = [throw[0] for throw in throws]
    assert chi_squared(zip(firsts[::2], firsts[1::2], strict=True), 36) < 66.6


def test_any_die_may_fall_on_the_floor_and_only_in_the_first_throw():
    state = crazy().start()
    assert chi_squared((referee.dealt_throw(state, seed).floor for seed in range(500)), 5) < 18.5
    assert referee.dealt_throw(play(state, "throw 1 1 1 4 (5)"), 1).places_on_table == (
        0,
        1,
        2,
        3,
        4,
    )


def test_a_saved_seed_deals_what_it_always_has():
    assert str(referee.dealt_throw(crazy().start(), 1)) == "throw 6 5 5 4 (3)"


def test_a_die_does_not_depend_on_what_else_is_thrown():
    state = play(at_row("Thup"), "throw 1 2 3 4 5")
    _, second, _, fourth, _ = referee.dealt_throw(state, 7).faces
    assert referee.dealt_throw(state, 7, [1, 3]).faces == (0, second, 0, fourth, 0)


def test_each_seat_round_and_throw_has_dice_of_its_own():
    first = at_row("Wonk", "AB")
    states = [first, play(first, "order 2 1"), play(first, "throw 1 1 1 1 1"), at_row("Thup")]
    assert len({referee.dealt_throw(state, 7) for state in states}) == len(states)


def test_no_dice_are_dealt_after_the_last_round():
    with pytest.raises(IllegalMove, match="the last round has been played"):
        referee.dealt_throw(pluss("A", ROUND, rules={"rounds": 1}).replay(), 1)
