"""The stunts that are done on the laptop's keys, and fibbing to a blindfolded troll."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.players import Player, Skill
from gui.table.motion import Effect
from tests.driver import moves_to_row

TROLL_FIRST = Player("Tuss", computer=Skill.NORMAL), "Bo"


def at(omkast, row, *moves, players=("Åsa", "Bo"), animation=True, **settings):
    app = omkast(animation=animation, size=(800, 600), **settings)
    app.start(players=players, moves=[*moves_to_row(row), *moves])
    app.heard = []
    app.director.motion.sounded.connect(app.heard.append)
    return app


def press_together(app, *keys):
    for send in (QTest.keyPress, QTest.keyRelease):
        for key in keys:
            send(app.window.table, key)


def click_cloth(app, point=None):
    board = app.window.table.board
    point = point or board.view_layout.title.center()
    QTest.mouseClick(board, Qt.MouseButton.LeftButton, pos=(point * board.unit).toPoint())


@pytest.mark.parametrize("row", ["Wonk", "Poyl", "Dink-Dink", "Shooka"])
def test_any_letter_throws_and_the_shortcuts_rest(omkast, row):
    app = at(omkast, row)
    app.press("P", "T")
    assert len(app.state.turn.throws) == 1
    assert app.page is app.window.table
    assert not app.director.coach.on


@pytest.mark.parametrize("first", ["g", Qt.Key.Key_Space])
def test_keys_that_go_down_together_count_once(omkast, first):
    app = at(omkast, "Poyl", animation=False)
    press_together(app, first, "h", "3", Qt.Key.Key_Return, "b")
    assert len(app.state.turn.throws) == 1
    assert not app.view.dice[2].picked
    press_together(app, "n", "m")
    assert len(app.state.turn.throws) == 2


def test_the_shortcuts_are_back_when_no_throw_is_due(omkast):
    app = at(omkast, "Wonk", animation=False)
    app.press("A", "A", "A", "T")
    assert app.director.coach.on


def test_the_nose_honks_the_dice_sing_and_the_table_shows_what_it_wrote(omkast):
    app = at(omkast, "Wonk")
    press_together(app, "g", "h")
    app.settle(paint=True)
    song = ["honk" if face == 2 else f"note{face}" for face in sorted(app.state.turn.dice)]
    assert app.heard[0] == "honk"
    assert app.heard[-5:] == song
    assert app.view.prompt == "Your nose wrote “GH”!"


def test_a_click_anywhere_throws_but_a_stray_one_costs_no_good_throw(omkast):
    app = at(omkast, "Poyl")
    app.click("Write")  # It is greyed, and the last player has left the pointer on it.
    assert len(app.state.turn.throws) == 1
    app.start(moves=[*moves_to_row("Poyl"), "throw 4 4 4 1 2"]).settle()
    click_cloth(app)
    app.press("1")
    app.settle()
    click_cloth(app, app.window.table.board.view_layout.die_box(3).adjusted(-9, 0, 0, 0).topLeft())
    assert len(app.state.turn.throws) == 1
    click_cloth(app)
    assert app.state.turn.throws[-1].places == (1, 2, 3, 4)


def test_shooka_is_shaken_and_each_die_is_heard_as_it_is_laid_up(omkast):
    app = at(omkast, "Shooka")
    for laid in (0, 0, 0, 1, 2, 3, 4):
        app.press("K")
        app.settle(paint=True)
        assert app.view.dark
        assert app.view.preview is None
        assert sum(bool(die.face) for die in app.view.dice) == laid
    app.press("K")
    app.settle()
    notes = [f"note{face}" for face in app.state.turn.dice]
    assert [each for each in app.heard if each != "felt4"] == ["rattle"] * 3 + notes + ["reveal"]
    assert len(app.state.turn.throws) == 1


def test_drumming_is_heard_and_counted_and_does_not_stop_the_dice(omkast):
    app = at(omkast, "Whomp")
    app.press("Space", "P", "M", "K")
    click_cloth(app)
    assert app.director.motion.clip.effect is Effect.DICE
    assert app.heard.count("drum") == 4
    app.settle(paint=True)
    assert app.view.prompt == "4 beats. Drum faster!"


@pytest.mark.parametrize(("claps", "echoes", "snow"), [(0, 1, 0), (10, 2, 0), (35, 3, 1)])
def test_the_mountain_answers_as_it_has_been_woken(omkast, claps, echoes, snow):
    app = at(omkast, "Uggle-Gluten")
    for _ in range(claps):
        QTest.keyClick(app.window.table, "p")
    app.press("Space")
    app.settle(paint=True)
    assert [app.heard.count(name) for name in ("clap", "echo", "avalanche")] == [
        claps,
        echoes,
        snow,
    ]


def test_a_calm_game_has_no_drums(omkast):
    app = at(omkast, "Whomp", calm=True)
    app.press("K")
    assert app.heard == []


def wait_for_troll(app):
    """Until it waits to be told, or has written its score."""
    while app.director.view.by_computer:
        app.settle()
        app.qtbot.wait(1)


@pytest.fixture
def troll(omkast, monkeypatch):
    monkeypatch.setattr("gui.table.director.COMPUTER_MS", 0)
    return at(omkast, "Crazy", "throw 1 6 1 6 1", players=TROLL_FIRST)


def test_told_the_truth_a_blindfolded_troll_keeps_its_sixes(troll):
    assert not troll.director.busy
    troll.press("Space")
    wait_for_troll(troll)
    assert troll.state.turn.throws[1].places == (0, 2, 4)


def test_a_blindfolded_troll_chooses_from_the_fibs_and_is_unmasked(troll):
    troll.click("die1", "die2", "die3", "die5")
    assert troll.view.told == (6, 1, 6, 6, 6)
    troll.settle()
    troll.press("Space")
    wait_for_troll(troll)
    assert troll.state.turn.throws[1].places == (1,)
    while troll.state.seat == 0:
        troll.settle()
        told = troll.view.told
        troll.press("Space")
        wait_for_troll(troll)
    faces = troll.state.seats[0].turns[-1].dice
    assert troll.view.revealed_claims == told == (6, faces[1], 6, 6, 6)
    assert troll.view.prompt == f"Fooled! The troll thought it had {2 * sum(told)} points."
    assert troll.state.column(0)["Crazy"] == 2 * (9 + faces[1])
    troll.settle(paint=True)


def test_the_fibs_about_a_die_come_round_to_the_truth(troll):
    told = []
    for _ in range(6):
        troll.press("1")
        told.append(troll.view.told[0])
    assert told == [6, 5, 4, 3, 2, 1]


def test_undo_and_reopening_ask_again_what_to_tell_the_troll(troll):
    troll.press("1")
    troll.window.session.continue_game(troll.window.session.game_id)
    assert troll.view.actions[0].intent.has_told
    troll.press("Ctrl+Z")
    assert (troll.state.seat, troll.view.told) == (1, ())


@pytest.mark.parametrize("setting", ["calm", "truth_only"])
def test_without_fibbing_the_troll_is_told_the_truth_unasked(omkast, setting):
    app = at(omkast, "Crazy", "throw 1 6 1 6 1", players=TROLL_FIRST, **{setting: True})
    assert app.view.by_computer


def test_a_key_too_many_with_shut_eyes_is_no_shortcut(omkast):
    app = at(omkast, "Shooka")
    for _ in range(8):
        app.settle()
        app.press("K")
    app.press("T")
    assert not app.director.coach.on
    app.settle()
    app.press("T")
    assert app.director.coach.on
