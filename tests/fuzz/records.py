"""Fuzz the record and move parsers. Needs `pip install atheris`; not part of CI.

python tests/fuzz/records.py records|moves|games -max_total_time=120
"""

import contextlib
import json
import shutil
import sys
import tempfile
from pathlib import Path

import atheris

ROOT = Path(__file__).parents[2]
sys.path.insert(0, str(ROOT))

with atheris.instrument_imports(include=["engine"]):
    from engine import files, record_format, referee
    from engine.errors import Refusal
    from engine.games import GAMES
    from engine.notation import parse_move
    from engine.record import Record
    from engine.sheet import sheet
    from engine.store.summaries import summarise

SAMPLES = ROOT / "tests/data/records"
RARE_MOVES = [
    *("final 1 2 3 4 5 spoiled", "answer −3", "reveal", "finish", "join Åsa", "leave 1"),
    *("rename 2 Bo", "order 2 1", "level 1 paper", "level 2 head"),
]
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
        {"name": "A", "id": "p", "look": 3, "level": "paper", "members": [{"name": "B"}]},
        {"name": "C", "computer": "easy"},
    ],
    "moves": ["join D", "order 3 2 1", "leave 3"],
}


def records(data):
    """A file is refused with a printable reason, or it is read, written and read the same."""
    try:
        record = record_format.loads(files.decode(data))
        state = record.replay()
    except Refusal as refusal:
        assert str(refusal).isprintable()
        return
    assert record_format.loads(files.decode(record_format.dumps(record).encode())) == record
    summarise(record, state)


def moves(data):
    try:
        move = parse_move(data.decode(errors="surrogateescape"))
    except Refusal as refusal:
        assert str(refusal).isprintable()
        return
    assert parse_move(str(move)) == move


def games(data):
    """A move a line, those refused being skipped, so that games get far."""
    players = record_format.from_json(EVERY_KEY).players
    for rules in (GAMES["crazy"](), GAMES["pluss-og-minus"](rounds=2)):
        record = Record(rules, players, real_dice=True, own_totals=rules.rounds == 2)
        state = record.start()
        for line in data.decode(errors="replace").splitlines():
            with contextlib.suppress(Refusal):
                state = referee.apply(state, parse_move(line))
        sheet(state)
        summarise(record, state)


def seeds(target):
    samples = [path.read_bytes() for path in SAMPLES.glob("*.omkast")]
    if target is records:
        return [*samples, json.dumps(EVERY_KEY).encode()]
    played = [json.loads(sample)["moves"][:40] + RARE_MOVES for sample in samples]
    texts = (
        {move for each in played for move in each} if target is moves else map("\n".join, played)
    )
    return [text.encode() for text in texts]


if __name__ == "__main__":
    target = {"records": records, "moves": moves, "games": games}[sys.argv.pop(1)]
    corpus = Path(tempfile.gettempdir()) / f"omkast-corpus-{target.__name__}"
    shutil.rmtree(corpus, ignore_errors=True)
    corpus.mkdir()
    for number, seed in enumerate(seeds(target)):
        (corpus / str(number)).write_bytes(seed)
    atheris.Setup([*sys.argv, str(corpus)], target)
    atheris.Fuzz()
