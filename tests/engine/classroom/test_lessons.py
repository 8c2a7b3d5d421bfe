import pytest

from engine.pluss.turn import Step
from engine.pluss.worksheets import EXERCISES, Practice, worksheet
from engine.questions import Kind, step_kinds


@pytest.mark.parametrize(
    ("start", "change", "more"),
    [
        (8, 5, {Kind.CROSSING_TEN}),
        (12, -4, {Kind.CROSSING_TEN}),
        (6, 4, set()),
        (10, -3, set()),
        (3, -3, set()),
        (3, -5, {Kind.BELOW_ZERO}),
        (-2, 6, {Kind.BELOW_ZERO}),
    ],
)
def test_kinds_of_step(start, change, more):
    assert step_kinds(Step(start, change)) == more | {
        Kind.ADDING if change > 0 else Kind.SUBTRACTING
    }


@pytest.mark.parametrize("number", [1, 77, 9999])
def test_worksheets_train_what_they_say(number):
    def values(practice):
        sheet = worksheet(number, practice)
        assert len(set(sheet)) == EXERCISES
        return [[step.result for step in turn.steps] for turn in sheet]

    assert all(min(each) >= 0 and max(each) <= 10 for each in values(Practice.UP_TO_TEN))
    assert all(min(each) >= 0 and max(each) > 10 for each in values(Practice.CROSSING_TEN))
    assert all(min(each) >= 0 for each in values(Practice.UP_TO_TWENTY))
    assert all(min(each) < 0 for each in values(Practice.BELOW_ZERO))
    assert [min(each) < 0 for each in values(Practice.MIXED)] == [False] * 3 + [True] * 2


def test_a_sheets_number_gives_the_same_sheet_for_good():
    assert worksheet(7, Practice.MIXED)[0].terms == (4, 2, -6, 3, -3)
    assert worksheet(7, Practice.MIXED) != worksheet(8, Practice.MIXED)
