"""Frame times and key-to-frame latency in a real X window. Linux, with Xvfb.

python tests/benchmarks/frames.py [--runs N] [PART ...]
"""

import argparse
import gc
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from display import Display

sys.path.insert(0, str(Path(__file__).parents[2]))

FAMILY = ("Astrid", "Björn", "Cleo", "Farmor")
RUNS = 3
LOOK_MS = 600
"""From the table's opening to the first press. The dice's pictures are made meanwhile."""
THINK_MS = 80
"""Before each press of the player whose turns are drawn frame by frame."""
OPEN = []
"""Windows are kept to the end: the collector must not take one that is on the screen."""


def opened(folder, size, **flags):
    from PySide6.QtTest import QTest

    from gui.app.application import application
    from gui.app.window import Flags, Window
    from tests.driver import Driver

    application()
    window = Window(Path(folder), Flags("sv", 1, **flags))
    OPEN.append(window)
    window.preferences.change(muted=True)
    window.resize(*size)
    window.go_home()
    window.show()
    window.activateWindow()
    QTest.qWaitForWindowActive(window)
    return Driver(None, window)


def timed(action):
    from PySide6.QtGui import QCursor
    from PySide6.QtWidgets import QApplication

    began = time.perf_counter()
    action()
    QApplication.processEvents()
    QCursor.pos()  # A round trip: the X server has now drawn it too.
    return (time.perf_counter() - began) * 1000


def report(what, runs, target=16):
    """Prints a row of the table. The runs are identical, so a sample's least time is noise-free."""

    def worst(times):
        return statistics.quantiles(times, n=100, method="inclusive")[98]

    every = [each for run in runs for each in run]
    least = [min(sample) for sample in zip(*runs, strict=True)]
    figures = statistics.median(every), worst(every), worst(least)
    print(
        f"| {what} |",
        " | ".join(f"{each:.1f} ms" for each in figures),
        f"| {target} ms |",
        flush=True,
    )


def play(app, game, whole=False):
    """The same game every time. Returns the times of its presses, frames and five-dice tumbles."""
    from PySide6.QtTest import QTest

    from engine.players import Level, Player

    app.window.session.next_seed = 1
    if game == "crazy":
        app.start(game, FAMILY)
    else:  # The first player answers her sums, and so is cheered.
        players = Player(FAMILY[0], level=Level.PAPER), *FAMILY[1:]
        app.start(game, players, rules={"rounds": 2, "target": 5})
    motion, keys, frames, tumbling = app.director.motion, [], [], []
    motion._timer.setInterval(10**9)  # The benchmark is the clock.
    QTest.qWait(LOOK_MS)
    while not app.state.finished:
        QTest.qWait(THINK_MS if app.state.seat == 0 else 0)
        keys.append(timed(app.step))
        # Only the first player's turns, and the finish, are drawn frame by frame.
        while (clip := motion.clip) and (app.state.finished or app.state.seat == 0):
            frames.append(timed(lambda: (motion.advance(16), whole and app.window.update())))
            if motion.clip is clip and len(clip.thrown) == 5:
                tumbling.append(frames[-1])
        app.settle()
    app.window.store.delete(app.window.session.game_id)  # Or the next would bring other medals.
    return keys, frames, tumbling


def repeated(app, game, whole=False):
    return zip(*(play(app, game, whole) for _ in range(RUNS)), strict=True)


def one_screen(folder, height):
    app = opened(folder, (height * 16 // 9, height))
    keys, frames, tumbling = repeated(app, "crazy")
    report(f"{height}p: five tumbling dice", tumbling, 8 if height == 1080 else 16)
    report(f"{height}p: any frame of Crazy", frames)
    if height == 1080:
        report("1080p: key press to first frame, saved", keys)


def whole_window(folder):
    *_, tumbling = repeated(opened(folder, (1920, 1080)), "crazy", whole=True)
    report("1080p: five tumbling dice, forcing the whole window to repaint", tumbling)


def pluss(folder):
    _, frames, _ = repeated(opened(folder, (1920, 1080)), "pluss-og-minus")
    report("1080p: any frame of Pluss og minus", frames)


def two_screens(folder):
    app = opened(folder, (1920, 1080)).start()
    wall = app.window.table.projected()
    wall.setGeometry(1920, 0, 1920, 1080)
    wall.show()
    _, frames, _ = repeated(app, "crazy")
    report("Laptop and projector, both 1080p: any frame of Crazy", frames)


def many_players(folder):
    app = opened(folder, (1920, 1080), no_animation=True)
    runs = {5: [], 500: []}
    for count in [*runs] * RUNS:
        app.window.session.next_seed = 1
        app.start("crazy", [f"Elev {number}" for number in range(count)])
        runs[count].append([timed(app.step) for _ in range(160)])
    for count, times in runs.items():
        report(f"A move, saved and repainted, with {count} players", times)


def many_games(folder):
    from startup import resident_mib

    app = opened(folder, (1366, 768), no_animation=True)
    for game in range(200):
        app.start(("crazy", "pluss-og-minus")[game % 2], FAMILY[:1]).play_out()
        app.window.go_home()
        flush_deleted()
        if game == 9:
            after_ten = resident_mib("self")
    gained = resident_mib("self") - after_ten
    print(f"| Memory gained from game 10 to game 200 | {gained:.1f} MiB | | | |")


def flush_deleted():
    """What the event loop does between events."""
    from PySide6.QtCore import QCoreApplication, QEvent

    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect(1)


PARTS = {
    "1080p": lambda folder: one_screen(folder, 1080),
    "whole": whole_window,
    "pluss": pluss,
    "4k": lambda folder: one_screen(folder, 2160),
    "projector": two_screens,
    "players": many_players,
    "games": many_games,
}


def main():
    global RUNS
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
    parser.add_argument("--runs", type=int, default=RUNS, help="how often each game is played")
    parser.add_argument("--part", choices=PARTS, help=argparse.SUPPRESS)
    asked = parser.parse_args()
    RUNS = asked.runs
    if asked.part:
        with tempfile.TemporaryDirectory(dir=Path.home()) as folder:  # A real disk, not tmpfs.
            return PARTS[asked.part](folder)
    print(
        f"| What | Median | 99th percentile | The same, least of {RUNS} | Target |\n"
        "|---|---|---|---|---|",
        flush=True,
    )
    with Display(3840, 2160) as display:
        for part in asked.parts or PARTS:
            command = [sys.executable, __file__, "--runs", str(RUNS), "--part", part]
            subprocess.run(command, env=display.env, check=True)
    return None


if __name__ == "__main__":
    main()
