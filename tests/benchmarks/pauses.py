"""Slow work in a real window: how long it takes, and the longest that the window stands still.

python tests/benchmarks/pauses.py [school] [family] [largest]

`school` is a class of 30 after a year of lessons. `family` is a year of games at home.
`largest` opens a game of 1,000 players by 99 rounds, which may pause;
OMKAST_ROUNDS=20 shortens it.
"""

import gc
import os
import sys
import tempfile
import time
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from itertools import chain, cycle, islice, pairwise
from pathlib import Path
from unittest.mock import patch

from settings import CLOCK, size

sys.path.insert(0, str(Path(__file__).parents[2]))
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QEventLoop, Qt, QTimer

from engine.crazy.rules import CrazyRules
from engine.players import Level, Player
from engine.pluss.rules import PlussRules
from engine.record import Lesson
from engine.record_format import dumps
from engine.store.class_rows import ClassPupil, SchoolClass
from gui.app.application import application
from gui.app.window import Flags, Window
from tests.driver import Driver
from tests.engine.store.playing import NOW, played, setup

ROUNDS = int(os.environ.get("OMKAST_ROUNDS", size(99, 1)))
LESSONS, PUPILS, DAYS, MOST_PLAYERS = size((40, 30, 365, 1000), (1, 4, 4, 10))


class Watched(Driver):
    def __init__(self, folder):
        application()
        super().__init__(None, Window(folder, Flags("en", 1, no_animation=True)), folder)
        self.window.preferences.change(muted=True)
        self.window.resize(1366, 768)
        self.window.go_home()
        self.window.show()
        self.window.activateWindow()
        gc.freeze()  # As the program does once it has started.
        self.watch(lambda: None)

    def watch(self, act):
        """Seconds until `act` and all that it starts is over and painted; and the longest pause."""
        loop, beats, idle = QEventLoop(), [CLOCK()], []

        def beat():
            beats.append(CLOCK())
            if not self.window.stack.tasks.busy:
                idle.append(time.perf_counter())
            if len(idle) > 2:
                loop.quit()

        timer = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(beat)
        start = time.perf_counter()
        act()
        timer.start()
        loop.exec()
        timer.stop()
        return idle[-1] - start, max(b - a for a, b in pairwise(beats))

    def line(self, what, act, target="pause 100 ms"):
        took, pause = self.watch(act)
        told = [each.text for each in self.window.stack.dialogs]
        assert all(each.startswith(("Saved as", "The backup", "Restored")) for each in told), told
        for dialog in list(self.window.stack.dialogs):
            dialog.dismiss()
        self.watch(lambda: None)
        figure = f"{took:.2f} s, longest pause {pause * 1000:.0f} ms"
        return what, figure, target

    def choosing(self, module, path, act):
        """`act`, with its file dialog answered at once."""

        def chosen():
            with patch(f"{module}.file_dialog") as dialog:
                act()
            dialog.call_args.args[3](path)

        return chosen

    def back(self):
        self.watch(self.window.stack.back)

    def close(self):
        self.window.close()
        self.window.store.close()


def a_school_year(folder: Path):
    app = Watched(folder)
    store, pages = app.window.store, app.window.pages
    pupils = tuple(ClassPupil(f"p{n}", f"Pupil {n}", "Ek") for n in range(PUPILS))
    store.classes.save(SchoolClass("3b", "3B", pupils))
    players = [Player(each.given, level=Level.PAPER, id=each.id) for each in pupils]
    for n in range(LESSONS):
        lesson = setup(PlussRules(), players, f"lesson {n}", seed=n, lesson=Lesson("3b"))
        store.adopt(played(lesson), NOW)
    app.watch(pages.classroom)
    report = app.button("Teacher’s report").click
    yield app.line("The report of 40 lessons, covered", report, "0.5 s, pause 100 ms")
    yield app.line("… uncovering it", app.button("Show").click)
    yield app.line("… its worksheets", app.button("A worksheet for each pupil").click)
    pdf = app.choosing("gui.paper.output", folder / "sheets.pdf", app.button("Save as PDF").click)
    yield app.line("… saving them as PDF", pdf)
    app.back()
    app.back()
    backup = folder.with_suffix(".zip")
    yield app.line("Backing them up", app.choosing("gui.history.backup", backup, pages.back_up))
    app.watch(app.button("Edit the class").click)
    app.watch(app.button("Show").click)
    app.watch(app.button("Take Pupil 3 Ek off").click)
    app.watch(app.button("Delete for good").click)
    yield app.line("Deleting a pupil from them", app.button("Delete").click)
    app.close()
    app = Watched(folder.with_name("another laptop"))
    restore = app.choosing("gui.history.backup", backup, app.window.pages.restore)
    yield app.line("Restoring them", restore)
    app.close()


