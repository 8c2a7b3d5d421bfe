"""The family's people: whoever has played outside a lesson, and is no troll or team.

A person is known by name, whatever its letter case. Renaming and merging change no game: they
note that one name stands for another, so they can be undone, and an older backup still fits.
"""

import contextlib
import json
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import count
from sqlite3 import Connection
from typing import Any, NamedTuple

from engine import record_format
from engine.errors import Cause, Refusal
from engine.medals import without_hat
from engine.moves import Join, Rename, SetLevel
from engine.players import Level, Player, checked_name, look_of, told_apart
from engine.record import Record
from engine.store import people_rows
from engine.store.people_rows import Note, name_today
from engine.store.saved import parse_line
from engine.store.store import Store
from engine.store.summaries import folded


class NotPossible(Cause):
    NAME_TAKEN = "there is already someone called {name}"
    FORMER_NAME = "{name} is another name for {person}"
    PLAYED_TOGETHER = "{one} and {other} have sat in the same game, so they are two people"


@dataclass(frozen=True)
class Person:
    name: str
    look: int
    level: Level = Level.SHOW
    hidden: bool = False
    games: Mapping[str, int] = field(default_factory=dict)
    """Their seat in each game, finished or not, by the game's id. The oldest comes first."""
    other_names: tuple[str, ...] = ()
    """The names that they have played under, or been merged with."""

    @property
    def keys(self) -> frozenset[str]:
        """What they are called in the column `person` of the table `results`."""
        return frozenset(f":{folded(name)}" for name in (self.name, *self.other_names))

    @property
    def player(self) -> Player:
        return Player(self.name, look=self.look, level=self.level)


class Family:
    def __init__(self, people: list[Person]) -> None:
        self.people = people
        """Everyone, those with most games first."""
        self.shown = [person for person in people if not person.hidden]
        self._by_key = {key: person for person in people for key in person.keys}

    def named(self, name: str) -> Person | None:
        """Whoever has this name, or has had it."""
        return self._by_key.get(f":{folded(name.strip())}")

    def with_key(self, key: str) -> Person | None:
        """Whoever has this among their `keys`."""
        return self._by_key.get(key)

    def free_look(self, beside: Sequence[Player] = ()) -> int:
        """The first animal that nobody who is shown has, nor any of the players `beside`."""
        players = [*beside, *(person.player for person in self.shown)]
        return _free_look({without_hat(each.look) for each in players if each.look is not None})


class _Sitting(NamedTuple):
    """One person's place in one game."""

    seat: int
    name: str
    look: int | None
    """None for a latecomer, who had no choice."""
    level: Level | None
    """None in a game that asked no sums."""


def family(store: Store) -> Family:
    """Everyone who has played or been added. No game is replayed, so it is quick."""
    with store.database.lock:
        notes = store.database.read(people_rows.read_all)
        games = store.database.read(_family_games)
    sittings: dict[str, dict[str, _Sitting]] = defaultdict(dict)
    for id_, setup, moves in games:
        for sitting in _sittings(setup, moves):
            sittings[folded(name_today(sitting.name, notes))].setdefault(id_, sitting)
    other_names: dict[str, list[str]] = defaultdict(list)
    for key, note in notes.items():
        if (today := folded(name_today(key, notes))) != key:
            other_names[today].append(note.name)
        else:
            sittings.setdefault(key, {})

    people = []
    chosen = (note.look for note in notes.values() if not (note.hidden or note.same_as))
    taken = {without_hat(look) for look in chosen if look is not None}
    for key in sorted(sittings, key=lambda key: -len(sittings[key])):
        latest_first = list(reversed(sittings[key].values()))
        note = notes.get(key) or Note(latest_first[0].name)
        look = note.look
        if look is None:  # Two people have often had the same animal, on different days.
            had = (each.look for each in latest_first if each.look is not None)
            look = next((each for each in had if without_hat(each) not in taken), _free_look(taken))
            taken.add(without_hat(look))
        level = note.level or next((each.level for each in latest_first if each.level), Level.SHOW)
        seats = {id_: each.seat for id_, each in sittings[key].items()}
        people.append(Person(note.name, look, level, note.hidden, seats, tuple(other_names[key])))
    return Family(people)


def have_played(store: Store, setup: Record) -> frozenset[str]:
    """The folded names of all who have played `setup`'s game before, as far as a first score."""
    query = """
        SELECT id FROM games WHERE class_id IS NULL AND id IS NOT ?
        AND json_extract(setup, '$.game') = ?
        AND EXISTS (SELECT 1 FROM moves WHERE game = games.number AND move = 'score')"""
    asked = setup.id, setup.rules.game
    games = {id_ for (id_,) in store.database.read(lambda db: db.execute(query, asked).fetchall())}
    played = (person for person in family(store).people if not games.isdisjoint(person.games))
    return frozenset(folded(name) for each in played for name in (each.name, *each.other_names))


