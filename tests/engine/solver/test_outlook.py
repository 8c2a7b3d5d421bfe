"""Each value must be the mean of the values of what the referee lets follow it."""

from itertools import combinations, product
from statistics import fmean

import pytest

from engine import referee
from engine.crazy.moves import Bid
from engine.crazy.rules import CrazyRules
from engine.dice import FACES, PLACES
from engine.errors import IllegalMove
from engine.moves import Score, Throw
from engine.odds.choices import Reroll, Roll
from engine.players import Skill
from engine.pluss.moves import Aside
from engine.pluss.rules import PlussRules
from engine.solver import outlook, winning
from engine.solver.games import solver_for
from tests.engine.solver.positions import (
    OTHER_READINGS,
    before_thup,
    play,
    record_of,
    some,
    table,
    until,
    wander,
)

RULES = [CrazyRules(), OTHER_READINGS, PlussRules(rounds=2), PlussRules(2, "lowest")]
RULES += [PlussRules(2, target=50, start=45), PlussRules(2, "lowest", target=5)]


def throw_of(places, faces):
    thrown = dict(zip(places, faces, strict=True))
    return Throw(tuple(thrown.get(place, 0) for place in PLACES))


def sequels(state, choice):
    """The equally likely states after a choice; none if there are too many to try."""
    if not isinstance(choice, Roll | Reroll):
        return [referee.apply(state, choice)]
    places = choice.places if isinstance(choice, Reroll) else state.turn.throwable
    throws = product(FACES, repeat=len(places)) if len(places) <= 2 else ()
    return [referee.apply(state, throw_of(places, faces)) for faces in throws]


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_a_choice_is_worth_the_mean_of_what_follows(rules):
    for state in wander(table(rules), seed=1) + wander(table(rules), seed=2):
        options = outlook.options(state)
        aim = min if rules.lowest_wins else max
        assert outlook.expected_total(state) == pytest.approx(aim(options.values()))
        assert solver_for(state.rules).final_totals(state, 0).mean == pytest.approx(
            aim(options.values())
        )
        for choice in {outlook.best(state), *some(list(options), 8)}:
            if after := sequels(state, choice):
                totals = [s.total(0) if s.finished else outlook.expected_total(s) for s in after]
                assert options[choice] == pytest.approx(fmean(totals), abs=1e-9)


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_the_choices_are_just_the_legal_ones(rules):
    subsets = [places for count in range(1, 6) for places in combinations(PLACES, count)]
    for state in wander(table(rules), seed=3):
        moves = [Score(), *map(Bid, range(40)), *map(Aside, subsets)]
        legal = {move for move in moves if referee.is_legal(state, move)}
        throws = [p for p in subsets if referee.is_legal(state, referee.dealt_throw(state, 0, p))]
        legal |= {Roll()} if len(throws) == 1 else set(map(Reroll, throws))
        assert set(outlook.options(state)) == legal


@pytest.mark.parametrize(
    ("players", "table_moves"),
    [
        (2, {}),
        (2, {3: "order 2 1", 16: "order 1 2"}),
        (2, {5: "finish"}),
        (2, {10: "finish"}),
        (2, {19: "finish"}),
        (1, {3: "join Bo"}),
        (1, {8: "join Bo"}),
        (3, {7: "leave 1"}),
    ],
    ids=str,
)
def test_a_duel_chance_is_the_mean_of_what_follows(players, table_moves):
    record = record_of(CrazyRules(), [Skill.NORMAL] * players, 4, table_moves)
    states = [state for state, _, _ in record.steps() if winning.is_duel(state)]
    assert states
    for state in states:
        options = solver_for(state.rules).duel_options(state)
        for choice in {*list(options)[:2], *some(list(options), 1)}:
            if after := sequels(state, choice):
                chances = [winning.win_chances(each)[state.seat] for each in after]
                assert options[choice] == pytest.approx(fmean(chances), abs=1e-9)


def test_a_duel_that_begins_in_the_middle_of_a_turn():
    state = play(until(table(), "Chomp"), "throw 1 2 3 4 5", "join Bo")
    after = winning.win_chances(play(state, "score"))
    assert solver_for(state.rules).duel_options(state)[Score()] == pytest.approx(after[0])


def test_best_play_throws_points_away_for_snurr():
    state = before_thup("6 6 2 2 2")
    assert state.total(0) == 64
    assert outlook.best(play(state, "throw 6 6 6 6 1")) == Score()


def test_finishing_before_summa_leaves_no_snurr_to_steer_for():
    state = play(table(), "throw 1 1 2 2 (2)", "score", "finish")
    assert outlook.expected_total(state) == pytest.approx(2 + 22.777778)


def test_a_spoiled_bwap_is_worth_nothing_whatever_is_done():
    state = play(until(table(OTHER_READINGS), "Bwap"), "throw 5 5 1 1 1", "throw 5 1 . . .")
    after = play(state, "throw 1 . . . .", "score")
    assert set(outlook.options(state).values()) == {outlook.expected_total(state)}
    assert outlook.expected_total(state) == pytest.approx(outlook.expected_total(after))


@pytest.mark.parametrize(
    ("row", "moves"),
    [
        ("Spel", ["final 1 1 2 3"]),
        ("Spel", ["final 1 1 1 1 1"]),
        ("Ztilhsak", ["bid 18", "final 6 6 3 2 1"]),
        ("Yap-yap", ["final 1 2 3 4 6"]),
    ],
)
def test_final_dice_leave_only_the_score(row, moves):
    state = play(until(table(real_dice=True), row), *moves)
    after = outlook.expected_total(play(state, "score"))
    assert outlook.options(state) == pytest.approx({Score(): after})


def test_adding_up_the_totals_leaves_nothing_to_chance():
    state = record_of(PlussRules(rounds=1), [Skill.EASY] * 3, 1, own_totals=True).replay()
    totals = [state.total(seat) for seat in range(3)]
    assert outlook.expected_total(state) == totals[0]
    assert winning.win_chances(state)[totals.index(max(totals))] == 1 / totals.count(max(totals))
    with pytest.raises(IllegalMove):
        outlook.best(state)
