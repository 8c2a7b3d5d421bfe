"""The projector. Two screens take a process of their own: see two_screens.py."""

import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import wakepy
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.players import Level, Player
from gui.table.view import Role
from tests.driver import moves_to_row

ROOT = Path(__file__).parents[3]
ASKED = ["throw 6 5 1 1 1", "aside 1 2"]
PUPILS = [Player("Åsa", level=Level.PAPER), Player("Bo")]


def seen_with(tmp_path, wall_x):
    screens = [("laptop", 0, 1366, 768), ("wall", wall_x, 1280, 800)]
    common = {"y": 0, "logicalDpi": 96, "logicalBaseDpi": 96, "dpr": 1}
    listed = [dict(zip(("name", "x", "width", "height"), each, strict=True)) for each in screens]
    (tmp_path / "two.json").write_text(json.dumps({"screens": [s | common for s in listed]}))
    env = os.environ | {"QT_QPA_PLATFORM": "offscreen:configfile=two.json", "PYTHONPATH": str(ROOT)}
    script = [sys.executable, str(ROOT / "tests" / "gui" / "system" / "two_screens.py")]
    done = subprocess.run(
        script, cwd=tmp_path, env=env, capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 0, done.stderr
    assert "Traceback" not in done.stderr, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize("wall_x", [1366, -1280])
def test_two_screens(tmp_path, wall_x):
    seen = seen_with(tmp_path, wall_x)
    private = "Right answer: 11      Next: Bo"
    dual = {"wall": "wall", "laptop": "laptop", "large": False, "aside": private, "black": False}
    shared = dual | {"wall": None, "large": True, "aside": ""}
    assert seen["on"] == dual
    assert seen["on the wall"] == {"size": [1280, 800], "aside": "", "answer": "?", "buttons": 0}
    assert seen["blanked"] == dual | {
        "black": True,
        "aside": f"The projector is blanked (B)      {private}",
    }
    assert seen["report"] == "ProjectorTable"
    assert seen["warm-up revealed on the wall"]
    assert seen["after the warm-up"] == ["ReportPage", "ProjectorTable"]
    assert seen["rules"] == "Poster"
    assert seen["unplugged"] == shared
    assert seen["report on the laptop"] == "ReportPage"
    assert seen["report after unplugging"] == "Cover"
    assert seen["plugged in"] == dual
    assert seen["swapped"] == dual | {"wall": "laptop", "laptop": "wall"}
    assert seen["dragged back"] == dual
    assert seen["moves"] == [*ASKED, "answer 11"]


def test_a_mirror_is_not_a_second_screen(tmp_path):
    on = seen_with(tmp_path, 0)["on"]
    assert (on["wall"], on["large"], on["aside"]) == (None, True, "")


def test_on_one_screen_the_window_is_the_wall_and_can_be_played_by_touch(omkast):
    app = omkast().start("pluss-og-minus", PUPILS, ASKED)
    app.click("projector")
    board = app.window.table.board
    assert app.window.isFullScreen()
    assert board.large
    assert not board.teachers_note
    targets = [each for each in app.buttons() if board.isAncestorOf(each)]
    assert min(each.height() for each in targets) >= 0.065 * board.unit * 768
    app.play_out(by_mouse=True)
    app.press("F8")
    assert not app.window.isFullScreen()
    assert not board.large


@pytest.mark.parametrize("key", ["B", "."])
def test_one_key_blanks_the_screen_and_no_move_is_made_unseen(omkast, key):
    app = omkast().start()
    app.press("F8", key)
    picture = app.window.grab().toImage()
    assert {picture.pixel(x, x) for x in range(0, 500, 20)} == {0xFF000000}
    app.press("Space")
    assert app.moves == []
    assert not app.window.projector.blank
    app.press("Space")
    assert len(app.moves) == 1


@pytest.mark.parametrize("animation", [False, True])
@pytest.mark.parametrize("game", ["crazy", "pluss-og-minus"])
def test_a_clicker_runs_a_whole_game(omkast, game, animation):
    app = omkast(animation).start(game, PUPILS[:1])
    for _ in range(300):
        app.press("PgDown")
        app.settle()
    assert app.state.finished


def test_the_clicker_steps_through_the_dice_the_throw_and_the_score(omkast):
    app = omkast().start(moves=["throw 1 1 1 4 (5)", "score", "throw 1 2 3 4 (5)"])
    marks = []
    for _ in range(7):
        app.press("PgUp")
        marks.append(app.view.marked)
    assert marks == [("action", 1), *(("die", place) for place in range(5)), ("action", 0)]
    assert app.view.actions[0].role is Role.STEP
    app.press("PgUp", "PgUp", "PgDown")
    assert app.view.dice[0].picked
    app.press(*["PgUp"] * 5, "PgDown")
    assert app.moves[-1].startswith("throw . ")
    assert app.moves[-1].endswith(".")


@pytest.mark.parametrize("game", ["crazy", "pluss-og-minus"])
def test_a_clicker_that_sends_arrows_does_the_same(omkast, game):
    games = []
    for back, forward in (("PgUp", "PgDown"), ("Left", "Right")):
        app = omkast().start(game, PUPILS)
        app.press("F8", *[forward, back, back, forward] * 6)
        games.append(app.moves)
    assert games[0] == games[1]
    assert len(games[0]) > 1


def test_arrows_are_no_clicker_with_the_projector_off_or_during_a_bid(omkast):
    app = omkast().start("pluss-og-minus", PUPILS, ASKED)
    app.press("Right")
    assert app.moves == ASKED
    app.start(moves=moves_to_row("Ztilhsak")).press("F8", "1", "8", "Right", "Space")
    assert "bid 19" in app.moves


@pytest.mark.parametrize(("key", "digit"), [("PageDown", "3"), ("Right", "6"), ("End", "1")])
def test_with_num_lock_off_the_keypad_still_types_digits(omkast, monkeypatch, key, digit):
    app = omkast().start("pluss-og-minus", PUPILS, ASKED)
    app.press("F8")
    monkeypatch.setattr("gui.table.clicker.sys", SimpleNamespace(platform="win32"))
    QTest.keyClick(app.window.table, Qt.Key[f"Key_{key}"], Qt.KeyboardModifier.KeypadModifier)
    assert app.moves == ASKED
    app.press("Return")
    assert app.moves == [*ASKED, f"answer {digit}"]


def test_the_screen_is_kept_awake_only_while_the_projector_is_on(omkast, qtbot):
    app = omkast().start()
    qtbot.waitUntil(lambda: wakepy.modecount() == 0)
    for awake in (1, 0, 1):
        app.press("F8")
        qtbot.waitUntil(lambda awake=awake: wakepy.modecount() == awake)
    assert wakepy.global_modes()[0].name == "keep.presenting"
    app.window.close()
    qtbot.waitUntil(lambda: wakepy.modecount() == 0)


def test_a_desktop_that_will_not_stay_awake_stops_nothing(omkast, qtbot, monkeypatch):
    tried = []
    monkeypatch.setattr(wakepy.keep, "presenting", lambda **_: tried.append(1) or 1 / 0)
    app = omkast().start()
    app.press("F8", "Space")
    qtbot.waitUntil(lambda: tried == [1])
    assert len(app.moves) == 1
    assert not app.window.stack.dialogs
