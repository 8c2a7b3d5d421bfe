import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from engine.crazy.rules import CrazyRules
from engine.errors import Refusal
from engine.players import BadName, Level, Player, Pupil, Skill
from engine.pluss.rules import PlussRules
from engine.record import Lesson
from engine.store import history, people, people_rows
from engine.store.backup import Backup, back_up
from engine.store.people import NotPossible, family
from engine.store.people_rows import Note
from engine.store.restoring import restore
from tests.engine.store.playing import NOW, one_round, setup, with_moves

SAMPLES = Path(__file__).parents[2] / "data/store"


def fill(store, *records):
    for number, record in enumerate(records):
        store.adopt(replace(record, id=f"g{number}"), NOW)


def games(store):
    return {person.name: dict(person.games) for person in family(store).people}


def who(store, name):
    return family(store).named(name)


@pytest.fixture
def misspelt(store):
    fill(store, *(one_round("", {name: 3, "Bo": 5}) for name in ("Elsa", "Elza")))
    return store


def test_pupils_teams_and_trolls_are_not_people(store):
    others = Player("Bo", computer=Skill.EASY), Player("Red", members=(Pupil("Ada"),))
    lesson = setup(PlussRules(), ["Kari"], lesson=Lesson())
    fill(store, lesson, setup(CrazyRules(), [*others, "Elsa"]))
    assert games(store) == {"Elsa": {"g1": 2}}


def test_a_person_is_known_in_any_letter_case_and_spelled_as_last(store):
    fill(store, setup(CrazyRules(), ["åsa"]), setup(CrazyRules(), ["Bo", "A\u030asa"]))
    assert games(store) == {"A\u030asa": {"g0": 0, "g1": 1}, "Bo": {"g1": 0}}


def test_namesakes_at_one_table_are_two_people(store):
    fill(store, setup(CrazyRules(), ["Emma", "emma"]))
    assert games(store) == {"Emma 1": {"g0": 0}, "emma 2": {"g0": 1}}


def test_what_changed_in_mid_game_counts(store):
    fill(store, with_moves(setup(PlussRules(), "A"), "join Bo", "rename 1 Ada", "level 2 head"))
    assert [each.player for each in family(store).people] == [
        Player("Ada", look=0),
        Player("Bo", look=1, level=Level.HEAD),
    ]


def test_a_game_without_sums_does_not_change_how_someone_does_them(store):
    sums = setup(PlussRules(), [Player("Elsa", level=Level.PAPER)])
    fill(store, sums, setup(CrazyRules(), [Player("Elsa", look=7)]))
    assert who(store, "Elsa").player == Player("Elsa", look=7, level=Level.PAPER)


def test_nobody_gets_the_animal_of_someone_who_has_played_more(store):
    fill(store, *(setup(CrazyRules(), [name]) for name in ("Elsa", "Elsa", "Bo")))
    assert [(each.name, each.look) for each in family(store).people] == [("Elsa", 0), ("Bo", 1)]


def test_a_deleted_game_takes_its_only_player_with_it(misspelt):
    misspelt.delete("g1")
    assert list(games(misspelt)) == ["Elsa", "Bo"]


@pytest.mark.parametrize("names", [["Elisabet"], ["ELSA"], ["Ella", "Elsa"], ["Ella", "Lisa"]])
def test_the_games_follow_a_new_name(misspelt, names):
    for name in names:
        people.rename(misspelt, who(misspelt, "Elsa"), name)
    assert games(misspelt) == {"Bo": {"g0": 1, "g1": 1}, name: {"g0": 0}, "Elza": {"g1": 0}}


@pytest.mark.parametrize(
    ("name", "cause"),
    [(" elsa", NotPossible.NAME_TAKEN), ("Elza", NotPossible.FORMER_NAME), (" ", BadName.EMPTY)],
)
def test_a_name_that_will_not_do_is_refused(misspelt, name, cause):
    people.merge(misspelt, who(misspelt, "Elza"), who(misspelt, "Elsa"))
    with pytest.raises(Refusal) as refused:
        people.rename(misspelt, who(misspelt, "Bo"), name)
    assert refused.value.cause is cause


