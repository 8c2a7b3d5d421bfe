"""The cubes."""

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication

from gui.games.crazy import scenes
from gui.kit.cube import NORMALS, resting, showing, turned
from gui.table import flight
from gui.table.flight import Pose
from tests.driver import moves_to_row


def test_opposite_faces_sum_to_seven():
    for face, normal in NORMALS.items():
        assert NORMALS[7 - face] == tuple(-part for part in normal)


@pytest.mark.parametrize("face", range(1, 7))
def test_at_rest_only_the_top_face_shows_pips(face):
    for twist in (-0.2, 0, 0.2, 0.8):
        assert showing(resting(face, twist)) == [face]
        assert turned(resting(face, twist), NORMALS[face]) == pytest.approx((0, 0, 1))


@pytest.mark.parametrize("way", [flight.TUMBLE, scenes.CHANTED, scenes.OVER_THE_SHOULDER])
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


@pytest.mark.parametrize("row", ["Spel", "Whomp", "Thup", "Chomp", "Dink-Dink", "Crazy", None])
def test_repainting_only_what_moved_leaves_no_trail(omkast, row):
    app = omkast(animation=True, size=(800, 600))
    app.start(moves=moves_to_row(row)) if row else app.start("pluss-og-minus")
    board, motion = app.window.table.board, app.director.motion
    on_screen = app.window.backingStore().paintDevice
    while app.state.seat == 0:
        app.step()
        while motion.clip:
            motion._timer.stop()
            motion.advance(motion.clip.milliseconds // 7 + 1)
            QApplication.processEvents()
            patched = on_screen().copy(board.rect())
            board.repaint()
            assert differing(patched, on_screen().copy(board.rect())) < 40
        app.settle()


def differing(one, other):
    """How many pixels are plainly not the same."""
    first, second = (np.frombuffer(each.constBits(), np.uint8).astype(int) for each in (one, other))
    return int((abs(first - second) > 40).sum())
