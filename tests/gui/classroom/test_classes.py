from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit


def shown(app, kind):
    return [each for each in app.page.findChildren(kind) if each.isVisible()]


def words(app):
    return "\n".join(each.text() for each in shown(app, QLabel))


def pupils(app):
    [kept] = app.window.store.classes.all()
    return [(each.given, each.family) for each in kept.pupils]


def write_in(app, name, text):
    [field] = [each for each in shown(app, QLineEdit) if each.objectName().startswith(name)][:1]
    field.setFocus()
    app.press("Ctrl+A", "Backspace")
    app.type(text)


def test_escape_leaves_a_new_class_for_the_old_one(classroom):
    app = classroom(["Ida", "Bo"])
    app.click("Edit the class", "New class")
    app.press("Escape", "Escape")
    app.click("Other ways")
    assert "2 of 2 are here" in words(app)


def test_a_second_class_is_made_from_the_first_and_comes_into_view(classroom):
    app = classroom(["Ida", "Bo"])
    app.click("Edit the class", "New class")
    app.type("Eva")
    app.click("Keep the class", "Other ways")
    assert "1 of 1 are here" in words(app)


def test_pupils_are_added_and_renamed(classroom):
    app = classroom(["Emma Berg", "Bo Ek"])
    app.click("Edit the class")
    [kept] = app.window.store.classes.all()
    write_in(app, f"given {kept.pupils[1].id}", "<b>Bo</b>")
    write_in(app, "family new", "Lie")
    write_in(app, "given new", "Emma")
    app.press("Return")
    app.click("Done", "Other ways", "Start")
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
    app.click("Other ways", "Start")
    app.press("Space")
    app.window.commands.named["classroom"].trigger()
    QApplication.processEvents()
    app.click("Edit the class", "Take Emma Berg", "Delete for good")
    assert [each.caption for each in app.buttons() if each._kind == "primary"] == ["Cancel"]
    QTest.mouseDClick(app.button("Delete"), Qt.MouseButton.LeftButton)  # The second half of one.
    app.click("Cancel")
    assert len(pupils(app)) == 2
    app.click("Take Emma Berg", "Delete for good", "Delete")
    assert pupils(app) == [("Bo", "Ek")]
    assert [seat.player.name for seat in app.state.seats] == ["?", "Bo"]
    assert app.state.playing == (1,)


def test_a_deleted_member_is_never_called_up(other_ways):
    app = other_ways(["Ida", "Bo", "Eva", "Per"])
    app.click("In teams", "More choices", "Omkast does the sums", *["Rounds: fewer"] * 3, "Start")
    app.press("Space")
    gone = app.state.member.name
    app.command("classroom")
    app.click("Edit the class", f"Take {gone}", "Delete for good", "Delete", "Done", "Back")
    called = set()
    app.play_out(each=lambda: app.state.finished or called.add(app.state.member.name))
    assert called == {"Ida", "Bo", "Eva", "Per"} - {gone}


def test_a_pupil_is_taken_off_the_list_and_stays_in_her_games(other_ways):
    app = other_ways(["Emma Berg", "Bo Ek"])
    app.click("Start")
    app.command("classroom")
    app.click("Edit the class", "Take Emma Berg", "Take off the list")
    assert pupils(app) == [("Bo", "Ek")]
    assert [seat.player.name for seat in app.state.seats] == ["Emma", "Bo"]
    app.qtbot.waitUntil(lambda: "Former pupils" in words(app))


def test_deleting_a_class_takes_its_games(classroom):
    app = classroom(["Emma Berg", "Bo Ek"])
    app.click("Other ways", "Start")
    app.press("Space")
    app.window.commands.named["classroom"].trigger()
    QApplication.processEvents()
    app.click("Edit the class")
    write_in(app, "name", "half typed")
    app.click("Delete the class", "Delete")
    assert app.window.store.classes.all() == []
    assert app.window.store.to_continue() is None
    assert app.button("Add the class list")
