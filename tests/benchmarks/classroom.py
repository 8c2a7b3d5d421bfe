"""Reading class lists and exporting games, at the usual size and at the limits. CPU time."""

import io
import sys
import time
from pathlib import Path

from settings import size

sys.path.insert(0, str(Path(__file__).parents[2]))

import openpyxl
from PySide6.QtGui import QGuiApplication

from engine.errors import Refusal
from engine.players import Player
from engine.pluss.rules import PlussRules
from engine.record import Record
from engine.record_format import parse_moves
from engine.rosters.reading import read_bytes
from gui.export.formats import FORMATS

HEADINGS = "Personnummer;Efternamn;Förnamn;Vårdnadshavare;Lösenord"
TURN = [
    *("throw 6 5 4 2 1", "aside 1 2", "throw . . 5 3 2", "aside 5"),
    *("throw . . 6 4 .", "aside 3", "throw . . . 3 .", "score"),
]


def as_csv(pupils):
    rows = (f"1703{n:06};Berg;Emma;Karin Berg;hemligt{n}" for n in range(pupils))
    return "\n".join([HEADINGS, *rows]).encode()


def as_workbook(pupils):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for line in as_csv(pupils).decode().splitlines():
        book.active.append(line.split(";"))
    book.save(data)
    return data.getvalue()


def read(data):
    try:
        return len(read_bytes(data)[0].names)
    except Refusal:
        return None


def report(what, work, *arguments, repeats=3):
    times = []
    for _ in range(size(repeats, 1)):
        start = time.process_time()
        work(*arguments)
        times.append(time.process_time() - start)
    print(f"| {what} | {min(times) * 1000:.0f} ms |", flush=True)


def main():
    _application = QGuiApplication(["benchmark", "-platform", "offscreen"])
    print("| What | Best time |\n|---|---|")
    for pupils in size((28, 1000), [28]):
        for kind, data in (("CSV", as_csv(pupils)), ("xlsx", as_workbook(pupils))):
            assert read(data) == pupils
            report(f"Read a class list of {pupils} as {kind}", read, data)
    report("Refuse a class list of 100,000", read, as_csv(size(100_000, 2000)))
    for players, rounds in size(((30, 5), (1000, 5), (30, 99)), [(2, 1)]):
        seated = tuple(Player(f"Pupil {n}") for n in range(players))
        moves = parse_moves(TURN) * players * rounds
        record = Record(PlussRules(rounds=rounds), seated, moves)
        for suffix in (".pdf", ".xlsx"):
            what = f"Export {players} players × {rounds} rounds as {suffix}"
            report(what, FORMATS[suffix], record, None, repeats=2)


if __name__ == "__main__":
    main()
