"""Records as they come back from Notepad and mail, and files that are no records at all."""

import codecs
import json
import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import files
from engine.errors import MalformedMove, Refusal
from engine.notation import parse_move
from engine.record_format import dumps, from_json, loads, read_record, write_record
from tests.full_disk import disk_full

SAMPLE = Path(__file__).parents[1] / "data/records/pluss-example.omkast"
TEXT = SAMPLE.read_text("utf-8")
RECORD = loads(TEXT)
EVERY_KEY = {
    "format": "omkast",
    "version": 1,
    "game": "pluss-og-minus",
    "id": "a",
    "seed": 1,
    "date": "2026-01-01T10:00:00",
    "real_dice": True,
    "own_totals": True,
    "rewound": True,
    "lesson": {"class_id": "c", "hide_ranking": True},
    "rules": {"rounds": 1, "winner": "lowest"},
    "players": [
        {"name": "Å", "id": "p", "look": 3, "level": "paper", "members": [{"name": "B"}]},
        {"name": "🎲", "computer": "easy"},
    ],
    "moves": ["join D", "order 3 2 1", "leave 3", "rename 1 Ø", "level 1 head"],
}
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


@pytest.fixture
def read(tmp_path):
    def read_(data):
        (tmp_path / "game.omkast").write_bytes(data)
        record = read_record(tmp_path / "game.omkast")
        record.replay()
        return record

    return read_


def changed(**keys):
    return json.dumps(json.loads(TEXT) | keys).encode()


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF8 * 2, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
        (b"", "cp1252"),
    ],
)
def test_a_record_reads_the_same_however_it_was_saved(read, mark, encoding, newline):
    assert read(mark + TEXT.replace("\n", newline).encode(encoding)) == RECORD


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  THROW 3 . . 5 2 ", "throw 3 . . 5 2"),
        ("Throw\t3..5\u00a02", "throw 3 . . 5 2"),
        ("throw 1 1 6 4( 5 )", "throw 1 1 6 4 (5)"),
        ("Aside  1   2\r\n", "aside 1 2"),
        ("BID18", "bid 18"),
        ("Score ", "score"),
        ("answer −3", "answer -3"),
        ("Final 1 2 3 4 5 SPOILED", "final 1 2 3 4 5 spoiled"),
        ("JOIN  Åsa  K ", "join Åsa  K"),
    ],
)
def test_letter_case_and_spacing_in_a_move_do_not_matter(typed, meant):
    assert str(parse_move(typed)) == meant


BAD_FILES = {
    "empty": (b" \n", "empty"),
    "picture": (b"\x89PNG\r\n\x1a\n" + bytes(50), "picture"),
    "binary": (bytes(range(256)), "not a text file"),
    "zeros": (bytes(500), "not a text file"),
    "prose": (b"Dear Farmor", "not an Omkast record"),
    "other JSON": (b'{"name": "Bo"}', "not an Omkast record"),
    "lost comma": (TEXT.replace('"omkast",', '"omkast"').encode(), "line 3, column 2"),
    "deep": (b"[" * 100_000, "nested too deeply"),
    "huge number": (b'{"seed": ' + b"9" * 5000 + b"}", "far too long"),
    "newer": (changed(version=2, game="chess"), r"newer Omkast \(format version 2\)"),
    "version 0": (changed(version=0), "“version” cannot be 0"),
    "no moves": (changed(moves=None), "“moves” is missing"),
    "moves as text": (changed(moves="score"), "“moves” has the wrong type"),
    "move as number": (changed(moves=[5]), "move 1 .*must be text"),
    "true version": (changed(version=True), "“version” has the wrong type"),
    "bare names": (changed(players=["Bo"]), "“players” has the wrong type"),
    "unknown game": (changed(game="yatzy"), '“game” cannot be "yatzy"'),
    "unknown rule": (changed(rules={"whomp": "sum"}), 'no house rule "whomp"'),
    "rule as list": (changed(rules={"winner": []}), r"“winner” cannot be \[…\]"),
    "totals in Crazy": (changed(game="crazy", rules={}, own_totals=True), "“own_totals”"),
    "bad date": (changed(date="igår"), "“date” cannot be"),
    "bad id": (changed(id="\0"), "“id” cannot be"),
    "face of 7": (changed(moves=["throw 1 2 3 4 7"]), "move 1 .*1 to 6, not 7"),
    "escape code": (changed(moves=["bid \x1b[2J"]), r"not “\?\[2J”"),
    "illegal": (changed(moves=["throw 1 2 3 4 5", "score"]), "move 2 .*4 throws"),
    "surrogate": (changed(players=[{"name": "\ud800"}]), "not valid Unicode"),
    "raw surrogate": (TEXT.encode().replace("ø".encode(), b"\xed\xa0\x80"), "garbled.*encoding"),
    "two encodings": (TEXT.encode().replace(b"Kari", b"K\xe5re"), "garbled.*encoding"),
    "no players": (changed(players=[]), "no players"),
    "1001 players": (changed(players=[{"name": "A"}] * 1001), "at most 1000 players"),
    "100 rounds": (changed(rules={"rounds": 100}), "1–99"),
    "long name": (changed(players=[{"name": "A" * 101}]), "more than 100 characters"),
}


