"""Former pupils under Edit the class, and what the teacher is told when the disk is full."""

import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLabel

from engine.players import Player
from engine.pluss.rules import PlussRules
from engine.record import Lesson
from engine.store import deleting
from engine.store.class_rows import ClassPupil, SchoolClass
from tests.engine.store.playing import NOW, played, setup
from tests.full_disk import disk_full

BO, IDA = ClassPupil("b", "Bo", "Ek"), ClassPupil("i", "Ida", "Nes")
CLASS = SchoolClass("2b", "2B", (BO, IDA))


@pytest.fixture
def app(omkast):
    """The classroom of a class from which Torvald has gone, after one lesson."""
    app = omkast()
    app.window.store.classes.save(CLASS)
    players = [Player("Bo", "b"), Player("Torvald", "t")]
    app.window.store.adopt(played(setup(PlussRules(1), players, lesson=Lesson("2b"))), NOW)
    app.click("Classroom")
    return app


def texts(app):
    return [each.text() for each in app.page.findChildren(QLabel) if each.isVisible()]


def edit_the_class(app):
    app.click("Edit the class")
    app.qtbot.waitUntil(lambda: "Former pupils" in texts(app))


def message(app):
    app.qtbot.waitUntil(lambda: bool(app.window.stack.dialogs))
    return app.window.stack.dialogs[0].text


def test_a_former_pupil_is_listed_and_can_be_deleted(app):
    edit_the_class(app)
    app.click("Delete Torvald", "Delete")
    app.qtbot.waitUntil(lambda: "Former pupils" not in texts(app))
    assert [each.name for each in app.window.store.load("game").players] == ["Bo", "?"]


def test_the_window_goes_on_while_a_deletion_holds_the_store(app, monkeypatch):
    go, released, delete = threading.Event(), [], deleting.delete_pupil

    def held(*arguments):
        released.append(go.wait(10))
        return delete(*arguments)

    monkeypatch.setattr(deleting, "delete_pupil", held)
    edit_the_class(app)
    app.click("Delete Torvald")
    monkeypatch.setattr("gui.app.tasks.BAR_DELAY", 0)
    QTimer.singleShot(100, go.set)
    app.click("Delete")
    app.qtbot.waitUntil(lambda: "Former pupils" not in texts(app), timeout=20_000)
    assert released == [True]


@pytest.mark.parametrize(
    "buttons",
    [
        ("Delete Torvald", "Delete"),
        ("Take Bo Ek", "Delete for good", "Delete"),
        ("Take Bo Ek", "Take off the list"),
        ("Delete the class…", "Delete"),
    ],
)
def test_a_deletion_that_the_disk_refuses_is_told_with_the_cause(app, buttons):
    edit_the_class(app)
    with disk_full():
        app.click(*buttons)
        told = message(app)
    assert "could not be saved: the disk is full" in told
    assert app.window.store.classes.all() == [CLASS]


def test_on_a_full_disk_the_lessons_choices_are_refused_once_and_the_lesson_starts(app):
    with disk_full():
        app.click("Other ways", "In teams")
        told = message(app)
        app.click("OK", "Deal again")
        dialogs_after_another_choice = list(app.window.stack.dialogs)
        app.click("Start")
    assert "could not be saved: the disk is full" in told
    assert dialogs_after_another_choice == []
    assert app.state.seats[0].player.members
