"""The classroom screen round Troll Mountain, and starting without a class list."""

from dataclasses import replace
from itertools import combinations
from unittest.mock import patch

import pytest
from PySide6.QtCore import QRectF, QVariantAnimation
from PySide6.QtWidgets import QApplication, QLineEdit

from engine.games import TRAIL
from gui.classroom.trail_map import TrailScene
from gui.kit.mountain import animal_rect, stop_rect
from gui.system.projector import Projector
from tests.full_disk import disk_full
from tests.made_up_class import CLASS, climb
from tests.made_up_games import sensible_move


def setup(app):
    return app.window.session.game.setup


def chosen(app):
    return app.button("chosen stop").caption


def finish(app):
    while not app.state.finished:
        app.window.session.play(sensible_move(app.state, 1))


def climbed(omkast, *stops, **options):
    app = omkast(**options)
    app.window.store.classes.save(CLASS)
    climb(app.window.store, stops)
    app.command("classroom")
    return app


def test_a_substitute_is_at_the_first_throw_in_three_clicks(omkast):
    app = omkast(covers=True)
    app.click("Classroom", "Start", "Throw")
    assert len(app.state.turn.dice) == 5
    assert (setup(app).stop, app.state.player.name) == (1, "The class")


def test_a_look_at_the_mountain_saves_nothing(classroom):
    app = classroom()
    app.click("Lesson 4", "Other ways", "Back", "Back")
    assert app.window.store.classes.all() == []


def test_a_nameless_class_climbs_and_gets_its_list_later(classroom):
    app = classroom()
    app.click("Change the class’s animal", "Start")
    finish(app)
    first = setup(app)
    app.quit()
    app = classroom()
    assert app.button("Add the class list")
    app.click("Other ways", "Add the class list")
    app.type("Ida")
    [name] = [each for each in app.page.findChildren(QLineEdit) if each.isVisible()]
    name.setFocus()
    app.type("2B")
    app.click("Keep the class")
    assert app.button("Ida").isChecked()
    app.click("Back", "Start")
    assert (setup(app).class_id, setup(app).stop) == (first.class_id, 2)
    assert (app.state.player.name, app.state.player.look) == ("2B", 1)


def test_an_unfinished_lesson_moves_nobody(omkast):
    app = climbed(omkast, 1, 2)
    app.click("Start", "Throw")
    app.command("classroom")
    assert chosen(app).startswith("Lesson 3")


def test_on_a_full_disk_a_nameless_class_plays_all_the_same(classroom):
    app = classroom()
    with disk_full():
        app.click("Start")
    assert setup(app).stop == 1


def test_any_stop_is_chosen_by_a_click_and_brings_its_rules(omkast):
    app = climbed(omkast, 1)
    app.click("Lesson 9", "Start")
    assert (setup(app).stop, setup(app).rules) == (9, TRAIL[9])


@pytest.mark.parametrize(
    ("keys", "stop"),
    [
        ("Right Up Up Left Return", 4),
        ("Down Down Left Return", 1),
        ("PgUp " * 9 + "PgDown", 1),
        ("Tab Tab Right Right Return", 4),
    ],
)
def test_keys_and_a_clicker_choose_and_start(omkast, keys, stop):
    app = climbed(omkast, 1)
    app.press(*keys.split())
    assert setup(app).stop == stop


def test_the_animal_hops_up_from_the_last_lesson(omkast):
    scene = climbed(omkast, 1, 2, animation=True).page.findChild(TrailScene)
    hops, places = scene.findChild(QVariantAnimation), []
    for share in (0, 0.65, 1):
        hops.setCurrentTime(round(share * hops.duration()))
        places.append(scene.at)
    assert places == pytest.approx([2, 2.5, 3])


def test_no_button_on_the_mountain_lies_over_another(qapp):
    whole, count = QRectF(0, 0, 620, 600), len(TRAIL)
    stops = [stop_rect(whole, count, number) for number in TRAIL]
    animals = [animal_rect(whole, count, place) for place in range(1, count + 2)]
    assert not any(one.intersects(other) for one, other in combinations(stops, 2))
    assert [n for n, each in enumerate(animals, 1) if any(map(each.intersects, stops))] == []


def test_a_projector_with_its_own_screen_follows_the_tick_at_once(classroom):
    app = classroom()
    with patch.object(Projector, "has_own_screen", True), patch.object(Projector, "switch") as on:
        app.click("Show on the projector", "Back", "Classroom", "Show on the projector")
    QApplication.processEvents()
    assert [call.args for call in on.call_args_list] == [(True,), (True,), (False,)]


def test_a_class_that_was_left_unnamed_in_another_language_is_the_class(omkast):
    app = omkast()
    app.window.store.classes.save(replace(CLASS, name="Min klass"))
    app.click("Classroom", "Start")
    assert app.state.player.name == "The class"
