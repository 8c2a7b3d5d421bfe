"""Building a sound database from a damaged one and its snapshots, and saying what is missing."""

import contextlib
import json
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from sqlite3 import Connection

from engine import referee
from engine.errors import Refusal, Refusals
from engine.record import Record
from engine.sheet import names
from engine.state import State
from engine.store import (
    checksums,
    class_rows,
    connections,
    game_rows,
    people_rows,
    pupil_ids,
    schema,
)
from engine.store.checksums import Counts, Kind, Row, checksum_holds
from engine.store.errors import STORAGE_ERRORS, Missing, StoreProblem
from engine.store.folder import DataFolder
from engine.store.game_rows import Head
from engine.store.migrations import migrate
from engine.store.saved import Activity, SavedGame, continue_checksum, parse_line, split_lines

MOST_LOSSES_NAMED = 8


def recover(
    folder: DataFolder, in_use: Connection | None, game_at_table: SavedGame | None
) -> tuple[Connection, Refusal]:
    """A database in memory with all that can still be read, and what to tell the user."""
    recovered = migrate(connections.in_memory())
    with ExitStack() as opened, connections.transaction(recovered):
        recovery = _Recovery(recovered, _sources(folder, in_use, opened), folder.noted_changes())
        recovery.copy_everything(game_at_table)
    details = {"games": checksums.read_counts(recovered).games, "missing": recovery.report()}
    if not folder.database.exists():
        return recovered, Refusal(StoreProblem.FILE_GONE, **details)
    return recovered, Refusal(StoreProblem.RECOVERED, file=folder.next_damaged_file(), **details)


class _Source:
    """A database to recover from, of which any part may be unreadable."""

    def __init__(self, connection: Connection, file: Path) -> None:
        self._connection = connection
        written = datetime.fromtimestamp(file.stat().st_mtime) if file.exists() else None
        self.date = f"{written:%Y-%m-%d %H:%M}" if written else ""
        self.counts: Counts | None = None
        with contextlib.suppress(*STORAGE_ERRORS):
            connection.execute("PRAGMA writable_schema = ON")  # Lets a file cut short be read.
            self.counts = checksums.read_counts(connection)
        self.games = {row[1]: row for row in self.sound_rows("games", columns_in_version_1=4)}

    def _query(self, sql: str, *values: object) -> Iterator[Row]:
        with contextlib.suppress(*STORAGE_ERRORS):
            yield from self._connection.execute(sql, values)

    def sound_rows(self, table: str, columns_in_version_1: int = 0) -> list[Row]:
        """A table's rows whose checksums hold. Version 1 has none, and is taken on trust."""
        query = f"SELECT * FROM {table} ORDER BY 1"
        # From both ends, so that one bad page hides only its own rows.
        rows = dict.fromkeys([*self._query(query), *self._query(f"{query} DESC")])
        return [row for row in rows if checksum_holds(row) or len(row) == columns_in_version_1]

    def read_game(self, game_row: Row) -> tuple[SavedGame, Head | None]:
        """A game with its moves up to the first bad one, and its head if that is sound."""
        # A game keeps its number, so a file that has lost this row may still have the moves.
        number, id_, class_id, setup, *_ = game_row = self.games.get(game_row[1], game_row)
        head, activity = None, Activity("", 0, 0, 0, "")
        for row in self._query("SELECT * FROM activity WHERE game = ?", number):
            if checksum_holds(row) and checksum_holds(game_row):
                head = game_rows.parse_head(game_row + row)
                activity = head.activity
            elif len(row) == 4 and isinstance(row[1], str) and isinstance(row[2], int):
                activity = Activity(row[1], row[2], 0, 0, "")  # Version 1.
        lines: list[str] = []
        sound_count, checksum = 0, continue_checksum(0, id_)
        for row in self._query("SELECT * FROM moves WHERE game = ? ORDER BY number", number):
            if row[1] != len(lines) + 1:
                break
            lines.append(f"{row[2]}\n")
            checksum = continue_checksum(checksum, lines[-1])
            is_version_1 = len(row) == 3 and id_ in self.games
            if is_version_1 or row[-1] == checksum or (head and head.checksum == checksum):
                sound_count = len(lines)
        saved = SavedGame(id_, class_id, setup, "".join(lines[:sound_count]), activity)
        is_this_game = id_ in self.games or (head and head.checksum == saved.checksum)
        return saved, head if is_this_game else None