def test_a_merge_joins_the_games_and_can_be_undone(misspelt):
    before = games(misspelt)
    people.merge(misspelt, who(misspelt, "Elza"), who(misspelt, "Elsa"))
    assert games(misspelt) == {"Elsa": {"g0": 0, "g1": 0}, "Bo": before["Bo"]}
    assert who(misspelt, "Elsa").keys == {":elsa", ":elza"}
    people.separate(misspelt, "Elza")
    assert games(misspelt) == before


def test_history_shows_and_finds_the_name_of_today(misspelt):
    people.rename(misspelt, who(misspelt, "Elza"), "Mormor")
    assert history.find(misspelt, "morm") == ["g1"]
    assert [each.name for each in history.entry(misspelt, "g1").players] == ["Bo", "Mormor"]


def test_two_who_sat_in_one_game_cannot_be_merged(misspelt):
    with pytest.raises(Refusal) as refused:
        people.merge(misspelt, who(misspelt, "Bo"), who(misspelt, "Elsa"))
    assert refused.value.cause is NotPossible.PLAYED_TOGETHER


def test_whoever_is_shown_again_is_nobodys_double(store):
    people.add(store, "Bo", 0, Level.SHOW)
    people.choose(store, who(store, "Bo"), hidden=True)
    people.add(store, "Elsa", 0, Level.SHOW)
    people.show_again(store, who(store, "Bo"))
    assert {each.name: each.look for each in family(store).shown} == {"Bo": 1, "Elsa": 0}


def test_names_that_lead_in_a_circle_or_nowhere_stand_for_themselves(misspelt):
    before = games(misspelt)
    notes = Note("Elsa", same_as="Elza"), Note("Elza", same_as="Elsa"), Note("Bo", same_as="X")
    misspelt.database.write(lambda db: people_rows.put(db, *notes))
    assert games(misspelt) == before


def change_everything(store):
    people.merge(store, who(store, "Elza"), who(store, "Elsa"))
    people.rename(store, who(store, "Elsa"), "Lisa")
    people.choose(store, who(store, "Bo"), hidden=True)
    people.add(store, "Hugo", 9, Level.HEAD)
    return family(store).people


def test_everything_survives_backup_and_restore(misspelt, open_store, tmp_path):
    changed = change_everything(misspelt)
    back_up(misspelt, tmp_path / "b.zip")
    other = open_store(tmp_path / "other")
    restore(other, Backup(tmp_path / "b.zip"), NOW)
    assert sorted(family(other).people, key=repr) == sorted(changed, key=repr)


def test_an_older_backup_undoes_nothing(misspelt, tmp_path):
    people.choose(misspelt, who(misspelt, "Bo"), look=4)
    back_up(misspelt, tmp_path / "b.zip")
    changed = change_everything(misspelt)
    restore(misspelt, Backup(tmp_path / "b.zip"), NOW)
    assert family(misspelt).people == changed


def test_a_damaged_note_comes_back_from_a_snapshot(misspelt, folder, open_store):
    changed = change_everything(misspelt)
    misspelt.close()
    with closing(sqlite3.connect(folder / "games.sqlite")) as file, file:
        file.execute("UPDATE people SET note = replace(note, 'Hugo', 'Hxgo')")
    assert family(open_store()).people == changed


@pytest.mark.parametrize(
    ("version", "names"),
    [(1, ["Åsa", "Bjørn", "Kari"]), (2, []), (3, ["Mormor", "Bjørn", "Elsa"])],
)
def test_the_people_of_every_version_are_found(folder, open_store, version, names):
    folder.mkdir()
    shutil.copy(SAMPLES / f"version-{version}.sqlite", folder / "games.sqlite")
    assert [each.name for each in family(open_store()).shown] == names
