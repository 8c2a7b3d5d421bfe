"""Whose a typed name is. That is settled once, when it is typed or migrated, and kept as an id."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from engine import seating
from engine.moves import Join, JoinTeam, Leave, Naming, Rename, SendHome, TableMove
from engine.players import NOBODY, UNSURE, Player, Pupil
from engine.record import Record
from engine.state import State
from engine.store.class_rows import ClassPupil
from engine.store.summaries import folded


def words(name: str) -> set[str]:
    """A name with no letters is a word as it stands."""
    return set(re.findall(r"[^\W\d_]+", folded(name))) or set(name.split())


def fits(name: str, pupil: ClassPupil) -> bool:
    """Emma, Emma B., emma berg, Berg and “Berg, Emma” all fit Emma Berg."""
    typed, given, family = words(name), words(pupil.given), words(pupil.family)
    shortened = all(any(whole.startswith(word) for whole in family) for word in typed - given)
    return shortened and bool(typed & (given | family))


def whose(name: str, pupils: Iterable[ClassPupil], seated: Collection[str | None]) -> str | None:
    """The id of the one pupil who fits and is not playing already; UNSURE if there are several."""
    found = [each.id for each in pupils if each.id not in seated and fits(name, each)]
    return UNSURE if found[1:] else next(iter(found), None)


def with_id(move: TableMove, state: State, pupils: Sequence[ClassPupil]) -> TableMove:
    """`move`, which is about to be made in `state`, saying whom it names."""
    if not isinstance(move, Naming) or move.id:
        return move
    if isinstance(move, Rename):
        known = move.seat not in range(len(state.seats)) or not _open(state.seats[move.seat].player)
        if known:
            return move
    seats = [state.seats[seat] for seat in state.playing]
    seated = {seat.player.id for seat in seats}
    seated.update(seat.player.members[each].id for seat in seats for each in seat.present)
    return replace(move, id=whose(move.name, pupils, seated))


def _open(player: Player) -> bool:
    """It is one person's column, and not yet known whose."""
    unknown = player.id in (None, UNSURE) and player.name != NOBODY
    return unknown and not player.members and not player.computer


def with_ids(record: Record, pupils: Sequence[ClassPupil]) -> Record:
    """A game from before latecomers had ids, as it would have been recorded today."""
    named = any(isinstance(move, Naming) and not move.id for move in record.moves)
    if not named and not any(map(_open, record.players)):
        return record
    seated = ids_in(replace(record, moves=()))
    players = tuple(
        replace(each, id=whose(each.name, pupils, seated)) if _open(each) and not each.id else each
        for each in record.players
    )
    record = replace(record, players=players)
    # Only these moves bear on who is seated, and they do so whatever the dice have shown.
    state, moves = record.start(), list(record.moves)
    for index, move in enumerate(moves):
        if isinstance(move, Join | Rename | JoinTeam | Leave | SendHome):
            moves[index] = known = with_id(move, state, pupils)
            state = seating.change_table(state, known)
    return replace(record, moves=tuple(moves))


def arrivals(record: Record) -> list[Pupil]:
    """Every place that a pupil can have in a game. Deleting one changes no other's place."""
    return [
        *(Pupil(player.name, player.id) for player in record.players),
        *(member for player in record.players for member in player.members),
        *(Pupil(move.name, move.id) for move in record.moves if isinstance(move, Join | JoinTeam)),
    ]


def people_in(record: Record) -> set[tuple[str, str]]:
    """Each id in a game, with the name that it came with."""
    renamed = [Pupil(move.name, move.id) for move in record.moves if isinstance(move, Rename)]
    named = arrivals(record) + renamed
    return {(each.id, each.name) for each in named if each.id and each.id != UNSURE}


def ids_in(record: Record) -> set[str]:
    return {id_ for id_, _ in people_in(record)}
