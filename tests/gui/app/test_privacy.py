"""A page faces the class only if it says that it may. The others open covered."""

import importlib
import json
import pkgutil
from dataclasses import replace
from unittest.mock import patch

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

import gui
from gui.app.cover import Cover
from gui.classroom.report_page import ReportPage
from gui.classroom.warm_up import WarmUpPage
from gui.kit.page import Page
from gui.system.projector import Projector
from gui.words.players import level_names
from tests.engine.store.playing import NOW, one_round
from tests.made_up_class import CLASS, lesson, teach

FAMILY_NAME = CLASS.pupils[0].family

# The way to each page from the table of a lesson: a command, and then the buttons to click.
PUBLIC = {
    "StartPage": ["new"],
    "PersonEditor": ["new", "Someone new"],
    "RulesPage": ["help"],
    "SettingsPage": ["settings"],
    "AboutPage": ["about"],
    "PersonPage": ["medals"],
    "ChartsPage": ["medals", "Charts"],
    "FairnessPage": ["medals", "Are the dice fair?"],
    "PaperPage": ["paper"],
    "CorrectionPage": ["correct"],
    "ClassroomPage": ["classroom"],
    "OtherWaysPage": ["classroom", "Other ways", "More choices"],
    "WarmUpPage": ["classroom", "Teacher’s report", "Start a warm-up"],
}
PRIVATE = {
    "ClassPlayersPage": ["players"],
    "ExportPage": ["export"],
    "HistoryPage": ["history"],
    "ReplayPage": ["history", "Show", "Step through"],
    "ReviewPage": ["history", "Show", "Review"],
    "ClassListPage": ["classroom", "Edit the class", "Show", "New class"],
    "LevelsPage": ["classroom", "Other ways", "More choices", "A level for each pupil"],
    "ClassPage": ["classroom", "Edit the class"],
    "ReportPage": ["classroom", "Teacher’s report"],
    "ReportLessonsPage": ["classroom", "Teacher’s report", "Show", "leave out"],
    "PracticeSheetsPage": ["classroom", "Teacher’s report", "Show", "A worksheet for each"],
}
NOT_IN_A_LESSON = {"PlayersPage"}


