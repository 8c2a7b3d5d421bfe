import contextlib
import random
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from engine.crazy.rules import CrazyRules
from engine.errors import Refusal
from engine.game import Game
from engine.pluss.rules import PlussRules
from engine.record import RecordError
from engine.record_format import content_id, read_record
from engine.store import history
from engine.store.errors import StoreProblem, WriteRefused
from engine.store.store import latest_game
from tests.engine.store.playing import (
    NOW,
    next_move,
    one_round,
    play_into,
    played,
    setup,
    spoil,
    to_continue,
    with_moves,
)
from tests.full_disk import disk_full

DATA = Path(__file__).parents[2] / "data"
START = setup(CrazyRules(whomp="triple"), ["Åsa", "'); DROP TABLE games;--"])
FULL = played(START)


def first(moves, record=FULL):
    return replace(record, moves=record.moves[:moves])


def cause(call, *args):
    with pytest.raises(Refusal) as refusal:
        call(*args)
    return refusal.value.cause


def test_each_move_can_be_read_by_another_connection_as_soon_as_it_is_saved(store, folder):
    game = Game(START)
    store.save(game, 0, NOW)
    for move in FULL.moves:
        assert to_continue(store) == "game"
        play_into(store, game, [move])
        assert latest_game(folder).record == game.record
    assert to_continue(store) is None
    assert not store.unsaved
    assert not store.take_notices()


@pytest.mark.parametrize("rules", [CrazyRules(), PlussRules(3)])
def test_any_mix_of_moves_and_undo_is_saved_as_played(store, rules):
    game, chance = Game(setup(rules, "AB")), random.Random(5)
    while not game.state.finished:
        if chance.random() < 0.1 and (undo := game.next_undo()):
            game.undo(undo)
            store.save(game, undo.keep, NOW)
        else:
            play_into(store, game, [next_move(game.state, 1, chance)])
        assert store.load("game") == game.record
    assert store.load("game").rewound


@pytest.mark.parametrize("seed", range(3))
def test_any_mix_of_changes_restarts_and_full_disks_keeps_every_checksum(open_store, seed):
    store, chance, kept, game = open_store(), random.Random(seed), {}, None
    for step in range(30):
        with disk_full() if chance.random() < 0.2 else contextlib.nullcontext():
            for action in chance.choices(
                ["move", "move", "undo", "rewrite", "new", "open", "delete"], k=4
            ):
                if game is None or action == "new" or game.state.finished:
                    game = Game(setup(PlussRules(1), "AB", str(chance.random())))
                    store.save(game, 0, NOW)
                elif action == "move":
                    play_into(store, game, played(game.record, 2).moves[len(game.moves) :])
                elif action == "undo" and (undo := game.next_undo()):
                    game.undo(undo)
                    store.save(game, undo.keep, NOW)
                elif action == "rewrite":
                    game = game.rewritten(replace(game.record, rewound=not game.setup.rewound))
                    store.save(game, 0, NOW)
                elif action == "open":
                    game = store.open(chance.choice(sorted(kept)))
                kept[game.setup.id] = game.record
                if action == "delete":
                    with contextlib.suppress(WriteRefused):
                        store.delete(game.setup.id)
                        del kept[game.setup.id]
                        game = None
        if step % 10 == 9:
            store.close()
            assert {each.cause for each in store.take_notices()} <= {StoreProblem.UNSAVED}
            store, game = open_store(), None
            assert {id_: store.load(id_) for id_ in history.find(store)} == kept


def test_a_change_made_against_an_outdated_game_is_refused_and_listeners_hear_the_others(store):
    news = []
    store.listen(news.append)
    store.adopt(first(3), NOW)
    one, other, asked = store.open("game"), store.open("game"), store.version("game")
    play_into(store, one, FULL.moves[3:5])
    assert store.is_current(one)
    assert not store.is_current(other)
    for change in (
        (store.save, other, 0, NOW),
        (store.save, Game(START), 0, NOW),
        (store.delete, "game", asked),
    ):
        assert cause(*change) is StoreProblem.STALE
    assert store.load("game") == first(5)
    assert news == [["game"]] * 3


def test_continue_needs_no_replay_and_prefers_a_game_with_a_throw(store, monkeypatch):
    store.save(Game(replace(START, id="empty")), 0, NOW)
    assert to_continue(store) == "empty"
    store.adopt(first(1), NOW)
    store.save(Game(replace(START, id="later")), 0, NOW)
    monkeypatch.delattr("engine.referee.apply")
    names = tuple(each.name for each in START.players)
    assert store.to_continue() == ("game", "Crazy", 1, START.rules.rounds, 2, names)


def test_a_move_writes_the_same_rows_however_large_the_game(store):
    def rows_written(players, moves):
        record = played(setup(CrazyRules(), map(str, range(players)), str(players)), moves + 1)
        game = Game(first(moves, record))
        store.save(game, 0, NOW)
        before = store.database.read(lambda tables: tables.total_changes)
        play_into(store, game, record.moves[-1:])
        return store.database.read(lambda tables: tables.total_changes) - before

    assert rows_written(2, 5) == rows_written(500, 1000) == 3


