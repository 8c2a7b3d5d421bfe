"""Checksums, snapshots, recovery, and a data folder that is replaced during play."""

import contextlib
import os
import shutil
import sqlite3
import threading
from dataclasses import replace

import pytest

from engine.crazy.rules import CrazyRules
from engine.errors import Refusal
from engine.game import Game
from engine.store import history
from engine.store.class_rows import ClassPupil, SchoolClass
from engine.store.errors import StoreProblem
from engine.store.store import Store, latest_game
from tests.engine.store.damaging import make_folders, verdict
from tests.engine.store.playing import NOW, on_disk, one_round, play_into, played, setup, with_moves

START = setup(CrazyRules(), ["Åsa", "Bo"])
FULL = played(START, 30)
OLD, OTHER = one_round("old", {"Cleo": 5}), one_round("other", {"Dag": 6})
CLASS = SchoolClass("2b", "2B", (ClassPupil("t", "Torvald", "Nes"),))


def harm(folder, sql):
    with contextlib.closing(sqlite3.connect(folder / "games.sqlite")) as connection:
        connection.executescript(sql)


def games_in(folder):
    with contextlib.closing(Store(folder)) as store:
        store.check_and_snapshot()
        assert not store.take_notices()
        return {id_: store.load(id_) for id_ in history.find(store)}


@pytest.fixture
def behind(store, folder):
    """A closed folder whose only snapshot has 10 of the latest game's 30 moves."""
    store.classes.save(CLASS)
    store.adopt(OLD, NOW)
    game = Game(START)
    play_into(store, game, FULL.moves[:10])
    store.check_and_snapshot()
    play_into(store, game, FULL.moves[10:])
    store.adopt(OTHER, NOW)
    store.close()
    (folder / "snapshot-2.sqlite").unlink()


GAME = "Crazy 2026-03-01 (Åsa, Bo)"


@pytest.mark.parametrize(
    ("sql", "moves", "missing"),
    [
        (
            "UPDATE moves SET move = 'throw 6 6 6 6 6' WHERE game = 1 AND number = 1",
            30,
            "Nothing is missing.",
        ),
        ("DELETE FROM games WHERE number = 2", 30, "Nothing is missing."),
        ("UPDATE summaries SET entry = replace(entry, '5', '9')", 30, "Nothing is missing."),
        ("UPDATE results SET total = 99", 30, "Nothing is missing."),
        ("DROP TABLE faces", 30, "Nothing is missing."),
        ("PRAGMA user_version = 1", 30, "Nothing is missing."),
        ("DELETE FROM moves WHERE number = 25", 24, f"{GAME} has lost its last moves: 6 of 30."),
        ("DELETE FROM moves WHERE game = 2", 10, f"{GAME} has lost its last moves: 20 of 30."),
        ("DELETE FROM activity WHERE game = 2", 30, f"{GAME} may have gone further than move 30."),
        ("UPDATE games SET setup = replace(setup, 'Dag', 'Dog')", 30, "Games lost altogether: 1."),
        ("UPDATE classes SET name = '2C'", 30, "The class 2B is as it was at 20"),
    ],
)
def test_each_game_is_taken_from_where_its_checksum_holds(
    behind, folder, open_store, sql, moves, missing
):
    harm(folder, sql)
    store = open_store()
    store.check_and_snapshot()
    (notice,) = store.take_notices()
    assert str(notice.details["missing"]).startswith(missing)
    assert len(notice.details["missing"]) == 1
    assert store.load("game").moves == FULL.moves[:moves]
    assert store.load("old") == OLD
    assert store.classes.all() == [CLASS]
    assert notice.details["file"].exists()


def test_a_command_never_gets_other_moves(behind, folder):
    harm(folder, "UPDATE moves SET move = 'throw 6 6 6 6 6' WHERE game = 3 AND number = 1")
    with pytest.raises(Refusal, match="damaged"):
        latest_game(folder)


@pytest.mark.parametrize("gone", [os.unlink, lambda file: file.write_bytes(b"")])
def test_a_file_that_is_gone_or_emptied_is_not_taken_for_a_first_start(
    behind, folder, open_store, gone
):
    gone(folder / "games.sqlite")
    store = open_store()
    assert "What was played or changed after 20" in str(store.take_notices()[0])
    assert sorted(history.find(store)) == ["game", "old"]


def test_a_log_that_has_lost_its_end_is_noticed(store, folder, open_store, tmp_path):
    play_into(store, Game(START), FULL.moves)
    copy = shutil.copytree(folder, tmp_path / "killed", ignore=shutil.ignore_patterns("*-shm"))
    log = copy / "games.sqlite-wal"
    log.write_bytes(log.read_bytes()[:-100])
    again = open_store(copy)
    assert "The latest moves or other changes are missing: 1." in str(again.take_notices()[0])
    assert again.load("game").moves == FULL.moves[:-1]


def test_no_seeded_damage_is_silent(tmp_path):
    before = make_folders(tmp_path)
    outcomes = {verdict(tmp_path, before, seed)[1] for seed in range(12)}
    assert outcomes - {"harmless"} == {"recovered whole", "lost some, and said so"}


