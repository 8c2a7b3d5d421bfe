"""Frame times and key-to-frame latency in a real X window. Linux, with Xvfb.

python tests/benchmarks/frames.py [--runs N] [PART ...]
"""

import argparse
import gc
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from dataclasses import replace
from functools import partial
from pathlib import Path

from display import Display
from settings import CLOCK, TINY, size
from startup import resident_mib

sys.path.insert(0, str(Path(__file__).parents[2]))

from family import FAMILY
from PySide6.QtCore import QCoreApplication, QEvent, QVariantAnimation
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest

from engine.classroom.plan import LessonPlan
from engine.players import Level, Player
from engine.pluss.trail import STOPS, PuzzleKind
from gui.app.application import application
from gui.app.window import Flags, Window
from gui.games.pluss.puzzles.stage import PuzzleView
from gui.table.motion import FRAME_MS
from tests.driver import Driver
from tests.made_up_class import CLASS, climb
from tests.made_up_games import played_until

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
RUNS = size(3, 1)
STEP_MS = size(FRAME_MS, 400)
LOOK_MS = size(600, 0)
"""From the table's opening to the first press. The dice's pictures are made meanwhile."""
THINK_MS = size(80, 0)
"""Before each press of the player whose turns are drawn frame by frame."""
CLAPS = 12


class Timed(Driver):
    """A window whose clock is the benchmark. It notes each press and frame under its kind."""

    def __init__(self, folder, window_size, **flags):
        super().__init__(None, Window(folder, Flags("sv", 1, **flags)))
        self.window.preferences.change(muted=True)
        self.window.resize(*window_size)
        self.window.go_home()
        self.window.show()
        self.window.activateWindow()
        QTest.qWaitForWindowActive(self.window)
        gc.freeze()  # As the program does once it has started.
        self.times = defaultdict(list)

    def repeat(self, play):
        """The times of each run of `play`, which must do the same every time."""
        runs = []
        for _ in range(RUNS):
            self.times = defaultdict(list)
            self.window.session.next_seed = 1
            play(self)
            runs.append(self.times)
        return runs

    def time(self, kind, action):
        began = CLOCK()
        action()
        QCoreApplication.processEvents()
        QCursor.pos()  # A round trip: the X server has now drawn it too.
        self.times[kind].append((CLOCK() - began) * 1000)
        return self.times[kind][-1]

    def time_key(self, key):
        self.time("key", partial(self.press, key))

    def take_the_clock(self):
        self.director.motion._timer.setInterval(10**9)
        QTest.qWait(LOOK_MS)

    def time_movement(self):
        """Draws each frame until the table is at rest, and drums where the stunt asks for it."""
        motion = self.director.motion
        while clip := motion.clip:
            if clip.view.noise and len(self.times["frame"]) % 5 == 0:
                self.time_key("K")
            took = self.time("frame", partial(motion.advance, STEP_MS))
            if self.view is not clip.view:
                self.times["new view"].append(took)
            elif len(clip.thrown) == 5:
                self.times["tumble"].append(took)
            if getattr(clip.view, "stunt", None):
                self.times[clip.view.state.rules.rows[clip.view.state.round].name].append(took)
        self.settle()