def test_a_new_game_discards_no_other_and_the_last_played_is_continued(store, folder):
    older, newer = Game(START), Game(replace(START, id="newer"))
    store.save(older, 0, NOW)
    store.save(newer, 0, "2001-01-01T00:00:00")  # The clock was put back.
    assert to_continue(store) == latest_game(folder).record.id == "newer"
    play_into(store, older, FULL.moves[:1])
    assert to_continue(store) == "game"
    play_into(store, older, FULL.moves[1:])
    assert (to_continue(store), latest_game(folder).record.id) == ("newer", "game")


def test_the_history_lists_the_latest_game_first_though_the_clock_was_put_back(store):
    for id_, year in (("first", 2026), ("second", 2001), ("third", 2002)):
        store.save(Game(replace(START, id=id_)), 0, f"{year}-01-01T00:00:00")
    assert history.find(store) == ["third", "second", "first"]


def test_a_game_deleted_while_it_is_played_stays_deleted(store):
    game = Game(START)
    play_into(store, game, FULL.moves[:5])
    store.delete("game")
    assert cause(play_into, store, game, FULL.moves[5:6]) is StoreProblem.NO_SUCH_GAME
    assert cause(store.load, "game") is StoreProblem.NO_SUCH_GAME


def test_looking_for_the_latest_game_creates_and_changes_nothing(open_store, folder):
    assert cause(latest_game, folder) is StoreProblem.NO_GAMES
    assert not folder.exists()
    folder.mkdir()
    (folder / "games.sqlite").touch()
    assert cause(latest_game, folder) is StoreProblem.NO_GAMES
    store = open_store()
    assert cause(latest_game, folder) is StoreProblem.NO_GAMES
    store.adopt(FULL, NOW)
    store.close()
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert latest_game(folder).record == FULL
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_a_folder_copied_in_mid_game_without_the_index_still_has_every_move(
    store, open_store, folder, tmp_path
):
    play_into(store, Game(START), FULL.moves[:9])
    copy = shutil.copytree(folder, tmp_path / "copy", ignore=shutil.ignore_patterns("*-shm"))
    assert latest_game(copy).record == first(9)
    assert len(list(copy.iterdir())) == 3
    assert open_store(copy).load("game") == first(9)


def test_a_bare_record_gets_an_id_a_seed_and_a_date_once(store):
    bare = read_record(DATA / "records/crazy-unfinished.omkast")
    adopted = store.adopt(bare, NOW)
    assert (adopted.id, adopted.date, adopted.moves) == (content_id(bare), NOW, bare.moves)
    assert adopted.seed is not None
    assert store.adopt(bare, "2027-01-01T00:00:00") == adopted
    assert history.find(store) == [adopted.id]


@pytest.mark.parametrize("lengths", [(10, 20), (20, 10)])
def test_the_longer_copy_of_a_game_wins(store, lengths):
    adopted = [store.adopt(first(length), NOW) for length in lengths]
    assert adopted[-1] == store.load("game") == first(20)
    assert history.find(store) == ["game"]


def test_copies_that_went_separate_ways_are_both_kept_and_no_third_is_made(store):
    ours, theirs = with_moves(first(4), "join Ours"), with_moves(first(4), "join Theirs")
    store.adopt(ours, NOW)
    fork = store.adopt(theirs, NOW)
    longer = played(theirs, 5)
    assert store.adopt(theirs, NOW) == fork
    assert store.adopt(longer, NOW) == replace(longer, id=fork.id)
    assert store.adopt(replace(ours, id=fork.id), NOW) == ours == store.load("game")
    assert sorted(history.find(store)) == ["game", "game~2"]


def test_another_game_with_the_same_id_replaces_nothing(store):
    id_ = "x" * 100
    store.adopt(one_round(id_, {"A": 5}), NOW)
    other = store.adopt(one_round(id_, {"B": 5}), NOW)
    assert len(other.id) <= 100
    assert store.adopt(one_round(id_, {"B": 5}), NOW) == other
    assert [store.load(each).players[0].name for each in (id_, other.id)] == ["A", "B"]


def test_an_illegal_record_is_not_saved(store):
    with pytest.raises(RecordError, match="move 1"):
        store.adopt(with_moves(START, "score"), NOW)
    assert history.find(store) == []


@pytest.mark.parametrize("lines", ["throw 7\n", "score\n"])
def test_one_bad_game_hides_no_other_and_its_file_can_be_opened_again(store, folder, lines):
    store.adopt(first(3), NOW)
    bad = store.adopt(replace(first(3), id="bad"), NOW)
    spoil(store, "bad", lines)
    assert cause(store.open, "bad") is cause(latest_game, folder) is StoreProblem.BAD_GAME
    assert [history.entry(store, id_).rules for id_ in history.find(store)] == [None, START.rules]
    assert store.adopt(bad, NOW).moves == bad.moves


def test_a_database_of_version_1_still_opens(open_store, folder):
    folder.mkdir()
    shutil.copy(DATA / "store/version-1.sqlite", folder / "games.sqlite")
    store = open_store()
    totals = [store.load(id_).replay().total(0) for id_ in history.find(store, unfinished=False)]
    assert totals == [12, 966, 12]
    assert [each.name for each in store.classes.all()] == ["2B"]
    assert to_continue(store) == "unfinished"
    assert not store.take_notices()
