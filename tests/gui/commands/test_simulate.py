import json
import statistics
import sys
from itertools import islice

import pytest

from engine.players import Skill
from engine.pluss.rules import PlussRules
from engine.solver.simulation import solo_totals
from gui.commands import simulate
from gui.main import main

PLUSS = ["simulate", "--game", "pluss-og-minus"]


def test_the_figures_are_those_of_the_seeded_games(capsys):
    assert main([*PLUSS, "--games", "30", "--level", "easy", "--seed", "-4", "--json"]) == 0
    data = json.loads(capsys.readouterr().out)
    totals = list(islice(solo_totals(PlussRules(), Skill.EASY, -4), 30))
    assert (data["games"], data["mean"]) == (30, pytest.approx(statistics.mean(totals)))
    assert data["stdev"] == pytest.approx(statistics.stdev(totals))


def test_one_game_has_no_spread(capsys):
    assert main([*PLUSS, "--games", "1"]) == 0
    out = capsys.readouterr().out
    assert "perfect" in out
    assert "Standard deviation: 0.00" in out


@pytest.mark.parametrize(
    "words",
    [[], ["--games", "0"], ["--games", "-3"], ["--games", "many"], ["--games", "9" * 30],
     ["--games", "1", "--level", "hard"], ["--games", "1", "--seed", "x"]],
    ids=str,
)  # fmt: skip
def test_bad_flags_get_one_line(capsys, words):
    assert main([*PLUSS, *words]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_goes_to_standard_error(capsys, monkeypatch, terminal):
    monkeypatch.setattr(simulate, "QUIET_SECONDS", 0)
    monkeypatch.setattr(simulate, "REDRAW_SECONDS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    assert main([*PLUSS, "--games", "20", "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["games"] == 20
    assert f"[{'#' * 15}{'.' * 15}] 10/20" in err
    assert err.count("\n") == (0 if terminal else 9)
