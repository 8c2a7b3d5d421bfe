"""The sample records, through the engine and through `omkast show`."""

import json
import subprocess
import sys
from dataclasses import fields
from pathlib import Path
from typing import get_args

import pytest

from engine.crazy.moves import CrazyIllegal
from engine.errors import Illegal
from engine.games import GAMES
from engine.moves import GameMove, Move
from engine.players import Player
from engine.pluss.moves import PlussIllegal
from engine.record import Lesson, Record, RecordError
from engine.record_format import read_record, to_json
from engine.sheet import sheet
from gui.main import main

ROOT = Path(__file__).parents[2]
RECORDS = sorted(ROOT.glob("tests/data/records/*.omkast"))
VERSION_1 = sorted(ROOT.glob("tests/data/format-1/*.omkast"))
ILLEGAL = {
    "bwap-without-rerolls": (10, Illegal.MUST_THROW_AGAIN, "needs 3 throws"),
    "fourth-throw": (6, Illegal.NO_THROWS_LEFT, "no throws left"),
    "three-dice-aside": (2, PlussIllegal.ASIDE_COUNT, "to set aside now is 2"),
    "throw-before-bid": (21, CrazyIllegal.BID_FIRST, "the bid comes before"),
}
WITHOUT_QT = "import sys; sys.modules['PySide6'] = None; import gui.__main__"


def read_json(path):
    return json.loads(path.read_text("utf-8"))


@pytest.mark.parametrize("path", RECORDS + VERSION_1, ids=lambda path: path.stem)
def test_a_record_gives_its_sheet(path, capsys):
    expected = read_json(path.with_suffix(".sheet.json"))
    assert sheet(read_record(path).replay()) == expected
    assert main(["show", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == expected


def test_the_two_famous_games(data):
    for total, summa in ((966, 125), (1350, 119)):
        state = read_record(data / "records" / f"crazy-{total}.omkast").replay()
        assert (state.column(0)["Summa"], state.total(0)) == (summa, total)


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("tests/data/records/illegal/*")), ids=lambda path: path.stem
)
def test_an_illegal_record_is_refused_with_its_move_and_reason(path):
    number, cause, words = ILLEGAL[path.stem]
    with pytest.raises(RecordError) as raised:
        read_record(path).replay()
    assert (raised.value.details["number"], raised.value.details["reason"].cause) == (number, cause)

    command = [sys.executable, "-c", WITHOUT_QT, "show", path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    (line,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (2, "")
    assert f"move {number} " in line
    assert words in line


def test_show_prints_the_protocol_without_qt(data):
    command = [sys.executable, "-c", WITHOUT_QT, "show", data / "records" / "pluss-tie.omkast"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=True)
    assert done.stdout.splitlines()[-1].startswith("Winners: ")


@pytest.mark.parametrize("path", VERSION_1, ids=lambda path: path.stem)
def test_version_1_is_written_as_it_is_read(path):
    assert to_json(read_record(path)) == read_json(path)


def test_the_version_1_samples_use_every_key_house_rule_and_move():
    samples = [read_json(path) for path in VERSION_1]
    moves = [move for path in VERSION_1 for move in read_record(path).moves]
    own_moves = {kind for game in GAMES.values() for kind in game.own_moves}
    assert set(map(type, moves)) == set(get_args(Move)) - {GameMove} | own_moves
    for kind, objects in (
        (Record, samples),
        (Player, [player for each in samples for player in each["players"]]),
        (Lesson, [each.get("lesson", {}) for each in samples]),
        *((rules, [each["rules"] for each in samples]) for rules in GAMES.values()),
    ):
        assert {field.name for field in fields(kind)} <= set().union(*objects)
