import pytest

from engine.classroom.climb import SUMMIT, Climb
from engine.classroom.plan import LessonPlan
from engine.games import TRAIL
from engine.record_format import dumps, loads


@pytest.mark.parametrize(
    ("finished", "place", "offered"),
    [
        pytest.param([], 1, 1, id="new"),
        pytest.param([1, 2, 3], 4, 4, id="week by week"),
        pytest.param([1, 2, 3, 2], 4, 4, id="repeated"),
        pytest.param([1, 3], 4, 4, id="skipped"),
        pytest.param([1, 3, 1], 4, 4, id="skipped and repeated"),
        pytest.param([1, 3, 2], 4, 4, id="made up for"),
        pytest.param([1, 10, 2], 3, 3, id="a peek at the top"),
        pytest.param([1, 2, 3, 4, 5, 6, 7, 9, 10], SUMMIT, 8, id="at the top with one left"),
        pytest.param(range(1, 11), SUMMIT, 10, id="all"),
        pytest.param([1, 99], 2, 2, id="a stop of a newer Omkast"),
    ],
)
def test_where_a_class_stands(finished, place, offered):
    climb = Climb.after(finished)
    assert (climb.place, climb.next_lesson) == (place, offered)


def test_the_stops_are_numbered_from_one_without_gaps():
    assert list(TRAIL) == list(range(1, SUMMIT))


@pytest.mark.parametrize("stop", TRAIL)
def test_a_lesson_of_the_trail_is_a_sound_record_with_its_own_rules(stop):
    plan = LessonPlan("3b", {}, game="crazy", real_dice=True)
    record = loads(dumps(plan.trail_record("3B", stop)))
    assert (record.stop, record.rules, record.real_dice) == (stop, TRAIL[stop], False)
