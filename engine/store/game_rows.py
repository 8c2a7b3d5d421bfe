"""Games and their moves, in and out of the tables. Whatever is read is checked."""

from sqlite3 import Connection
from typing import NamedTuple

from engine.errors import Refusal
from engine.store import checksums
from engine.store.checksums import Kind, Row, Traces, checksum_holds, with_checksum
from engine.store.errors import Damaged, StoreProblem
from engine.store.saved import Activity, GameOverview, SavedGame, continue_checksum, split_lines

_HEADS = "SELECT * FROM games LEFT JOIN activity ON game = number"


class Head(NamedTuple):
    """All of a saved game but its moves: its rows in `games` and `activity`."""

    number: int
    id: str
    class_id: str | None
    setup: str
    move_count: int
    checksum: int
    activity: Activity


def parse_head(row: Row) -> Head:
    game, activity = row[:5], row[5:]
    if not (checksum_holds(game) and checksum_holds(activity)):
        raise Damaged
    number, id_, class_id, setup, _ = game
    _, played, recency, finished, move_count, checksum, begun, overview, _ = activity
    summed_up = Activity(played, recency, finished, begun, overview)
    return Head(number, id_, class_id, setup, move_count, checksum, summed_up)


def head(connection: Connection, id_: str) -> Head | None:
    row = connection.execute(f"{_HEADS} WHERE id = ?", (id_,)).fetchone()
    if row and row[1] != id_:
        raise Damaged
    return parse_head(row) if row else None


def heads(connection: Connection) -> list[Head]:
    """Every game, the one played longest ago first."""
    found = [parse_head(row) for row in connection.execute(_HEADS).fetchall()]
    if len({each.id for each in found}) != checksums.read_counts(connection).games:
        raise Damaged
    return sorted(found, key=lambda each: (each.activity.recency, each.activity.played))


def of_class(connection: Connection, class_id: str) -> list[Head]:
    rows = connection.execute(f"{_HEADS} WHERE class_id = ?", (class_id,)).fetchall()
    return [parse_head(row) for row in rows]


def to_continue(connection: Connection) -> GameOverview | None:
    """The latest unfinished game with a throw in it, or else the latest that is not damaged."""
    for condition in ("begun", "glance != ''"):
        row = connection.execute(
            "SELECT games.*, activity.* FROM activity CROSS JOIN games ON number = game"
            f" WHERE NOT finished AND {condition} ORDER BY recency DESC, played DESC LIMIT 1"
        ).fetchone()
        if row:
            found = parse_head(row)
            return found.activity.overview_of(found.id)
    return None


def unchecked_lines(connection: Connection, number: int) -> tuple[str, int]:
    """A game's moves, and the number of the last."""
    lines, last_move = connection.execute(
        "SELECT group_concat(move || char(10), ''), max(number)"
        " FROM (SELECT move, number FROM moves WHERE game = ? ORDER BY number)",
        (number,),
    ).fetchone()
    return lines or "", last_move or 0


def with_moves(connection: Connection, game: Head) -> SavedGame:
    lines, last_move = unchecked_lines(connection, game.number)
    saved = SavedGame(game.id, game.class_id, game.setup, lines, game.activity)
    if saved.checksum != game.checksum or last_move != game.move_count:
        raise Damaged
    return saved


def read(connection: Connection, id_: str) -> SavedGame:
    if found := head(connection, id_):
        return with_moves(connection, found)
    raise Refusal(StoreProblem.NO_SUCH_GAME)


def put(connection: Connection, saved: SavedGame) -> int:
    """Write a whole game, over any with its id. Returns its number."""
    row = connection.execute("SELECT number FROM games WHERE id = ?", (saved.id,)).fetchone()
    if row is None:
        checksums.add_to_count(connection, "games", 1)
        checksums.unmark_deleted(connection, Kind.GAME, saved.id)
        row = connection.execute("SELECT coalesce(max(number), 0) + 1 FROM games").fetchone()
    number: int = row[0]
    put_setup(connection, number, saved.id, saved.class_id, saved.setup)
    _put_moves(connection, number, 0, saved.up_to(0).checksum, saved.lines, saved.activity)
    return number


def put_setup(
    connection: Connection, number: int, id_: str, class_id: str | None, setup: str
) -> None:
    connection.execute(
        "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5)"
        " ON CONFLICT (number) DO UPDATE SET class_id = ?3, setup = ?4, checksum = ?5",
        with_checksum(number, id_, class_id, setup),
    )


def extend(connection: Connection, game: Head, keep: int, lines: str, activity: Activity) -> int:
    """Write `lines` after a game's first `keep` moves. Returns the checksum of them all."""
    checksum = game.checksum
    if keep < game.move_count:
        checksum = with_moves(connection, game).up_to(keep).checksum
    return _put_moves(connection, game.number, keep, checksum, lines, activity)


def _put_moves(
    connection: Connection, number: int, keep: int, checksum: int, lines: str, activity: Activity
) -> int:
    rows = []
    for move_number, line in enumerate(split_lines(lines), keep + 1):
        checksum = continue_checksum(checksum, f"{line}\n")
        rows.append((number, move_number, line, checksum))
    connection.execute("DELETE FROM summaries WHERE game = ?", (number,))
    connection.execute("DELETE FROM moves WHERE game = ? AND number > ?", (number, keep))
    connection.executemany("INSERT INTO moves VALUES (?, ?, ?, ?)", rows)
    put_activity(connection, number, keep + len(rows), checksum, activity)
    return checksum


def put_activity(
    connection: Connection, number: int, move_count: int, checksum: int, activity: Activity
) -> None:
    played, recency, finished, begun, overview = activity
    if recency is None:
        query = "SELECT coalesce(max(recency), 0) + 1 FROM activity"
        (recency,) = connection.execute(query).fetchone()
    connection.execute(
        "REPLACE INTO activity VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        with_checksum(number, played, recency, finished, move_count, checksum, begun, overview),
    )


def delete(connection: Connection, id_: str) -> None:
    gone = connection.execute("DELETE FROM games WHERE id = ?", (id_,))
    checksums.add_to_count(connection, "games", -gone.rowcount)
    checksums.mark_deleted(connection, Kind.GAME, id_)
    checksums.mark_traces(connection, Traces.OF_A_GAME)
