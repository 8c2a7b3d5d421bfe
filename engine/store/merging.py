"""Taking in a game from elsewhere, without a duplicate and without losing a move.

Copies of one game that have gone separate ways are all kept, as `id`, `id~2`, `id~3` and so on.
"""

import contextlib
import json
import os
from collections.abc import Collection, Sequence
from dataclasses import replace
from sqlite3 import Connection

from engine.errors import Refusal
from engine.moves import Answer, Move, Naming, Rename, Reveal
from engine.players import NOBODY
from engine.record import Record
from engine.record_format import content_id
from engine.store import class_rows, game_rows, pupil_ids
from engine.store.checksums import Kind, deleted_ids
from engine.store.deleting import without_pupils
from engine.store.saved import SavedGame

_LONGEST_BASE_ID = 90
"""Leaves room for a copy's number in an id of 100 characters."""


def merge(
    connection: Connection, record: Record, now: str, restored_pupils: Collection[str] = ()
) -> tuple[Record, Record | None]:
    """The record to save for a game from a file, and the saved copy that it replaces, if any.

    Deleted pupils are left out. The `restored_pupils` get their names and answers back."""
    id_ = record.id or content_id(record)
    if record.class_id:
        record = pupil_ids.with_ids(record, class_rows.pupils_of(connection, record.class_id))
        record = without_pupils(record, deleted_ids(connection, Kind.PUPIL))
    saved = saved_copy(connection, replace(record, id=id_))
    if saved is None:
        seed = int.from_bytes(os.urandom(6)) if record.seed is None else record.seed
        new = replace(record, id=_free_id(connection, id_), seed=seed, date=record.date or now)
        return new, None
    only_in_file = pupil_ids.names_by_id(record).keys() - pupil_ids.names_by_id(saved).keys()
    if only_in_file.intersection(restored_pupils):
        whole = _continued(record, saved)
        return replace(saved, players=whole.players, moves=whole.moves), saved
    return _continued(saved, record), saved


def saved_copy(connection: Connection, record: Record) -> Record | None:
    """The saved game that equals `record`, continues it or is continued by it."""
    id_ = record.id or content_id(record)
    rows = connection.execute(
        "SELECT id FROM games WHERE id IN (?1, ?2) OR id BETWEEN ?2 || '~' AND ?2 || '~~'",
        (id_, _base_id(id_)),
    )
    alike = []
    for (copy_id,) in rows.fetchall():
        with contextlib.suppress(Refusal):
            other = game_rows.read(connection, copy_id).record()
            if _same_game(other, record) or _same_but_for_deleted_pupils(other, record):
                alike.append(other)
    return max(alike, key=lambda each: (each.moves == record.moves, len(each.moves)), default=None)


def put_without_loss(connection: Connection, saved: SavedGame) -> int:
    """Write a game. Another with its id is kept as a copy, unless that is an earlier stage."""
    if head := game_rows.head(connection, saved.id):
        other = game_rows.with_moves(connection, head)
        ours, theirs = json.loads(saved.setup), json.loads(other.setup)
        same_table = all(ours.get(key) == theirs.get(key) for key in ("game", "rules", "players"))
        if not (same_table and saved.lines.startswith(other.lines)):
            game_rows.put(connection, replace(other, id=_free_id(connection, saved.id)))
    return game_rows.put(connection, saved)


def _base_id(id_: str) -> str:
    return id_.partition("~")[0][:_LONGEST_BASE_ID]


def _free_id(connection: Connection, id_: str) -> str:
    free, number = id_, 1
    while game_rows.head(connection, free):
        number += 1
        free = f"{_base_id(id_)}~{number}"
    return free


def _continued(base: Record, other: Record) -> Record:
    """`base`, with the moves by which `other`, a copy of it, has gone further."""
    moves = base.moves
    if _same_game(base, other):
        moves += other.moves[len(moves) :]
    else:
        ours, theirs = _lasting_places(base.moves), _lasting_places(other.moves)
        if not ours and theirs:
            moves = other.moves
        elif len(theirs) > len(ours):
            last_shared = len(ours) - 1
            moves = moves[: ours[last_shared] + 1] + other.moves[theirs[last_shared] + 1 :]
    return replace(base, moves=moves, rewound=base.rewound or other.rewound)


def _table(record: Record) -> object:
    return record.rules, len(record.players), record.real_dice, record.own_totals


def _same_game(one: Record, other: Record) -> bool:
    """Whether one is the other, or continues it. Ids do not count: an old copy may lack them."""
    ours, theirs = ([replace(each, id=None) for each in game.players] for game in (one, other))
    pairs = zip(one.moves, other.moves, strict=False)
    same_moves = all(a == b or str(a) == str(b) for a, b in pairs)
    return _table(one) == _table(other) and ours == theirs and same_moves


def _same_but_for_deleted_pupils(one: Record, other: Record) -> bool:
    """As `_same_game`, but for the names and answers that deleting a pupil takes away."""
    if not one.class_id or one.class_id != other.class_id or _table(one) != _table(other):
        return False
    people = pupil_ids.participants(one) + pupil_ids.participants(other)
    if all(each.name != NOBODY for each in people):
        return False
    ours, theirs = ([game.moves[at] for at in _lasting_places(game.moves)] for game in (one, other))
    return all(
        type(a) is type(b) if isinstance(a, Naming) else a == b
        for a, b in zip(ours, theirs, strict=False)
    )


def _lasting_places(moves: Sequence[Move]) -> list[int]:
    """The indexes of the moves that no deletion of a pupil takes away."""
    return [at for at, move in enumerate(moves) if not isinstance(move, Answer | Reveal | Rename)]
