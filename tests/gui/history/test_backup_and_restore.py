import pytest

from engine.players import Player
from engine.pluss.rules import PlussRules
from engine.record import Lesson
from engine.store import history
from engine.store.class_rows import ClassPupil, SchoolClass
from tests.engine.store.playing import NOW, one_round, played, setup
from tests.gui.remote import choose_file

TIE = one_round("tie", {"Åsa": 7, "Cleo": 7})
CLASS = SchoolClass("2b", "2B", (ClassPupil("t", "Torvald", "Nes"), ClassPupil("b", "Bo", "Ek")))
LESSON = played(setup(PlussRules(1), [Player("Torvald", "t")], "lesson", lesson=Lesson("2b")))


def said(app):
    app.qtbot.waitUntil(lambda: bool(app.window.stack.dialogs))
    return app.window.stack.dialogs[0].text


def outcome(app, button, file):
    app.window.pages.history()
    app.click(button)
    choose_file(app.window, file)
    return said(app)


def test_a_backup_is_restored_on_another_laptop(omkast, tmp_path):
    app, other = omkast(), omkast(folder=tmp_path / "other laptop")
    for store, record in (
        (app.window.store, TIE),
        (app.window.store, LESSON),
        (other.window.store, TIE),
    ):
        store.adopt(record, NOW)
    assert outcome(app, "Back up", tmp_path / "family").endswith("2 games and 0 classes.")
    told = outcome(other, "Restore", tmp_path / "family.zip")
    assert told == "Restored: 1 game and 0 classes. 1 game was here already."
    assert len(history.find(other.window.store)) == 2


def test_the_history_is_covered_once_a_class_is_restored_into_it(omkast, data):
    app = omkast(covers=True)
    app.command("projector")
    outcome(app, "Restore", data / "store" / "version-1-lessons.zip")
    assert app.page is app.window.stack.cover


@pytest.mark.parametrize(
    ("answer", "name"),
    [("Cancel", "?"), ("Leave the deleted out", "?"), ("Restore everything", "Torvald")],
)
def test_restoring_asks_before_a_deleted_pupil_comes_back(omkast, tmp_path, answer, name):
    app = omkast()
    store = app.window.store
    store.classes.save(CLASS)
    store.adopt(LESSON, NOW)
    outcome(app, "Back up", tmp_path / "class.zip")
    app.click("OK")
    store.classes.delete_pupil("2b", "t")
    assert "1 pupil who has since been deleted" in outcome(app, "Restore", tmp_path / "class.zip")
    app.click(answer)
    assert history.find(store) == ["lesson"]
    assert store.load("lesson").players[0].name == name
    assert len(store.classes.get("2b").pupils) == (1 if name == "?" else 2)
