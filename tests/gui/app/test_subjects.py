"""A question or a page never outlives what it is about."""

import pytest
from PySide6.QtWidgets import QLineEdit

from engine.crazy.rules import CrazyRules
from engine.moves import Score
from engine.players import Player, Skill
from engine.record import Record
from engine.record_format import read_record
from engine.store import history
from engine.store.class_rows import ClassPupil, SchoolClass
from gui.system.single_instance import Request
from tests.driver import moves_until

CLASS = SchoolClass("3b", "3B", (ClassPupil("e", "Emma", "Berg"), ClassPupil("b", "Bo", "Ek")))


@pytest.fixture
def other(data):
    return data / "records/crazy-unfinished.omkast"


@pytest.fixture
def school(omkast):
    app = omkast()
    app.window.store.classes.save(CLASS)
    app.command("classroom")
    return app


def pupils(app):
    return [each.given for each in app.window.store.classes.get("3b").pupils]


def type_into(app, name, text):
    fields = [each for each in app.page.findChildren(QLineEdit) if each.isVisible()]
    next(each for each in fields if name in (each.objectName(), each.accessibleName())).setFocus()
    app.type(text)


@pytest.mark.parametrize("game", ["crazy", "pluss-og-minus"])
def test_the_question_about_undo_goes_when_another_game_arrives(omkast, other, game):
    app = omkast().start(game)
    app.press("Space", "Ctrl+Z")
    [question] = app.window.stack.dialogs
    app.window.handle_request(Request(other))
    assert not app.window.stack.dialogs
    question.buttons[0].click()
    assert app.window.session.game.moves == list(read_record(other).moves)


def test_the_question_about_deleting_goes_with_its_page_or_its_game(omkast, other):
    app = omkast().start(moves=moves_until(1))
    first = app.window.session.game_id
    app.command("history")
    app.press("Del")
    app.window.handle_request(Request(other))
    assert not app.window.stack.dialogs
    assert app.window.store.has(first)
    app.command("history")
    app.press("Del")
    app.window.store.delete(app.window.session.game_id)
    app.press("Tab")
    assert not app.window.stack.dialogs
    assert history.find(app.window.store) == [first]


def test_a_message_is_still_there_to_be_read_when_a_game_arrives(omkast, other):
    app = omkast()
    app.window.stack.tell("The disk is full.")
    app.window.handle_request(Request(other))
    assert [each.text for each in app.window.stack.dialogs] == ["The disk is full."]


def test_a_class_that_is_deleted_above_its_own_page_stays_deleted(school):
    school.click("Edit the class")
    type_into(school, "given new", "Half typed")
    school.command("classroom")
    school.click("Edit the class", "Delete the class", "Delete")
    assert [type(each).__name__ for each in school.window.stack.pages] == ["ClassroomPage"] * 2
    school.press("Esc", "Esc")
    assert school.window.store.classes.all() == []
    assert not school.window.stack.dialogs


def test_a_pupil_who_is_deleted_above_the_page_stays_deleted(school):
    school.click("Edit the class")
    school.command("classroom")
    school.click("Edit the class", "Take Emma Berg", "Delete for good", "Delete", "Done")
    school.press("Esc")
    type_into(school, "given b", "sse")
    school.click("Done")
    assert pupils(school) == ["Bosse"]


def test_a_game_that_is_deleted_above_the_players_page_stays_deleted(omkast):
    app = omkast().start(moves=moves_until(1))
    app.press("P")
    type_into(app, "Bo", "sse")
    app.command("history")
    app.press("Del")
    app.click("Delete")
    app.press("Esc")
    assert type(app.page).__name__ == "StartPage"
    assert history.find(app.window.store) == []


def test_a_name_typed_on_the_players_page_does_not_bring_a_deleted_pupil_back(school):
    school.click("Other ways", "Start")
    school.press("P")
    type_into(school, "Emma", " B")
    school.command("classroom")
    school.click("Edit the class", "Take Emma Berg", "Delete for good", "Delete", "Done")
    school.press("Esc")
    school.click("Done")
    assert [seat.player.name for seat in school.state.seats] == ["?", "Bo"]
    school.command("finish")
    school.play_out()
    school.press("Ctrl+N")
    assert [(seat.player.name, seat.player.id) for seat in school.state.seats] == [("Bo", "b")]


@pytest.mark.parametrize("page", ["Step through", "Review", "Export"])
def test_a_page_about_a_game_closes_when_that_is_deleted(omkast, page):
    app = omkast().start(moves=moves_until(1))
    app.command("history")
    app.click(page)
    app.command("history")
    app.press("Del")
    app.click("Delete")
    assert [type(each).__name__ for each in app.window.stack.pages] == ["HistoryPage"] * 2


def test_the_report_closes_when_one_of_its_pupils_is_deleted(school):
    school.click("Teacher’s report")
    school.command("classroom")
    school.click("Edit the class", "Take Emma Berg", "Delete for good", "Delete", "Done")
    assert [type(each).__name__ for each in school.window.stack.pages] == ["ClassroomPage"] * 2


def test_a_move_meant_for_a_game_that_has_just_gone_is_dropped(omkast):
    app = omkast().start(moves=["throw 1 1 1 4 (5)"])
    app.window.store.delete(app.window.session.game_id)
    app.window.session.play(Score())
    assert history.find(app.window.store) == []
    assert not app.window.stack.has_table


@pytest.mark.parametrize("way_out", ["Done", "Back"])
def test_a_typed_pupil_is_added_on_leaving(school, way_out):
    school.click("Edit the class")
    type_into(school, "given new", "Ida")
    school.click(way_out)
    assert pupils(school) == ["Emma", "Bo", "Ida"]


def test_a_typed_latecomer_joins_on_leaving(omkast):
    app = omkast().start()
    app.press("P")
    type_into(app, "A latecomer", "Cleo")
    app.click("Done")
    assert app.moves == ["join Cleo"]
    assert app.window.stack.table_in_view


def test_a_computer_waits_under_the_menu(omkast):
    app = omkast().start("pluss-og-minus", [Player("C", computer=next(iter(Skill)))])
    app.press("F10")
    moves = app.moves
    app.qtbot.wait(30)
    assert not app.director.busy
    assert app.moves == moves
    menu = app.window.commands.menu
    menu.setActiveAction(app.window.commands.named["finish"])
    app.press("Return")
    app.wait_for_computers()
    assert app.state.finished
    assert app.state.rounds == 1


def test_the_menu_closes_when_another_game_arrives(omkast, other):
    app = omkast().start()
    app.press("F10")
    app.window.handle_request(Request(other))
    assert not app.window.commands.menu.isVisible()
    assert not app.window.commands.menu_open


def test_a_request_survives_the_way_to_the_open_window(tmp_path):
    request = Request(tmp_path / "å.omkast", Record(CrazyRules(), (Player("Åsa"),)), 0, True)
    assert Request.read(request.message()) == request
    assert {Request.read(each) for each in (b"", b"\xff", b"[1, 2, 3, 4]", b"7")} == {Request()}
