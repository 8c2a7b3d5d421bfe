import pytest

from engine import guard
from engine.errors import Refusal
from engine.files import FileProblem
from engine.rosters import read_file
from tests.class_lists import ods

FAR_CELL = (
    '<table:table-row table:number-rows-repeated="5000"><table:table-cell/></table:table-row>'
    '<table:table-row><table:table-cell table:number-columns-repeated="16000"/>'
    '<table:table-cell office:value-type="float" office:value="1"/></table:table-row>'
)


def cause(read, *arguments):
    with pytest.raises(Refusal) as caught:
        read(*arguments)
    return caught.value.cause


def test_a_stray_cell_far_away_is_refused(tmp_path):
    (path := tmp_path / "far.ods").write_bytes(ods([["Bo Ek"]], last=FAR_CELL))
    assert cause(read_file, path) is FileProblem.UNFOLDS


def test_a_reader_that_never_ends_is_ended(monkeypatch):
    monkeypatch.setattr(guard, "MOST_SECONDS", 0.3)
    assert cause(guard.guarded, exec, b"while True: pass") is FileProblem.UNFOLDS


def test_a_reader_that_crashes_takes_nothing_with_it_and_prints_nothing(capfd):
    crash = b"import os; os.write(2, b'a password'); os._exit(1)"
    assert cause(guard.guarded, exec, crash) is FileProblem.UNFOLDS
    assert not capfd.readouterr().err
