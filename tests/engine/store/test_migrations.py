"""Every version that has been released opens whole. The samples were written by those versions."""

import contextlib
import shutil
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from engine.players import UNSURE
from engine.store import history, migrations, schema
from engine.store.backup import Backup, Tally
from engine.store.errors import StoreProblem
from engine.store.restoring import deleted_pupils, restore
from engine.store.store import latest_game
from tests.engine.store.playing import NOW, on_disk

ROOT = Path(__file__).parents[3]
SAMPLES = ROOT / "tests/data/store"
KILLED = """
import os, sqlite3, sys
from pathlib import Path
from engine.store.store import Store

def connect(*arguments, real=sqlite3.connect, **options):
    connection = real(*arguments, **options)
    if "rwc" in arguments[0]:
        connection.execute("PRAGMA cache_size = 1")  # Half-made pages reach the disk.
        connection.set_trace_callback(lambda sql: sys.argv[2] in sql and os._exit(9))
    return connection

sqlite3.connect = connect
Store(Path(sys.argv[1]))
"""


@pytest.fixture
def sample(folder):
    def put(name):
        folder.mkdir()
        return shutil.copy(SAMPLES / f"{name}.sqlite", folder / "games.sqlite")

    return put


def moves_in(file):
    query = "SELECT id, move FROM games JOIN moves ON game = games.number ORDER BY id, moves.number"
    with contextlib.closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as old:
        return [(id_, move.partition("\t")[0]) for id_, move in old.execute(query)]


def moves_of(store):
    return [
        (id_, str(move)) for id_ in sorted(history.find(store)) for move in store.load(id_).moves
    ]


def ids(store, game):
    return [seat.player.id for seat in store.open(game).state.seats]


def test_every_version_has_a_migration_and_a_sample():
    assert len(migrations.MIGRATIONS) == schema.VERSION
    assert all((SAMPLES / f"version-{n + 1}.sqlite").exists() for n in range(schema.VERSION))


@pytest.mark.parametrize("name", sorted(path.stem for path in SAMPLES.glob("*.sqlite")))
def test_a_sample_opens_whole_and_is_not_taken_for_damaged(sample, folder, open_store, name):
    file = sample(name)
    latest = latest_game(folder).record
    assert list(folder.iterdir()) == [file]
    store = open_store()
    store.check_and_snapshot()
    assert moves_of(store) == moves_in(SAMPLES / f"{name}.sqlite")
    assert store.load(latest.id) == latest
    assert len(store.classes.all()) == 1
    assert not store.take_notices()
    assert not list(folder.glob("damaged*"))


def test_latecomers_get_their_ids_where_the_name_leaves_no_doubt(sample, folder, open_store):
    sample("version-1-lessons")
    store = open_store()
    assert moves_in(folder / "snapshot-1.sqlite") == moves_of(store)
    assert ids(store, "late") == ["b", None, "t"]
    assert ids(store, "which emma") == ["b", UNSURE]
    assert ids(store, "other emma") == ["e1", "e2", "t"]
    store.classes.delete_pupil("2b", "t")
    assert not any(name in on_disk(folder) for name in (b"torvald", b"nesheim", b"totte"))


def test_a_migrated_game_can_be_undone_and_played_on(sample, folder, open_store):
    sample("version-1")
    store = open_store()
    game = store.open(store.to_continue().id)
    undo = game.next_undo()
    game.undo(undo)
    store.save(game, undo.keep, NOW)
    assert latest_game(folder).record == game.record
    assert len(history.find(store)) == 3


def test_a_backup_from_before_the_migration_adds_nothing(sample, open_store):
    sample("version-1-lessons")
    store, backup = open_store(), Backup(SAMPLES / "version-1-lessons.zip")
    assert [each.given for each in deleted_pupils(store, backup)] == ["Siv"]
    assert restore(store, backup, NOW) == Tally(known=4, left_out=1)


def test_a_backup_with_choices_and_ids_restores(store):
    assert restore(store, Backup(SAMPLES / "version-1-choices.zip"), NOW) == Tally(5, 1)
    assert store.classes.choices("2b") == {"pupils": {"b": {"level": "head"}}}
    assert ids(store, "late") == ["b", None, "t"]


@pytest.mark.parametrize(
    "statement",
    ["ALTER TABLE moves", "CREATE TABLE ledger", "INTO moves", "user_version = 2", "COMMIT"],
)
def test_a_kill_in_the_middle_of_a_migration_loses_nothing(sample, folder, open_store, statement):
    sample("version-1-lessons")
    killed = subprocess.run([sys.executable, "-c", KILLED, folder, statement], cwd=ROOT)
    assert killed.returncode == 9
    store = open_store()
    store.check_and_snapshot()
    assert moves_of(store) == moves_in(SAMPLES / "version-1-lessons.sqlite")
    assert ids(store, "late")[2] == "t"
    assert not store.take_notices()


def test_a_bug_in_a_migration_is_raised_and_leaves_the_old_file(sample, open_store, monkeypatch):
    file = sample("version-1")
    with monkeypatch.context() as patch:
        patch.setattr(migrations, "MIGRATIONS", (None, lambda tables: tables.execute("SELECT bug")))
        with pytest.raises(sqlite3.OperationalError, match="bug"):
            open_store()
    assert not list(file.parent.glob("damaged*"))
    assert moves_of(open_store()) == moves_in(SAMPLES / "version-1.sqlite")


def test_version_1_with_its_first_page_lost_is_recovered(sample, open_store):
    file = sample("version-1")
    file.write_bytes(bytes(2000) + file.read_bytes()[2000:])
    store = open_store()
    assert [each.cause for each in store.take_notices()] == [StoreProblem.RECOVERED]
    assert moves_of(store) == moves_in(SAMPLES / "version-1.sqlite")
