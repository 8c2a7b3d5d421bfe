"""The Microsoft Store's Python keeps a private AppData. Its folders are laid out here by hand."""

import os
import sys

import pytest

from gui.system.data_folder import usual_folder

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="only Windows has that Store")


@pytest.fixture
def home(tmp_path, monkeypatch):
    folder = tmp_path / "Åsa & Bo" / "omkast"
    folder.parent.mkdir()
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: folder)
    return folder


def private(home, version):
    package = f"PythonSoftwareFoundation.Python.3.{version}_qbz5n2kfra8p0"
    folder = home.parent / "Packages" / package / "LocalCache" / "Local" / "omkast"
    folder.mkdir(parents=True)
    (folder / "games.sqlite").write_text(f"games {version}")
    os.utime(folder, (version * 10**8,) * 2)
    return folder


def test_only_the_stores_python_has_the_folder_made_for_it(home, monkeypatch):
    monkeypatch.setattr(sys, "base_prefix", r"C:\Python313")
    assert usual_folder() == home
    assert not home.exists()
    monkeypatch.setattr(sys, "base_prefix", r"C:\Program Files\WindowsApps\Python")
    assert usual_folder() == home
    assert home.is_dir()


def test_the_latest_private_games_move_out_once(home):
    older, newer = private(home, 12), private(home, 13)
    assert [usual_folder(), usual_folder()] == [home, home]
    assert (home / "games.sqlite").read_text() == "games 13"
    assert (older / "games.sqlite").exists()
    assert not newer.exists()


def test_games_that_cannot_be_moved_are_used_where_they_are(home, monkeypatch):
    games = private(home, 13)
    monkeypatch.setenv("COMSPEC", str(home.parent / "forbidden.exe"))
    assert usual_folder() == games
    assert not home.exists()
