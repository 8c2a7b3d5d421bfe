"""Half a game, through the referee, the solver and the statistics."""

import pytest

from engine.classroom.length import minutes
from engine.crazy.rules import CrazyRules
from engine.crazy.solver.coach import Why, advise
from engine.players import Player, Skill
from engine.record import Record
from engine.sheet import Scoresheet
from engine.solver import outlook, winning
from engine.solver.games import solver_for
from engine.solver.review import review
from engine.store.summaries import variant_of
from tests.engine.solver.positions import play, record_of, table
from tests.engine.tables import at_row

WHOLE, FIRST, SECOND = (CrazyRules(half=half) for half in ("both", "first", "second"))


def test_the_halves_make_the_whole():
    assert (FIRST.rounds, SECOND.rounds) == (6, 9)
    assert FIRST.row_names[-2:] == ("Summa", "Snurr")
    assert FIRST.row_names + SECOND.row_names == WHOLE.row_names


@pytest.mark.parametrize(("rules", "counted"), [(FIRST, 2), (SECOND, 10)])
def test_the_total(rules, counted):
    sheet = Scoresheet.of(record_of(rules, [Skill.EASY], seed=4))
    assert tuple(sheet.cells(0)) == sheet.rows == rules.row_names
    assert sheet.total(0) == sum(list(sheet.cells(0).values())[-counted:])


@pytest.mark.parametrize(("rules", "value"), [(FIRST, 162.186178), (SECOND, 181.077235)])
def test_the_exact_value(rules, value):
    solver, exact = solver_for(rules), pytest.approx(value, abs=5e-7)
    assert outlook.expected_total(table(rules)) == exact
    assert solver.final_totals(table(rules), 0).mean == exact
    assert tuple(solver.row_means()) == rules.row_names
    assert rules.total(solver.row_means()) == exact


@pytest.mark.parametrize(("rules", "chance"), [(FIRST, 0.477913), (SECOND, 0.492104)])
def test_the_duel(rules, chance):
    """The chances are those of `baseline.duel`, which takes seconds to find them."""
    assert winning.win_chances(table(rules, 2))[0] == pytest.approx(chance, abs=5e-7)


@pytest.mark.parametrize("rules", [FIRST, SECOND], ids=["first", "second"])
def test_the_review_follows_a_latecomer_to_the_end(rules):
    result = review(record_of(rules, [Skill.PERFECT], 2, {3: "join Bo"}))
    assert not any(player.mistakes for player in result.players.values())
    assert result.players[1].expectation == solver_for(rules).mean_total(rules.rounds)
    assert sorted(result.moments[-1].chances.values()) == [0, 1]


def test_the_coach_steers_for_snurr_in_the_first_half():
    state = at_row("Thup", half="first")
    dice = next(
        (1, a, b, 6, 6)
        for a in range(1, 7)
        for b in range(1, 7)
        if (state.total(0) + 13 + a + b) % 10 == 9
    )
    advice = advise(play(state, "throw " + " ".join(map(str, dice))))
    assert (str(advice.choice), advice.why) == ("score", Why.SNURR)


def test_totals_are_compared_only_within_a_length():
    assert len({variant_of(table(rules)) for rules in (WHOLE, FIRST, SECOND)}) == 3


def test_the_minutes():
    two = Player("Åsa"), Player("Bo")
    assert [minutes(Record(rules, two)) for rules in (WHOLE, FIRST, SECOND)] == [15, 6, 9]
    assert minutes(Record(WHOLE, (two[0], Player("T", computer=Skill.EASY)))) == 10
    assert minutes(Record(WHOLE, two * 2, real_dice=True)) == 45
