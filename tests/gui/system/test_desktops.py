"""The program on real display servers. Each test is skipped where its server is missing."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
LAPTOP, WALL = "1366/360x768/200+{}+0", "1024/270x768/200+{}+0"


def needs(*programs):
    missing = [each for each in ("Xvfb", "xdotool", *programs) if not shutil.which(each)]
    return pytest.mark.skipif(bool(missing), reason=f"needs {missing}")


class Desktop(ExitStack):
    def __init__(self, qtbot, folder):
        super().__init__()
        self.qtbot, self.folder, self.env = qtbot, folder, dict(os.environ)
        options = "-displayfd 1 -noreset -nolisten tcp -screen 0 2390x768x24"
        server = self.start("Xvfb", *options.split(), stdout=subprocess.PIPE, text=True)
        self.env |= {"DISPLAY": ":" + server.stdout.readline().strip(), "QT_QPA_PLATFORM": "xcb"}

    def start(self, *command, **options):
        process = self.enter_context(subprocess.Popen(command, env=self.env, cwd=ROOT, **options))
        self.callback(process.terminate)
        return process

    def omkast(self, *flags, **options):
        game = "--data-dir", self.folder, "--game", "crazy", "--players", "A"
        return self.start(sys.executable, "-m", "gui", *game, *flags, **options)

    def run(self, *command):
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout

    def windows(self, name="^Omkast"):
        return self.run("xdotool", "search", "--onlyvisible", "--name", name).split()

    def left_edges(self, name):
        shown = (self.run("xdotool", "getwindowgeometry", "--shell", w) for w in self.windows(name))
        return [int(line[2:]) for each in shown for line in each.split() if line.startswith("X=")]

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=30_000)


@pytest.fixture
def desktop(qtbot, tmp_path):
    with Desktop(qtbot, tmp_path) as made:
        yield made
    assert not (tmp_path / "errors.log").exists()


@needs("xrandr")
def test_a_real_screen_is_unplugged_and_plugged_in_again(desktop):
    plug_in = "xrandr", "--setmonitor", "wall", WALL.format(1366), "none"
    desktop.run("xrandr", "--setmonitor", "laptop", LAPTOP.format(0), "screen")
    desktop.run(*plug_in)
    program = desktop.omkast("--projector")
    for change, expected in (((), 2), (("xrandr", "--delmonitor", "wall"), 1), (plug_in, 2)):
        if change:
            desktop.run(*change)
        desktop.wait(lambda expected=expected: len(desktop.windows()) == expected)
    assert program.poll() is None


@needs("xrandr", "openbox")
def test_started_with_the_projector_to_the_left_the_class_gets_the_projector(desktop):
    desktop.run("xrandr", "--setmonitor", "*laptop", LAPTOP.format(1024), "screen")
    desktop.run("xrandr", "--setmonitor", "wall", WALL.format(0), "none")
    desktop.start("openbox")
    desktop.wait(lambda: desktop.run("xdotool", "get_num_desktops"))
    desktop.run("xdotool", "mousemove", "1700", "400")
    desktop.omkast("--projector")
    desktop.wait(lambda: desktop.left_edges("^Omkast$") >= [1024])
    desktop.wait(lambda: desktop.left_edges("^Omkast.*2$") == [0])


@needs("weston")
@pytest.mark.parametrize(("screens", "keys"), [(1, "F8 F8 F11 F11"), (2, "F8 F8 F8 F9 F9 F8")])
def test_on_wayland_the_window_outlives_the_projector_and_keeps_the_keys(
    desktop, tmp_path_factory, screens, keys
):
    sockets = tmp_path_factory.mktemp("run")
    desktop.env["XDG_RUNTIME_DIR"] = str(sockets)
    options = f"--backend=x11-backend.so --use-pixman --output-count={screens} --socket=w"
    desktop.start("weston", "--no-config", *options.split(), stderr=subprocess.DEVNULL)
    desktop.wait((sockets / "w").exists)
    desktop.env |= {"WAYLAND_DISPLAY": "w", "QT_QPA_PLATFORM": "wayland"}
    script = ROOT / "tests" / "gui" / "system" / "pressing.py"
    desktop.env["PYTHONPATH"] = str(ROOT)
    program = desktop.start(sys.executable, script, desktop.folder, *keys.split())
    assert program.wait(60) == 0