def _free_look(taken: Collection[int]) -> int:
    return next(look for look in count() if look not in taken)


def _family_games(connection: Connection) -> list[tuple[str, str, str]]:
    """Each game's id, its set-up, and the moves that change who plays. The oldest comes first."""
    query = """
        SELECT id, json_remove(setup, '$.date', '$.seed'), (
            SELECT json_group_array(move) FROM (
                SELECT move FROM moves WHERE game = games.number
                AND (move GLOB 'join *' OR move GLOB 'rename *' OR move GLOB 'level *')
                ORDER BY number))
        FROM games LEFT JOIN activity ON game = number
        WHERE class_id IS NULL ORDER BY recency, played"""
    return connection.execute(query).fetchall()


@lru_cache(maxsize=2**10)
def _sittings(setup: str, moves: str) -> tuple[_Sitting, ...]:
    """The people of a game, as they were at its end. A family sets up the same game often."""
    with contextlib.suppress(Refusal, IndexError):  # A damaged game has nobody in it.
        return tuple(_read_sittings(setup, json.loads(moves)))
    return ()


def _read_sittings(setup: str, moves: list[str]) -> Iterator[_Sitting]:
    record = record_format.loads(setup)
    if record.lesson:
        return
    players = [
        replace(player, look=look_of(record.players, seat))
        for seat, player in enumerate(record.players)
    ]
    for move in map(parse_line, moves):
        match move:
            case Join(name):
                players.append(Player(name))
            case Rename(seat, name):
                players[seat] = replace(players[seat], name=name)
            case SetLevel(seat, level):
                players[seat] = replace(players[seat], level=level)
    humans = {seat: player for seat, player in enumerate(players) if not player.computer}
    labels = told_apart(folded(player.name) for player in humans.values())
    for (seat, player), label in zip(humans.items(), labels, strict=True):
        if not player.members:
            number = label.removeprefix(folded(player.name))  # Namesakes are two people.
            sums = player.level if record.rules.asks_sums else None
            yield _Sitting(seat, player.name + number, player.look, sums)


def new_names(store: Store, players: Sequence[Player]) -> dict[int, str]:
    """By seat: today's name for each of a family's players who has been given another since."""
    notes = store.database.read(people_rows.read_all)
    return {
        seat: name_today(name, notes)
        for seat, name in enumerate(told_apart(player.name for player in players))
        if not players[seat].computer and name_today(name, notes) != name
    }


def add(store: Store, name: str, look: int, level: Level) -> str:
    """Add someone who has not played yet. Returns their name, without the space round it."""
    name = _unused_name(store, name)
    _write(store, Note(name, look, level))
    return name


def choose(store: Store, person: Person, **choices: Any) -> None:
    """Note a person's `look`, their `level`, or whether they are `hidden`."""
    _write(store, replace(_note(store, person.name), **choices))


def show_again(store: Store, person: Person) -> None:
    """Undo hiding. If someone has taken their animal meanwhile, they get a free one."""
    others = family(store)
    taken = without_hat(person.look) in {without_hat(each.look) for each in others.shown}
    choose(store, person, hidden=False, look=others.free_look() if taken else person.look)


def rename(store: Store, person: Person, name: str) -> str:
    """Give a person another name, and return it. Refused if it is someone else's."""
    name = _unused_name(store, name, but=person)
    note = _note(store, person.name)
    # If only the letter case changes, the second note replaces the first.
    _write(store, replace(note, same_as=name), replace(note, name=name))
    return name


def check_merge(one: Person, other: Person) -> None:
    """Raises Refusal if the two cannot be one person."""
    if one.games.keys() & other.games.keys():
        raise Refusal(NotPossible.PLAYED_TOGETHER, one=one.name, other=other.name)


def merge(store: Store, misspelt: Person, person: Person) -> None:
    """Count the games of `misspelt` as `person`'s, who keeps their name, animal and sums."""
    check_merge(misspelt, person)
    kept = Note(person.name, person.look, person.level, person.hidden)
    _write(store, replace(_note(store, misspelt.name), same_as=person.name), kept)


def separate(store: Store, other_name: str) -> None:
    """Undo a merge: the games played under `other_name` are a person's of that name again."""
    _write(store, replace(_note(store, other_name), same_as=None, look=None, hidden=False))


def _unused_name(store: Store, name: str, but: Person | None = None) -> str:
    name = checked_name(name)
    owner = family(store).named(name)
    if owner is None or (but and owner.name == but.name):
        return name
    if folded(owner.name) == folded(name):
        raise Refusal(NotPossible.NAME_TAKEN, name=owner.name)
    raise Refusal(NotPossible.FORMER_NAME, name=name, person=owner.name)


def _note(store: Store, name: str) -> Note:
    return store.database.read(people_rows.read_all).get(folded(name), Note(name))


def _write(store: Store, *notes: Note) -> None:
    store.database.write(lambda db: people_rows.put(db, *notes))
    store.database.announce()
