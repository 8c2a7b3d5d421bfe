import pytest

from engine.answers import answers_of
from engine.classroom.practice import SHEET_SUMS, WARM_UP_SUMS, sheets, warm_up
from engine.classroom.report import report
from engine.classroom.work import kind_of_step
from engine.questions import Kind, Step
from engine.slips import Slip
from tests.made_up_class import ACROSS, PLAIN, UNDER, game, lesson, said, sums


def kinds(steps):
    return {kind_of_step(*step.terms) for step in steps}


def test_the_warm_up_has_what_the_class_finds_hard_and_a_sum_that_it_missed():
    each = sums(PLAIN, 9, 9) + sums(ACROSS, 2, 6)
    found = report([game(0, Åsa=each, Bo=each)])
    steps = warm_up(found, 1)
    assert kinds(steps) == {Kind.CROSSING_TEN} and Step(*ACROSS) in steps
    assert steps == warm_up(found, 1) != warm_up(found, 2)


def test_without_answers_there_is_a_mix_with_nothing_below_zero():
    found = report([], {"a": "Åsa"})
    mix = {Kind.ADDING, Kind.SUBTRACTING, Kind.CROSSING_TEN}
    assert kinds(warm_up(found, 1)) == kinds(sheets(found, 1)[0].sums) == mix


def test_each_pupil_on_the_list_gets_their_own_kinds():
    answers = {
        "Åsa": sums(ACROSS, 1, 6) + sums(PLAIN, 8, 8),
        "Bo": sums(UNDER, 0, 4) + sums(ACROSS, 2, 3),
        "Liam": [said(9, -3, 12), said(5, -2, 7)],
        "Sure": sums(PLAIN, 8, 8) + sums(ACROSS, 2, 2),
        "Gone": sums(PLAIN, 0, 2),
    }
    names = {name: name for name in ("Åsa", "Bo", "Liam", "Sure", "Away")}
    made = {each.name: each for each in sheets(report([game(0, **answers)], names), 1)}
    assert {name: kinds(sheet.sums) for name, sheet in made.items()} == {
        "Åsa": {Kind.CROSSING_TEN},
        "Bo": {Kind.BELOW_ZERO},
        "Liam": {Kind.SUBTRACTING, Kind.ADDING},
        "Sure": {Kind.ADDING, Kind.SUBTRACTING, Kind.CROSSING_TEN, Kind.BELOW_ZERO},
        "Away": {Kind.CROSSING_TEN},
    }
    assert (made["Liam"].slip, made["Bo"].slip) == (Slip.ADDED, None)
    assert made["Liam"].example.change < 0


@pytest.mark.parametrize("weeks", [1, 5])
def test_sums_are_all_different_and_fit_the_line(weeks):
    records = [lesson(week, teams=6) for week in range(weeks)]
    found = report(answers_of(each, each.replay()) for each in records)
    for number in range(5):
        assert len(set(warm_up(found, number))) == WARM_UP_SUMS
        for sheet in sheets(found, number):
            assert len({sheet.example, *sheet.sums}) == SHEET_SUMS + 1
            assert all(-9 <= step.result <= 20 and step.change for step in sheet.sums)
