"""A game as a file, in the format that the file's ending names."""

from collections.abc import Callable
from pathlib import Path

from engine.files import write_whole
from engine.record import Record
from engine.record_format import dumps
from gui.export.contents import contents
from gui.export.spreadsheets import csv_bytes, xlsx_bytes


def _pdf(record: Record) -> bytes:
    from gui.export.pdf import protocol_paper

    return protocol_paper(record).pdf()


FORMATS: dict[str, Callable[[Record], bytes]] = {
    ".omkast": lambda record: dumps(record).encode(),
    ".pdf": _pdf,
    ".csv": lambda record: csv_bytes(contents(record)),
    ".xlsx": lambda record: xlsx_bytes(contents(record)),
}


def write_game(record: Record, path: Path) -> None:
    write_whole(path, FORMATS[path.suffix.lower()](record))
