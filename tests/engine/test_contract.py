"""The names that docs/records-and-commands.md promises, each at its import path."""

import inspect
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest

PROMISED = {
    "engine.referee:start": "rules players",
    "engine.referee:apply": "state move",
    "engine.referee:is_legal": "state move",
    "engine.referee:dealt_throw": "state seed places",
    "engine.notation:parse_move": "text",
    "engine.state:State.column": "self seat",
    "engine.state:State.total": "self seat",
    "engine.standings:standings": "state",
    "engine.standings:winners": "state",
    "engine.sheet:sheet": "state",
    "engine.record_format:read_record": "path",
    "engine.record_format:loads": "text",
    "engine.record_format:write_record": "record path",
    "engine.record_format:dumps": "record",
    "engine.record:Record.replay": "self",
    "engine.record:Record.steps": "self",
    "engine.game:Game": "record",
    "engine.game:Game.play": "self move",
    "engine.game:Game.next_undo": "self",
    "engine.game:Game.undo": "self undo",
    "engine.game:Game.rematch": "self",
    "engine.solver.outlook:best": "state",
    "engine.solver.outlook:options": "state",
    "engine.solver.outlook:expected_total": "state",
    "engine.solver.computer:choose": "state skill seed",
    "engine.crazy.rules:CrazyRules": "whomp floor_die bwap gluten_twenty crazy_reroll",
    "engine.pluss.rules:PlussRules": "rounds winner",
    "engine.players:Player": "name",
    "gui.main:main": "argv",
}


@pytest.mark.parametrize(("name", "arguments"), PROMISED.items())
def test_a_function_takes_the_arguments_that_it_did_and_needs_no_more(name, arguments):
    taken, promised = inspect.signature(resolve_name(name)).parameters, arguments.split()
    assert list(taken)[: len(promised)] == promised
    assert all(each.default is not each.empty for each in list(taken.values())[len(promised) :])


def test_states_and_games_keep_their_attributes():
    state, game = resolve_name("engine.state:State"), resolve_name("engine.game:Game")
    assert {"finished", "seat", "player", "round", "turn", "question"} <= set(dir(state))
    assert {"state", "record"} <= set(dir(game))


@pytest.mark.parametrize(
    "name", ["errors:IllegalMove", "errors:MalformedMove", "record:RecordError"]
)
def test_each_error_is_a_refusal(name):
    assert issubclass(resolve_name(f"engine.{name}"), resolve_name("engine.errors:Refusal"))


IMPORTS = """
import importlib, os, pkgutil, sys
before = dict(os.environ)
import engine.game, engine.record_format, engine.solver, gui.games.registry
assert not {"numpy", "PySide6"} & set(sys.modules)
for module in pkgutil.walk_packages(engine.__path__, "engine."):
    importlib.import_module(module.name)
assert os.environ == before
"""


def test_importing_loads_nothing_heavy_unasked_and_leaves_the_environment_alone(monkeypatch):
    monkeypatch.delenv("OPENBLAS_NUM_THREADS")
    done = subprocess.run([sys.executable, "-c", IMPORTS], cwd=Path(__file__).parents[2])
    assert done.returncode == 0
