"""Computer players and the coach, at the table."""

import pytest

from engine.players import Level, Player, Skill
from gui.table.view import Spot
from tests.driver import moves_to_row


def computer(skill=Skill.NORMAL):
    return Player("Dator", computer=skill)


@pytest.mark.parametrize("skill", Skill)
@pytest.mark.parametrize("game", ["crazy", "pluss-og-minus"])
def test_computers_sit_in_any_seat(omkast, game, skill):
    app = omkast().start(game, [computer(skill), "Åsa", computer(skill)], real_dice=True)
    app.play_out(paint=skill is Skill.EASY)
    assert all(len(seat.turns) == app.state.rounds for seat in app.state.seats)


def test_what_a_computer_keeps_is_shown_before_it_throws(omkast, qtbot, monkeypatch):
    monkeypatch.setattr("gui.table.director.COMPUTER_MS", 1)
    moves = [*moves_to_row("Thup"), "throw 6 1 6 1 1"]
    app = omkast(animation=True).start(players=[computer(), "Åsa"], moves=moves)
    qtbot.waitUntil(lambda: any(die.spot is Spot.SHELF for die in app.view.dice), timeout=60000)
    assert [die.picked for die in app.view.dice] == [True, False, True, False, False]
    assert app.moves[-1] == "throw 6 1 6 1 1"


def test_space_hurries_a_computer_to_the_end_of_its_turn(omkast, monkeypatch):
    monkeypatch.setattr("gui.table.director.COMPUTER_MS", 10**7)
    app = omkast(animation=True).start(players=[computer(), "Åsa"])
    app.press("1", "Return", "Space")
    app.wait_for_computers()
    assert app.state.seat == 1
    assert not app.state.turn.begun


def test_undo_stops_a_computer_and_returns_to_the_human(omkast, qtbot, monkeypatch):
    monkeypatch.setattr("gui.table.director.COMPUTER_MS", 1)
    app = omkast(animation=True).start(players=["Åsa", computer()], moves=["throw 1 1 1 4 (5)"])
    app.press("Return")
    qtbot.waitUntil(lambda: len(app.moves) > 2, timeout=60000)
    app.press("Ctrl+Z")
    assert app.moves == ["throw 1 1 1 4 (5)"]
    assert not app.director.busy
    assert not app.window.stack.dialogs


def test_the_coach_is_off_until_asked_and_then_lights_the_dice(omkast):
    app = omkast().start(moves=[*moves_to_row("Uggle"), "throw 1 6 1 6 6"])
    assert not app.view.hint
    assert not app.director.busy
    app.click("hint")
    app.wait_for_computers()
    assert [die.hinted for die in app.view.dice] == [True, False, True, False, False]
    assert app.view.hint.startswith("Keep 1 and 1.")
    app.press("T")
    assert not app.view.hint


def test_the_bid_picker_shows_each_chance(omkast):
    app = omkast().start(moves=moves_to_row("Ztilhsak"))
    app.press("T")
    app.wait_for_computers()
    assert {key.label: key.note for key in app.view.pad}["20"].startswith("35")


def test_the_coach_is_silent_while_an_answer_is_owed(omkast):
    pupil = Player("Åsa", level=Level.PAPER)
    app = omkast().start("pluss-og-minus", [pupil], ["throw 1 2 3 4 5", "aside 4 5"])
    app.press("T")
    app.wait_for_computers()
    assert not app.view.hint


def test_the_coach_names_the_faces_that_are_showing_in_chomp(omkast):
    app = omkast(animation=True).start(moves=[*moves_to_row("Chomp"), "throw 2 6 6 5 2"])
    app.press("T")
    app.wait_for_computers()
    assert app.view.hint.startswith("Keep 2 and 2.")
