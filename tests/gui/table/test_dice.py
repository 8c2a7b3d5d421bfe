"""The cubes, and the paths that they follow."""

import math
from itertools import combinations, pairwise

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QApplication

from engine import referee
from engine.games import GAMES
from engine.moves import Throw
from engine.players import Player
from gui.kit.cube import resting, showing
from gui.kit.rotations import axes, product, rotation
from gui.table.drawing.tray import Tray
from gui.table.landing import Flick, Landing, PathDealer
from gui.table.paths import Bed, Surface, stock
from tests.driver import moves_to_row, moves_until

FACES = range(1, 7)
STOCKS = [(bed, count) for bed in Bed for count in range(1, 6)]


def corners(pose):
    """Of a die that lies flat, were it not rounded."""
    (ax, ay, _), (bx, by, _), _ = sorted(axes(pose.turn), key=lambda axis: abs(axis[2]))
    half = pose.side / 2
    return [
        (pose.x + (a * ax + b * bx) * half, pose.y + (a * ay + b * by) * half)
        for a in (-1, 1)
        for b in (-1, 1)
    ]


@pytest.mark.parametrize("face", FACES)
def test_opposite_faces_sum_to_seven(face):
    assert list(showing(resting(face, 0.3))) == [face]
    assert list(showing(product(rotation((1, 0, 0), math.pi), resting(face)))) == [7 - face]


def test_the_paths_are_many_and_small():
    assert sum(bed.file.stat().st_size for bed in Bed) < 1_000_000
    assert min(len({path.poses for path in stock(*each)}) for each in STOCKS) >= 20


@pytest.mark.parametrize(("bed", "count"), STOCKS)
def test_every_path_ends_with_every_face_up_flat_apart_and_inside(bed, count):
    laptop, wall = (Tray(QRectF(28, 180, 840, 330), bed, overhead) for overhead in (False, True))
    for path in stock(bed, count):
        assert 600 <= path.milliseconds <= 1100
        ends = [path.at(die, path.milliseconds) for die in range(count)]
        assert all(right.x - left.x > 0.84 for left, right in pairwise(ends))
        assert all(math.dist(a[:2], b[:2]) > 1.39 for a, b in combinations(ends, 2))
        for end in ends:
            assert end.lift == 0
            assert all(wall.felt.contains(*corner) for corner in corners(wall.pose(end, 1)))
            for face in FACES:
                assert showing(wall.pose(end, face).seen) == {face: pytest.approx(1, abs=1e-4)}
                seen = showing(laptop.pose(end, face).seen)
                assert seen.pop(face) > 0.96
                assert max(seen.values()) < 0.26


@pytest.mark.parametrize(("bed", "count"), STOCKS)
def test_no_die_passes_through_another_or_a_wall(bed, count):
    for path in stock(bed, count)[::4]:
        for now in range(0, path.milliseconds, 16):
            dice = [path.at(die, now) for die in range(count)]
            assert all(math.dist(a[:3], b[:3]) > 0.9 for a, b in combinations(dice, 2))
            assert all(abs(d.x) < bed.width / 2 - 0.4 for d in dice)
            assert all(abs(d.y) < bed.depth / 2 - 0.4 for d in dice)


def test_a_hit_on_the_cloth_is_a_bounce_and_the_harder_the_louder():
    heard, fallen = [], []
    for path in stock(Bed.DEEP, 1)[::4]:
        for when, surface, strength in path.hits:
            if surface is Surface.FELT:
                lie = path.at(0, when)
                lowest = lie.lift + 0.5 - sum(abs(axis[2]) for axis in axes(lie.turn)) / 2
                assert lowest < 0.12
                heard.append(strength)
                fallen.append(path.at(0, when - 48).lift - path.at(0, when - 16).lift)
    assert np.corrcoef(heard, fallen)[0, 1] > 0.8


@pytest.mark.parametrize("aim", range(-180, 180, 15))
def test_the_dice_set_out_the_way_that_they_are_aimed(aim):
    dealer = PathDealer()
    for number in range(6):
        path = dealer.deal(Landing(Bed.DEEP, (0, 1, 2, 3, 4), number), Flick(aim, number / 5)).path
        x, y = (
            sum(path.at(die, 32)[axis] - path.at(die, 0)[axis] for die in range(5))
            for axis in (0, 1)
        )
        off = (math.degrees(math.atan2(y, x)) - aim + 180) % 360 - 180
        assert abs(off) < 45


@pytest.mark.parametrize("count", range(1, 5))
def test_a_die_that_comes_back_from_the_shelf_finds_a_free_spot(count):
    for number in range(0, 96, 3):
        landing = Landing(Bed.DEEP, tuple(range(count)), number)
        lying = [landing.lie(place)[:2] for place in range(5)]
        assert min(math.dist(*two) for two in combinations(lying, 2)) > 1.3


@pytest.mark.parametrize(("game", "players"), [("crazy", 4), ("pluss-og-minus", 12)])
@pytest.mark.parametrize(
    "aims", [[None], [None, 180, -120, 30], [0]], ids=["button", "flicks", "one way"]
)
def test_no_landing_comes_twice_in_a_game(game, players, aims):
    state = referee.start(GAMES[game](), [Player(str(n)) for n in range(players)])
    dealer, landings = PathDealer(), []
    for move in moves_until(state.rounds * players, game, players):
        state = referee.apply(state, move)
        if isinstance(move, Throw):
            aim = aims[state.seat % len(aims)]
            landing = dealer.deal(
                Landing.latest(state, Bed.DEEP), None if aim is None else Flick(aim, 0.5)
            )
            landings.append(tuple(landing.lie(place)[:2] for place in landing.places))
    assert len(landings) >= 80
    assert len(set(landings)) == len(landings)


@pytest.mark.parametrize("row", ["Spel", "Whomp", "Thup", "Chomp", "Dink-Dink", "Crazy", None])
def test_repainting_only_what_moved_leaves_no_trail(omkast, row):
    app = omkast(animation=True, size=(800, 600))
    app.start(moves=moves_to_row(row)) if row else app.start("pluss-og-minus")
    board, motion = app.window.table.board, app.director.motion
    motion._timer.setInterval(60_000)  # The test is the clock.
    on_screen = app.window.backingStore().paintDevice
    while app.state.seat == 0:
        app.step()
        while motion.clip:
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