def report(what, runs, *kinds, target=16):
    """Prints a row of the table. The runs are identical, so a sample's least time is noise-free."""

    def worst(times):
        return sorted(times)[len(times) * 99 // 100]

    runs = [[each for kind in kinds for each in run[kind]] for run in runs]
    every = [each for run in runs for each in run]
    least = [min(sample) for sample in zip(*runs, strict=True)]
    figures = statistics.median(every), worst(every), worst(least), max(least)
    print(
        f"| {what} | {len(least)} |",
        " | ".join(f"{each:.1f} ms" for each in figures),
        f"| {target} ms |",
        flush=True,
    )


def play_out(app):
    """Only the first player's turns, and the finish, are drawn frame by frame."""
    app.take_the_clock()
    while not (app.state.finished or (TINY and app.state.seat > 0)):
        is_watched = app.state.seat == 0
        QTest.qWait(THINK_MS if is_watched else 0)
        if is_watched and app.view.noise == "clap":
            for _ in range(CLAPS):
                app.time_key("K")
                app.time_movement()
        app.time("key", app.step)
        if app.state.finished or app.state.seat == 0:
            app.time_movement()
        app.settle()
    app.window.store.delete(app.window.session.game_id)  # Or the next would bring other medals.


def play_crazy(app):
    play_out(app.start("crazy", FAMILY))


def play_pluss(app):
    """The first player answers her sums, and so is cheered."""
    players = Player(FAMILY[0], level=Level.PAPER), *FAMILY[1:]
    play_out(app.start("pluss-og-minus", players, rules={"rounds": 2, "target": 5}))


def play_puzzles(app):
    """One puzzle of each kind, worked through with a clicker's two keys."""
    for kind in size(PuzzleKind, [PuzzleKind.EVERY_WAY]):
        stop = next(each for each in STOPS if each.puzzle_after(0) is kind)
        lesson = LessonPlan(CLASS.id, {}).trail_record(CLASS.name, stop.number)
        lesson = played_until(lesson, lambda state: state.turn.may_score and not state.question)
        app.window.session.start(replace(lesson, seed=1))
        app.take_the_clock()
        for key in ("Space", *["PgUp", "PgDown"] * size(6, 1)):
            QTest.qWait(THINK_MS)
            app.time_key(key)
            app.time_movement()
            if not isinstance(app.view, PuzzleView):
                break


def climb_the_mountain(app):
    """The class's animal hops to its next lesson."""
    app.command("classroom")
    hops = app.page._scene.findChild(QVariantAnimation)
    hops.stop()
    for milliseconds in range(hops.duration() // 3, hops.duration(), STEP_MS):
        app.time("frame", partial(hops.setCurrentTime, milliseconds))
    app.window.stack.back()


def crazy(folder):
    runs = Timed(folder, FULL_HD).repeat(play_crazy)
    report("1080p: five tumbling dice", runs, "tumble", target=8)
    report("1080p: any frame of Crazy", runs, "frame")
    for row in size(("Spel", "Uggle-Gluten", "Shooka"), ()):
        report(f"1080p: … of {row}", runs, row)
    report("1080p: key press to first frame, saved", runs, "key")


def crazy_in_4k(folder):
    runs = Timed(folder, ULTRA_HD).repeat(play_crazy)
    report("4K: five tumbling dice", runs, "tumble")
    report("4K: any frame of Crazy", runs, "frame")
    report("4K: a frame with a new view", runs, "new view")


def pluss(folder):
    runs = Timed(folder, FULL_HD).repeat(play_pluss)
    report("1080p: any frame of Pluss og minus", runs, "frame")
    report("1080p: key press to first frame, in Pluss og minus", runs, "key")


def classroom(folder):
    app = Timed(folder, FULL_HD)
    app.window.store.classes.save(CLASS)
    climb(app.window.store, range(1, size(8, 2)))
    report("1080p: a hop up the mountain", app.repeat(climb_the_mountain), "frame")
    runs = app.repeat(play_puzzles)
    report("1080p: any frame of a puzzle", runs, "frame")
    report("1080p: key press to first frame, in a puzzle", runs, "key")


def two_screens(folder):
    app = Timed(folder, FULL_HD).start()
    wall = app.window.table.projected()
    wall.setGeometry(FULL_HD[0], 0, *FULL_HD)
    wall.show()
    report("Laptop and projector, both 1080p: any frame of Crazy", app.repeat(play_crazy), "frame")


def many_players(folder):
    counts = 5, size(500, 6)

    def play(app):
        for count in counts:
            app.window.session.next_seed = 1
            app.start("crazy", [f"Elev {number}" for number in range(count)])
            for _ in range(size(160, 2)):
                app.time(count, app.step)

    runs = Timed(folder, FULL_HD, no_animation=True).repeat(play)
    for count in counts:
        report(f"A move, saved and repainted, with {count} players", runs, count)


def many_games(folder):
    app, memory = Timed(folder, (1366, 768), no_animation=True), []
    for game in range(size(200, 1)):
        app.start(("pluss-og-minus", "crazy")[game % 2], FAMILY[:1]).play_out()
        app.window.go_home()
        # What the event loop does between events.
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect(1)
        memory.append(resident_mib("self"))
    gained = memory[-1] - memory[size(9, 0)]
    print(f"| Memory gained from game 10 to game 200 | | {gained:.1f} MiB | | | | |")


PARTS = {
    "1080p": crazy,
    "pluss": pluss,
    "classroom": classroom,
    "4k": crazy_in_4k,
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
        application()
        with tempfile.TemporaryDirectory(dir=Path.home()) as folder:  # A real disk, not tmpfs.
            PARTS[asked.part](Path(folder))
        return
    print(
        f"| What | Samples | Median | 99th percentile | The same, least of {RUNS} "
        f"| Slowest, least of {RUNS} | Target |\n|---|---|---|---|---|---|---|",
        flush=True,
    )
    with Display(*ULTRA_HD) as display:
        for part in asked.parts or PARTS:
            command = [sys.executable, __file__, "--runs", str(RUNS), "--part", part]
            subprocess.run(command, env=display.env, check=True)


if __name__ == "__main__":
    main()