def _sources(folder: DataFolder, in_use: Connection | None, opened: ExitStack) -> list[_Source]:
    """The damaged database and every older copy of it, the newest first."""

    def source(connection: Connection, file: Path = folder.database) -> _Source:
        return _Source(opened.enter_context(closing(connection)), file)

    damaged = source(connections.in_memory())
    with contextlib.suppress(*STORAGE_ERRORS):
        damaged = source(connections.for_reading(folder.database))
    for version in range(schema.VERSION, 0, -1):
        with contextlib.suppress(*STORAGE_ERRORS):
            if not damaged.games and not damaged.counts:
                damaged = source(_with_new_first_page(folder.database, version))
    sources = [_Source(in_use, folder.database), damaged] if in_use else [damaged]
    for file in (folder.database, *folder.snapshots()):
        with contextlib.suppress(*STORAGE_ERRORS):
            sources.append(source(connections.without_log(file), file))
    if sources[0].counts:  # An old file may have been put back among newer snapshots.
        sources.sort(key=lambda each: each.counts.changes if each.counts else -1, reverse=True)
    return sources


def _with_new_first_page(file: Path, version: int) -> Connection:
    """Load a file that has lost the page which says where its tables begin.

    As a rule they begin where they do in a blank database."""
    other_pages = file.read_bytes()[connections.PAGE_SIZE :]
    connection = connections.in_memory()
    connection.executescript("".join(schema.STEPS[:version]))
    first_page = bytearray(connection.serialize()[: connections.PAGE_SIZE])
    first_page[28:32] = bytes(4)  # The number of pages: SQLite is to count them.
    connection.deserialize(first_page + other_pages)
    return connection


