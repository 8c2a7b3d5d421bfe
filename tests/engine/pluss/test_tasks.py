import pytest

from engine.pluss.tasks import DIE, Task
from engine.pluss.trail import STOPS
from engine.questions import Step


def key(text):
    return [" ".join(symbols) for symbols in Task(text).key]


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("8 = ? - 6", ["8 = 14 - 6"]),
        ("-1 - 4 = ?", ["-1 - 4 = -5"]),
        ("15 - ? = ? + 3", ["15 - 6 = 6 + 3"]),
        ("14 - 6 ~ 14 - 5", ["14 - 6 < 14 - 5"]),
        ("9 ± 4 ± 2 = 7", ["9 - 4 + 2 = 7"]),
        ("D + D = 9", ["6 + 3 = 9", "5 + 4 = 9"]),
        ("3 + D - D = -1", ["3 + 2 - 6 = -1", "3 + 1 - 5 = -1"]),
        ("9 + 4 = 12", ["9 + 4 = 13"]),
    ],
)
def test_the_key_of_each_kind_of_task(text, answers):
    assert key(text) == answers


@pytest.mark.parametrize("stop", STOPS, ids=lambda stop: str(stop.number))
def test_a_stops_tasks_are_true_and_have_as_many_answers_as_the_sheet_has_room_for(stop):
    assert len(stop.exit_sums) == 3
    assert {len(task.key) for task in stop.exit_sums} <= {1, 2}
    assert sum(len(task.key) for task in stop.harder) == 4
    for task in (*stop.exit_sums, *stop.harder):
        assert len(task.key) == 1 or DIE in task.blanks
        for answer in key(task.text):
            assert eval(answer.replace("=", "=="))


def test_only_the_cold_stop_goes_below_zero():
    def goes_below_zero(symbols):
        ends = range(1, next(n for n, each in enumerate(symbols) if each in "<=>") + 1, 2)
        return any(eval(" ".join(symbols[:end])) < 0 for end in ends)

    for stop in STOPS:
        answers = [symbols for task in (*stop.exit_sums, *stop.harder) for symbols in task.key]
        assert set(map(goes_below_zero, answers)) == {stop.rules.lowest_wins}


def test_every_exit_sum_of_big_numbers_crosses_a_ten():
    for task in STOPS[8].exit_sums:
        [(start, *_, result)] = task.key
        assert Step(int(start), int(result) - int(start)).ten_crossed
