"""The store at scale: python tests/benchmarks/store.py [FOLDER]

The games are kept in FOLDER, by default a temporary one. Point it at the disk to be measured.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from settings import size

ROOT = Path(__file__).parents[2]
sys.path.insert(0, str(ROOT))
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from family import FAMILY, save_daily_games  # noqa: E402

from engine.crazy.rules import CrazyRules  # noqa: E402
from engine.game import Game  # noqa: E402
from engine.pluss.rules import PlussRules  # noqa: E402
from engine.record_format import dumps, loads  # noqa: E402
from engine.store.store import Store  # noqa: E402
from tests.engine.store.playing import NOW, played, setup  # noqa: E402

GAMES, SAVES = size((10_000, 400), (8, 3))
FIRST_FRAME = """
import os
from PySide6.QtWidgets import QApplication
from gui.main import main
QApplication.exec = lambda app: (app.processEvents(), os._exit(0))
main()
"""


def best_of(times, work):
    def seconds():
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return min(seconds() for _ in range(size(times, 1)))


def ms(seconds):
    return f"{seconds * 1000:.1f} ms"


def saves(folder, players):
    """Seconds for each save, each synced to the disk."""
    record = played(setup(CrazyRules(), map(str, range(players)), str(players)), 6 * SAVES)
    begun = max(0, len(record.moves) - SAVES)
    store, game = Store(folder), Game(replace(record, moves=record.moves[:begun]))
    store.save(game, 0, NOW)
    spent = []
    for move in record.moves[begun:]:
        game.play(move)
        spent.append(best_of(1, lambda: store.save(game, len(game.moves) - 1, NOW)))
    store.close()
    return spent


def saving(folder):
    few, many = saves(folder, 5), saves(folder, 500)
    for players, spent in ((5, few), (500, many)):
        worst = statistics.quantiles(spent, n=100)[-1]
        figure = f"median {statistics.median(spent) * 1000:.2f} ms, 99th percentile {ms(worst)}"
        yield f"Saving a move, {players} players", figure, ""
    yield "… 500 against 5", f"{statistics.median(many) / statistics.median(few):.2f}×", ""


def replaying():
    def seconds(rules, players):
        text = dumps(played(setup(rules, map(str, range(players)))))
        return best_of(5, lambda: loads(text).replay())

    for what, short, long in (
        ("90 rounds against 9", (PlussRules(9), 6), (PlussRules(90), 6)),
        ("50 players against 5", (CrazyRules(), 5), (CrazyRules(), 50)),
        ("1,000 players against 100", (PlussRules(1), 100), (PlussRules(1), 1000)),
    ):
        yield f"Replaying, {what}", f"{seconds(*long) / seconds(*short):.1f}×", "12×"


def upkeep(folder):
    store = Store(folder)
    store.adopt(played(setup(CrazyRules(), FAMILY, "one more"), 10), NOW)
    yield f"Checking {GAMES:,} games, with a snapshot", ms(best_of(1, store.check_and_snapshot)), ""
    store.close()


def start_up(empty, full):
    """From launching the process to the start screen's first frame."""

    def seconds(folder):
        start = time.perf_counter()
        command = [sys.executable, "-c", FIRST_FRAME, "--data-dir", str(folder)]
        subprocess.run(command, cwd=ROOT, check=True)
        return time.perf_counter() - start

    without, with_games = map(
        min, zip(*((seconds(empty), seconds(full)) for _ in range(size(10, 1))), strict=True)
    )
    yield "Start-up, empty store", ms(without), ""
    yield (
        f"Start-up, {GAMES:,} games",
        f"{ms(with_games)} ({with_games / without - 1:+.0%})",
        "+10%",
    )


def pages(folder):
    """From the key press to a painted page. The first time includes importing it."""
    from gui.app.application import application
    from gui.app.window import Flags, Window
    from gui.history.fairness_page import FairnessPage

    app, window = application(), Window(folder, Flags("sv"))
    window.resize(1366, 768)
    window.go_home()
    window.show()
    app.processEvents()
    for name, open_page in (
        ("HistoryPage", window.pages.history),
        ("PersonPage", window.pages.person),
        ("FairnessPage", lambda: window.stack.open(FairnessPage(window.stack, window.store))),
    ):
        spent = []
        for _ in range(size(5, 1)):
            start = time.perf_counter()
            open_page()
            window.stack.tasks.wait(None)
            window.repaint()
            spent.append(time.perf_counter() - start)
            time.sleep(size(0.5, 0))  # The solver's thread is not to slow the next round down.
            window.stack.back()
            app.processEvents()
        yield f"{name}, {GAMES:,} games", f"first {ms(spent[0])}, best {ms(min(spent))}", "200 ms"
    window.store.close()


def main(folder):
    save_daily_games(folder / "full", GAMES)
    lines = [
        *saving(folder / "moves"),
        *replaying(),
        *start_up(folder / "empty", folder / "full"),
        *upkeep(folder / "full"),
        *pages(folder / "full"),
    ]
    print("| What | Measured | Target, at most |\n|---|---|---|")
    for line in lines:
        print("|", " | ".join(line), "|")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(dir=sys.argv[1] if sys.argv[1:] else None) as name:
        main(Path(name))
