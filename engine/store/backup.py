"""Everything in one file: a zip of ordinary records, with a list of them and of the classes.

Both directions are generators that yield the share done, so that a window can stay awake.
"""

import contextlib
import io
import json
import zipfile
import zlib
from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from engine import files, record_format
from engine.errors import Cause, Refusal
from engine.record import Record
from engine.store import class_rows, games, history, merging
from engine.store.class_rows import SchoolClass
from engine.store.store import Store

FORMAT = "omkast-backup"
VERSION = 1
CONTENTS = "contents.json"
MOST_MEGABYTES = 500


class BadBackup(Cause):
    NOT_A_BACKUP = "this is not an Omkast backup"
    DAMAGED = "the backup is damaged"
    NEWER = "the backup is from a newer Omkast (format version {version})"


@dataclass
class Tally:
    games: int = 0
    """Written to the backup; or new, or made longer, by restoring it."""
    classes: int = 0
    known: int = 0
    """Games in the backup that were here already."""
    damaged: int = 0


Job = Generator[float, None, Tally]


def back_up(store: Store, path: Path) -> Job:
    """The file is written at the very end, whole or not at all."""
    ids, school = history.find(store)[::-1], store.classes.all()
    tally, listed, buffer = Tally(classes=len(school)), {}, io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for number, id_ in enumerate(ids, 1):
            try:
                record = store.database.read(partial(games.read, id_=id_))
            except Refusal:
                tally.damaged += 1
                continue
            name = f"games/{number:05}-{record.rules.game}.omkast"
            _add(archive, name, record_format.dumps(record))
            listed[name] = history.entry(store, id_).played
            tally.games += 1
            yield number / len(ids)
        contents = {
            "format": FORMAT,
            "version": VERSION,
            "games": listed,
            "classes": [[each.id, each.name, class_rows.pupil_rows(each)] for each in school],
        }
        _add(archive, CONTENTS, json.dumps(contents, ensure_ascii=False, indent=1))
    files.write_whole(path, buffer.getvalue())
    return tally


def _add(archive: zipfile.ZipFile, name: str, text: str) -> None:
    archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)


def restore(store: Store, path: Path, now: str) -> Job:
    """Add what the backup has and the store lacks. Nothing is removed, so it can be run again."""
    data = files.read_bytes(path, MOST_MEGABYTES)
    if not data.startswith(b"PK"):
        raise Refusal(BadBackup.NOT_A_BACKUP)
    with _unzipping():
        archive = zipfile.ZipFile(io.BytesIO(data))
    contents, tally = _contents(archive), Tally()
    for row in contents["classes"]:
        school_class = class_rows.from_row(row[0], row[1], json.dumps(row[2]))
        if school_class is None:
            raise Refusal(BadBackup.DAMAGED)
        tally.classes += _merge_class(store, school_class)
    for number, (name, played) in enumerate(contents["games"].items(), 1):
        try:
            record = record_format.loads(_text(archive, name))
            changed = _merge_game(store, record, _time(played) or record.date or now)
        except Refusal:
            tally.damaged += 1
        else:
            tally.games += changed
            tally.known += not changed
        yield number / len(contents["games"])
    return tally


@contextlib.contextmanager
def _unzipping() -> Iterator[None]:
    try:
        yield
    # What zipfile raises for bad bytes depends on which bytes they are.
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError, OSError):
        raise Refusal(BadBackup.DAMAGED) from None


def _text(archive: zipfile.ZipFile, name: str) -> str:
    most = record_format.MOST_MEGABYTES * files.MEGABYTE
    with _unzipping():
        if archive.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Refusal(BadBackup.DAMAGED)
        with archive.open(name) as member:
            return files.decode(member.read(most))


def _contents(archive: zipfile.ZipFile) -> dict[str, Any]:
    if CONTENTS not in archive.namelist():
        raise Refusal(BadBackup.NOT_A_BACKUP)
    with _unzipping():
        contents = json.loads(_text(archive, CONTENTS))
    if not isinstance(contents, dict) or contents.get("format") != FORMAT:
        raise Refusal(BadBackup.NOT_A_BACKUP)
    match contents:
        case {"version": int(version)} if version > VERSION:
            raise Refusal(BadBackup.NEWER, version=str(version)[:20])
        case {"version": 1, "games": dict(), "classes": list(rows)} if all(
            isinstance(row, list) and len(row) == 3 for row in rows
        ):
            return contents
    raise Refusal(BadBackup.DAMAGED)


def _time(text: object) -> str | None:
    try:
        return datetime.fromisoformat(str(text)).isoformat(timespec="seconds")
    except ValueError:
        return None


def _merge_class(store: Store, theirs: SchoolClass) -> bool:
    """Our spelling of a name stands; pupils whom we lack are added."""
    ours = next((each for each in store.classes.all() if each.id == theirs.id), None)
    known = {pupil.id for pupil in ours.pupils} if ours else set()
    added = tuple(pupil for pupil in theirs.pupils if pupil.id not in known)
    if ours and not added:
        return False
    store.classes.save(replace(ours, pupils=ours.pupils + added) if ours else theirs)
    return True


def _merge_game(store: Store, record: Record, played: str) -> bool:
    kept, saved = store.database.read(lambda tables: merging.merged(tables, record, played))
    if kept == saved:
        return False
    update = games.whole(kept, kept.replay(), played, recent=saved is not None)
    store.database.write(update.apply if saved else partial(merging.add, update=update))
    return True
