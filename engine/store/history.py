"""The list of saved games."""

import json
from dataclasses import dataclass
from typing import NamedTuple

from engine.record_format import rules_from_json
from engine.rules import Rules
from engine.store import game_rows, people_rows
from engine.store.people_rows import name_today
from engine.store.store import Store
from engine.store.summaries import folded


class Line(NamedTuple):
    """One player's result, as the list shows it."""

    name: str
    look: int
    total: int
    won: bool


@dataclass(frozen=True)
class Entry:
    """One game, as the list shows it."""

    id: str
    played: str
    """When its last move was made."""
    rules: Rules | None = None
    """None if the game is damaged."""
    round: int | None = None
    """The one being played, from 1; None once the game is over."""
    rounds: int = 0
    lesson: bool = False
    players: tuple[Line, ...] = ()
    """Best first in a finished game, unless its ranking is hidden."""
    class_id: str | None = None
    class_name: str = ""
    """As it is today; empty if the class is not here."""


def find(store: Store, words: str = "", game: str = "", unfinished: bool = False) -> list[str]:
    """The ids of the games whose names, title or class hold every word, last played first."""
    store.refresh()
    wanted = folded(words.encode(errors="replace").decode()).split()[:100]
    classes = {each.id: folded(each.name) for each in store.classes.all()} if wanted else {}
    tests, values = ["? IN ('', kind)", "NOT (? AND finished)"], [game, unfinished]
    notes = store.database.read(people_rows.read_all)
    for word in wanted:
        named = [id_ for id_, name in classes.items() if word in name]
        former = [
            key for key in notes if notes[key].same_as and word in folded(name_today(key, notes))
        ]
        tests.append(
            f"(instr(search, ?) OR class_id IN ({', '.join('?' * len(named))})"
            + " OR class_id IS NULL AND instr(char(10) || search, ?)" * len(former)
            + ")"
        )
        values += [word, *named, *(f"\n{key}\n" for key in former)]
    # The clock may have been put back, so a game counts as no older than any played before it.
    # A restored game has no recency, and takes its place by its date alone.
    latest_so_far = "max(played) FILTER (WHERE recency) OVER (ORDER BY recency)"
    query = (
        "SELECT id FROM games LEFT JOIN summaries ON summaries.game = number"
        f" LEFT JOIN activity ON activity.game = number WHERE {' AND '.join(tests)}"
        f" ORDER BY coalesce({latest_so_far}, played) DESC, recency DESC"
    )
    return store.database.read(lambda db: [id_ for (id_,) in db.execute(query, values)])


def entry(store: Store, id_: str) -> Entry:
    """A game's entry in the list."""
    summary = store.summary(id_)
    head = store.database.read(game_rows.head, id_)
    if not head or not summary.entry:
        return Entry(id_, head.activity.played if head else "")
    data = json.loads(summary.entry)
    school_class = store.classes.get(head.class_id) if head.class_id else None
    notes = {} if data["lesson"] else store.database.read(people_rows.read_all)
    lines = (
        Line(name if look < 0 else name_today(name, notes), look, total, won)
        for name, look, total, won in data["players"]
    )
    return Entry(
        id_,
        head.activity.played,
        rules_from_json(summary.kind, data["rules"]),
        data["round"],
        data["rounds"],
        data["lesson"],
        tuple(lines),
        head.class_id,
        school_class.name if school_class else "",
    )


def has_lessons(store: Store) -> bool:
    """Whether any saved game with a summary is a lesson."""
    query = "SELECT 1 FROM summaries WHERE answers != ''"
    return store.database.read(lambda db: db.execute(query).fetchone() is not None)
