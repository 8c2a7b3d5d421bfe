"""Two faults at once, chosen at random, in the middle of a game."""

import contextlib
import os
import random
import shutil
import sqlite3
from dataclasses import replace

import pytest

from engine.crazy.rules import CrazyRules
from engine.game import Game
from engine.store import history
from engine.store.store import Store
from tests.engine.store.damaging import KINDS, damage
from tests.engine.store.playing import NOW, one_round, play_into, played, setup
from tests.full_disk import disk_full

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows lets nobody move an open file")

FULL = played(setup(CrazyRules(), ["Åsa", "Bo"]), 12)
OLD = one_round("old", {"Cleo": 5})
RUNS = int(os.environ.get("OMKAST_FAULT_PAIRS", 20))


def full_disk(file, chance):
    return disk_full(chance.choice([0, 5000, 70_000]))


@contextlib.contextmanager
def locked(file, chance):
    with contextlib.closing(sqlite3.connect(file, timeout=0)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def touched(file, chance):
    os.utime(file, (0, 0))


def file_swapped_for_its_copy(file, chance):
    shutil.copy(file, file.with_name("copy")).replace(file)


def folder_swapped_for_its_copy(file, chance):
    shutil.copytree(file.parent.rename(file.parent.with_name("moved")), file.parent)


def file_deleted(file, chance):
    file.unlink(missing_ok=True)


def log_deleted(file, chance):
    file.with_name("games.sqlite-wal").unlink(missing_ok=True)


def folder_deleted(file, chance):
    shutil.rmtree(file.parent)


def damaged(file, chance):
    damage(file, chance.choice(KINDS), chance)


HARMLESS = [touched, folder_swapped_for_its_copy, file_swapped_for_its_copy]
HARMFUL = [damaged, log_deleted, file_deleted, folder_deleted]


def after_a_kill(folder, copy):
    """The games that the next start would find, and whether it would tell of a loss."""
    if folder.exists():
        shutil.copytree(folder, copy, ignore=shutil.ignore_patterns("*-shm"))
    with contextlib.closing(Store(copy)) as store:
        store.check_and_snapshot()
        return {id_: store.load(id_) for id_ in history.find(store)}, bool(store.take_notices())


@pytest.mark.parametrize("seed", range(RUNS))
def test_the_game_at_the_table_survives_and_no_loss_is_silent(store, folder, tmp_path, seed):
    chance, file, game = random.Random(seed), folder / "games.sqlite", Game(replace(FULL, moves=()))
    store.adopt(OLD, NOW)
    store.check_and_snapshot()
    play_into(store, game, FULL.moves[:6])
    first = chance.choice([*HARMLESS, *HARMFUL, locked])
    later = [] if first in (file_deleted, folder_deleted) else HARMLESS + HARMFUL
    second = chance.choice([each for each in later if each is not first] + [full_disk] * 4)

    with contextlib.ExitStack() as lasting:
        for fault in (first, second):
            lasting.enter_context(fault(file, chance) or contextlib.nullcontext())
        play_into(store, game, FULL.moves[6:8])
        told, unsaved = bool(store.take_notices()), store.unsaved

    found, told_at_start = after_a_kill(folder, tmp_path / "killed at once")
    if not unsaved:
        assert found["game"] == game.record
    if first not in HARMFUL and second not in HARMFUL:
        assert found["game"].moves[:6] == FULL.moves[:6]
        assert found["old"] == OLD
    if found != {"old": OLD, "game": game.record}:
        assert told or told_at_start

    play_into(store, game, FULL.moves[8:])
    found, _ = after_a_kill(folder, tmp_path / "killed later")
    assert found["game"] == FULL
    assert found.keys() == ({"game"} if folder_deleted in (first, second) else {"game", "old"})
