from dataclasses import replace

import pytest

from engine.game import Game
from engine.moves import Answer
from engine.players import Level, Player, Pupil
from engine.pluss.rules import PlussRules
from engine.record import Lesson
from engine.store import history
from engine.store.class_rows import ClassPupil, SchoolClass
from engine.store.errors import StoreProblem
from tests.engine.store.playing import (
    NOW,
    on_disk,
    one_round,
    play_into,
    played,
    setup,
    spoil,
    with_moves,
)

ZORAIDA, BO = ClassPupil("z", "Zoraida", "Quistgaard"), ClassPupil("b", "Bo", "Ek")
SCHOOL = SchoolClass("2b", "Tvåan", (ZORAIDA, BO))


def lesson(players, *moves, id="lesson"):
    record = setup(PlussRules(4), players, id, lesson=Lesson("2b"), own_totals=True)
    return played(with_moves(record, *moves))


def alone(pupil, level=Level.PAPER):
    return Player(pupil.given, pupil.id, level=level)


def columns(record):
    state = record.replay()
    return [state.column(seat) for seat in state.order], state.finished


@pytest.fixture(autouse=True)
def school(store):
    store.classes.save(SCHOOL)


def test_classes_are_kept_in_order_of_name(store, open_store):
    other = SchoolClass("1a", "ettan", ())
    store.classes.save(other)
    store.close()
    assert open_store().classes.all() == [other, SCHOOL]


@pytest.mark.parametrize("level", [Level.PAPER, Level.HEAD, Level.TOGETHER])
def test_a_forgotten_pupil_leaves_a_nameless_column_with_the_same_scores(store, level):
    before = lesson([alone(ZORAIDA, level), alone(BO)], "rename 1 Zozo", "rename 2 Bosse")
    store.adopt(before, NOW)
    store.classes.delete_pupil("2b", "z")
    after = store.load("lesson")
    forgotten, kept = after.replay().seats
    assert (forgotten.player.name, forgotten.player.id) == ("?", None)
    assert all(each.revealed and not each.tries for each in forgotten.questions)
    assert kept == before.replay().seats[1]
    assert columns(after) == columns(before)
    assert store.classes.all()[0].pupils == (BO,)
    assert history.find(store, "zo") == []
    assert history.find(store, "bosse") == ["lesson"]


def test_a_forgotten_team_member_takes_only_their_own_rounds_answers(store):
    team = Player("Röd", level=Level.HEAD, members=(Pupil("Bo", "b"), Pupil("Zoraida", "z")))
    before = store.adopt(lesson([team]), NOW)
    store.classes.delete_pupil("2b", "z")
    seat = store.load("lesson").replay().seats[0]
    assert seat.player.members == (Pupil("Bo", "b"), Pupil("?"))
    assert [bool(each.tries) for each in seat.questions[:4]] == [True, False, True, False]
    assert columns(store.load("lesson")) == columns(before)


def test_a_wrong_first_try_at_an_open_question_goes_too(store):
    record = setup(PlussRules(), [alone(ZORAIDA)], lesson=Lesson("2b"))
    store.adopt(with_moves(record, "throw 1 1 1 1 1", "aside 1 2", "answer 9"), NOW)
    store.classes.delete_pupil("2b", "z")
    assert not any(isinstance(move, Answer) for move in store.load("game").moves)


@pytest.mark.parametrize("typed", ["Zoraida", "zoraida Q.", "Zoraida Quistgaard"])
def test_a_latecomer_is_forgotten_by_name(store, typed):
    store.adopt(lesson([alone(BO)], "join Al", f"join {typed}"), NOW)
    store.classes.delete_pupil("2b", "z")
    names = [seat.player.name for seat in store.load("lesson").replay().seats]
    assert names == ["Bo", "Al", "?"]


def test_a_classmates_column_that_was_given_her_name_stays_and_that_is_told(store):
    record = store.adopt(lesson([alone(BO)], "rename 1 Zoraida"), NOW)
    store.classes.delete_pupil("2b", "z")
    assert store.load("lesson") == record
    assert [each.cause for each in store.take_notices()] == [StoreProblem.NAME_LEFT]


def test_a_damaged_game_goes_when_one_of_its_class_is_forgotten(store):
    store.adopt(lesson([alone(ZORAIDA)]), NOW)
    spoil(store, "lesson", "score\n")
    assert store.classes.lessons("2b") == []
    store.classes.delete_pupil("2b", "z")
    assert history.find(store) == []


@pytest.mark.parametrize("whole_class", [True, False])
def test_deleted_names_are_gone_from_every_byte_on_the_disk(store, folder, whole_class):
    family = store.adopt(one_round("family", {"Mamma": 5}), NOW)
    for number in range(15):
        record = lesson([alone(BO), alone(ZORAIDA)], "rename 2 Zoraida Q", id=str(number))
        game = Game(replace(record, moves=record.moves[:-3]))
        play_into(store, game, record.moves[-3:])
    assert b"zoraida" in on_disk(folder)
    if whole_class:
        store.classes.delete("2b")
    else:
        store.classes.delete_pupil("2b", "z")
    assert b"zoraida" not in on_disk(folder)
    assert b"quistgaard" not in on_disk(folder)
    assert len(store.classes.lessons("2b")) == (0 if whole_class else 15)
    assert len(store.classes.all()) == (0 if whole_class else 1)
    assert store.load("family") == family


def test_a_deleted_game_is_gone_from_the_disk(store, folder):
    store.adopt(one_round("game", {"Mamma": 5}), NOW)
    store.check_and_snapshot()
    store.delete("game")
    assert b"mamma" not in on_disk(folder)
