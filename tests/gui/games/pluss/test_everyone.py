"""One throw for the whole class."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from engine.players import Level, Player
from engine.pluss.rules import PlussRules
from engine.record import Lesson
from gui.games.pluss.paper import PupilSheet
from gui.table.view import Spot
from tests.gui.export.test_papers import pages

ROUND = ["throw 6 5 4 2 1", "aside 3 5", "reveal", "throw 5 3 . 2 .", "aside 1", "reveal"]
ROUND += ["throw . 6 . 4 .", "aside 4", "reveal", "throw . 3 . . .", "reveal"]


def everyone(omkast, moves=(), animation=False, **options):
    players = [Player("3B", level=Level.TOGETHER)]
    return omkast(animation).start(
        "pluss-og-minus", players, moves, lesson=Lesson(everyone=True), **options
    )


def test_the_class_works_first_and_each_answer_waits_to_be_revealed(omkast):
    app = everyone(omkast, ROUND[:1])
    assert app.view.prompt == "Pick two dice. Add up their numbers."
    assert not app.director.busy
    app.press("Space", "3", "5", "Space")
    assert (app.view.equation, app.view.answer, app.view.frames) == ("4 + 1 =", "?", None)
    app.press("Space")
    assert (app.view.equation, app.view.frames.terms) == ("4 + 1 = 5", (4, 1))


def test_the_four_throws_stay_in_view_and_none_is_shown_before_it_lands(omkast):
    app = everyone(omkast, ROUND[:-2], animation=True)
    app.press("Space")
    assert len(app.view.hands) == 3
    assert not app.view.at_work
    app.settle(paint=True)
    app.press("Space")
    assert app.view.hands[:3] == ((6, 5, 4, 2, 1), (5, 3, 2), (6, 4))
    assert len(app.view.hands) == 4


def test_off_the_trail_a_round_ends_with_the_best_picks_and_the_trolls(omkast):
    app = everyone(omkast, ROUND)
    app.press("Space")
    assert app.view.equation == "6 + 5 − 2 + 6 − 3 = 12"
    app.press("Space")
    trolls = app.view.line.marker
    assert app.view.prompt.startswith(f"The troll got {trolls}")
    app.press("Space", "Return")
    assert [total for _, total in app.view.totals] == [1, trolls]


@pytest.mark.parametrize("animation", [False, True])
def test_a_clicker_alone_runs_it_and_the_class_meets_the_troll(omkast, animation):
    app = everyone(omkast, animation=animation, rules={"rounds": 2})
    wall = app.window.table.projected()
    wall.resize(1024, 768)
    for _ in range(60):
        app.press("PgDown")
        app.settle()
        wall.grab()
    assert app.state.finished
    assert {each.name for each in app.view.players} == {"3B", "The troll"}


@pytest.mark.parametrize("real_dice", [False, True])
def test_it_is_played_by_touch(omkast, real_dice):
    app = everyone(omkast, animation=True, rules={"rounds": 1}, real_dice=real_dice)
    app.play_out(by_mouse=True, each=app.window.grab)
    assert app.state.finished
    assert app.moves.count("reveal") == 4


def test_a_game_of_the_whole_class_together_still_plays(omkast):
    app = omkast().start("pluss-og-minus", [Player("3B", level=Level.TOGETHER)], ROUND[:2])
    app.play_out()
    assert app.state.finished


def test_the_dice_to_pick_from_are_shown_once_and_take_the_clicks(omkast):
    app = everyone(omkast, ROUND[:4])
    assert app.view.hands == ((6, 5, 4, 2, 1),)
    assert [die.face for die in app.view.dice if die.spot is Spot.TABLE] == [5, 3, 2]
    app.click("Die 2: 3")
    assert app.view.equation == "5 − 3 ="
    assert (app.view.hands[1], app.view.picks[1]) == ((5, 3, 2), (1,))


@pytest.mark.parametrize("key", ["Space", "PgDown"])
def test_the_pupils_get_time_for_the_last_die_too(omkast, key):
    app = everyone(omkast, ROUND[:-1])
    assert app.view.prompt == "Take away the number that the last die shows."
    assert (app.view.equation, app.view.at_work) == ("", False)
    app.press(key)
    assert (app.view.equation, app.view.answer) == ("4 − 3 =", "?")
    app.press(key)
    assert app.view.equation == "4 − 3 = 1"


def test_the_mouse_can_move_over_a_board_that_has_no_tray(omkast):
    app = everyone(omkast, ROUND[:2])
    app.click("Show the answer")
    board = app.window.table.board
    for y in range(10, board.height(), 60):
        QTest.mouseMove(app.window.windowHandle(), QPoint(board.width() // 2, y))
    app.click("Throw 3 dice")
    assert len(app.state.turn.throws) == 2


def test_the_pupils_sheet_has_this_games_steps_and_a_line_that_goes_below_zero(qapp):
    sheet = PupilSheet()
    sheet.rules = PlussRules(winner="lowest")
    [text] = pages(sheet.paper())
    assert "Throw" not in text
    assert "Lowest total wins" in text
    assert "−9" in text


def test_each_die_that_can_be_picked_shows_its_key(omkast, monkeypatch):
    app, shown = everyone(omkast, ROUND[:4]), set()
    monkeypatch.setattr(
        "gui.table.drawing.dice._draw_key", lambda canvas, pose, place: shown.add(place + 1)
    )
    app.press("Space")
    app.window.grab()
    assert shown == {1, 2, 4}
    app.press("4", "Space")
    assert app.view.equation == "5 − 2 ="
