import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QLineEdit, QPlainTextEdit

from gui.kit.controls import Switch


def shown(app, kind):
    return [each for each in app.page.findChildren(kind) if each.isVisible()]


def words(app):
    """All that the page shows or says."""
    texts = [each.text() for each in shown(app, QLabel)]
    texts += [each.accessibleName() + each.accessibleDescription() for each in app.buttons()]
    return "\n".join(texts + [each.toPlainText() for each in shown(app, QPlainTextEdit)])


def ticked(app):
    return [each.caption for each in shown(app, Switch) if each.isChecked()]


def kept(app):
    [school_class] = app.window.store.classes.all()
    return {f"{each.given}/{each.family}": each.id for each in school_class.pupils}


def paste(app, text):
    QApplication.clipboard().setText(text)
    app.press("Ctrl+V")


def drop(target, path):
    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(path)])
    how = Qt.DropAction.CopyAction, dragged, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0)
    QApplication.sendEvent(target, QDragEnterEvent(QPointF(9, 9), *how))
    QApplication.sendEvent(target, QDropEvent(QPointF(9, 9), *how))
    QApplication.processEvents()


def test_secrets_in_a_pasted_list_reach_neither_the_screen_nor_the_disk(classroom, data):
    app = classroom()
    paste(app, (data / "class-lists" / "with-secrets.sdv").read_text("cp1252"))
    assert "8 pupils" in words(app)
    assert "column 3 + 2" in words(app)
    assert "hemmelig" not in words(app)
    app.click("Keep the class")
    assert "Anne Sofie/Ødegård" in kept(app)
    stored = b"".join(path.read_bytes() for path in app.folder.iterdir() if path.is_file())
    assert b"Bakke" in stored
    assert not any(secret in stored for secret in (b"hemmelig", b"elev1", b"00000000001"))


def test_typed_names_are_previewed_and_kept_by_keyboard_alone(classroom):
    app = classroom()
    app.button("Add the class list").setFocus()
    app.press("Return")
    assert not app.button("Keep the class").isEnabled()
    app.type("Xi Wu")
    assert ticked(app) == ["Xi Wu"]
    for name in ("Bo", "Per"):
        app.press("Return")
        app.type(name)
    app.press("Tab", "Tab")
    app.type("3B")
    app.press("Tab", "Tab", "Tab", "Tab", "Space")
    assert ticked(app) == ["Xi Wu", "Bo"]
    app.press("Tab", "Return")
    assert [each.name for each in app.window.store.classes.all()] == ["3B"]
    assert list(kept(app)) == ["Xi/Wu", "Bo/"]


def test_a_second_list_adds_to_the_first_and_can_be_removed(classroom):
    app = classroom()
    for text in ("Ida Lie\nBo Ek", "Berg, Emma", "Berg, Emma"):
        paste(app, text)
    assert ticked(app) == ["Ida Lie", "Bo Ek", "Emma Berg"]
    app.click("Remove this list")
    assert ticked(app) == ["Emma Berg"]


def test_what_was_left_out_is_shown_and_the_ticks_decide(classroom):
    app = classroom()
    paste(app, "Lärare: Karin Ek\nLösenord: Solkatt\nIda Lie\nBo Ek")
    assert "No pupil on line 2." in words(app)
    assert "Solkatt" not in words(app)
    app.click("Karin Ek – not a pupil")
    assert "3 pupils" in words(app)
    app.click("Bo Ek", "Swap given and family name", "Keep the class")
    assert list(kept(app)) == ["Ek/Karin", "Lie/Ida"]


def test_an_ambiguous_list_asks_and_keeps_only_the_answer(classroom):
    app = classroom()
    paste(app, "Karin Berg;Emma Berg\nOle Lie;Noah Lie")
    assert not app.button("Keep the class").isEnabled()
    app.click("Column 1", "Choose again", "Column 2", "Keep the class")
    assert list(kept(app)) == ["Emma/Berg", "Noah/Lie"]


def test_a_mail_with_two_classes_asks_which_and_shows_its_signature_unticked(classroom):
    app = classroom()
    classes = "2A\nIda Lie\nBo Ek\nPer Moe\n\n2B\nEva Ek\nOla Lie\nLiv Moe"
    paste(app, f"Hej!\n\n{classes}\n\nMvh\nKarin Berg")
    app.click("Class 2B")
    assert ticked(app) == ["Eva Ek", "Ola Lie", "Liv Moe"]
    assert "Karin Berg – apart from the list" in words(app)


