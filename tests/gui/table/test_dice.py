"""The cubes."""

import pytest

from gui.kit.cube import NORMALS, resting, showing, turned
from gui.table import flight
from gui.table.flight import Pose


def test_opposite_faces_sum_to_seven():
    for face, normal in NORMALS.items():
        assert NORMALS[7 - face] == tuple(-part for part in normal)


@pytest.mark.parametrize("face", range(1, 7))
def test_at_rest_only_the_top_face_shows_pips(face):
    for twist in (-0.2, 0, 0.2, 0.8):
        assert showing(resting(face, twist)) == [face]
        assert turned(resting(face, twist), NORMALS[face]) == pytest.approx((0, 0, 1))


@pytest.mark.parametrize("way", [flight.TUMBLE, flight.CHANTED, flight.OVER_THE_SHOULDER])
@pytest.mark.parametrize("place", range(5))
def test_a_die_tumbles_bounces_and_settles_on_its_face(way, place):
    start, end = Pose(0, 0, 100, face=2), Pose(300, 0, 100, face=2, twist=0.1)
    poses = [flight.thrown(way, start, end, place, step / 200) for step in range(201)]
    lifts = [pose.lift for pose in poses]
    peaks = [b for a, b, c in zip(lifts, lifts[1:], lifts[2:], strict=False) if a < b >= c]
    assert len(peaks) == len(way.bounces) and peaks == sorted(peaks, reverse=True)
    assert len({face for pose in poses for face in showing(pose.matrix)}) >= 4
    assert showing(poses[190].matrix) == [2]
    assert poses[-1] == end


def test_an_ordinary_throw_takes_under_a_second():
    assert flight.TUMBLE.milliseconds < 1000
