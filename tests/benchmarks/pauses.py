"""Slow work in a real window: how long it takes, and the longest that the window stands still.

python tests/benchmarks/pauses.py [school | playing | replaying | exporting | reviewing]

All but the first are of the largest game, whose review takes minutes. OMKAST_ROUNDS=20 shortens it.
"""

import os
import sys
import tempfile
import time
from functools import partial
from itertools import chain, cycle, islice, pairwise
from pathlib import Path
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).parents[2]))
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QEventLoop, Qt, QTimer

from engine.players import Level, Player
from engine.pluss.rules import PlussRules
from engine.record import Lesson
from engine.record_format import dumps
from engine.store.class_rows import ClassPupil, SchoolClass
from gui.app.application import application
from gui.app.window import Flags, Window
from tests.driver import Driver
from tests.engine.store.playing import NOW, played, setup

ROUNDS = int(os.environ.get("OMKAST_ROUNDS", 99))
CLOCK = getattr(time, os.environ.get("OMKAST_CLOCK", "perf_counter"))
"""On a busy machine, process_time comes closest to what a quiet one would show."""


class Watched(Driver):
    def __init__(self, folder):
        application()
        super().__init__(None, Window(folder, Flags("en", 1, no_animation=True)), folder)
        self.window.preferences.change(muted=True)
        self.window.resize(1366, 768)
        self.window.go_home()
        self.window.show()
        self.window.activateWindow()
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

    def line(self, what, act, within=""):
        took, pause = self.watch(act)
        told = [each.text for each in self.window.stack.dialogs]
        assert all(each.startswith(("Saved as", "The backup", "Restored")) for each in told), told
        for dialog in list(self.window.stack.dialogs):
            dialog.dismiss()
        self.watch(lambda: None)
        figure = f"{took:.2f} s, longest pause {pause * 1000:.0f} ms"
        return what, figure, f"{within}pause 100 ms"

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
    pupils = tuple(ClassPupil(f"p{n}", f"Pupil {n}", "Ek") for n in range(28))
    store.classes.save(SchoolClass("3b", "3B", pupils))
    players = [Player(each.given, level=Level.PAPER, id=each.id) for each in pupils]
    for n in range(40):
        lesson = setup(PlussRules(), players, f"lesson {n}", seed=n, lesson=Lesson("3b"))
        store.adopt(played(lesson), NOW)
    app.watch(pages.classroom)
    yield app.line("The report of 40 lessons", app.button("Teacher’s report").click, "0.5 s, ")
    yield app.line("… its worksheets", app.button("A worksheet for each pupil").click)
    app.back()
    app.back()
    backup = folder.with_suffix(".zip")
    yield app.line("Backing them up", app.choosing("gui.history.backup", backup, pages.back_up))
    app.watch(app.button("Edit the class").click)
    app.watch(app.button("Delete Pupil 3").click)
    yield app.line("Deleting a pupil from them", app.button("Delete").click)
    app.close()
    app = Watched(folder.with_name("another laptop"))
    restore = app.choosing("gui.history.backup", backup, app.window.pages.restore)
    yield app.line("Restoring them", restore)
    app.close()


def crowds(folder: Path):
    app = Watched(folder)
    for count in (300, 1000):
        app.start("pluss-og-minus", [f"Player {n}" for n in range(count)])
        app.watch(lambda: None)
        yield app.line(f"The Players page, {count:,} players", app.window.pages.players)
    yield app.line("… setting everyone's level", app.button("Mental maths").click)
    app.close()


def the_largest_game(then, scratch: Path):
    folder = scratch / "huge"
    app = Watched(folder)
    pages, file = app.window.pages, folder.with_suffix(".omkast")
    app.start("pluss-og-minus")  # The table has been imported and drawn, as after any such game.
    app.watch(lambda: None)
    turns = played(setup(PlussRules(1), map(str, range(997)))).moves
    all_but_one = tuple(islice(cycle(turns), len(turns) // 997 * 1000 * ROUNDS - 1))
    record = setup(PlussRules(ROUNDS), map(str, range(1000)), "huge", moves=all_but_one)
    file.write_text(dumps(record), "utf-8")
    del record, all_but_one
    yield app.line(f"Opening a game of 1,000 by {ROUNDS}", lambda: pages.open_file(file))
    yield from then(app, file)
    app.close()


def playing(app, _):
    window = app.window
    yield app.line("… the start screen after it", window.go_home)
    yield app.line("… continuing it", app.button("Continue").click)
    app.watch(app.start)
    yield app.line("… and after another game", lambda: window.session.continue_game("huge"))
    yield from finishing(app)
    app.watch(app.button("Delete").click)
    yield app.line("… deleting it", app.button("Delete").click)


def finishing(app):
    yield app.line("… its last move", lambda: app.press("Return"))
    yield app.line("… the history", app.window.pages.history)


def looking_back(button, app, _):
    yield from finishing(app)
    yield app.line(f"… {button}", app.button(button).click)
    yield app.line("… and back", app.window.stack.back)


def exporting(app, file):
    yield from finishing(app)
    yield app.line("… Export", app.button("Export").click)
    for button, suffix in (("Save as PDF", ".pdf"), ("Save for Excel", ".xlsx")):
        save = app.choosing("gui.paper.output", file.with_suffix(suffix), app.button(button).click)
        yield app.line(f"… {button}", save)


PARTS = {
    "school": lambda folder: chain(a_school_year(folder / "year"), crowds(folder / "crowds")),
    "playing": partial(the_largest_game, playing),
    "replaying": partial(the_largest_game, partial(looking_back, "Step through")),
    "exporting": partial(the_largest_game, exporting),
    "reviewing": partial(the_largest_game, partial(looking_back, "Review")),
}

if __name__ == "__main__":
    print("| What | Measured | Target, at most |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        for line in PARTS[sys.argv[1] if sys.argv[1:] else "school"](Path(name)):
            print("|", " | ".join(line), "|", flush=True)
