import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QLineEdit, QPlainTextEdit

SHORT = "Åsa, Bjørn, Emma Be., Emma Ba., Anne Sofie, Noah, Zoë, Märta"


def shown(app, kind):
    return [each for each in app.page.findChildren(kind) if each.isVisible()]


def words(app):
    texts = [each.text() for each in shown(app, QLabel)]
    return "\n".join(texts + [each.toPlainText() for each in shown(app, QPlainTextEdit)])


def pupils(app):
    [kept] = app.window.store.classes.all()
    return [(each.given, each.family) for each in kept.pupils]


def paste(app, text):
    QApplication.clipboard().setText(text)
    app.press("Ctrl+V")


def write_in(app, name, text):
    [field] = [each for each in shown(app, QLineEdit) if each.objectName().startswith(name)][:1]
    field.setFocus()
    app.press("Ctrl+A", "Backspace")
    app.type(text)


def test_secrets_in_a_pasted_list_reach_neither_the_screen_nor_the_disk(classroom, data):
    app = classroom()
    paste(app, (data / "class-lists" / "with-secrets.sdv").read_text("cp1252"))
    assert SHORT in words(app) and "8 pupils" in words(app)
    assert "hemmelig" not in words(app)
    app.click("Keep the class")
    assert pupils(app)[4] == ("Anne Sofie", "Ødegård")
    stored = b"".join(path.read_bytes() for path in app.folder.iterdir() if path.is_file())
    assert b"Bakke" in stored
    assert not any(secret in stored for secret in (b"hemmelig", b"elev1", b"00000000001"))


def test_typed_names_are_previewed_and_kept_by_keyboard_alone(classroom):
    app = classroom()
    assert not app.button("Keep the class").isEnabled()
    app.type("Ida Lie")
    app.press("Return")
    app.type("Bo")
    assert "Ida, Bo" in words(app)
    app.press("Tab", "Tab")
    app.type("3B")
    app.press("Return")
    assert [each.name for each in app.window.store.classes.all()] == ["3B"]
    app.press("Return")
    assert [seat.player.name for seat in app.state.seats] == ["Ida", "Bo"]


def test_a_second_paste_adds_to_the_first_unless_that_is_selected(classroom):
    app = classroom()
    paste(app, "Ida Lie\nBo Ek")
    paste(app, "Berg, Emma")
    assert "Ida, Bo, Emma" in words(app)
    app.press("Ctrl+A")
    paste(app, "Noah Moe\nLiv Moe")
    assert "Noah, Liv" in words(app) and "Ida" not in words(app)


def test_an_ambiguous_list_asks_and_keeps_only_the_answer(classroom):
    app = classroom()
    paste(app, "Karin Berg;Emma Berg\nOle Lie;Noah Lie")
    assert not app.button("Keep the class").isEnabled()
    app.click("Column 2", "Keep the class")
    assert pupils(app) == [("Emma", "Berg"), ("Noah", "Lie")]


@pytest.mark.parametrize("onto", ["window", "page", "box"])
def test_a_dropped_file_is_previewed(omkast, classroom, data, onto):
    app = omkast() if onto == "window" else classroom()
    target = getattr(app, onto, None) or shown(app, QPlainTextEdit)[0].viewport()
    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(data / "class-lists" / "workbook.xlsx")])
    how = Qt.DropAction.CopyAction, dragged, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0)
    QApplication.sendEvent(target, QDragEnterEvent(QPointF(9, 9), *how))
    QApplication.sendEvent(target, QDropEvent(QPointF(9, 9), *how))
    assert SHORT in words(app)


def test_a_bad_file_says_why_and_loses_nothing(classroom, tmp_path):
    app = classroom()
    app.type("Ida")
    (tmp_path / "scan.txt").write_bytes(b"\x89PNG\r\n")
    app.click("Open a file")
    dialog = app.window.findChild(QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "scan.txt"))
    dialog.accept()
    assert "scan.txt: This is a picture." in words(app)
    app.click("Keep the class")
    assert pupils(app) == [("Ida", "")]


def test_escape_leaves_a_new_class_for_the_old_one(classroom):
    app = classroom(["Ida", "Bo"])
    app.click("New class")
    app.press("Escape")
    assert "2 of 2 are here" in words(app)


def test_pupils_are_added_and_renamed(classroom):
    app = classroom(["Emma Berg", "Bo Ek"])
    app.click("Edit the class")
    [kept] = app.window.store.classes.all()
    write_in(app, f"given {kept.pupils[1].id}", "<b>Bo</b>")
    write_in(app, "family new", "Lie")
    write_in(app, "given new", "Emma")
    app.press("Return")
    app.click("Done", "Start")
    assert [seat.player.name for seat in app.state.seats] == ["Emma B.", "<b>Bo</b>", "Emma L."]
    assert app.state.seats[1].player.id == kept.pupils[1].id


def test_an_emptied_name_is_put_back(classroom):
    app = classroom(["Emma Berg", "Bo Ek"])
    app.click("Edit the class")
    write_in(app, "name", " ")
    app.press("Return")
    assert app.window.stack.dialogs[0].text == "A name is empty."
    assert shown(app, QLineEdit)[0].text() == "My class"


def test_deleting_a_pupil_asks_and_leaves_a_nameless_column(classroom):
    app = classroom(["Emma Berg", "Bo Ek"])
    app.click("Start")
    app.press("Space")
    app.window.commands.named["classroom"].trigger()
    QApplication.processEvents()
    app.click("Edit the class", "Delete Emma Berg", "Cancel")
    assert len(pupils(app)) == 2
    app.click("Delete Emma Berg", "Delete")
    assert pupils(app) == [("Bo", "Ek")]
    assert [seat.player.name for seat in app.state.seats] == ["?", "Bo"]


def test_deleting_a_class_takes_its_games(classroom):
    app = classroom(["Emma Berg", "Bo Ek"])
    app.click("Start")
    app.press("Space")
    app.window.commands.named["classroom"].trigger()
    QApplication.processEvents()
    app.click("Edit the class")
    write_in(app, "name", "half typed")
    app.click("Delete the class", "Delete")
    assert app.window.store.classes.all() == []
    assert app.window.store.latest_unfinished() is None
    assert not app.button("Keep the class").isEnabled()
