"""The lock and the knock, with a real second process."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from gui.system import single_instance
from gui.system.single_instance import claim

ROOT = Path(__file__).parents[3]
CLAIMANT = """
import sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication
from gui.system import single_instance
app = QCoreApplication([])
single_instance.PATIENCE = float(sys.argv[1])
instance = single_instance.claim(Path(sys.argv[2]), Path(sys.argv[3]) if sys.argv[3:] else None)
print("first" if instance else "second", flush=True)
sys.stdin.read()
"""


@pytest.fixture
def start(tmp_path, monkeypatch, qapp):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    started = []

    def start_(*arguments, patience=20):
        command = [sys.executable, "-c", CLAIMANT, str(patience), *map(str, arguments)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        started.append(subprocess.Popen(command, cwd=ROOT, text=True, **pipes))
        return started[-1]

    yield start_
    for process in started:
        process.kill()
        process.communicate()


def role(process):
    return process.stdout.readline().strip()


@pytest.mark.parametrize("place", ["data", "/".join(["long å" * 30] * 4), "a file/data"])
def test_a_second_start_hands_over_its_file(qtbot, start, tmp_path, place):
    (tmp_path / "a file").touch()
    instance = claim(tmp_path / place, None)
    with qtbot.waitSignal(instance.knocked, timeout=20_000) as knock:
        second = start(tmp_path / place, "spel å.omkast")
    assert knock.args == [str(ROOT / "spel å.omkast")]
    assert role(second) == "second"
    instance.close()


def test_of_starts_at_the_same_moment_exactly_one_wins(start, tmp_path):
    racers = [start(tmp_path / "data", patience=0) for _ in range(3)]
    assert sorted(map(role, racers)) == ["first", "second", "second"]


def test_on_a_full_disk_there_is_still_only_one_window(qapp, tmp_path, monkeypatch):
    resource = pytest.importorskip("resource")
    monkeypatch.setattr(single_instance, "PATIENCE", 0)
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        first, second = (claim(tmp_path / "data", None) for _ in range(2))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert first and second is None
    first.close()


def test_a_killed_program_leaves_no_lock_and_its_unread_notes_expire(
    qtbot, start, tmp_path, monkeypatch
):
    monkeypatch.setattr(single_instance, "PATIENCE", 0)
    first = start(tmp_path / "data")
    assert role(first) == "first"
    assert claim(tmp_path / "data", Path("old.omkast")) is None
    first.kill()
    first.wait()
    (note,) = (tmp_path / "data/knocks").iterdir()
    os.utime(note, (0, 0))
    instance = claim(tmp_path / "data", None)
    with qtbot.assertNotEmitted(instance.knocked):
        qtbot.waitUntil(lambda: not note.exists())
    instance.close()


def test_a_start_while_the_window_is_closing_takes_over(qtbot, start, tmp_path):
    instance = claim(tmp_path / "data", None)
    instance._watcher.blockSignals(True)
    qtbot.wait(1)
    second = start(tmp_path / "data")
    qtbot.waitUntil(lambda: any((tmp_path / "data/knocks").glob("*.knock")), timeout=20_000)
    instance.close()
    assert role(second) == "first"
    assert not any((tmp_path / "data/knocks").iterdir())


def test_each_data_folder_has_a_window_of_its_own(qapp, tmp_path):
    instances = [claim(tmp_path / name, None) for name in ("home", "school")]
    assert all(instances)
    for instance in instances:
        instance.close()
