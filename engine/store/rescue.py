"""Building a sound database from what can be read of a damaged one."""

import contextlib
from collections import defaultdict
from dataclasses import replace
from itertools import count
from sqlite3 import Connection

from engine import record_format, referee
from engine.errors import Refusal
from engine.notation import parse_move
from engine.record import Record
from engine.state import State
from engine.store import class_rows, games, merging, pages


def rescue(image: bytes, connection: Connection) -> int:
    """Put the games and classes of `image` into empty tables. Returns how many games."""
    setups: dict[int, Record] = {}
    moves: dict[int, dict[int, str]] = defaultdict(dict)
    activity: dict[int, tuple[int, str]] = {}
    with connection:
        connection.execute("BEGIN")
        for rowid, row in pages.rows(image):
            match rowid, row:
                case None, (int(game), int(number), str(move)):
                    moves[game][number] = move
                case int(game), (None, str(id_), str() | None, str(setup)) if id_.isprintable():
                    with contextlib.suppress(Refusal):
                        setups[game] = replace(record_format.loads(setup), id=id_)
                case int(game), (None, str(played), int(recency), int()):
                    activity[game] = recency, played
                case int(), (str(), str(), str()) if school_class := class_rows.from_row(*row):
                    class_rows.put(connection, school_class)
        for game, record in setups.items():
            activity.setdefault(game, (0, record.date or ""))
        for game in sorted(setups, key=activity.__getitem__):
            record, state = _as_far_as_legal(setups[game], moves[game])
            merging.add(connection, games.whole(record, state, activity[game][1]))
    return len(setups)


def _as_far_as_legal(setup: Record, texts: dict[int, str]) -> tuple[Record, State]:
    state, moves = setup.start(), []
    with contextlib.suppress(KeyError, Refusal):
        for number in count(1):
            move = parse_move(texts[number])
            state = referee.apply(state, move)
            moves.append(move)
    return replace(setup, moves=tuple(moves)), state
