"""Start-up, memory and idle CPU, beside an empty Qt window, Kiriki and Tali. Needs Xvfb, xdotool.

dbus-run-session python tests/benchmarks/startup.py
"""

import compileall
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from display import Display
from settings import size

sys.path.insert(0, str(Path(__file__).parents[2]))

from family import save_daily_games

RUNS = size(20, 0)
IDLE_SECONDS = size(3, 0)
EMPTY = """
from PySide6.QtWidgets import {}
app = QApplication([]); window = QWidget(); window.resize(1280, 720); window.show(); app.exec()
"""
ON_THE_MOUNTAIN = """
import gui.app.window, gui.main
go_home = gui.app.window.Window.go_home
gui.app.window.Window.go_home = lambda window: (go_home(window), window.pages.classroom())
gui.main.main()
"""


def programs(folder):
    def omkast(data, *flags, start=("-m", "gui")):
        return [sys.executable, *start, "--lang", "sv", "--data-dir", folder / data, *flags]

    save_daily_games(folder / "year", size(365, 4))
    found = {
        "An empty Qt window": [sys.executable, "-c", EMPTY.format("*")],
        "The same, with two imports": [sys.executable, "-c", EMPTY.format("QApplication, QWidget")],
        "Omkast, start screen": omkast("empty"),
        "The same, after a year of games": omkast("year"),
        "Omkast, on the mountain": omkast("class", start=("-c", ON_THE_MOUNTAIN)),
        "Omkast, at the table": omkast("table", "--game", "crazy", "--players", "A,B,C,D"),
    }
    for other in size(("kiriki", "tali"), ()):
        if path := shutil.which(other, path=os.environ["PATH"] + ":/usr/games"):
            found[other.title()] = [path]
    return found


def resident_mib(pid):
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def cpu_ms(pid):
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(each.read_text().split()[0]) for each in threads) / 1e6


def memory_after_a_throw(display, pid):
    # With no window manager, keys go to whatever is under the pointer.
    subprocess.run(
        ["xdotool", "mousemove", "9", "600", "key", "space"], env=display.env, check=True
    )
    time.sleep(size(5, 0))
    return resident_mib(pid)


def main():
    os.chdir(Path(__file__).parents[2])
    for package in ("engine", "gui"):  # As an install does.
        compileall.compile_dir(package, quiet=1)
    with tempfile.TemporaryDirectory() as folder, Display(1920, 1080) as display:
        commands = programs(Path(folder))
        times = {name: [] for name in commands}
        for _ in range(RUNS):  # In turn, so that all meet the same load.
            for name, command in commands.items():
                with display.running(command) as (_, seconds):
                    times[name].append(seconds * 1000)
        print(f"| Program | First frame | Memory | CPU in {IDLE_SECONDS} idle seconds |")
        print("|---|---|---|---|")
        empty = None
        for name, command in commands.items():
            with display.running(command) as (process, seconds):
                times[name].append(seconds * 1000)
                time.sleep(size(4, 0))
                before = cpu_ms(process.pid)
                time.sleep(IDLE_SECONDS)
                idle, memory = cpu_ms(process.pid) - before, resident_mib(process.pid)
                if "--game" in command:
                    thrown = memory_after_a_throw(display, process.pid)
            first = statistics.median(times[name])
            empty = empty or (first, memory)
            print(
                f"| {name} | {first:.0f} ms ({first / empty[0]:.2f}×) "
                f"| {memory:.0f} MiB ({memory / empty[1]:.2f}×) | {idle:.1f} ms |"
            )
        print(f"\nAfter the first throw, with sound and the solver: {thrown:.0f} MiB")


if __name__ == "__main__":
    main()
