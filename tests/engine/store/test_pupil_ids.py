"""A pupil is one id wherever they appear, and leaves no trace when deleted."""

import os
import shutil
from dataclasses import replace

import pytest

from engine.classroom.report import report
from engine.errors import Refusal
from engine.game import Game
from engine.moves import Join, JoinTeam, SendHome, Skip
from engine.notation import parse_move
from engine.players import UNSURE, Level, Player, Pupil
from engine.pluss.rules import PlussRules
from engine.record import Lesson
from engine.store import checksums, history
from engine.store.backup import Backup, Tally, back_up
from engine.store.class_rows import ClassPupil, SchoolClass
from engine.store.errors import StoreProblem, WriteRefused
from engine.store.restoring import deleted_pupils, restore
from tests.engine.store.playing import NOW, on_disk, play_into, played, setup, with_moves
from tests.full_disk import disk_full

TORVALD, BO = ClassPupil("t", "Torvald", "Nesheim"), ClassPupil("b", "Bo", "Ek")
BERG, BAKKE = ClassPupil("e1", "Emma", "Berg"), ClassPupil("e2", "Emma", "Bakke")
CLASS = SchoolClass("2b", "2B", (TORVALD, BO, BERG, BAKKE))


@pytest.fixture(autouse=True)
def school(store):
    store.classes.save(CLASS)


def lesson(*pupils, id="lesson"):
    players = [Player(each.given, each.id, level=Level.PAPER) for each in pupils]
    return setup(PlussRules(2), players, id, lesson=Lesson("2b"))


def taught(store, record, *typed, moves=None):
    """Played as the window plays it, with these moves typed first."""
    game = Game(record)
    store.save(game, 0, NOW)
    for text in typed:
        play_into(store, game, [store.classes.identified(game, parse_move(text))])
    for move in played(game.record, moves).moves[len(typed) :]:
        game.play(move)
    store.save(game, len(typed), NOW)
    return game


def tried(store):
    """How many sums each id has tried."""
    counts = {}
    for answers in store.classes.lessons("2b"):
        for pupil, questions in answers.pupils:
            counts[pupil.id] = counts.get(pupil.id, 0) + len(questions)
    return counts


@pytest.mark.parametrize("old", [False, True], ids=["with ids", "from before ids"])
@pytest.mark.parametrize(
    ("seated", "typed"),
    [
        ([BO], ["join Torvald"]),
        ([BO], ["join Torvald", "rename 2 Totte"]),
        ([BO], ["join Tovrald", "rename 2 Torvald N."]),
        ([BO, TORVALD], ["leave 2", "join torvald"]),
        ([BO], ["join Nesheim Torvald"]),
    ],
    ids=str,
)
def test_a_deleted_name_is_in_no_byte_however_it_got_in(store, folder, seated, typed, old):
    if old:
        game = store.import_game(Game(played(with_moves(lesson(*seated), *typed))), NOW)
    else:
        game = taught(store, lesson(*seated), *typed)
    taught(store, replace(game.rematch(), id="again", seed=2))
    store.check_and_snapshot()
    for name in ("damaged-1.sqlite", "damaged-1.sqlite-wal", "errors.log"):
        (folder / name).write_text("Torvald")
    store.classes.delete_pupil("2b", "t")
    assert not any(
        name in on_disk(folder) for name in (b"torvald", b"nesheim", b"totte", b"tovrald")
    )
    assert tried(store)["b"] == 16
    assert "t" not in tried(store)
    assert list(folder.glob("snapshot-*"))
    assert all(each.name != "?" for each in store.open("again").rematch().players)


@pytest.mark.parametrize("typed", ["rename 1 Torvalds lag", "join Lille Torvald"])
def test_a_name_that_was_not_typed_for_the_pupil_stays_and_that_is_told(store, typed):
    before = taught(store, lesson(BO), typed).record
    store.classes.delete_pupil("2b", "t")
    (notice,) = store.take_notices()
    assert (notice.cause, notice.details) == (StoreProblem.NAME_LEFT, {"games": 1})
    assert store.load("lesson") == before


def test_teams_and_guests_who_share_a_word_with_a_deleted_pupil_keep_their_names(store):
    anh, zelda = ClassPupil("a", "The Anh", "Nguyen"), ClassPupil("z", "Zelda", "Berg")
    store.classes.save(replace(CLASS, pupils=(anh, zelda, BO)), CLASS)
    teams = [
        Player("The Wolves", members=(Pupil("The Anh", "a"), Pupil("Bo", "b"))),
        Player("The Foxes", members=(Pupil("Zelda", "z"),)),
    ]
    taught(store, setup(PlussRules(1), teams, lesson=Lesson("2b")), "join Nils Berg")
    for id_ in "az":
        store.classes.delete_pupil("2b", id_)
    players = [seat.player for seat in store.open("game").state.seats]
    assert [each.name for each in players] == ["The Wolves", "The Foxes", "Nils Berg"]
    assert [member.name for each in players for member in each.members] == ["?", "Bo", "?"]
    assert store.take_notices() == []


