"""The other copies of the database in the data folder: snapshots, and damaged files."""

import contextlib
import re
from itertools import count
from pathlib import Path
from sqlite3 import Connection

from engine import files
from engine.errors import Refusal
from engine.store import connections
from engine.store.ledger import Traces

KEPT = 3
_FRESH = "games.new"
_MAY_HOLD = {
    Traces.OF_A_GAME: ("snapshot-*.sqlite", ".omkast-*.part", _FRESH),
    Traces.OF_A_PUPIL: ("damaged-*.sqlite*", "errors.log"),
}


def newest_first(folder: Path) -> list[Path]:
    found = [path for path in folder.glob("snapshot-*.sqlite") if _number(path)]
    return sorted(found, key=_number, reverse=True)


def _number(path: Path) -> int:
    found = re.fullmatch(r"snapshot-([0-9]+)", path.stem)
    return int(found[1]) if found else 0


def take(folder: Path, copy: Connection) -> None:
    """Write `copy`, which is in memory and has been checked. The oldest snapshot makes way."""
    older = newest_first(folder)
    _write(folder / f"snapshot-{_number(older[0]) + 1 if older else 1}.sqlite", copy)
    for path in older[KEPT - 1 :]:
        path.unlink(missing_ok=True)


def wipe(folder: Path, traces: int) -> None:
    """Remove every file that may hold what has been deleted."""
    for level, patterns in _MAY_HOLD.items():
        for pattern in patterns if level <= traces else ():
            for path in folder.glob(pattern):
                path.unlink(missing_ok=True)


def next_aside(folder: Path) -> Path:
    names = (folder / f"damaged-{number}.sqlite" for number in count(1))
    return next(name for name in names if not name.exists())


def replace_file(path: Path, sound: Connection) -> None:
    """The damaged file stays where it is until the new one is safe on the disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    _write(path.with_name(_FRESH), sound)
    aside = next_aside(path.parent)
    (log, index), (log_aside, _) = connections.companions(path), connections.companions(aside)
    index.unlink(missing_ok=True)
    for old, new in ((log, log_aside), (path, aside)):
        with contextlib.suppress(FileNotFoundError):
            old.rename(new)
    finish_replacing(path)


def finish_replacing(path: Path) -> None:
    """Also for when the program has died just before this last step."""
    if path.with_name(_FRESH).exists() and not path.exists():
        path.with_name(_FRESH).rename(path)


def _write(path: Path, copy: Connection) -> None:
    try:
        files.write_whole(path, copy.serialize())
    except Refusal as refusal:
        raise OSError(str(refusal)) from None
