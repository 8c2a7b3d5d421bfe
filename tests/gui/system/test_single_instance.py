"""The lock and the knock, with a real second process."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from gui.system import single_instance
from gui.system.single_instance import claim
from tests.full_disk import disk_full

ROOT = Path(__file__).parents[3]
CLAIMANT = """
import sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication
from gui.system import single_instance
app = QCoreApplication([])
single_instance.PATIENCE = float(sys.argv[1])
try:
    instance = single_instance.claim(Path(sys.argv[2]), "".join(sys.argv[3:]).encode())
    print("first" if instance else "second", flush=True)
except TimeoutError:
    print("unanswered", flush=True)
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


LONG = "long å" * 10 if os.name == "nt" else "/".join(["long å" * 30] * 4)  # Windows: 260 in all.


@pytest.mark.parametrize("place", ["data", LONG, "a file/data"])
def test_a_second_start_hands_over_its_message(qtbot, start, tmp_path, place):
    (tmp_path / "a file").touch()
    instance = claim(tmp_path / place)
    with qtbot.waitSignal(instance.started_again, timeout=20_000) as knock:
        second = start(tmp_path / place, "spel å.omkast")
    assert knock.args == ["spel å.omkast".encode()]
    assert role(second) == "second"
    instance.close()


def test_of_starts_at_the_same_moment_exactly_one_wins(start, tmp_path):
    racers = [start(tmp_path / "data", patience=0) for _ in range(3)]
    assert sorted(map(role, racers)) == ["first", "unanswered", "unanswered"]


def test_on_a_full_disk_there_is_still_only_one_window(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(single_instance, "PATIENCE", 0)
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    with disk_full():
        first = claim(tmp_path / "data")
        with pytest.raises(TimeoutError):
            claim(tmp_path / "data", b"more than there is room for")
    assert first
    first.close()


def test_a_killed_program_leaves_no_lock_and_its_unread_notes_expire(
    qtbot, start, tmp_path, monkeypatch
):
    monkeypatch.setattr(single_instance, "PATIENCE", 0)
    first = start(tmp_path / "data")
    assert role(first) == "first"
    first.kill()
    first.wait()
    note = tmp_path / "data/knocks/left by a killed start.knock"
    note.touch()
    os.utime(note, (0, 0))
    instance = claim(tmp_path / "data")
    with qtbot.assertNotEmitted(instance.started_again):
        qtbot.waitUntil(lambda: not note.exists())
    instance.close()


def test_a_start_while_the_window_is_closing_takes_over(qtbot, start, tmp_path):
    instance = claim(tmp_path / "data")
    instance._watcher.blockSignals(True)
    qtbot.wait(1)
    second = start(tmp_path / "data")
    qtbot.waitUntil(lambda: any((tmp_path / "data/knocks").glob("*.knock")), timeout=20_000)
    instance.close()
    assert role(second) == "first"
    assert not any((tmp_path / "data/knocks").glob("*.knock"))


def test_each_data_folder_has_a_window_of_its_own(qapp, tmp_path):
    instances = [claim(tmp_path / name) for name in ("home", "school")]
    assert all(instances)
    for instance in instances:
        instance.close()
