"""Fuzz the class-list reader. Not part of CI; it needs `pip install atheris`.

mkdir corpus && python tests/fuzz/class_lists.py corpus tests/data/class-lists -max_total_time=300
"""

import re
import sys
import unicodedata
from pathlib import Path

import atheris

sys.path.insert(0, str(Path(__file__).parents[2]))
with atheris.instrument_imports(include=["engine"]):
    from engine.errors import Refusal
    from engine.players import checked_name
    from engine.rosters import short_names
    from engine.rosters.cells import PSEUDONYM
    from engine.rosters.reading import read_bytes

SECRET = re.compile(r"\d{3}|\w@\w")


def read(data):
    try:
        readings = read_bytes(data)
    except Refusal as refusal:
        assert all(type(detail) is int for detail in refusal.details.values())
        return
    for reading in readings:
        short = short_names(reading.names)
        assert len(set(short)) == len(short)
        assert all(label == checked_name(label) for label in short)
        for name in reading.names:
            text = str(name)
            assert text == checked_name(text) == " ".join(text.split())
            assert unicodedata.is_normalized("NFC", text)
            assert PSEUDONYM.search(text) or not SECRET.search(text)


atheris.Setup(sys.argv, read)
atheris.Fuzz()
