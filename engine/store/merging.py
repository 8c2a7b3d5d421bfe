"""Taking in a game from elsewhere, without a duplicate and without losing a move.

Copies of one game that have gone separate ways are all kept, as `id`, `id~2`, `id~3` and so on.
"""

import contextlib
import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count
from sqlite3 import Connection

from engine.errors import Refusal
from engine.moves import Answer, Move, Naming, Rename, Reveal
from engine.players import NOBODY
from engine.record import Record
from engine.store import games, identity
from engine.store.saved import Saved

_LONGEST_ROOT = 90
"""Leaves room for a copy's number in an id of 100 characters."""


def copies(connection: Connection, id_: str) -> list[Saved]:
    rows = connection.execute(
        "SELECT id FROM games WHERE id IN (?1, ?2) OR id BETWEEN ?2 || '~' AND ?2 || '~~'",
        (id_, _root(id_)),
    )
    return [games.read(connection, each) for (each,) in rows.fetchall()]


def counterpart(record: Record, saved: Iterable[Saved], erased: bool = False) -> Record | None:
    """The saved copy that equals `record`, continues it or is continued by it. `erased` says that
    a pupil may have been taken out of either."""
    alike = []
    for each in saved:
        with contextlib.suppress(Refusal):
            other = each.record()
            if _same_game(other, record) or _same_dice(other, record, erased):
                alike.append(other)
    return max(alike, key=lambda each: (each.moves == record.moves, len(each.moves)), default=None)


def joined(base: Record, other: Record) -> Record:
    """`base`, with the moves by which `other`, its counterpart, has gone further."""
    if _same_game(base, other):
        moves = base.moves + other.moves[len(base.moves) :]
    else:
        ours, theirs = _lasting(base.moves), _lasting(other.moves)
        moves = base.moves
        if len(theirs) > len(ours):
            shared = len(ours) - 1
            moves = (
                (moves[: ours[shared] + 1] + other.moves[theirs[shared] + 1 :])
                if ours
                else other.moves
            )
    return replace(base, moves=moves, rewound=base.rewound or other.rewound)


def as_new(record: Record, id_: str, taken: Iterable[Saved], now: str) -> Record:
    """With an id, a seed and a date."""
    return replace(
        record,
        id=_free_id(id_, {each.id for each in taken}),
        seed=int.from_bytes(os.urandom(6)) if record.seed is None else record.seed,
        date=record.date or now,
    )


def make_way(connection: Connection, saved: Saved) -> None:
    """Before `saved` is written: keep the game that has its id, unless that is an earlier stage."""
    found = copies(connection, saved.id)
    for other in found:
        if other.id == saved.id and not other.leads_to(saved):
            games.put(
                connection, replace(other, id=_free_id(saved.id, {each.id for each in found}))
            )


def _root(id_: str) -> str:
    return id_.partition("~")[0][:_LONGEST_ROOT]


def _free_id(id_: str, taken: set[str]) -> str:
    numbered = (f"{_root(id_)}~{number}" if number > 1 else id_ for number in count(1))
    return next(each for each in numbered if each not in taken)


def _table(record: Record) -> object:
    return record.rules, len(record.players), record.real_dice, record.own_totals


def _same_game(one: Record, other: Record) -> bool:
    """One is the other, or continues it. Ids do not count, since an old copy may lack them."""
    players = ([replace(each, id=None) for each in record.players] for record in (one, other))
    return (
        _table(one) == _table(other)
        and next(players) == next(players)
        and all(a == b or str(a) == str(b) for a, b in zip(one.moves, other.moves, strict=False))
    )


def _same_dice(one: Record, other: Record, erased: bool) -> bool:
    """The same, but for the names and answers that deleting a pupil takes away."""
    erased = erased or any(
        each.name == NOBODY for record in (one, other) for each in identity.arrivals(record)
    )
    if not (
        erased and one.class_id and (one.class_id, _table(one)) == (other.class_id, _table(other))
    ):
        return False
    ours, theirs = ([record.moves[at] for at in _lasting(record.moves)] for record in (one, other))
    return all(
        type(a) is type(b) if isinstance(a, Naming) else a == b
        for a, b in zip(ours, theirs, strict=False)
    )


def _lasting(moves: Sequence[Move]) -> list[int]:
    """Where the moves are that no deletion takes away."""
    return [at for at, move in enumerate(moves) if not isinstance(move, Answer | Reveal | Rename)]
