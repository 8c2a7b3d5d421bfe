"""Picking the dice up, shaking and flicking them; their sounds, marks and keys."""

from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import resources
from gui.kit.cube import showing
from gui.system.audience import Audience
from gui.table import choreography
from gui.table.drawing.poses import poses
from gui.table.paths import Surface
from gui.table.view import Spot
from tests.driver import moves_to_row

LEFT = Qt.MouseButton.LeftButton


def drag(app, start, *strokes, pause=0, let_go=True, moves=8):
    """Each stroke is (x, y, milliseconds), in the board's units."""
    board, point, now = app.window.table.board, QPointF(start), 1000
    target = board.childAt((point * board.unit).toPoint()) or board

    def send(kind, button, held):
        on_screen = board.mapToGlobal(point * board.unit)
        local = target.mapFromGlobal(on_screen)
        event = QMouseEvent(kind, local, on_screen, button, held, Qt.KeyboardModifier.NoModifier)
        event.setTimestamp(now)
        QApplication.sendEvent(target, event)

    send(QEvent.Type.MouseButtonPress, LEFT, LEFT)
    for x, y, milliseconds in strokes:
        for _ in range(moves):
            point, now = point + QPointF(x, y) / moves, now + milliseconds // moves
            send(QEvent.Type.MouseMove, Qt.MouseButton.NoButton, LEFT)
    now += pause
    if let_go:
        send(QEvent.Type.MouseButtonRelease, LEFT, Qt.MouseButton.NoButton)


def layout(app):
    return app.window.table.board.view_layout


def middle(app):
    return layout(app).tray.felt.center()


@pytest.fixture
def app(omkast):
    return omkast(animation=True).start(moves=moves_to_row("Thup"))


def thrown(app):
    app.press("Space")
    app.settle()
    return app


@pytest.mark.parametrize("game", ["crazy", "pluss-og-minus"])
def test_a_flick_throws_what_the_button_would(omkast, game):
    app = omkast(animation=True).start(game)
    app.click("action1")
    by_button = app.moves
    app.window.session.next_seed = 1
    app.start(game).settle()
    drag(app, middle(app), (200, 0, 80))
    assert app.moves == by_button
    assert len(by_button) == 1


@pytest.mark.parametrize(("x", "y", "aim"), [(200, 0, 0), (0, -120, -90), (0, 120, 90)])
def test_the_flick_chooses_the_path_and_the_dice_stay_where_it_ends(app, x, y, aim):
    drag(app, middle(app), (x, y, 80))
    clip = app.director.motion.clip
    assert clip.view.landing.path.heading == pytest.approx(aim, abs=0.01)
    assert clip.start.held
    landing = poses(layout(app), clip, 0.9999)
    app.settle()
    for flown, lying in zip(landing, layout(app).poses, strict=True):
        assert (flown.x, flown.y) == pytest.approx((lying.x, lying.y), abs=1)
    assert [tuple(showing(pose.turn)) for pose in layout(app).poses] == [
        (face,) for face in app.state.turn.dice
    ]


def test_the_projector_shows_the_dice_in_the_hand(app):
    wall = app.window.table.projected()
    wall.resize(1024, 768)
    waiting = wall.grab().toImage()
    drag(app, middle(app), (-200, 0, 400), let_go=False)
    assert wall.grab().toImage() != waiting


def test_shaken_dice_rattle_and_fall_when_they_are_let_go(app):
    heard = []
    app.director.motion.sounded.connect(heard.append)
    drag(app, middle(app), *[(90, 0, 120), (-90, 0, 120)] * 2, pause=500)
    assert heard == ["clack"] * 3
    assert len(app.state.turn.throws) == 1


def test_dice_that_are_put_down_gently_cost_no_throw(app):
    lying = layout(thrown(app)).poses
    drag(app, layout(app).die_box(0).center(), (150, 0, 200), pause=300)
    app.settle()
    assert len(app.state.turn.throws) == 1
    assert layout(app).poses == lying


