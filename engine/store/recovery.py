"""Building a sound database from a damaged one and its snapshots, and saying what is missing."""

import contextlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from engine import referee
from engine.errors import Refusal, Refusals
from engine.record import Record
from engine.sheet import names
from engine.state import State
from engine.store import (
    class_rows,
    connections,
    games,
    identity,
    ledger,
    migrations,
    schema,
    snapshots,
    summaries,
)
from engine.store.connections import PAGE
from engine.store.faults import FAULTS, holds
from engine.store.ledger import Kind, Ledger
from engine.store.saved import Activity, Saved, chained, first_link, move_in
from engine.store.trouble import Missing

MOST_NAMED = 8
Row = tuple[Any, ...]


@dataclass
class _Source:
    """One file, of which any part may be unreadable."""

    connection: Connection
    taken: str = ""
    """When, if it is a snapshot."""
    book: Ledger | None = None
    games: dict[str, Row] = field(default_factory=dict)
    old: bool = False
    """Of version 1, which has no checksums."""

    def __post_init__(self) -> None:
        with contextlib.suppress(*FAULTS):
            self.connection.execute("PRAGMA writable_schema = ON")  # Reads a file cut short.
            self.book = ledger.read(self.connection)
        for row in self.rows("games"):
            self.old = len(row) == 4
            if holds(row) or (self.old and all(isinstance(row[n], str) for n in (1, 3))):
                self.games[row[1]] = row

    def query(self, sql: str, *values: object) -> Iterator[Row]:
        """As far as it can be read."""
        with contextlib.suppress(*FAULTS):
            yield from self.connection.execute(sql, values)

    def rows(self, table: str) -> list[Row]:
        """From both ends, so that a bad page hides only the rows beyond another bad page."""
        query = f"SELECT * FROM {table} ORDER BY 1"
        return list(dict.fromkeys([*self.query(query), *self.query(f"{query} DESC")]))

    def activity(self, number: int) -> Row | None:
        return next(self.query("SELECT * FROM activity WHERE game = ?", number), None)

    def progress(self, number: int) -> tuple[int, int, Activity] | None:
        row = self.activity(number)
        return games.progress_in(row) if holds(row) else None

    def lines(self, number: int, id_: str) -> str:
        """The moves up to the first that is missing or fails its checksum."""
        lines: list[str] = []
        sound, link = 0, first_link(id_)
        for row in self.query("SELECT * FROM moves WHERE game = ? ORDER BY number", number):
            if row[1] != len(lines) + 1:
                break
            lines.append(f"{row[2]}\n")
            link = chained(lines[-1], link)
            if self.old or row[3:] == (link,):
                sound = len(lines)
        whole = (progress := self.progress(number)) and progress[1] == link
        return "".join(lines if whole else lines[:sound])


def rebuild(
    damaged: Connection | None, folder: Path | None, in_hand: Saved | None = None
) -> tuple[Connection, Refusals]:
    """A database in memory with all that holds, in `damaged` or in the snapshots of `folder`."""
    with contextlib.ExitStack() as stack:
        sources = [
            _Source(damaged or stack.enter_context(contextlib.closing(connections.in_memory())))
        ]
        if folder and not sources[0].games and not sources[0].book:
            sources[0] = _with_new_first_page(folder, stack) or sources[0]
        for path in snapshots.newest_first(folder) if folder else ():
            with contextlib.suppress(*FAULTS):
                taken = f"{datetime.fromtimestamp(path.stat().st_mtime):%Y-%m-%d %H:%M}"
                opened = stack.enter_context(contextlib.closing(connections.for_reading(path)))
                sources.append(_Source(opened, taken))
        if sources[0].book:  # An old file may have been put back among newer snapshots.
            sources.sort(key=lambda each: -each.book.changes if each.book else 1)
        sound = connections.in_memory()
        migrations.migrate(sound)
        with connections.transaction(sound):
            missing = _Recovery(sound, sources, ledger.witnessed(folder) if folder else None).run(
                in_hand
            )
    return sound, missing


def _with_new_first_page(folder: Path, stack: contextlib.ExitStack) -> _Source | None:
    """SQLite reads nothing without that page, which only says where the tables begin. As a rule
    they begin where they do in a blank database."""
    for version in range(schema.VERSION, 0, -1):
        with contextlib.suppress(*FAULTS):
            connection = stack.enter_context(contextlib.closing(connections.in_memory()))
            connection.executescript("".join(schema.STEPS[:version]))
            first = bytearray(connection.serialize()[:PAGE])
            first[28:32] = bytes(4)  # The number of pages: SQLite is to count them.
            connection.deserialize(first + (folder / connections.FILE_NAME).read_bytes()[PAGE:])
            if (source := _Source(connection)).games:
                return source
    return None