@pytest.fixture
def teacher(omkast):
    """A window on one screen, in the middle of a small class's lesson with real dice."""
    app = omkast(covers=True)
    app.window.store.classes.save(replace(CLASS, pupils=CLASS.pupils[:3]))
    record = lesson(0, pupils=3, rounds=2)
    half = record.moves[: len(record.moves) // 2]
    app.window.session.start(replace(record, moves=half, real_dice=True))
    return app


def go(app, command, *buttons):
    app.command(command)
    app.click(*buttons)


def go_to_report(app):
    go(app, *PRIVATE["ReportPage"])


def is_covered(app):
    return isinstance(app.page, Cover)


def words_in_view(app):
    widgets = [each for each in app.window.findChildren(QWidget) if each.isVisible()]
    words = [f"{each.accessibleDescription()}: {each.accessibleName()}" for each in widgets]
    words += [each.text() for each in widgets if isinstance(each, QLabel | QLineEdit)]
    return "\n".join(words)


def subclasses(kind):
    return {each for child in kind.__subclasses__() for each in (child, *subclasses(child))}


def test_every_page_is_tried_here():
    for module in pkgutil.walk_packages(gui.__path__, "gui."):
        if module.name != "gui.__main__":
            importlib.import_module(module.name)
    pages = {each.__name__ for each in subclasses(Page) if each.__module__.startswith("gui.")}
    assert pages == {*PUBLIC, *PRIVATE, *NOT_IN_A_LESSON, "Cover"}


@pytest.mark.parametrize("name", PUBLIC)
def test_a_public_page_opens_at_once_and_shows_no_family_name_or_level(teacher, name):
    if name == "ChartsPage":
        teacher.window.store.adopt(one_round("at home", {"Mormor": 7}), NOW)
    go(teacher, *PUBLIC[name])
    assert type(teacher.page).__name__ == name
    words = words_in_view(teacher)
    assert FAMILY_NAME not in words
    assert [level for level in level_names().values() if f"Åsa: {level}" in words] == []


@pytest.mark.parametrize("name", PRIVATE)
def test_a_private_page_is_covered_until_one_press_and_again_by_the_projector(teacher, name):
    go(teacher, *PRIVATE[name])
    page = teacher.window.stack.top
    assert type(page).__name__ == name
    if "Show" not in PRIVATE[name]:  # From one private page to the next there is no new cover.
        assert not page.isVisible()
        teacher.press("Space")
    assert teacher.page is page
    teacher.press("F8")
    assert not page.isVisible()
    assert "Åsa" not in words_in_view(teacher)
    teacher.click("Show")
    assert teacher.page is page


def test_a_page_that_says_nothing_is_private(teacher):
    teacher.window.stack.open(Page(teacher.window.stack))
    assert is_covered(teacher)


def test_it_is_covered_again_after_a_public_page(teacher):
    go_to_report(teacher)
    teacher.click("Show")
    teacher.press("F1", "Esc")
    assert is_covered(teacher)


def test_back_from_the_cover_closes_the_page_and_its_key_opens_no_second_one(teacher):
    teacher.press("P")
    teacher.command("history")
    teacher.command("history")
    teacher.press("Esc")
    teacher.click("Back")
    assert teacher.page is teacher.window.table


def test_neither_a_clicker_nor_half_a_double_click_uncovers(teacher):
    go_to_report(teacher)
    teacher.press("PgDown", "Right")
    QTest.mouseDClick(teacher.button("Show"), Qt.MouseButton.LeftButton)
    assert is_covered(teacher)


def test_a_warm_up_starts_without_uncovering_anything(teacher):
    go_to_report(teacher)
    with patch.object(ReportPage, "build") as build:
        teacher.click("Start a warm-up")
        assert isinstance(teacher.page, WarmUpPage)
        teacher.press("Esc")
    build.assert_not_called()


def test_a_question_that_names_a_pupil_goes_when_the_class_can_see_it(teacher):
    go(teacher, "classroom", "Edit the class", "Show", "Take Åsa")
    teacher.window.projector.switch(True)
    assert is_covered(teacher)
    assert teacher.window.stack.dialogs == []


@pytest.mark.parametrize("projector", [False, True])
def test_a_family_never_meets_a_cover(omkast, projector):
    app = omkast(covers=True)
    record = lesson(0, pupils=2, rounds=1)
    app.window.session.start(replace(record, moves=record.moves[:-1], lesson=None))
    app.window.projector.switch(projector)
    for command in ("players", "export", "history"):
        app.command(command)
        assert not is_covered(app)
        app.press("Esc")
    app.play_out()
    app.click("Review")
    assert not is_covered(app)
    go(app, "history", "Review")
    assert not is_covered(app)


def test_the_report_on_a_lesson_from_a_file_is_covered_from_the_projector(omkast):
    app = omkast(covers=True)
    app.window.session.start(lesson(0, pupils=2, rounds=1))
    app.window.projector.switch(True)
    app.click("Report")
    assert is_covered(app)


@pytest.mark.parametrize("projector", [False, True])
def test_the_first_class_list_is_covered_only_from_the_projector(omkast, projector):
    app = omkast(covers=True)
    app.window.projector.switch(projector)
    go(app, "classroom", "Add the class list")
    assert is_covered(app) == projector


@pytest.mark.parametrize(("code", "covered"), [("", False), ("1234", True), ("12a", False)])
def test_with_a_second_screen_only_a_code_brings_the_cover(omkast, code, covered):
    app = omkast(covers=True, cover_code=code)
    teach(app.window.store, 0)
    with patch.object(Projector, "has_own_screen", True):
        go_to_report(app)
    assert is_covered(app) == covered


def test_a_code_is_typed_twice_and_is_then_needed(teacher):
    go_to_report(teacher)
    teacher.click("Set a code")
    teacher.press(*"1123", *"1124")
    assert "not the same" in words_in_view(teacher)
    teacher.press(*"1123", *"1123")
    assert is_covered(teacher)
    teacher.click("Show")  # It is not asked for a third time.
    assert isinstance(teacher.page, ReportPage)
    teacher.click("Back", "Teacher’s report")
    teacher.press("Space", "Return", *"1124")
    assert "not the code" in words_in_view(teacher)
    teacher.click("1", "9", "Erase", "1", "2", "3")
    assert isinstance(teacher.page, ReportPage)


def test_the_keypad_looks_the_same_whichever_key_is_pressed(omkast):
    app = omkast(covers=True, cover_code="0042")
    teach(app.window.store, 0)
    go_to_report(app)
    key = app.button("4")
    before = key.grab().toImage()
    key.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
    QTest.mousePress(key, Qt.MouseButton.LeftButton)
    assert key.grab().toImage() == before
    QTest.mouseRelease(key, Qt.MouseButton.LeftButton)


def test_a_nameless_class_brings_no_cover(omkast):
    app = omkast(covers=True)
    go(app, "classroom", "Start")
    app.command("history")
    assert not is_covered(app)


def test_games_with_names_stay_covered_when_the_list_is_emptied(teacher):
    classes = teacher.window.store.classes
    classes.save(replace(CLASS, pupils=()), classes.get(CLASS.id))
    teacher.command("history")
    assert is_covered(teacher)


def test_removing_the_code_takes_the_code(omkast):
    app = omkast(covers=True, cover_code="0042")
    teach(app.window.store, 0)
    go_to_report(app)
    app.click("Remove the code")
    app.press(*"4200")
    assert app.window.preferences.cover_code == "0042"
    app.press("0", "7", "Backspace", *"042")
    assert json.loads((app.folder / "settings.json").read_text())["cover_code"] == ""
    app.click("Show")
    assert isinstance(app.page, ReportPage)


def test_a_forgotten_code_is_removed_as_the_manual_says(omkast):
    app = omkast(covers=True)
    app.window.preferences.change(cover_code="1234")
    app.quit()
    file = app.folder / "settings.json"
    lines = [line for line in file.read_text().splitlines() if "cover_code" not in line]
    file.write_text("\n".join(lines))
    preferences = omkast(covers=True).window.preferences
    assert preferences.cover_code == ""
    assert preferences.settings.muted


def test_a_page_that_needed_no_cover_is_no_pass_for_one_that_does(omkast):
    app = omkast(covers=True)
    app.click("Classroom", "Add the class list…")
    app.command("history")
    app.command("projector")
    assert not is_covered(app)  # There is nothing in it yet.
    app.press("Escape")
    assert is_covered(app)