@pytest.mark.parametrize("case", BAD_FILES)
def test_a_bad_file_gets_a_message_naming_the_cause(read, case):
    data, message = BAD_FILES[case]
    with pytest.raises(Refusal, match=message):
        read(data)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_record_cut_anywhere_is_called_cut_short(encoding):
    data = json.dumps(EVERY_KEY, ensure_ascii=False).encode(encoding)
    for length in range(4, len(data)):
        with pytest.raises(Refusal, match="cut short"):
            loads(files.decode(data[:length]))


def test_the_limits_themselves_are_allowed(read):
    record = read(changed(players=[{"name": "Å" * 100}] * 1000, rules={"rounds": 99}))
    assert (len(record.players), record.rules.rounds) == (1000, 99)


def test_what_is_not_a_small_ordinary_file_is_refused_unread(tmp_path):
    with (tmp_path / "big").open("wb") as big:
        big.truncate(32_000_001)
    cases = {".": "a folder", "nothing": "no such file", "big": "larger than 32 MB"}
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        cases |= {"pipe": "not an ordinary file", "x" * 300: "the system said"}
    for name, message in cases.items():
        with pytest.raises(Refusal, match=message):
            read_record(tmp_path / name)


def test_a_failed_write_leaves_what_was_there(tmp_path):
    path = tmp_path / "game.omkast"
    path.write_text("earlier")
    with disk_full(100), pytest.raises(Refusal, match="disk is full"):
        write_record(RECORD, path)
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_text() == "earlier"
    with pytest.raises(Refusal, match="folder does not exist"):
        write_record(RECORD, tmp_path / "nowhere/game.omkast")


def survives(reader):
    """It is refused in printable words, or it can be written and read back the same."""
    try:
        record = reader()
        record.replay()
    except Refusal as refusal:
        return str(refusal).isprintable()
    return loads(files.decode(dumps(record).encode())) == record


def containers(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from containers(value[key])


any_text = st.text(st.characters(exclude_categories=()), max_size=8)
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | any_text,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(any_text, inner, max_size=2),
    max_leaves=3,
)


@seeded
@given(st.integers(0, len(list(containers(EVERY_KEY))) - 1), any_json)
def test_any_value_in_any_place(place, value):
    data = json.loads(json.dumps(EVERY_KEY))
    container, key = list(containers(data))[place]
    container[key] = value
    assert survives(lambda: from_json(data))


@seeded
@given(st.integers(0, len(TEXT)), st.integers(0, 3), st.binary(max_size=4))
def test_any_bytes_in_any_place(at, gone, new):
    data = TEXT.encode()
    assert survives(lambda: loads(files.decode(data[:at] + new + data[at + gone :])))


VERBS = "throw aside bid final answer join leave rename order level score reveal finish"
WORDS = st.sampled_from([*"1234567.()-", "(5)", "head", "spoiled"]) | any_text


@seeded
@given(st.sampled_from(VERBS.split()), st.lists(WORDS, max_size=6))
def test_any_move_is_refused_or_spelled_back(verb, words):
    try:
        move = parse_move(" ".join([verb, *words]))
    except MalformedMove as refusal:
        assert str(refusal).isprintable()
    else:
        assert parse_move(str(move)) == move


@pytest.mark.parametrize("ids", [{"2": "p"}, {"x": "p"}, {"1": 7}, {"1": "a\tb"}, ["p"]])
def test_an_id_must_be_text_and_belong_to_a_move_with_a_name(ids):
    record = {"format": "omkast", "version": 1, "game": "crazy", "players": [{"name": "A"}]}
    record["moves"] = ["join Bo #7", "finish"]
    (join, _) = loads(json.dumps(record | {"ids": {"1": "p"}})).moves
    assert (join.name, join.id) == ("Bo #7", "p")
    with pytest.raises(Refusal, match="“ids”"):
        loads(json.dumps(record | {"ids": ids}))
