"""Everything in one file: a zip of ordinary records, with a list of them and of the classes."""

import contextlib
import io
import json
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from engine import files, record_format
from engine.errors import Cause, Refusal
from engine.progress import Progress, unwatched, with_progress
from engine.record import Record
from engine.store import class_rows, people_rows
from engine.store.class_rows import ClassAndChoices
from engine.store.errors import StoreProblem
from engine.store.store import Store

FORMAT = "omkast-backup"
VERSION = 1
CONTENTS = "contents.json"
MOST_MEGABYTES = 500
_MOST_UNFOLDING = 100
"""A backup is at most so many times larger when unpacked."""
_DEEPEST_CHOICES = 20


class BadBackup(Cause):
    NOT_A_BACKUP = "this is not an Omkast backup"
    DAMAGED = "the backup is damaged"
    NEWER = "the backup is from a newer Omkast (format version {version})"


@dataclass
class Tally:
    """What a backup or a restore has done."""

    games: int = 0
    """Written to the backup; or new, or changed, by restoring it."""
    classes: int = 0
    known: int = 0
    """Games in the backup that were here already."""
    damaged: int = 0
    left_out: int = 0
    """Deleted pupils in the backup who were not brought back."""


def back_up(store: Store, path: Path, progress: Progress = unwatched) -> Tally:
    """Write all games, classes and people to a zip file, whole or not at all."""
    store.flush()
    store.database.check_and_snapshot()
    played = store.last_played()
    school = store.database.read(class_rows.read_all)
    notes = store.database.read(people_rows.read_all)
    tally, listed, buffer = Tally(classes=len(school)), {}, io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for number, (id_, _) in enumerate(with_progress(list(played), progress), 1):
            try:
                record = store.load(id_)
            except Refusal as refusal:
                tally.damaged += refusal.cause is StoreProblem.BAD_GAME
                continue
            name = f"games/{number:05}-{record.rules.game}.omkast"
            _add(archive, name, record_format.dumps(record))
            listed[name] = played[id_]
            tally.games += 1
        contents = {
            "format": FORMAT,
            "version": VERSION,
            "games": listed,
            "classes": [
                [id_, each.name, class_rows.pupil_rows(each)] for id_, (each, _) in school.items()
            ],
            "choices": {id_: choices for id_, (_, choices) in school.items() if choices},
            "people": [asdict(note) for note in notes.values()],
        }
        _add(archive, CONTENTS, json.dumps(contents, ensure_ascii=False, indent=1))
    files.write_whole(path, buffer.getvalue())
    return tally


def _add(archive: zipfile.ZipFile, name: str, text: str) -> None:
    archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)


class Backup:
    """A backup file, opened. Raises Refusal if it is none."""

    def __init__(self, path: Path) -> None:
        data = files.read_bytes(path, MOST_MEGABYTES)
        if not data.startswith(b"PK"):
            raise Refusal(BadBackup.NOT_A_BACKUP)
        with _unzipping():
            self._archive = zipfile.ZipFile(io.BytesIO(data))
        # `engine.guard` cannot serve here, since a true backup may take minutes to restore.
        unpacked = sum(part.file_size for part in self._archive.infolist())
        if unpacked > _MOST_UNFOLDING * len(data) + files.MEGABYTE:
            raise Refusal(files.FileProblem.UNFOLDS)
        contents = self._contents()
        self.games = {name: _time(played) for name, played in contents["games"].items()}
        """Each game's file, and when it was last played."""
        self.classes = [_class(row, contents.get("choices")) for row in contents["classes"]]
        notes = contents.get("people", [])
        self.people = list(map(people_rows.parse, notes)) if isinstance(notes, list) else [None]
        if None in self.people:
            raise Refusal(BadBackup.DAMAGED)

    def record(self, name: str) -> Record:
        return record_format.loads(self._text(name))

    def _text(self, name: str) -> str:
        most = record_format.MOST_MEGABYTES * files.MEGABYTE
        with _unzipping():
            if self._archive.getinfo(name).compress_type not in (
                zipfile.ZIP_STORED,
                zipfile.ZIP_DEFLATED,
            ):
                raise Refusal(BadBackup.DAMAGED)
            with self._archive.open(name) as member:
                return files.decode(member.read(most))

    def _contents(self) -> dict[str, Any]:
        if CONTENTS not in self._archive.namelist():
            raise Refusal(BadBackup.NOT_A_BACKUP)
        with _unzipping():
            contents = json.loads(self._text(CONTENTS))
        if not isinstance(contents, dict) or contents.get("format") != FORMAT:
            raise Refusal(BadBackup.NOT_A_BACKUP)
        match contents:
            case {"version": int(version)} if version > VERSION:
                raise Refusal(BadBackup.NEWER, version=str(version)[:20])
            case {"version": 1, "games": dict(), "classes": list()}:
                return contents
        raise Refusal(BadBackup.DAMAGED)


def _class(row: object, choices: object) -> ClassAndChoices:
    match row:
        case [id_, name, pupils] if found := class_rows.parse(id_, name, json.dumps(pupils)):
            own = choices.get(id_) if isinstance(choices, dict) else None
            if _is_shallow(own, _DEEPEST_CHOICES):
                return found, own if isinstance(own, dict) else {}
    raise Refusal(BadBackup.DAMAGED)


def _is_shallow(value: object, levels: int) -> bool:
    """Whether lists and dicts are nested at most `levels` deep in `value`."""
    if not isinstance(value, dict | list):
        return True
    inner = value.values() if isinstance(value, dict) else value
    return levels > 0 and all(_is_shallow(each, levels - 1) for each in inner)


@contextlib.contextmanager
def _unzipping() -> Iterator[None]:
    try:
        yield
    # What zipfile raises for bad bytes depends on which bytes they are.
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError, OSError):
        raise Refusal(BadBackup.DAMAGED) from None


def _time(text: object) -> str | None:
    try:
        return datetime.fromisoformat(str(text)).isoformat(timespec="seconds")
    except ValueError:
        return None
