import json
import shutil
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from engine.record_format import loads
from engine.store.store import Store
from gui.main import main

SAMPLES = Path(__file__).parents[2] / "data/store"


@pytest.fixture
def run(capsys, tmp_path):
    def run_(*words, folder="data"):
        status = main([*map(str, words), "--data-dir", str(tmp_path / folder)])
        return status, *capsys.readouterr()

    return run_


def counts(games, classes, known):
    return f"Games: {games}\nClasses: {classes}\nGames here already: {known}\n"


def test_a_folder_is_backed_up_and_restored_once(run, tmp_path):
    file = tmp_path / "all.zip"
    assert run("restore", SAMPLES / "version-1.zip") == (0, counts(3, 1, 0), "")
    assert run("backup", "--to", file) == (0, "Games: 3\nClasses: 1\n", "")
    with zipfile.ZipFile(file) as archive:
        contents = json.loads(archive.read("contents.json"))
        assert all(loads(archive.read(name).decode()).replay() for name in contents["games"])
    assert run("restore", file, folder="other") == (0, counts(3, 1, 0), "")
    assert run("restore", file, folder="other") == (0, counts(0, 0, 3), "")


def test_a_deleted_pupil_comes_back_only_with_the_flag(run, tmp_path):
    file = SAMPLES / "version-1-lessons.zip"
    run("restore", file)
    with closing(Store(tmp_path / "data")) as store:
        store.classes.delete_pupil("2b", "s")
    status, out, err = run("restore", file)
    assert (status, out) == (0, counts(0, 0, 4))
    assert "left out: 1; --bring-back" in err
    assert run("restore", file, "--bring-back") == (0, counts(2, 1, 2), "")


@pytest.mark.parametrize("content", [None, b"", b"text", b"PK\3\4 cut short"])
def test_a_bad_file_gives_2_and_makes_no_folder(run, tmp_path, content):
    if content is not None:
        (tmp_path / "x.zip").write_bytes(content)
    status, out, err = run("restore", tmp_path / "x.zip")
    assert (status, out) == (2, "")
    assert "x.zip: the backup cannot be restored: " in err
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("to", ["no such folder/x.zip", "games.sqlite"])
def test_a_backup_that_cannot_be_written_gives_2(run, tmp_path, to):
    status, _, err = run("backup", "--to", tmp_path / to)
    assert status == 2
    assert "backup" in err.rpartition(to[-5:])[2]


def test_damage_that_a_backup_meets_is_told(run, tmp_path):
    (tmp_path / "data").mkdir()
    file = shutil.copy(SAMPLES / "version-2.sqlite", tmp_path / "data/games.sqlite")
    file.write_bytes(file.read_bytes().replace(b"aside 1", b"aside 2"))
    status, _, err = run("backup", "--to", tmp_path / "x.zip")
    assert status == 0
    assert "was damaged" in err
    assert "has lost its last moves" in err
