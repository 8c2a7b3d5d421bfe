"""The solver's speed, beside the plain numpy baseline. Prints a Markdown table.

Cold figures are the best of several fresh processes.
"""

import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import islice, pairwise
from pathlib import Path

from settings import size

ROOT = Path(__file__).parents[2]
sys.path.insert(0, str(ROOT))

from engine import referee  # noqa: E402
from engine.crazy.rules import CrazyRules  # noqa: E402
from engine.players import Player, Skill  # noqa: E402
from engine.pluss.rules import PlussRules  # noqa: E402

RUNS = size(11, 1)
GAMES = size(500, 2)
FRAME = 1 / 60
COLD = """
import time
from engine.crazy.rules import CrazyRules
{}
start = time.perf_counter()
{}
print(time.perf_counter() - start)
"""


def python(*words):
    """A fresh process's output and its seconds."""
    start = time.perf_counter()
    done = subprocess.run([sys.executable, *words], cwd=ROOT, capture_output=True, check=True)
    return done.stdout, time.perf_counter() - start


def cold(imports, statement, runs=RUNS):
    return min(float(python("-c", COLD.format(imports, statement))[0]) for _ in range(runs))


def duel_process():
    """Seconds beyond the start of Python and numpy, and the peak in megabytes."""
    players = [{"name": "A"}, {"name": "B"}]
    record = {"format": "omkast", "version": 1, "game": "crazy", "players": players, "moves": []}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "duel.omkast")
        path.write_text(json.dumps(record))
        whole = min(python("-m", "gui", "hint", str(path))[1] for _ in range(RUNS))
    as_we_do = "import os; os.environ['OPENBLAS_NUM_THREADS'] = '1'; import numpy"
    start = min(python("-c", as_we_do)[1] for _ in range(RUNS))
    return whole - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024


def table_of(rules, players):
    return referee.start(rules, [Player("A")] * players)


def hint_times(rules, players):
    """Each position of a game, hinted for the first time once the game's start is solved."""
    from engine.solver.simulation import play_out
    from gui.commands.hint import hint

    hint(table_of(rules, players))
    times = []
    for state in play_out(table_of(rules, players), [Skill.NORMAL] * players, seed=1):
        if not state.finished:
            start = time.perf_counter()
            hint(state)
            times.append(time.perf_counter() - start)
    return statistics.median(times), statistics.quantiles(times, n=100)[-1]


def games_a_second(games=GAMES):
    from engine.solver.simulation import solo_totals

    def once():
        start = time.perf_counter()
        sum(islice(solo_totals(CrazyRules(), Skill.PERFECT, seed=1), games))
        return games / (time.perf_counter() - start)

    return max(once() for _ in range(RUNS))


def frames_while_solving():
    """Paint five cubes at 60 Hz while another thread loads numpy and solves a duel and a table."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # As gui.main does.
    from PySide6.QtCore import Qt, QTimer
    from PySide6.QtWidgets import QApplication

    from gui.kit.background import Background
    from gui.kit.cube import draw_cube
    from gui.kit.widgets import Picture

    def solve():
        from engine.solver.winning import win_chances

        for players in size((2, 4), [4]):
            win_chances(table_of(CrazyRules(), players))

    def draw(canvas, _):
        for place in range(5):
            draw_cube(canvas, 100 + 150 * place, 100, 100, (1, 0, 0, 0))
        if background.busy:
            painted.append(time.perf_counter())

    app, painted = QApplication(), []
    picture = Picture(draw, "", 200, 800)
    background = Background(picture)
    picture.show()
    timer = QTimer(timerType=Qt.TimerType.PreciseTimer, interval=int(1000 * FRAME))
    timer.timeout.connect(picture.update)
    timer.start()
    QTimer.singleShot(200, lambda: background.run(solve, lambda _: app.quit()))
    app.exec()
    gaps = [after - before for before, after in pairwise(painted)]
    print(json.dumps([len(gaps), sum(gap > 1.5 * FRAME for gap in gaps), max(gaps, default=0)]))


def main():
    duel, megabytes = duel_process()
    solo = cold(
        "from engine.solver.games import solver_for", "solver_for(CrazyRules()).mean_total(15)"
    )
    plain = "from tests.engine.solver import baseline"
    plain_solo = cold(plain, "baseline.solo(CrazyRules())")
    plain_duel = cold(plain, size("baseline.duel(CrazyRules())", "baseline.duel"), size(2, 1))
    print("| What | Measured | Baseline | Ratio |\n|---|---|---|---|")
    for what, ours, plain in (
        ("Solo Crazy, cold", solo, plain_solo),
        (f"The duel, as `omkast hint` less the start ({megabytes:.0f} MB)", duel, plain_duel),
    ):
        print(f"| {what} | {ours * 1000:.0f} ms | {plain * 1000:.0f} ms | {plain / ours:.1f}× |")
    target = cold(
        "from engine.solver.games import solver_for; from engine.pluss.rules import PlussRules",
        "solver_for(PlussRules(start=45, target=50)).mean_total(5)",
    )
    print(f"| Pluss og minus under a target, cold | {target * 1000:.0f} ms | | |")
    tables = [(CrazyRules(), n) for n in (1, 2, 6, 30)] + [(PlussRules(), 30)]
    for rules, players in size(tables, tables[:1]):
        median, slow = (f"{1000 * each:.2f} ms" for each in hint_times(rules, players))
        print(f"| A hint, {rules.title} for {players} | {median}; 99th percentile {slow} | | |")
    print(f"| Simulated perfect Crazy | {games_a_second():.0f} games a second | | |")
    runs = [json.loads(python(__file__, "frames")[0]) for _ in range(RUNS)]
    frames, dropped, longest = zip(*runs, strict=True)
    print(
        f"| Frames over 25 ms while solving | {sum(dropped)} of {sum(frames)};"
        f" longest gap {1000 * max(longest):.0f} ms | | |"
    )


if __name__ == "__main__":
    frames_while_solving() if sys.argv[1:] == ["frames"] else main()
