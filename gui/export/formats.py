"""A game as a file, in the format that the file's ending names."""

from collections.abc import Callable
from pathlib import Path

from engine.files import write_whole
from engine.game import Game
from engine.record import Record
from engine.record_format import dumps
from engine.state import State
from gui.export.contents import contents
from gui.export.spreadsheets import csv_bytes, xlsx_bytes


def _pdf(record: Record, end: State | None = None) -> bytes:
    from gui.export.pdf import protocol_paper

    return protocol_paper(record, end).pdf()


FORMATS: dict[str, Callable[[Record, State | None], bytes]] = {
    ".omkast": lambda record, _: dumps(record).encode(),
    ".pdf": _pdf,
    ".csv": lambda record, end: csv_bytes(contents(record, end)),
    ".xlsx": lambda record, end: xlsx_bytes(contents(record, end)),
}


def write_game(game: Game, path: Path) -> None:
    write_whole(path, FORMATS[path.suffix.lower()](game.record, game.state))