class _Recovery:
    def __init__(
        self, sound: Connection, sources: Sequence[_Source], witnessed: int | None
    ) -> None:
        """`sources` has the newest first."""
        self._sound, self._sources = sound, sources
        self._books = [each.book for each in sources if each.book]
        self._changes = max([witnessed or 0, *(book.changes for book in self._books)])
        self._end_known = witnessed is not None or sources[0].book is not None
        self._missing: list[Refusal] = []
        self._doubted: list[_Source] = []
        """Sources that something was taken from, though it may have changed since."""

    def _current(self, source: _Source) -> bool:
        return self._end_known and source.book is not None and source.book.changes == self._changes

    def run(self, in_hand: Saved | None) -> Refusals:
        seen: set[tuple[str, str]] = set()
        for source in self._sources:
            for kind, id_, _ in filter(holds, source.rows("deleted")):
                if (kind, id_) not in seen:
                    seen.add((kind, id_))
                    ledger.note_deleted(self._sound, Kind(kind), id_)
            self._take_classes(source, seen)
            for id_ in source.games:
                if (Kind.GAME, id_) not in seen:
                    seen.add((Kind.GAME, id_))
                    self._take_game(id_, in_hand)
        if in_hand:
            games.put(self._sound, in_hand)
        found = ledger.read(self._sound)
        traces = self._books[0].traces if self._books else 0
        ledger.write(self._sound, found._replace(changes=self._changes + 1, traces=traces))
        return self._report(found)

    def _take_classes(self, source: _Source, seen: set[tuple[str, str]]) -> None:
        for row in source.rows("classes"):
            school_class = class_rows.parsed(*row[:3]) if len(row) == 3 or holds(row) else None
            if school_class and (Kind.CLASS, school_class.id) not in seen:
                seen.add((Kind.CLASS, school_class.id))
                gone = {id_ for kind, id_ in ledger.deleted(self._sound) if kind is Kind.PUPIL}
                pupils = tuple(each for each in school_class.pupils if each.id not in gone)
                seen.update((Kind.PUPIL, each.id) for each in pupils)
                choices = json.loads(row[3]) if row[3:] else {}
                class_rows.put(self._sound, replace(school_class, pupils=pupils), choices)
                if source is not self._sources[0] and not self._current(source):
                    self._missing.append(
                        Refusal(Missing.OLDER_CLASS, name=school_class.name, when=source.taken)
                    )

    def _take_game(self, id_: str, in_hand: Saved | None) -> None:
        if in_hand and in_hand.id == id_:
            return
        first = next(each for each in self._sources if id_ in each.games)
        number, _, class_id, setup, *_ = first.games[id_]
        lines, known, dated = "", None, None
        for source in self._sources:
            # A game keeps its number, so a file that has lost its name may still have its moves.
            there = source.games.get(id_, (number,))[0]
            found, progress = source.lines(there, id_), source.progress(there)
            if progress and (id_ in source.games or chained(found, first_link(id_)) == progress[1]):
                dated = dated or progress[2]
                if not known and (source is self._sources[0] or self._current(source)):
                    known = progress
            elif source.old and id_ in source.games and (row := source.activity(there)):
                recency = row[2] if isinstance(row[2], int) else 0
                dated = dated or Activity(str(row[1]), recency, 0, 0, "")
            if found.startswith(lines):
                lines = found
            if known:
                kept = "".join(f"{line}\n" for line in lines.split("\n")[:-1][: known[0]])
                saved = Saved(id_, class_id, setup, lines := kept, known[2])
                if saved.chain == known[1]:
                    self._put_whole(saved, source, there, first)
                    return
        self._put_part(
            Saved(id_, class_id, setup, lines, dated or Activity("", 0, 0, 0, "")), known
        )

    def _put_whole(self, saved: Saved, source: _Source, there: int, first: _Source) -> None:
        number = games.put(self._sound, saved)
        if first is not self._sources[0] and not self._current(first):
            self._doubted.append(first)
        with contextlib.suppress(*FAULTS):
            same = games.head(source.connection, saved.id)
            summary = summaries.read(source.connection, there)
            if summary and same and same.stamp == (saved.setup, saved.chain):
                summary.put(self._sound, number)

    def _put_part(self, saved: Saved, known: tuple[int, int, Activity] | None) -> None:
        try:
            record, state = _as_far_as_legal(saved)
        except Refusal:
            self._missing.append(Refusal(Missing.GAMES, count=1))
            return
        if kept := class_rows.every(self._sound).get(record.class_id or ""):
            record = identity.with_ids(record, kept[0].pupils)
            state = record.replay()
        played = saved.activity.played or record.date or ""
        games.put(self._sound, Saved.of(record, state, played, saved.activity.recency))
        called = names(state)
        who = ", ".join([*called[:3], "…"] if called[4:] else called)
        game = f"{record.rules.title} {(record.date or played)[:10]} ({who})"
        if known:
            lost = known[0] - len(record.moves)
            self._missing.append(Refusal(Missing.MOVES, game=game, lost=lost, moves=known[0]))
        elif not state.finished:
            self._missing.append(Refusal(Missing.PERHAPS_MOVES, game=game, moves=len(record.moves)))

    def _report(self, found: Ledger) -> Refusals:
        missing = Refusals(self._missing[:MOST_NAMED])
        if more := len(self._missing[MOST_NAMED:]):
            missing.append(Refusal(Missing.MORE, count=more))
        if self._books:
            for cause, lost in (
                (Missing.GAMES, self._books[0].games - found.games),
                (Missing.CLASSES, self._books[0].classes - found.classes),
                (Missing.DELETIONS, self._books[0].deleted - found.deleted),
            ):
                if lost > 0:
                    missing.append(Refusal(cause, count=lost))
        if self._doubted or not any(map(self._current, self._sources)):
            snapshot = next(
                (
                    each
                    for each in [*self._doubted, *self._sources]
                    if each.taken and (each.book or each.games)
                ),
                None,
            )
            if self._sources[0].book and not self._doubted:
                lost = self._changes - self._sources[0].book.changes
                missing.append(Refusal(Missing.CHANGES, count=lost))
            elif snapshot:
                missing.append(Refusal(Missing.SINCE, when=snapshot.taken))
            else:
                missing.append(Refusal(Missing.UNKNOWN))
        return missing or Refusals([Refusal(Missing.NOTHING)])


def _as_far_as_legal(saved: Saved) -> tuple[Record, State]:
    setup = replace(saved, lines="").record()
    state, moves = setup.start(), []
    with contextlib.suppress(Refusal):
        for line in saved.lines.split("\n")[:-1]:
            move = move_in(line)
            state = referee.apply(state, move)
            moves.append(move)
    return replace(setup, moves=tuple(moves)), state
