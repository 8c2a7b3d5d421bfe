import json
import random
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from engine.crazy.rules import CrazyRules
from engine.errors import Refusal
from engine.files import FileProblem
from engine.store import history
from engine.store.backup import Backup, BadBackup, Tally, back_up
from engine.store.class_rows import ClassPupil, SchoolClass
from engine.store.restoring import restore
from tests.engine.store.playing import NOW, one_round, played, setup, spoil, to_continue, with_moves
from tests.full_disk import disk_full

SAMPLE = Path(__file__).parents[2] / "data/store/version-1.zip"
BEGUN = played(setup(CrazyRules(), ["Åsa", "Bo"]), 9)
EMMA, AL = ClassPupil("e", "Emma", "Berg"), ClassPupil("a", "Al", "")
CONTENTS = {"format": "omkast-backup", "version": 1, "games": {}, "classes": []}
DEEP = json.loads('{"a": ' * 600 + "1" + "}" * 600)


def everything(store):
    ids = history.find(store)
    return [(history.entry(store, id_), store.load(id_)) for id_ in ids], store.classes.all()


@pytest.fixture
def other(open_store, tmp_path):
    return open_store(tmp_path / "other laptop")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "backup.zip"


def test_a_backup_of_version_1_restores_and_can_be_made_again(store, other, file):
    assert restore(store, Backup(SAMPLE), NOW) == Tally(games=3, classes=1)
    assert store.load("perfect").replay().total(0) == 966
    assert back_up(store, file) == Tally(games=3, classes=1)
    restore(other, Backup(file), "2030-01-01T00:00:00")
    assert everything(other) == everything(store)
    assert restore(other, Backup(file), NOW) == Tally(known=3)
    assert everything(other) == everything(store)


def test_restoring_loses_nothing_that_is_there(store, other, file):
    longer, ours, theirs = (
        played(BEGUN, 5),
        with_moves(BEGUN, "join X"),
        with_moves(BEGUN, "join Y"),
    )
    for id_, there, here in (("a", longer, BEGUN), ("b", BEGUN, longer), ("c", theirs, ours)):
        other.adopt(replace(there, id=id_), NOW)
        store.adopt(replace(here, id=id_), NOW)
    store.adopt(one_round("only here", {"A": 1}), NOW)
    other.classes.save(SchoolClass("2b", "Old name", (AL, replace(EMMA, given="Ema"))))
    store.classes.save(SchoolClass("2b", "2B", (EMMA,)))
    back_up(other, file)
    assert restore(store, Backup(file), NOW) == Tally(games=2, classes=1, known=1)
    moves = {id_: store.load(id_).moves for id_ in history.find(store) if id_ != "only here"}
    assert moves == {"a": longer.moves, "b": longer.moves, "c": ours.moves, "c~2": theirs.moves}
    assert store.load("only here")
    assert store.classes.all() == [SchoolClass("2b", "2B", (EMMA, AL))]


def test_restored_games_do_not_push_aside_the_one_to_continue(store):
    store.adopt(BEGUN, "2000-01-01T00:00:00")
    restore(store, Backup(SAMPLE), NOW)
    assert to_continue(store) == "game"
    assert history.find(store)[-1] == "game"  # The restored ones are listed by their dates.


def test_a_restore_that_the_disk_refuses_says_so(store):
    with disk_full(), pytest.raises(Refusal, match="the disk is full"):
        restore(store, Backup(SAMPLE), NOW)
    assert everything(store) == ([], [])


def test_a_damaged_game_is_counted_and_the_rest_are_backed_up(store, file):
    store.adopt(BEGUN, NOW)
    store.adopt(replace(BEGUN, id="bad"), NOW)
    spoil(store, "bad", "throw 7\n")
    assert back_up(store, file) == Tally(games=1, damaged=1)


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (None, BadBackup.NOT_A_BACKUP),
        ([], BadBackup.NOT_A_BACKUP),
        (CONTENTS | {"version": 2}, BadBackup.NEWER),
        (CONTENTS | {"games": []}, BadBackup.DAMAGED),
        (CONTENTS | {"classes": [["id"]]}, BadBackup.DAMAGED),
        (CONTENTS | {"classes": [["id", "2B", [["e", "\ud800", ""]]]]}, BadBackup.DAMAGED),
        (CONTENTS | {"classes": [["c", "2B", []]], "choices": {"c": DEEP}}, BadBackup.DAMAGED),
    ],
)
def test_what_is_no_backup_is_refused(store, file, contents, cause):
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("other" if contents is None else "contents.json", json.dumps(contents))
    with pytest.raises(Refusal) as refusal:
        restore(store, Backup(file), NOW)
    assert refusal.value.cause is cause
    assert everything(store) == ([], [])


def test_a_backup_that_unfolds_hugely_is_refused_unread(file):
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("contents.json", "[" + "[]," * 2_000_000 + "[]]")
    with pytest.raises(Refusal) as caught:
        Backup(file)
    assert caught.value.cause is FileProblem.UNFOLDS


def test_bad_bytes_in_a_backup_are_refused_or_counted_and_never_taken_in(store, other, file):
    restore(store, Backup(SAMPLE), NOW)
    before, chance, outcomes = everything(store), random.Random(1), set()
    for _ in range(300):
        data = bytearray(SAMPLE.read_bytes())
        data[chance.randrange(len(data))] = chance.randrange(256)
        file.write_bytes(data[: chance.choice([None, None, chance.randrange(len(data))])])
        try:
            outcomes.add(restore(store, Backup(file), NOW).damaged)
        except Refusal as refusal:
            outcomes.add(refusal.cause)
    assert outcomes >= {0, 1, BadBackup.DAMAGED}
    assert everything(store) == before