def test_no_two_dice_share_a_spot_to_click_on(app):
    for seed in range(12):
        app.window.session.next_seed = seed
        thrown(app.start("pluss-og-minus"))
        boxes = [layout(app).die_box(place) for place in range(5)]
        assert not any(one.intersects(other) for one, other in combinations(boxes, 2))


def test_a_click_that_slips_is_a_click(app):
    drag(app, layout(thrown(app)).die_box(2).center(), (25, 5, 16))
    assert app.view.dice[2].picked
    assert len(app.state.turn.throws) == 1


def test_a_die_that_is_dragged_to_the_shelf_is_kept_however_fast(app):
    start = layout(thrown(app)).die_box(1).center()
    drag(app, start, (*(layout(app).tray.slot(1).center() - start).toTuple(), 40))
    app.settle()
    assert [die.picked for die in app.view.dice] == [False, True, False, False, False]
    assert len(app.state.turn.throws) == 1


def test_a_dragged_die_moves_alone_and_slides_to_the_shelf_from_the_hand(app):
    lying = layout(thrown(app)).poses
    start = layout(app).die_box(1).center()
    way = (layout(app).tray.slot(1).center() - start).toTuple()
    drag(app, start, (*way, 400), let_go=False)
    carried = layout(app).of(app.view).poses
    assert [now != then for now, then in zip(carried, lying, strict=True)] == [0, 1, 0, 0, 0]
    assert list(showing(carried[1].turn)) == [app.state.turn.dice[1]]
    app.director.put_back()
    app.settle()
    drag(app, start, (*way, 400))
    assert app.director.motion.clip.start.held.die == 1


def test_a_die_that_is_dragged_off_the_shelf_is_let_go(app):
    thrown(app).press("2")
    app.settle()
    start = layout(app).die_box(1).center()
    drag(app, start, (*(middle(app) - start).toTuple(), 40))
    assert not app.view.dice[1].picked
    assert len(app.state.turn.throws) == 1


def test_in_pluss_og_minus_a_die_is_dragged_up_to_the_sum(app):
    app.start("pluss-og-minus", moves=["throw 6 5 1 1 1"]).settle()
    drag(app, layout(app).die_box(1).center(), (0, -300, 300))
    assert [die.picked for die in app.view.dice] == [False, True, False, False, False]


def test_a_flick_leaves_the_kept_dice_on_the_shelf(app):
    thrown(app).press("1", "4")
    app.settle()
    drag(app, layout(app).die_box(1).center(), (200, 0, 80))
    assert app.state.turn.throws[-1].places == (1, 2, 4)
    assert [die.spot is Spot.SHELF for die in app.view.dice] == [True, False, False, True, False]


def test_a_flick_waits_for_the_guard_and_for_a_throw_to_be_left(app):
    thrown(app).director._guarded_until = float("inf")
    drag(app, middle(app), (200, 0, 80))
    assert len(app.state.turn.throws) == 1
    assert not app.director.view.held
    for _ in range(3):
        app.settle()
        drag(app, middle(app), (200, 0, 80))
    assert len(app.state.turn.throws) == 3
    assert app.state.seat == 0


def test_a_harder_flick_takes_a_wilder_path_and_runs_it_faster(app):
    taken = []
    for length in (70, 400):
        app.window.session.next_seed = 1
        app.start(moves=moves_to_row("Thup")).settle()
        drag(app, middle(app), (length, 0, 80))
        taken.append(app.view.landing.path)
    gentle, hard = taken
    assert gentle.poses != hard.poses
    assert gentle.violence < hard.violence
    assert gentle.frame_ms > hard.frame_ms


