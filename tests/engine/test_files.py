"""Writing a file that another program holds for a moment."""

from pathlib import Path

import pytest

from engine import files
from engine.errors import Refusal


def hold(monkeypatch, attempts):
    """Refuse so many attempts to replace a file, as Windows does while a scanner reads it."""
    replace, refusals = Path.replace, [PermissionError(13, "in use")] * attempts

    def held(source, target):
        if refusals:
            raise refusals.pop()
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(files.time, "sleep", lambda _: None)


def test_a_file_that_is_held_for_a_moment_is_still_written(tmp_path, monkeypatch):
    hold(monkeypatch, 3)
    files.write_whole(tmp_path / "game", b"new")
    assert (tmp_path / "game").read_bytes() == b"new"


def test_a_file_that_stays_held_is_refused_and_kept(tmp_path, monkeypatch):
    (tmp_path / "game").write_bytes(b"old")
    hold(monkeypatch, 100)
    with pytest.raises(Refusal):
        files.write_whole(tmp_path / "game", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]
