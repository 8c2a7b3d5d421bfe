import pytest

from engine.crazy.rules import CrazyRules
from engine.crazy.solver.snurr_odds import chance_of_snurr
from engine.notation import parse_move
from engine.pluss.rules import PlussRules
from engine.rare_throws import Hand, rare_throw

SPEL, WONK = CrazyRules().new_turn(0), CrazyRules().new_turn(1)
PLUSS = PlussRules().new_turn(0)


def rare_after(turn, moves):
    for move in moves.split(", "):
        turn = turn.apply(parse_move(move))
    return rare_throw(turn)


@pytest.mark.parametrize(
    ("turn", "moves", "hand", "throws", "chance"),
    [
        (WONK, "throw 4 4 4 4 4", Hand.FIVE_ALIKE, 1, 1 / 1296),
        (WONK, "throw 1 2 2 3 3, throw 4 4 4 4 4", Hand.FIVE_ALIKE, 1, 1 / 1296),
        (WONK, "throw 4 4 4 4 1, throw . . . . 4", Hand.FIVE_ALIKE, 2, 0.012631),
        (WONK, "throw 4 4 4 4 1, throw . . . . 2, throw . . . . 4", Hand.FIVE_ALIKE, 3, 0.046029),
        (PLUSS, "throw 6 2 4 3 5", Hand.STRAIGHT, 1, 240 / 7776),
    ],
)
def test_a_rare_throw_has_its_chance(turn, moves, hand, throws, chance):
    assert rare_after(turn, moves) == (hand, throws, pytest.approx(chance, abs=1e-6))


@pytest.mark.parametrize(
    ("turn", "moves"),
    [
        (WONK, "throw 1 2 3 4 6"),
        (WONK, "throw 1 2 3 4 6, throw . . . . 5"),
        (SPEL, "throw 1 1 1 1 (1)"),
        (PLUSS, "throw 6 6 1 2 3, aside 1 2, throw . . 6 6 6"),
    ],
)
def test_other_throws_are_not_rare(turn, moves):
    assert rare_after(turn, moves) is None


def test_a_larger_snurr_is_rarer_and_even_the_largest_has_a_chance():
    odds = [round(1 / chance_of_snurr(CrazyRules(), snurr)) for snurr in (0, 101, 501, 911)]
    assert odds == [1, 36, 143, 1304613]
    assert chance_of_snurr(CrazyRules(whomp="triple", floor_die="stays"), 941) > 0
