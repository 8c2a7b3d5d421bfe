"""Building a sound database from a damaged one and its snapshots, and saying what is missing."""

import contextlib
import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection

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
    summaries,
)
from engine.store.faults import FAULTS, holds
from engine.store.ledger import Kind, Ledger
from engine.store.saved import Activity, Saved, chained, first_link, move_in
from engine.store.sources import Source, opened
from engine.store.trouble import Missing

MOST_NAMED = 8


def rebuild(
    damaged: Connection | None, folder: Path | None, in_hand: Saved | None = None
) -> tuple[Connection, Refusals]:
    """A database in memory with all that holds, in `damaged` or in the snapshots of `folder`."""
    sound, witnessed = connections.in_memory(), ledger.witnessed(folder) if folder else None
    migrations.migrate(sound)
    with opened(damaged, folder) as sources, connections.transaction(sound):
        return sound, _Recovery(sound, sources, witnessed).run(in_hand)


class _Recovery:
    def __init__(self, sound: Connection, sources: Sequence[Source], witnessed: int | None) -> None:
        """`sources` has the newest first."""
        self._sound, self._sources = sound, sources
        self._books = [each.book for each in sources if each.book]
        self._changes = max([witnessed or 0, *(book.changes for book in self._books)])
        self._end_known = witnessed is not None or sources[0].book is not None
        self._missing: list[Refusal] = []
        self._unreadable = 0
        self._doubted: list[Source] = []
        """Sources that something was taken from, though it may have changed since."""

    def _current(self, source: Source) -> bool:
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

    def _take_classes(self, source: Source, seen: set[tuple[str, str]]) -> None:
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
                elif not known and progress[2].finished and found.count("\n") == progress[0]:
                    known = progress
                    self._doubted += [source] if found != lines else []
            elif id_ in source.games:
                dated = dated or source.unchecked_activity(there)
            if known:
                found = "".join(f"{line}\n" for line in found.split("\n")[:-1][: known[0]])
                saved = Saved(id_, class_id, setup, found, known[2])
                if saved.chain == known[1]:
                    self._put_whole(saved, source, there)
                    return
            # As many moves as there should be, but not the same: they were undone.
            if found.startswith(lines) and not (known and found.count("\n") == known[0]):
                lines = found
        activity = dated or Activity("", 0, 0, 0, "")
        self._put_part(Saved(id_, class_id, setup, lines, activity), known)

    def _put_whole(self, saved: Saved, source: Source, there: int) -> None:
        number = games.put(self._sound, saved)
        with contextlib.suppress(*FAULTS):
            same = games.head(source.connection, saved.id)
            summary = summaries.read(source.connection, there)
            if summary and same and same.stamp == (saved.setup, saved.chain):
                summary.put(self._sound, number)

    def _put_part(self, saved: Saved, known: tuple[int, int, Activity] | None) -> None:
        try:
            record, state = _as_far_as_legal(saved)
        except Refusal:
            self._unreadable += 1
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
            lost = max(0, known[0] - len(record.moves))
            self._missing.append(Refusal(Missing.MOVES, game=game, lost=lost, moves=known[0]))
        elif not state.finished:
            self._missing.append(Refusal(Missing.PERHAPS_MOVES, game=game, moves=len(record.moves)))

    def _report(self, found: Ledger) -> Refusals:
        missing = Refusals(self._missing[:MOST_NAMED])
        if more := len(self._missing[MOST_NAMED:]):
            missing.append(Refusal(Missing.MORE, count=more))
        if self._unreadable and not self._books:
            missing.append(Refusal(Missing.GAMES, count=self._unreadable))
        if self._books:
            for cause, lost in (
                (Missing.GAMES, self._books[0].games - found.games),
                (Missing.CLASSES, self._books[0].classes - found.classes),
                (Missing.DELETIONS, self._books[0].deleted - found.deleted),
            ):
                if lost > 0:
                    missing.append(Refusal(cause, count=lost))
        if self._doubted:
            missing.append(Refusal(Missing.SINCE, when=self._doubted[0].taken))
        elif not any(map(self._current, self._sources)):
            missing.append(self._how_far_behind())
        return missing or Refusals([Refusal(Missing.NOTHING)])

    def _how_far_behind(self) -> Refusal:
        if newest := self._sources[0].book:
            return Refusal(Missing.CHANGES, count=self._changes - newest.changes)
        taken = (each.taken for each in self._sources if each.taken and (each.book or each.games))
        when = next(taken, None)
        return Refusal(Missing.SINCE, when=when) if when else Refusal(Missing.UNKNOWN)


def _as_far_as_legal(saved: Saved) -> tuple[Record, State]:
    setup = replace(saved, lines="").record()
    state, moves = setup.start(), []
    with contextlib.suppress(Refusal):
        for line in saved.lines.split("\n")[:-1]:
            move = move_in(line)
            state = referee.apply(state, move)
            moves.append(move)
    return replace(setup, moves=tuple(moves)), state
