"""A short run of the random player, and proof that it finds and repeats a fault."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
WITH_A_FAULT = """
import sys
from tests.random_player.__main__ import main
from gui.table.director import Director

Director.type_key = lambda director, key: {}[key]
sys.exit(main())
"""


def run(*arguments):
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", timeout=900)


def test_a_short_run_finds_no_fault():
    done = run("-m", "tests.random_player", "--steps", "900", "--sitting", "75")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Faults: none" in done.stdout


def test_a_fault_is_printed_with_a_few_steps_that_repeat_it(tmp_path):
    found = run("-c", WITH_A_FAULT, "--seed", "0", "--steps", "40", "--sitting", "20")
    assert found.returncode == 1
    steps = found.stdout[found.stdout.index("\nbegin ") :].split("\n\n")[0].strip()
    assert len(steps.splitlines()) <= 4
    (tmp_path / "steps.txt").write_text(steps, "utf-8")
    assert "KeyError" in run("-c", WITH_A_FAULT, "--replay", tmp_path / "steps.txt").stdout
