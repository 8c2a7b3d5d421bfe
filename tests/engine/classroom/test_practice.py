import pytest

from engine.answers import answers_of
from engine.classroom.practice import SHEET_SUMS, WARM_UP_SUMS, sheets, warm_up
from engine.classroom.report import report
from engine.classroom.results import kind_of_step
from engine.questions import Kind, Step
from engine.slips import Slip
from tests.made_up_class import ACROSS, PLAIN, UNDER, class_report, game, lesson, said, sums


def kinds(steps):
    return {kind_of_step(*step.terms) for step in steps}


def test_the_warm_up_has_what_the_class_finds_hard_and_a_sum_that_it_missed():
    each = sums(PLAIN, 9, 9) + sums(ACROSS, 2, 6)
    found = class_report(game(0, Åsa=each, Bo=each))
    steps = warm_up(found, 1)
    assert kinds(steps) == {Kind.CROSSING_TEN}
    assert Step(*ACROSS) in steps
    assert steps == warm_up(found, 1) != warm_up(found, 2)


def test_without_answers_there_is_a_mix_with_nothing_below_zero():
    found = report([], {"a": "Åsa"})
    mix = {Kind.ADDING, Kind.SUBTRACTING, Kind.CROSSING_TEN}
    assert kinds(warm_up(found, 1)) == kinds(sheets(found, 1)[0].sums) == mix


ADD, SUBTRACT, CROSS, BELOW = Kind.ADDING, Kind.SUBTRACTING, Kind.CROSSING_TEN, Kind.BELOW_ZERO
MINUS = (7, -3)
SURE_OF_PLAIN = sums(PLAIN, 4, 4) + sums(MINUS, 4, 4)


@pytest.mark.parametrize(
    ("answers", "usually", "with_below_zero"),
    [
        (sums(PLAIN, 4, 4) + sums(MINUS, 0, 7), [SUBTRACT], [SUBTRACT]),
        (sums(PLAIN, 4, 4) + sums(UNDER, 0, 7), [SUBTRACT, CROSS], [SUBTRACT, CROSS, BELOW]),
        (SURE_OF_PLAIN + sums(ACROSS, 1, 6), [CROSS], [CROSS]),
        (SURE_OF_PLAIN + sums(ACROSS, 4, 4) + sums(UNDER, 0, 4), [CROSS], [BELOW]),
        (sums(PLAIN, 4, 4) + [said(9, -3, 12)] * 2, [ADD, SUBTRACT], [ADD, SUBTRACT]),
        (sums(PLAIN, 4, 4), [CROSS], [CROSS, BELOW]),
        ([], [ADD, SUBTRACT, CROSS], [ADD, SUBTRACT, CROSS, BELOW]),
    ],
)
def test_a_sheet_begins_at_the_easiest_kind_that_its_pupil_is_unsure_of(
    answers, usually, with_below_zero
):
    found = class_report(game(0, Bo=answers))
    for below_zero, expected in ((False, usually), (True, with_below_zero)):
        [sheet] = sheets(found, 1, below_zero)
        assert sheet.kinds == expected
        assert kinds(sheet.sums) == set(expected)


def test_the_example_suits_the_tip():
    adds = class_report(game(0, Bo=[said(9, -3, 12), said(5, -2, 7)]))
    [sheet] = sheets(adds, 1)
    assert sheet.slip is Slip.ADDED
    assert sheet.example.change < 0
    sure = SURE_OF_PLAIN + sums(ACROSS, 4, 4)
    loses = class_report(game(0, Bo=[*sure, said(3, -5, 2), said(1, -4, 3)]))
    assert sheets(loses, 1)[0].slip is None
    [sheet] = sheets(loses, 1, below_zero=True)
    assert sheet.slip is Slip.LOST_THE_MINUS
    assert sheet.example.result < 0


def test_a_support_group_does_not_set_the_warm_up():
    lesson = game(0, **{name: sums(MINUS, 2, 4) + sums(ACROSS, 4, 4) for name in "ABCDE"})
    support = game(1, A=sums(ACROSS, 0, 20), B=sums(ACROSS, 0, 20))
    assert kinds(warm_up(class_report(lesson, support), 1)) == {SUBTRACT}


def test_only_pupils_on_the_list_get_a_sheet():
    found = report([game(0, Gone=sums(PLAIN, 0, 2))], {"a": "Away"})
    assert [sheet.name for sheet in sheets(found, 1)] == ["Away"]


@pytest.mark.parametrize("weeks", [1, 5])
def test_sums_are_all_different_and_fit_the_line(weeks):
    records = [lesson(week, teams=6) for week in range(weeks)]
    found = report(answers_of(each, each.replay()) for each in records)
    for number in range(5):
        assert len(set(warm_up(found, number))) == WARM_UP_SUMS
        assert not any(step.below_zero for step in warm_up(found, number))
        for sheet in sheets(found, number):
            assert len({sheet.example, *sheet.sums}) == SHEET_SUMS + 1
            assert not any(step.below_zero for step in (sheet.example, *sheet.sums))
            assert max(step.result for step in sheet.sums) <= 20