@pytest.mark.parametrize("sql", ["SELECT nothing FROM games", "INSERT INTO games (id) VALUES (1)"])
def test_a_programming_error_is_not_damage(store, folder, sql):
    store.adopt(OLD, NOW)
    with pytest.raises(sqlite3.Error):
        store.database.write(lambda tables: tables.execute(sql))
    assert not store.take_notices()
    assert not list(folder.glob("damaged*"))
    assert store.load("old") == OLD


def test_three_snapshots_are_kept_and_none_is_taken_of_what_has_not_changed(store, folder):
    for number in range(5):
        store.adopt(replace(OLD, id=str(number)), NOW)
        store.check_and_snapshot()
        store.check_and_snapshot()
    store.close()
    assert sorted(path.stem[-1] for path in folder.glob("snapshot*")) == ["3", "4", "5"]


def test_a_kill_just_after_a_deletion_leaves_the_wiping_to_the_next_start(
    store, folder, open_store, tmp_path, monkeypatch
):
    store.classes.save(CLASS)
    store.check_and_snapshot()
    monkeypatch.setattr(store.database, "check_and_snapshot", lambda: None)
    store.classes.delete_pupil("2b", "t")
    copy = shutil.copytree(folder, tmp_path / "killed")
    assert b"torvald" in on_disk(copy)
    open_store(copy).check_and_snapshot()
    assert b"torvald" not in on_disk(copy)


def test_moves_are_saved_while_another_thread_takes_snapshots(store, folder):
    worker = threading.Thread(target=lambda: [store.check_and_snapshot() for _ in range(8)])
    game = Game(START)
    store.save(game, 0, NOW)
    worker.start()
    play_into(store, game, FULL.moves)
    worker.join()
    assert latest_game(folder).record == FULL
    assert not store.take_notices()


def by_renaming(folder, copy):
    folder.rename(folder.with_name("before"))
    copy.rename(folder)


def by_deleting(folder, copy):
    shutil.rmtree(folder)
    shutil.copytree(copy, folder)


def by_overwriting(folder, copy):
    shutil.copytree(copy, folder, dirs_exist_ok=True)


def only_the_file_renamed(folder, copy):
    (copy / "games.sqlite").replace(folder / "games.sqlite")


def only_the_file_overwritten(folder, copy):
    shutil.copy(copy / "games.sqlite", folder)


WAYS = [by_renaming, by_deleting, by_overwriting, only_the_file_renamed, only_the_file_overwritten]
unix = pytest.mark.skipif(os.name == "nt", reason="Windows lets nobody move an open file")


@unix
@pytest.mark.parametrize("put_in_place", WAYS)
@pytest.mark.parametrize("source", ["another laptop", "a copy from mid-game"])
def test_the_game_is_written_into_the_folder_that_is_there_now(
    store, folder, open_store, tmp_path, put_in_place, source
):
    copy, game = tmp_path / "copy", Game(START)
    play_into(store, game, FULL.moves[:5])
    if source == "another laptop":
        with contextlib.closing(Store(copy)) as theirs:
            theirs.adopt(OTHER, NOW)
    else:
        shutil.copytree(folder, copy)
    play_into(store, game, FULL.moves[5:10])
    put_in_place(folder, copy)
    play_into(store, game, FULL.moves[10:])
    assert latest_game(folder).record == FULL
    if put_in_place in (by_renaming, by_deleting):
        assert [each.cause for each in store.take_notices()] == [StoreProblem.REPLACED]
    store.close()
    found = games_in(folder)
    assert found["game"] == FULL
    if put_in_place not in (by_overwriting, only_the_file_overwritten):
        assert found.keys() == ({"game", "other"} if source == "another laptop" else {"game"})


@unix
def test_a_new_date_on_the_file_costs_nothing(store, folder):
    store.adopt(OLD, NOW)
    os.utime(folder / "games.sqlite", (0, 0))
    play_into(store, Game(START), FULL.moves[:3])
    store.close()
    assert store.take_notices() == []
    assert sorted(games_in(folder)) == ["game", "old"]


@unix
def test_a_copy_that_is_put_back_keeps_its_own_moves(store, folder, tmp_path):
    game = store.import_game(Game(replace(FULL, moves=FULL.moves[:5])), NOW)
    copy = shutil.copytree(folder, tmp_path / "copy")
    with contextlib.closing(Store(copy)) as theirs:
        fork = theirs.adopt(with_moves(game.record, "join Theirs"), NOW)
    play_into(store, game, FULL.moves[5:8])
    by_deleting(folder, copy)
    play_into(store, game, FULL.moves[8:])
    store.close()
    assert games_in(folder) == {"game": FULL, "game~2": replace(fork, id="game~2")}


def test_what_another_process_adds_meanwhile_is_seen_and_kept(store, folder):
    game = Game(START)
    play_into(store, game, FULL.moves[:5])
    with contextlib.closing(Store(folder)) as other:
        other.adopt(OTHER, NOW)
    play_into(store, game, FULL.moves[5:])
    assert history.find(store) == ["game", "other"]
    assert latest_game(folder).record == FULL
    assert store.take_notices() == []
