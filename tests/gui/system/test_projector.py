"""The projector. Two screens take a process of their own: see two_screens.py."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from engine.players import Level, Player
from gui.classroom.report_page import ReportPage
from gui.table.view import Role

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
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr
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
    assert seen["report"] == "TableDisplay"
    assert seen["warm-up revealed on the wall"]
    assert seen["after the warm-up"] == ["ReportPage", "TableDisplay"]
    assert seen["lab"] != "TableDisplay"
    assert seen["unplugged"] == shared
    assert seen["report after unplugging"] is False
    assert seen["plugged in"] == dual
    assert seen["swapped"] == dual | {"wall": "laptop", "laptop": "wall"}
    assert seen["moves"] == [*ASKED, "answer 11"]


def test_a_mirror_is_not_a_second_screen(tmp_path):
    on = seen_with(tmp_path, 0)["on"]
    assert (on["wall"], on["large"], on["aside"]) == (None, True, "")


def test_on_one_screen_the_window_is_the_wall_and_can_be_played_by_touch(omkast):
    app = omkast().start("pluss-og-minus", PUPILS, ASKED)
    app.click("projector")
    board = app.window.table.board
    assert app.window.isFullScreen() and board.large and not board.teachers_note
    targets = [each for each in app.buttons() if board.isAncestorOf(each)]
    assert min(each.height() for each in targets) >= 0.065 * board.unit * 768
    app.play_out(by_mouse=True)
    app.press("F8")
    assert not app.window.isFullScreen() and not board.large


def test_the_report_asks_before_it_is_shown_to_the_class(omkast):
    app = omkast().start("pluss-og-minus", PUPILS, rules={"rounds": 1})
    app.press("F8")
    app.play_out()
    app.click("Report")
    assert app.window.stack.dialogs and not isinstance(app.page, ReportPage)
    app.click("Show")
    assert isinstance(app.page, ReportPage)


@pytest.mark.parametrize("key", ["B", "."])
def test_one_key_blanks_the_screen_and_no_move_is_made_unseen(omkast, key):
    app = omkast().start()
    app.press("F8", key)
    picture = app.window.grab().toImage()
    assert {picture.pixel(x, x) for x in range(0, 500, 20)} == {0xFF000000}
    app.press("Space")
    assert app.moves == [] and not app.window.projector.blank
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
    assert marks == [("action", 0), ("action", 1), *(("die", place) for place in range(5))]
    assert app.view.actions[0].role is Role.STEP
    app.press("PgUp", "PgUp", "PgUp", "PgDown", *["PgUp"] * 5, "PgDown")
    assert app.moves[-1].startswith("throw . ") and app.moves[-1].endswith(".")


@pytest.mark.skipif(not all(map(shutil.which, ["Xvfb", "xrandr", "xdotool"])), reason="needs X")
def test_a_real_screen_is_unplugged_and_plugged_in_again(qtbot, tmp_path):
    def run(*command):
        return subprocess.run(command, env=env, capture_output=True, text=True).stdout

    def windows():
        return len(run("xdotool", "search", "--onlyvisible", "--name", "^Omkast").split())

    plug_in = "xrandr", "--setmonitor", "wall", "1024/270x768/200+1366+0", "none"
    omkast = [sys.executable, "-m", "gui", "--data-dir", tmp_path, "--projector"]
    xvfb = [
        "Xvfb",
        "-displayfd",
        "1",
        "-noreset",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "2390x768x24",
    ]
    with subprocess.Popen(xvfb, stdout=subprocess.PIPE, text=True) as server, ExitStack() as stack:
        stack.callback(server.terminate)
        display = ":" + server.stdout.readline().strip()
        env = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
        run("xrandr", "--setmonitor", "laptop", "1366/360x768/200+0+0", "screen")
        run(*plug_in)
        program = subprocess.Popen(
            [*omkast, "--game", "crazy", "--players", "A"], env=env, cwd=ROOT
        )
        stack.enter_context(program)
        stack.callback(program.kill)
        for change, expected in (((), 2), (("xrandr", "--delmonitor", "wall"), 1), (plug_in, 2)):
            if change:
                run(*change)
            qtbot.waitUntil(lambda expected=expected: windows() == expected, timeout=30_000)
        assert program.poll() is None and not (tmp_path / "errors.log").exists()