def test_lost_letters_are_pointed_out_before_and_after_the_answer(classroom):
    app = classroom()
    paste(app, "Ida Lie\nMicha? Nowak\nBo Ek")
    assert "CSV UTF-8" in words(app)
    app.click("Take the names as they are")
    assert "CSV UTF-8" in words(app)
    assert ticked(app) == ["Ida Lie", "Micha? Nowak", "Bo Ek"]


def test_a_question_does_not_show_what_could_be_passwords(classroom):
    app = classroom()
    paste(app, "Åsa;Solkatt\nBo;Regnbue\nEmma;Fotboll")
    assert "Åsa S…" in words(app)
    assert "Solkatt" not in words(app)


@pytest.mark.parametrize("onto", ["window", "page", "box"])
def test_a_dropped_file_is_previewed(omkast, classroom, data, onto):
    app = omkast() if onto == "window" else classroom()
    if onto == "box":
        app.click("Add the class list")
    target = getattr(app, onto, None) or shown(app, QPlainTextEdit)[0].viewport()
    drop(target, data / "class-lists" / "excel-97.xls")
    assert ticked(app) == (data / "class-lists" / "expected.txt").read_text("utf-8").splitlines()


def test_a_bad_file_says_why_and_loses_nothing(classroom, tmp_path):
    app = classroom()
    app.click("Add the class list")
    app.type("Ida")
    (tmp_path / "scan.txt").write_bytes(b"\x89PNG\r\n")
    app.click("Open a file")
    dialog = app.window.findChild(QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "scan.txt"))
    dialog.accept()
    QApplication.processEvents()
    assert app.window.stack.dialogs[0].text == "scan.txt: This is a picture."
    app.click("OK", "Keep the class")
    assert list(kept(app)) == ["Ida/"]


@pytest.fixture
def next_term(classroom, tmp_path):
    """A class that has played, and its new list dropped on it."""
    app = classroom(["Emma Berg", "Bo Ek", "Ida Lie"])
    app.click("Other ways", "Start")
    app.press("Space")
    app.window.pages.classroom()
    app.before = kept(app)
    (tmp_path / "new.txt").write_text("Noah Moe\nEmma Sofie Berg\nIda Lie", "utf-8")
    drop(app.page, tmp_path / "new.txt")
    return app


def test_next_terms_list_says_who_is_new_and_gone_and_keeps_the_others(next_term):
    app = next_term
    assert "New in the class: Noah Moe" in words(app)
    assert "Not on the new list: Bo Ek" in words(app)
    assert "Emma Berg → Emma Sofie Berg" in words(app)
    app.click("Keep the class")
    assert list(kept(app)) == ["Noah/Moe", "Emma Sofie/Berg", "Ida/Lie"]
    assert list(kept(app).values())[1:] == [app.before["Emma/Berg"], app.before["Ida/Lie"]]
    assert app.state.seats[1].player.name == "Bo"


def test_those_who_have_gone_can_stay(next_term):
    next_term.click("Keep in the class", "Keep the class")
    assert kept(next_term)["Bo/Ek"] == next_term.before["Bo/Ek"]


def test_those_who_have_gone_are_erased_only_after_a_yes(next_term):
    app = next_term
    app.click("Delete everywhere", "Keep the class", "Cancel")
    assert kept(app) == app.before
    app.click("Keep the class", "Delete")
    assert "Bo/Ek" not in kept(app)
    assert app.state.seats[1].player.name == "?"


def test_a_list_of_other_children_is_a_new_class(classroom):
    app = classroom(["Emma Berg", "Bo Ek"])
    paste(app, "Noah Moe\nLiv Moe")
    app.click("Keep the class")
    assert [len(each.pupils) for each in app.window.store.classes.all()] == [2, 2]


def test_the_class_editor_takes_a_new_list_too(classroom):
    app = classroom(["Emma Berg", "Bo Ek"])
    app.click("Edit the class", "New class list")
    paste(app, "Noah Moe\nLiv Moe")
    app.click("Update My class", "Keep the class")
    assert list(kept(app)) == ["Noah/Moe", "Liv/Moe"]
    assert [each.text() for each in shown(app, QLineEdit)][-2:] == ["Liv", "Moe"]


def test_those_who_stay_keep_their_levels(classroom):
    app = classroom(["Emma Berg", "Bo Ek"])
    app.click("Other ways", "More choices", "A level for each pupil")
    [level] = [
        each
        for each in app.buttons()
        if (each.accessibleDescription(), each.caption) == ("Bo", "Mental maths")
    ]
    level.click()
    app.click("Done", "Back")
    paste(app, "Noah Moe\nBo Ek\nEmma Berg")
    app.click("Keep the class", "Other ways", "Start")
    levels = {seat.player.name: seat.player.level for seat in app.state.seats}
    assert levels == {"Noah": "paper", "Bo": "head", "Emma": "paper"}
