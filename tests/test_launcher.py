"""run.py's decisions. The programs that it would start are written down instead."""

import io
import shutil
import subprocess
import sys
from importlib.metadata import metadata
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import pytest

from gui.main import COMMANDS

ROOT = Path(__file__).parents[1]
linux = pytest.mark.skipif(sys.platform != "linux", reason="system libraries are Linux's trouble")


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def launcher(tmp_path, monkeypatch):
    for name in ("run.py", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    spec = spec_from_file_location("run", tmp_path / "run.py")
    run = module_from_spec(spec)
    spec.loader.exec_module(run)
    run.started, run.failing = [], set()

    def succeeds(*command):
        name = next(word for word in ("venv", "pip", "update", "install") if word in command)
        run.started.append(name)
        if name == "venv":
            run.PYTHON.parent.mkdir(parents=True, exist_ok=True)
            run.PYTHON.touch()
            run.PYTHON.with_name("pip").touch()
        return name not in run.failing

    run.succeeds = succeeds
    monkeypatch.setattr(run.os, "environ", {})
    monkeypatch.setattr(run.os, "execv", lambda _, command: run.started.append(command[3:]))
    monkeypatch.chdir(tmp_path)
    return run


@pytest.fixture
def bare(launcher, monkeypatch):
    """Installed on a Debian that has none of Qt's libraries, for a user who is not root."""
    launcher.install_packages()
    launcher.started.clear()
    launcher.absent, launcher.has_font = dict, lambda: False
    monkeypatch.setattr(launcher.shutil, "which", lambda name: name)
    monkeypatch.setattr(launcher.os, "getuid", lambda: 1000)
    return launcher


def test_it_installs_once_and_again_when_the_versions_change(launcher):
    assert [launcher.install_packages() for _ in range(2)] == [True, False]
    (launcher.ROOT / "constraints.txt").write_text("numpy==2.0.0\n")
    assert [launcher.install_packages() for _ in range(2)] == [True, False]
    assert launcher.started == ["venv", "pip", "pip"]


def test_an_unfinished_install_starts_afresh(launcher, capsys):
    launcher.failing = {"pip"}
    with pytest.raises(SystemExit, match="2"):
        launcher.install_packages()
    assert "try again" in capsys.readouterr().err
    launcher.failing = set()
    launcher.install_packages()
    assert launcher.started == ["venv", "pip", "venv", "pip"]


def test_a_venv_whose_python_has_gone_or_changed_is_made_anew(launcher):
    launcher.install_packages()
    launcher.PYTHON.unlink()
    launcher.install_packages()
    launcher.STAMP.write_text(launcher.STAMP.read_text().replace("Python 3.", "Python 2."))
    launcher.install_packages()
    assert launcher.started == ["venv", "pip"] * 3


def test_debian_without_venv_is_told_what_to_install(launcher, capsys):
    launcher.find_spec = lambda name: None
    with pytest.raises(SystemExit, match="2"):
        launcher.install_packages()
    assert "apt install python3-venv" in capsys.readouterr().err


def test_a_python_that_is_too_new_is_told_which_to_use(launcher, monkeypatch, capsys):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="2"):
        patch.setattr(sys, "version_info", (3, 99, 0))
        launcher.install_packages()
    assert "3.99 is too new" in capsys.readouterr().err
    assert launcher.started == []


def test_the_newest_python_is_the_newest_that_qt_accepts(launcher):
    major, minor = launcher.NEWEST_PYTHON
    assert f"<{major}.{minor + 1}" in metadata("PySide6-Essentials")["Requires-Python"]


def test_an_old_python_gets_one_line():
    old = "import runpy, sys; sys.version_info = (3, 10); runpy.run_path('run.py')"
    done = subprocess.run([sys.executable, "-c", old], cwd=ROOT, capture_output=True, text=True)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, "3.11 or later" in line) == (2, True)


@linux
@pytest.mark.parametrize("word", [*COMMANDS, "--version"])
def test_what_draws_nothing_needs_no_library(bare, word):
    bare.offer_libraries = None
    bare.main([word, "game.omkast"])
    assert bare.started == [["gui", word, "game.omkast"]]


@linux
@pytest.mark.parametrize(
    ("words", "window"), [([], True), (["test"], False), (["export", "--to", "a.PDF"], False)]
)
def test_missing_libraries_are_named_without_a_terminal(bare, capsys, words, window):
    bare.main(words)
    printed = capsys.readouterr()
    assert "libEGL.so.1" in printed.err
    assert "fonts-dejavu-core" in printed.err
    assert ("libxcb-cursor0" in printed.err, "libpulse0" in printed.err) == (window, window)
    assert (printed.out, len(bare.started)) == ("", 1)


@linux
@pytest.mark.parametrize(
    ("user", "typed", "installs"),
    [(0, "", True), (1000, "\n", True), (1000, "n\n", False), (1000, "", False)],
)
def test_root_installs_them_and_others_are_asked(bare, monkeypatch, user, typed, installs):
    monkeypatch.setattr(bare.os, "getuid", lambda: user)
    monkeypatch.setattr(sys, "stdin", Terminal(typed))
    bare.failing = {"install"}
    bare.main([])
    assert bare.started == [*(["update", "install"] if installs else []), ["gui"]]


@linux
def test_sound_libraries_alone_hold_up_no_later_start(bare, capsys):
    bare.absent = lambda libraries: dict(libraries) if libraries is bare.SOUND else {}
    bare.has_font = lambda: True
    bare.main([])
    assert "lacks" not in capsys.readouterr().err
    assert bare.started == [["gui"]]