def thirty_players(folder: Path):
    app = Watched(folder)
    app.start("crazy")  # The table has been imported and drawn, as after any game.
    app.watch(lambda: None)
    record = played(setup(CrazyRules(), map(str, range(PUPILS)), "thirty"))
    file, pages = folder.with_suffix(".omkast"), app.window.pages
    file.write_text(dumps(replace(record, moves=record.moves[:-1])), "utf-8")
    yield app.line("Opening a Crazy of 30 players", lambda: pages.open_file(file))
    yield app.line("… its players", pages.players)
    app.back()
    yield app.line("… its last move", lambda: app.window.session.play(record.moves[-1]))
    yield app.line("… Export", pages.export)
    app.close()


def a_family_year(folder: Path):
    """A game of four each day. Three in four are Crazy."""
    app = Watched(folder)
    store, kinds = app.window.store, [CrazyRules()] * 3 + [PlussRules()]
    for day in range(DAYS + 1):
        record = played(setup(kinds[day % 4], "ABCD", str(day), seed=day))
        if day < DAYS:
            store.adopt(record, (datetime.now() - timedelta(DAYS - day)).isoformat())
    app.start("crazy")
    app.watch(lambda: None)
    file = folder.with_suffix(".omkast")
    file.write_text(dumps(replace(record, moves=record.moves[:-1])), "utf-8")
    app.watch(lambda: app.window.pages.open_file(file))
    last_move = partial(app.window.session.play, record.moves[-1])
    yield app.line("The last move, after 365 family games", last_move)
    yield app.line("… the start screen", app.window.go_home)
    yield app.line("… a person's page", app.window.pages.person)
    yield app.line("… putting on a hat", app.button("Party hat").click)
    app.back()
    store.database.write(lambda tables: tables.execute("DELETE FROM summaries"))
    yield app.line("… the same page, once, after an update", app.window.pages.person)
    app.close()


def the_largest_game(folder: Path):
    app = Watched(folder)
    file = folder.with_suffix(".omkast")
    different = MOST_PLAYERS - 3  # Turns, so that nobody has the same one in every round.
    turns = played(setup(PlussRules(1), map(str, range(different)))).moves
    all_but_one = tuple(islice(cycle(turns), len(turns) // different * MOST_PLAYERS * ROUNDS - 1))
    record = setup(PlussRules(ROUNDS), map(str, range(MOST_PLAYERS)), "huge", moves=all_but_one)
    file.write_text(dumps(record), "utf-8")
    del record, all_but_one
    opening = partial(app.window.pages.open_file, file)
    yield app.line(f"Opening a game of 1,000 by {ROUNDS}", opening, "none")
    app.close()


PARTS = {
    "school": lambda folder: chain(a_school_year(folder / "year"), thirty_players(folder / "30")),
    "family": lambda folder: a_family_year(folder / "family"),
    "largest": lambda folder: the_largest_game(folder / "largest"),
}

if __name__ == "__main__":
    print("| What | Measured | Target, at most |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        for part in sys.argv[1:] or PARTS:
            for line in PARTS[part](Path(name)):
                print("|", " | ".join(line), "|", flush=True)