class _Recovery:
    """Copies each game and class from the newest source in which it is sound."""

    def __init__(self, target: Connection, sources: list[_Source], noted: int | None) -> None:
        self._target, self._sources = target, sources
        self._counts = [each.counts for each in sources if each.counts]
        self._changes = max([noted or 0, *(counts.changes for counts in self._counts)])
        self._last_change_known = noted is not None or sources[0].counts is not None
        self._losses: list[Refusal] = []
        self._outdated: _Source | None = None
        """An older copy that a game was taken from, though the game may have changed since."""

    def _has_last_change(self, source: _Source) -> bool:
        changes = source.counts.changes if source.counts else None
        return self._last_change_known and changes == self._changes

    def _is_latest(self, source: _Source) -> bool:
        return source is self._sources[0] or self._has_last_change(source)

    def copy_everything(self, game_at_table: SavedGame | None) -> None:
        settled = {(Kind.GAME.value, game_at_table.id)} if game_at_table else set()
        for source in self._sources:
            for kind, id_, _ in source.sound_rows("deleted"):
                if (kind, id_) not in settled:
                    settled.add((kind, id_))
                    checksums.mark_deleted(self._target, Kind(kind), id_)
            for row in source.sound_rows("classes", columns_in_version_1=3):
                if (Kind.CLASS, row[0]) not in settled:
                    settled.add((Kind.CLASS, row[0]))
                    settled.update((Kind.PUPIL, id_) for id_ in self._copy_class(row, source))
            notes = (people_rows.parse(json.loads(row[1])) for row in source.sound_rows("people"))
            people_rows.add_missing(self._target, notes)
            for id_, row in source.games.items():
                if (Kind.GAME, id_) not in settled and isinstance(id_, str):
                    settled.add((Kind.GAME, id_))
                    self._copy_game(row)
        if game_at_table:
            game_rows.put(self._target, game_at_table)
        traces = self._counts[0].traces if self._counts else 0
        counts = checksums.read_counts(self._target)
        checksums.write_counts(
            self._target, counts._replace(changes=self._changes + 1, traces=traces)
        )

    def _copy_class(self, row: Row, source: _Source) -> list[str]:
        """Copy a class, less any pupil who has been deleted since. Returns its pupils' ids."""
        school_class = class_rows.parse(*row[:3])
        if school_class is None:
            return []
        deleted = checksums.deleted_ids(self._target, Kind.PUPIL)
        pupils = tuple(each for each in school_class.pupils if each.id not in deleted)
        choices = json.loads(row[3]) if len(row) > 3 else {}
        class_rows.put(self._target, replace(school_class, pupils=pupils), choices)
        if not self._is_latest(source):
            loss = Refusal(Missing.OLDER_CLASS, name=school_class.name, when=source.date)
            self._losses.append(loss)
        return [each.id for each in pupils]

    def _copy_game(self, row: Row) -> None:
        """Copy a game whole if any source has all its moves, or else as many as there are."""
        longest: SavedGame | None = None
        latest_head: Head | None = None
        for source in self._sources:
            copy, head = source.read_game(row)
            if latest_head is None and self._is_latest(source):
                latest_head = head
            has_gone_further = longest is not None and longest.move_count > copy.move_count
            expected = latest_head or (None if has_gone_further else head)
            if expected and copy.up_to(expected.move_count).checksum == expected.checksum:
                whole = replace(copy, setup=row[3], activity=expected.activity)
                game_rows.put(self._target, whole.up_to(expected.move_count))
                if latest_head is None:
                    self._outdated = self._outdated or source
                return
            if longest is None:
                longest = replace(copy, setup=row[3])
            # Enough moves, but with another checksum, are moves that were undone since.
            was_undone = latest_head is not None and copy.move_count >= latest_head.move_count
            if copy.lines.startswith(longest.lines) and not was_undone:
                longest = replace(longest, lines=copy.lines)
            if not longest.activity.played:
                longest = replace(longest, activity=copy.activity)
        assert longest is not None
        self._copy_beginning(longest, latest_head)

    def _copy_beginning(self, saved: SavedGame, head: Head | None) -> None:
        try:
            record, state = _as_far_as_legal(saved)
            if pupils := class_rows.pupils_of(self._target, record.class_id):
                record = pupil_ids.with_ids(record, pupils)
                state = record.replay()
        except Refusal:
            if not self._counts:  # With counts, the report finds every lost game by itself.
                self._losses.append(Refusal(Missing.GAMES, count=1))
            return
        played = saved.activity.played or record.date or ""
        game_rows.put(self._target, SavedGame.of(record, state, played, saved.activity.recency))
        players = names(state)
        who = ", ".join(players if len(players) <= 4 else [*players[:3], "…"])
        game = f"{record.rules.title} {(record.date or played)[:10]} ({who})"
        if head:
            lost = head.move_count - len(record.moves)
            self._losses.append(Refusal(Missing.MOVES, game=game, lost=lost, moves=head.move_count))
        elif not state.finished:
            self._losses.append(Refusal(Missing.PERHAPS_MOVES, game=game, moves=len(record.moves)))

    def report(self) -> Refusals:
        """The sentences that say what is missing, and where that cannot be known."""
        missing = Refusals(self._losses[:MOST_LOSSES_NAMED])
        if len(self._losses) > MOST_LOSSES_NAMED:
            missing.append(Refusal(Missing.MORE, count=len(self._losses) - MOST_LOSSES_NAMED))
        found = checksums.read_counts(self._target)
        expected = self._counts[0] if self._counts else found
        for cause, lost in (
            (Missing.GAMES, expected.games - found.games),
            (Missing.CLASSES, expected.classes - found.classes),
            (Missing.DELETIONS, expected.deleted - found.deleted),
        ):
            if lost > 0:
                missing.append(Refusal(cause, count=lost))
        if self._outdated:
            missing.append(Refusal(Missing.SINCE, when=self._outdated.date))
        elif not any(map(self._has_last_change, self._sources)):
            missing.append(self._how_far_behind())
        return missing or Refusals([Refusal(Missing.NOTHING)])

    def _how_far_behind(self) -> Refusal:
        if newest := self._sources[0].counts:
            return Refusal(Missing.CHANGES, count=self._changes - newest.changes)
        dates = [each.date for each in self._sources if each.date and each.counts]
        return Refusal(Missing.SINCE, when=dates[0]) if dates else Refusal(Missing.UNKNOWN)


def _as_far_as_legal(saved: SavedGame) -> tuple[Record, State]:
    """The game up to its first move that cannot be read or played."""
    setup = replace(saved, setup=str(saved.setup), lines="").record()
    state, moves = setup.start(), []
    with contextlib.suppress(Refusal):
        for line in split_lines(saved.lines):
            move = parse_line(line)
            state = referee.apply(state, move)
            moves.append(move)
    return replace(setup, moves=tuple(moves)), state