def test_a_member_with_a_level_of_their_own_can_be_deleted(store):
    team = Player("Red", members=(Pupil("Torvald", "t", Level.HEAD), Pupil("Bo", "b", Level.HEAD)))
    store.adopt(played(setup(PlussRules(2), [team], lesson=Lesson("2b"))), NOW)
    store.classes.delete_pupil("2b", "t")
    assert tried(store) == {"b": 1}


def test_a_pupil_who_has_left_is_listed_and_can_be_deleted(store, folder, tmp_path):
    taught(store, lesson(BO, TORVALD))
    typed_again = replace(TORVALD, id="again")
    store.classes.save(replace(CLASS, pupils=(BO, typed_again)), CLASS)
    store.classes.delete_pupil("2b", "again")
    assert [each.cause for each in store.take_notices()] == [StoreProblem.NAME_LEFT]
    former = [ClassPupil("t", "Torvald", "")]
    assert store.classes.former_pupils("2b") == former
    back_up(store, tmp_path / "backup.zip")

    store.classes.delete_pupil("2b", "t")
    assert store.classes.former_pupils("2b") == []
    assert store.take_notices() == []
    backup = Backup(tmp_path / "backup.zip")
    assert restore(store, backup, NOW) == Tally(known=1, left_out=1)
    assert b"torvald" not in on_disk(folder)
    restore(store, backup, NOW, deleted_pupils(store, backup))
    assert store.classes.former_pupils("2b") == former


def test_with_little_room_a_deletion_is_refused_or_its_traces_are_told_and_wiped_later(
    store, folder, open_store, tmp_path
):
    taught(store, lesson(BO, TORVALD))
    store.close()
    outcomes = set()
    for room in range(40_000, 140_000, 10_000):
        copy = shutil.copytree(folder, tmp_path / str(room))
        cramped = open_store(copy)
        with disk_full(room):
            try:
                cramped.classes.delete_pupil("2b", "t")
            except WriteRefused:
                outcomes.add("refused")
                continue
            told = [each.cause for each in cramped.take_notices()]
            assert told == [StoreProblem.NOT_WIPED] or b"torvald" not in on_disk(copy)
            outcomes.add("told" if told else "wiped")
            cramped.close()
        open_store(copy).check_and_snapshot()
        assert b"torvald" not in on_disk(copy)
    assert outcomes == {"refused", "told", "wiped"}


def test_a_latecomer_has_one_line_in_the_report(store):
    taught(store, lesson(BO, TORVALD))
    taught(store, lesson(BO, id="late"), "join Torvald")
    found = report(store.classes.lessons("2b"), {"b": "Bo", "t": "Torvald"})
    assert [(each.name, each.total.asked) for each in found.pupils] == [
        ("Bo", 16),
        ("Torvald", 16),
    ]


def test_deleting_one_emma_leaves_the_others_answers(store):
    taught(store, lesson(BO), "join Emma Ba")
    taught(store, lesson(BERG, id="both"), "join Emma")
    store.classes.delete_pupil("2b", BERG.id)
    assert tried(store) == {"b": 8, BAKKE.id: 16}
    assert not store.take_notices()


def test_what_a_game_cannot_tell_is_said_and_never_guessed_later(store):
    taught(store, lesson(BO), "join Emma")
    store.classes.delete_pupil("2b", BERG.id)
    (notice,) = store.take_notices()
    assert (notice.cause, notice.details) == (StoreProblem.NAME_LEFT, {"games": 1})
    assert tried(store) == {"b": 8, UNSURE: 8}
    store.classes.delete_pupil("2b", BAKKE.id)
    assert [each.cause for each in store.take_notices()] == [StoreProblem.NAME_LEFT]
    assert tried(store) == {"b": 8, UNSURE: 8}


def test_answers_follow_the_members_of_a_team_as_it_changes(store):
    team = Player("Red", level=Level.HEAD, members=(Pupil("Bo", "b"), Pupil("Emma", "e1")))
    moves = (JoinTeam(0, "Torvald", "t"), Skip(0), SendHome(0, 0))
    record = replace(setup(PlussRules(3), [team], lesson=Lesson("2b")), moves=moves)
    store.adopt(played(record), NOW)
    assert store.classes.lessons("2b")[0].turns == ((0, ("e1", "t", "e1")),)
    store.classes.delete_pupil("2b", "t")
    assert tried(store) == {"e1": 2}
    assert store.open("game").rematch().players[0].members == (Pupil("Emma", "e1"),)


