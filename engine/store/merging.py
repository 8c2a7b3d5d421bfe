"""Taking in a game from elsewhere, without a duplicate and without losing a move.

Copies of one game that have gone separate ways are all kept, as `id`, `id~2`, `id~3` and so on.
"""

import contextlib
import os
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from sqlite3 import Connection

from engine.errors import Refusal
from engine.record import Record
from engine.record_format import content_id
from engine.store import games

_LONGEST_ROOT = 90
"""Leaves room for a copy's number in an id of 100 characters."""


def merged(connection: Connection, record: Record, now: str) -> tuple[Record, Record | None]:
    """The record to keep, with id, seed and date; and the saved copy of it, if there is one."""
    id_ = record.id or content_id(record)
    alike = [saved for saved in _copies(connection, id_) if _same_game(saved, record)]
    if alike:
        saved = max(alike, key=lambda each: (each.moves == record.moves, len(each.moves)))
        moves = max(saved.moves, record.moves, key=len)
        return replace(saved, moves=moves, rewound=saved.rewound or record.rewound), saved
    return replace(
        record,
        id=_free_id(connection, id_),
        seed=int.from_bytes(os.urandom(6)) if record.seed is None else record.seed,
        date=record.date or now,
    ), None


def add(connection: Connection, update: games.Update) -> None:
    """Write a game as new. Its id can be taken only if the disk was unreadable when it came."""
    connection.execute(
        "UPDATE games SET id = ? WHERE id = ?", (_free_id(connection, update.id), update.id)
    )
    update.apply(connection)


def _root(id_: str) -> str:
    return id_.partition("~")[0][:_LONGEST_ROOT]


def _copies(connection: Connection, id_: str) -> Iterator[Record]:
    rows = connection.execute(
        "SELECT id FROM games WHERE id IN (?1, ?2) OR id BETWEEN ?2 || '~' AND ?2 || '~~'",
        (id_, _root(id_)),
    )
    for (each,) in rows.fetchall():
        with contextlib.suppress(Refusal):
            yield games.read(connection, each)


def _free_id(connection: Connection, id_: str) -> str:
    numbered = (f"{_root(id_)}~{number}" if number > 1 else id_ for number in count(1))
    return next(each for each in numbered if games.number_of(connection, each) is None)


def _same_game(one: Record, other: Record) -> bool:
    """They are equal, or one continues the other."""
    return (
        (one.rules, one.players, one.real_dice, one.own_totals)
        == (other.rules, other.players, other.real_dice, other.own_totals)
    ) and all(ours == theirs for ours, theirs in zip(one.moves, other.moves, strict=False))