@pytest.mark.parametrize(("x", "y"), [(1, 0), (-1, 0), (0, 1), (0, -1)])
def test_in_spel_the_die_goes_over_the_edge_that_it_is_flicked_at_and_is_heard(app, x, y):
    app.start().settle()
    drag(app, middle(app), (130 * x, 130 * y, 80))
    clip, tray, floor = app.director.motion.clip, layout(app).tray.rect, app.state.turn.floor
    falling = poses(layout(app), clip, 0.4)[floor]
    beyond = (falling.x > tray.right()) - (falling.x < tray.left())
    assert (beyond, (falling.y > tray.bottom()) - (falling.y < tray.top())) == (x, y)
    assert "floor" in dict(clip.sounds).values()


def test_a_finger_flicks_too(app):
    finger, board = QTest.createTouchDevice(), app.window.table.board
    window = app.window.windowHandle()
    start = board.mapTo(app.window, middle(app) * board.unit)
    points = [(start + QPointF(120 * (step % 2), 0)).toPoint() for step in range(6)]
    QTest.touchEvent(window, finger, False).press(0, points[0], window).commit()
    for point in points[1:]:
        QTest.touchEvent(window, finger, False).move(0, point, window).commit()
    QTest.touchEvent(window, finger, False).release(0, points[-1], window).commit()
    assert len(app.state.turn.throws) == 1


def test_each_hit_is_heard_in_its_own_frame(app):
    motion, heard, now = app.director.motion, [], 0
    motion.sounded.connect(lambda name: heard.append((now, name)))
    motion._timer.timeout.disconnect()  # The test is the only clock.
    app.press("Space")
    clip = motion.clip
    while motion.clip:
        now += 16
        motion.advance(16)
    hits = clip.view.landing.path.hits
    assert len(hits) > 8
    for (when, name), (due, surface, strength) in zip(heard, hits, strict=True):
        assert 0 <= when - clip.flight.windup - due <= 16
        assert name == choreography.hit(surface, strength)


@pytest.mark.parametrize("surface", Surface)
def test_a_harder_hit_is_louder(surface):
    def peak(strength):
        file = resources.FOLDER / "sounds" / f"{choreography.hit(surface, strength)}-a.wav"
        return max(map(abs, memoryview(file.read_bytes()[44:]).cast("h")))

    for strength in (0.1, 0.2, 0.35, 0.6):
        assert peak(strength) / peak(1) == pytest.approx(strength, rel=0.3)


@pytest.mark.parametrize("name", ["felt3", "wood3", "die3", "clatter", "drum", "clap"])
def test_a_laptop_can_play_the_dice_and_they_vary(name):
    files = [file.read_bytes() for file in (resources.FOLDER / "sounds").glob(f"{name}-*")]
    assert len(set(files)) == 3
    for file in files:
        samples = np.frombuffer(file[44:], "<i2")
        energy, hertz = abs(np.fft.rfft(samples)) ** 2, np.fft.rfftfreq(len(samples), 1 / 22050)
        assert energy[(hertz >= 1000) & (hertz <= 4000)].sum() > 0.6 * energy.sum()


def test_with_less_movement_a_throw_is_still_heard_whole(omkast):
    app, heard = omkast(animation=True, reduced_motion=True).start(), []
    app.director.motion.sounded.connect(heard.append)
    app.press("Space")
    assert heard == ["clatter"]


def test_digits_are_for_the_keyboard_and_never_for_the_class(app):
    table = app.window.table
    wall = table.projected()
    wall.refresh()
    assert not layout(app).shows_keys
    assert layout(thrown(app)).shows_keys
    assert not wall.board.view_layout.shows_keys
    app.click("die1")
    assert not layout(app).shows_keys
    app.press("2")
    table.set_audience(Audience.EVERYONE, blanked=False)
    assert not layout(app).shows_keys


def test_a_flick_counts_when_a_slow_computer_has_merged_its_moves(app):
    before = app.moves
    drag(app, middle(app), (300, 0, 160), moves=1)
    assert len(app.moves) == len(before) + 1
