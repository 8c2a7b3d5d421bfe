"""What the history, the statistics and the medals need to know of a game.

This is a cache. A move deletes its game's summary, and a missing one is made again from the moves.
"""

import json
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from sqlite3 import Connection
from typing import NamedTuple

from engine.answers import Answers, answers_of
from engine.dice import FACES
from engine.games import MEDALS
from engine.players import Pupil, told_apart
from engine.questions import Question, Topic
from engine.record import Record
from engine.sheet import Scoresheet
from engine.state import State
from engine.store.checksums import Row, checksum
from engine.store.errors import Damaged


class Summary(NamedTuple):
    """One game's rows in the tables `summaries`, `results` and `faces`."""

    kind: str
    search: str
    """The names that the history searches in."""
    entry: str
    """The game's line in the history, as JSON."""
    answers: str = ""
    """Who answered what in a lesson, as JSON."""
    results: tuple[Row, ...] = ()
    faces: tuple[Row, ...] = ()

    def put(self, connection: Connection, game: int) -> None:
        connection.execute("DELETE FROM summaries WHERE game = ?", (game,))
        for table, rows in (
            ("summaries", [(*self[:4], self._checksum(game))]),
            ("results", self.results),
            ("faces", self.faces),
        ):
            for row in rows:
                connection.execute(
                    f"INSERT INTO {table} VALUES (?{', ?' * len(row)})", (game, *row)
                )

    def _checksum(self, game: int) -> int:
        """A checksum that ignores the order of the rows, and whether true is stored as 1."""
        rows = (
            checksum(*(int(each) if isinstance(each, bool) else each for each in row))
            for row in (*self.results, *self.faces)
        )
        return checksum(game, *self[:4], sum(rows))

    def answered(self, id_: str) -> Answers | None:
        if not self.answers:
            return None
        # A summary from before there were groups has no fifth value.
        date, class_id, pupils, turns, *group = json.loads(self.answers)
        tried = (
            (Pupil(name, pupil), tuple(_question(*each) for each in questions))
            for name, pupil, questions in pupils
        )
        taken = tuple((look, tuple(ids)) for look, ids in turns)
        return Answers(id_, date, class_id, tuple(tried), taken, *group)


def _question(topic: str, round_: int, terms: list[int], tries: list[int], shown: bool) -> Question:
    return _cached_question(topic, round_, tuple(terms), tuple(tries), shown)


@lru_cache(maxsize=2**12)
def _cached_question(
    topic: str, round_: int, terms: tuple[int, ...], tries: tuple[int, ...], shown: bool
) -> Question:
    """A class gives the same answers over and over."""
    return Question(Topic[topic], round_, terms, tries, shown)


def _answers(setup: Record, state: State) -> str:
    found = answers_of(setup, state)
    pupils = [
        (
            pupil.name,
            pupil.id,
            [(q.topic.name, q.round, q.terms, q.tries, q.revealed) for q in asked],
        )
        for pupil, asked in found.pupils
    ]
    values = [setup.date, setup.class_id, pupils, found.turns, found.group]
    return json.dumps(values, ensure_ascii=False, separators=(",", ":"))


def read(connection: Connection, id_: str) -> Summary | None:
    query = "SELECT summaries.* FROM games JOIN summaries ON game = number WHERE id = ?"
    row = connection.execute(query, (id_,)).fetchone()
    if row is None:
        return None
    game = row[0]
    results, faces = (
        tuple(
            each[1:]
            for each in connection.execute(f"SELECT * FROM {table} WHERE game = ?", (game,))
        )
        for table in ("results", "faces")
    )
    summary = Summary(row[1], row[2], row[3], row[4], results, faces)
    if summary._checksum(game) != row[5]:
        raise Damaged
    return summary


def missing(connection: Connection) -> list[str]:
    """The ids of the games that have no summary."""
    query = "SELECT id FROM games WHERE number NOT IN (SELECT game FROM summaries)"
    return [id_ for (id_,) in connection.execute(query)]


DAMAGED_GAME = Summary("", "", "")
"""Stands for a damaged game, so that it is listed and not tried again and again."""


def folded(name: str) -> str:
    """A name without its case, and with its accents in one form, for comparing."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name).casefold())


def person_keys(state: State) -> list[str]:
    """Who sits in each seat, from one game to the next: a name, after its skill if a computer's."""
    players = [seat.player for seat in state.seats]
    return told_apart(f"{each.computer or ''}:{folded(each.name)}" for each in players)


def _names(state: State) -> list[str]:
    """Each seat's name. Namesakes are numbered, but a computer is no namesake of a person."""
    players = [seat.player for seat in state.seats]
    labels = told_apart(f"{each.computer or ''}:{each.name}" for each in players)
    return [label.partition(":")[2] for label in labels]


def variant_of(state: State) -> str:
    """A key that is equal for games whose totals can be compared."""
    rules = state.rules
    if "rounds" in rules.choices():
        rules = rules.with_rule("rounds", state.rounds)
    return json.dumps([rules.game, rules.changed, state.rounds])


def summarise(setup: Record, state: State) -> Summary:
    names = _names(state)
    members = [member.name for seat in state.seats for member in seat.player.members]
    sheet = Scoresheet.of(setup, state)
    won = sheet.winners if len(state.playing) > 1 else []
    lines = {
        seat: (names[seat], state.look(seat), sum(sheet.terms(seat)), seat in won)
        for seat in state.order
    }
    entry = {
        "rules": state.rules.changed,
        "round": None if state.finished else min(state.round + 1, state.rounds),
        "rounds": state.rounds,
        "lesson": setup.lesson is not None,
        "players": [lines[seat] for seat in sheet.listed],
    }
    return Summary(
        state.rules.game,
        folded("\n".join([*names, *members, state.rules.title])),
        json.dumps(entry, ensure_ascii=False),
        _answers(setup, state) if setup.lesson else "",
        tuple(_results(setup, state, lines)) if state.finished and not setup.lesson else (),
        _faces(state),
    )


def _results(setup: Record, state: State, lines: Mapping[int, Row]) -> Iterator[Row]:
    variant, persons, rows = variant_of(state), person_keys(state), state.rules.row_names
    for seat in state.playing:
        column = state.column(seat)
        points = json.dumps([column[name] for name in rows if name in column])
        counts = {medal.key: count for medal in MEDALS if (count := medal.counted(state, seat))}
        medals = json.dumps(counts)
        yield variant, persons[seat], setup.date or "", *lines[seat], setup.rewound, points, medals


def _faces(state: State) -> tuple[tuple[int, ...], ...]:
    """How often each face was thrown. `final` dice were chosen, so they are not counted."""
    counts: dict[bool, Counter[int]] = {False: Counter(), True: Counter()}
    for number, seat in enumerate(state.seats):
        current = (state.turn,) if state.turn and state.seat == number else ()
        counts[state.real_dice and not seat.player.computer].update(
            face for turn in seat.turns + current for throw in turn.throws for face in throw.faces
        )
    return tuple((real, *(seen[face] for face in FACES)) for real, seen in counts.items() if seen)