def test_a_deleted_pupil_goes_from_the_choices_and_cannot_be_saved_back(store):
    choices = {"pupils": {"t": {"team": 1}, "b": {}}, "teams": [["t", "b"]], "first": "t"}
    store.classes.remember("2b", choices)
    assert store.classes.choices("2b") == choices
    game, exported = taught(store, lesson(BO, TORVALD), moves=3), played(lesson(TORVALD, id="file"))
    store.classes.delete_pupil("2b", "t")
    for _ in range(2):
        assert store.classes.choices("2b") == {"pupils": {"b": {}}, "teams": [["b"]]}
        store.classes.remember("2b", choices)
    for comeback in (
        lambda: store.classes.save(CLASS, CLASS),
        lambda: store.classes.save(CLASS, store.classes.get("2b")),
        lambda: store.save(game, 0, NOW),
        lambda: store.save(Game(replace(game.rematch(), id="again")), 0, NOW),
        lambda: store.classes.identified(store.open("lesson"), Join("Torvald", "t")),
    ):
        with pytest.raises(Refusal):
            comeback()
    assert store.adopt(exported, NOW).players[0].name == "?"
    assert history.find(store, "torvald") == []


def test_a_new_date_on_the_file_does_not_let_the_table_write_a_deleted_pupil_back(store, folder):
    taught(store, lesson(BO, TORVALD), moves=3)
    os.utime(folder / "games.sqlite", (0, 0))
    store.classes.delete_pupil("2b", "t")
    store.close()
    assert b"torvald" not in on_disk(folder)


def test_a_deleted_class_cannot_be_saved_back(store):
    store.classes.delete("2b")
    for against in (None, CLASS):
        with pytest.raises(Refusal, match="class has been deleted"):
            store.classes.save(CLASS, against)


def test_cancelling_a_deletion_changes_nothing(store):
    game = taught(store, lesson(BO, TORVALD))
    with pytest.raises(ZeroDivisionError):
        store.classes.delete_pupil("2b", "t", lambda share: 1 / 0)
    assert store.is_current(game)
    assert store.classes.all() == [CLASS]


@pytest.fixture
def backed_up(store, tmp_path):
    taught(store, lesson(BO, TORVALD, id="1"))
    taught(store, lesson(BO, id="2"), "join Torvald", "rename 2 Totte")
    taught(store, lesson(TORVALD, BO, id="3"), moves=6)
    store.classes.remember("2b", {"pupils": {"t": 1}})
    back_up(store, tmp_path / "backup.zip")
    return Backup(tmp_path / "backup.zip")


def test_restoring_twice_adds_nothing_and_leaves_a_deleted_pupil_out(store, folder, backed_up):
    store.classes.delete_pupil("2b", "t")
    assert deleted_pupils(store, backed_up) == [TORVALD]
    for _ in range(2):
        assert restore(store, backed_up, NOW) == Tally(known=3, left_out=1)
    assert len(history.find(store)) == 3
    assert b"torvald" not in on_disk(folder)


def test_a_pupil_who_is_brought_back_gets_name_and_answers_and_no_later_move_is_lost(
    store, backed_up
):
    whole = store.load("1")
    store.classes.delete_pupil("2b", "t")
    further = store.adopt(played(store.load("3")), NOW)
    assert restore(store, backed_up, NOW, [TORVALD]) == Tally(games=3, classes=1)
    assert restore(store, backed_up, NOW) == Tally(known=3)
    assert store.load("1") == whole
    assert TORVALD in store.classes.get("2b").pupils
    back = store.open("3").state
    assert back.finished
    assert back.seats[0].player.name == "Torvald"
    assert back.column(0) == further.replay().column(0)


def test_a_deleted_class_comes_back_only_if_that_is_asked_for(store, folder, backed_up):
    store.classes.delete("2b")
    assert restore(store, backed_up, NOW) == Tally(left_out=4)
    assert b"torvald" not in on_disk(folder)
    assert restore(store, backed_up, NOW, deleted_pupils(store, backed_up)) == Tally(3, 1)
    assert store.classes.choices("2b") == {"pupils": {"t": 1}}


def test_a_pupil_deleted_by_version_1_is_known_by_the_empty_places(store, backed_up):
    store.classes.delete_pupil("2b", "t")
    store.database.write(lambda tables: checksums.unmark_deleted(tables, checksums.Kind.PUPIL, "t"))
    assert deleted_pupils(store, backed_up) == [TORVALD]
    assert restore(store, backed_up, NOW) == Tally(known=3, left_out=1)
