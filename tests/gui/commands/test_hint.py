import json
import subprocess
import sys
from pathlib import Path

import pytest

from gui.main import main

ROOT = Path(__file__).parents[3]


@pytest.fixture
def record(tmp_path):
    def write(game="crazy", players=1, moves=(), level="show", **keys):
        names = [{"name": f"P{seat}", "level": level} for seat in range(players)]
        data = {"format": "omkast", "version": 1, "game": game, "players": names, "moves": moves}
        path = tmp_path / "game.omkast"
        path.write_text(json.dumps(data | keys))
        return str(path)

    return write


def hint(capsys, path):
    assert main(["hint", path, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_start_of_a_duel(capsys, record):
    data = hint(capsys, record(players=2))
    assert (data["player"], data["best"], data["win_chance_exact"]) == ("P0", "throw", True)
    assert data["expected_total"] == pytest.approx(343.263413, abs=5e-7)
    assert data["win_chance"] == pytest.approx(0.494016, abs=5e-7)


def test_places_count_from_one(capsys, record):
    assert hint(capsys, record(moves=["throw 1 4 1 1 (5)"]))["best"] == "reroll 2 5"


def test_lowest_wins_flips_the_pick(capsys, record):
    path = record("pluss-og-minus", moves=["throw 6 1 5 2 3"], rules={"winner": "lowest"})
    data = hint(capsys, path)
    assert data["best"] == next(iter(data["choices"])) == "aside 2 4"


def test_an_owed_answer_comes_first(capsys, record):
    path = record("pluss-og-minus", moves=["throw 6 1 5 2 3", "aside 1 3"], level="paper")
    assert hint(capsys, path)["best"] == "answer"


def test_the_text_labels_an_estimate_and_lists_the_next_best(capsys, record):
    assert main(["hint", record(players=3, moves=["throw 1 4 1 1 (5)"])]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert (lines[0], lines[3]) == ("P0: reroll 2 5", "Next best:")
    assert lines[2].endswith("(an estimate)")


def test_a_finished_game_is_refused(capsys):
    assert main(["hint", str(ROOT / "tests/data/records/crazy-966.omkast")]) == 2
    assert "the game is over" in capsys.readouterr().err


def test_neither_command_imports_qt(record):
    code = (
        "import sys; from gui.main import main; main(['hint', sys.argv[1]]);"
        "main(['simulate', '--game', 'crazy', '--games', '1']); sys.exit('PySide6' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code, record()], cwd=ROOT, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
