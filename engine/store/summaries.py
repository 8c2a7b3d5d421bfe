"""What the history and the statistics need to know of a game.

This is a cache. A move deletes its game's summary, and a missing one is made again from the moves.
"""

import json
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from sqlite3 import Connection
from typing import NamedTuple

from engine.dice import FACES
from engine.players import Skill, told_apart
from engine.pluss.rules import PlussRules
from engine.record import Record
from engine.standings import standings
from engine.state import State


class Summary(NamedTuple):
    kind: str
    search: str
    entry: str
    results: tuple[tuple[object, ...], ...] = ()
    faces: tuple[tuple[int, ...], ...] = ()

    def put(self, connection: Connection, id_: str) -> None:
        for game in connection.execute("SELECT number FROM games WHERE id = ?", (id_,)).fetchall():
            connection.execute("DELETE FROM summaries WHERE game = ?", game)
            for table, rows in (
                ("summaries", [(self.kind, self.search, self.entry)]),
                ("results", self.results),
                ("faces", self.faces),
            ):
                for row in rows:
                    marks = ", ?" * len(row)
                    connection.execute(f"INSERT INTO {table} VALUES (?{marks})", (*game, *row))


ILLEGIBLE = Summary("", "", "")
"""Stands for a damaged game, so that it is listed and not tried again and again."""


def folded(name: str) -> str:
    """What a name is known by, however it was typed."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name).casefold())


def people(state: State) -> list[str]:
    """Who sits in each seat, from one game to the next: a name, after its skill if a computer's."""
    players = [seat.player for seat in state.seats]
    return told_apart(person(player.name, player.computer) for player in players)


def person(name: str, computer: Skill | None) -> str:
    return f"{computer or ''}:{folded(name)}"


def variant_of(state: State) -> str:
    """Equal for games whose totals can be compared."""
    rules = state.rules
    if isinstance(rules, PlussRules):
        rules = replace(rules, rounds=state.rounds)
    return json.dumps([rules.game, rules.changed, state.rounds])


def summarise(setup: Record, state: State) -> Summary:
    players = [seat.player for seat in state.seats]
    names = told_apart(player.name for player in players)
    members = [member.name for player in players for member in player.members]
    ranked = standings(state)
    if not state.finished or (setup.lesson and setup.lesson.hide_ranking):
        seated = {seat: position for position, seat in enumerate(state.order)}
        ranked.sort(key=lambda each: seated[each.seat])
    entry = {
        "rules": state.rules.changed,
        "round": None if state.finished else min(state.round + 1, state.rounds),
        "rounds": state.rounds,
        "lesson": setup.lesson is not None,
        "ranked": not (setup.lesson and setup.lesson.hide_ranking),
        "players": [
            (names[each.seat], each.seat, players[each.seat].look, each.total, each.place)
            for each in ranked
        ],
    }
    return Summary(
        state.rules.game,
        folded("\n".join([*names, *members, state.rules.title])),
        json.dumps(entry, ensure_ascii=False),
        tuple(_results(setup, state, names)) if state.finished and not setup.lesson else (),
        _faces(state),
    )


def _results(setup: Record, state: State, names: list[str]) -> Iterator[tuple[object, ...]]:
    variant, persons = variant_of(state), people(state)
    contested = len(state.playing) > 1
    for each in standings(state):
        if each.place:
            column = state.column(each.seat)
            points = [column[name] for name in state.rules.row_names if name in column]
            yield (
                *(variant, persons[each.seat], names[each.seat], setup.date or "", each.total),
                each.place == 1 if contested else None,
                setup.rewound,
                ",".join(map(str, points)),
            )


def _faces(state: State) -> tuple[tuple[int, ...], ...]:
    """Thrown faces only: `final` dice were chosen, so they say nothing of the dice."""
    counts: dict[bool, Counter[int]] = {False: Counter(), True: Counter()}
    for number, seat in enumerate(state.seats):
        current = (state.turn,) if state.turn and state.seat == number else ()
        counts[state.real_dice and not seat.player.computer].update(
            face for turn in seat.turns + current for throw in turn.throws for face in throw.faces
        )
    return tuple((real, *(seen[face] for face in FACES)) for real, seen in counts.items() if seen)
