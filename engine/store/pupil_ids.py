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
    """The words of a name, without case or punctuation. A name with no letters stays as it is."""
    return set(re.findall(r"[^\W\d_]+", folded(name))) or set(name.split())


def fits(name: str, pupil: ClassPupil) -> bool:
    """Whether a name could be the pupil's: Emma, Emma B. and “Berg, Emma” all fit Emma Berg."""
    typed, given, family = words(name), words(pupil.given), words(pupil.family)
    rest_is_family = all(any(whole.startswith(word) for whole in family) for word in typed - given)
    return rest_is_family and bool(typed & (given | family))


def _id_for(name: str, pupils: Iterable[ClassPupil], seated: Collection[str | None]) -> str | None:
    """The id of the one pupil who fits and is not playing already; UNSURE if there are several."""
    found = [each.id for each in pupils if each.id not in seated and fits(name, each)]
    if len(found) > 1:
        return UNSURE
    return found[0] if found else None


def with_id(move: TableMove, state: State, pupils: Sequence[ClassPupil]) -> TableMove:
    """Add to a move, which is about to be made in `state`, the id of the pupil whom it names."""
    if not isinstance(move, Naming) or move.id:
        return move
    if isinstance(move, Rename):
        seat_exists = move.seat in range(len(state.seats))
        if not (seat_exists and _is_unidentified(state.seats[move.seat].player)):
            return move
    seats = [state.seats[seat] for seat in state.playing]
    seated = {seat.player.id for seat in seats}
    seated.update(seat.player.members[each].id for seat in seats for each in seat.present)
    return replace(move, id=_id_for(move.name, pupils, seated))


def _is_unidentified(player: Player) -> bool:
    """Whether this is one person's column, and it is not yet known whose."""
    unknown = player.id in (None, UNSURE) and player.name != NOBODY
    return unknown and not player.members and not player.computer


def with_ids(record: Record, pupils: Sequence[ClassPupil]) -> Record:
    """Add to a game from before latecomers had ids those that it would have been given today."""
    lacks_ids = any(isinstance(move, Naming) and not move.id for move in record.moves)
    if not pupils or not (lacks_ids or any(map(_is_unidentified, record.players))):
        return record
    seated, players = names_by_id(replace(record, moves=())), list(record.players)
    for seat, player in enumerate(players):
        if _is_unidentified(player) and not player.id:
            players[seat] = replace(player, id=_id_for(player.name, pupils, seated))
    record = replace(record, players=tuple(players))
    # Only these moves bear on who is seated, and they do so whatever the dice have shown.
    state, moves = record.start(), list(record.moves)
    for index, move in enumerate(moves):
        if isinstance(move, Join | Rename | JoinTeam | Leave | SendHome):
            moves[index] = identified = with_id(move, state, pupils)
            state = seating.change_table(state, identified)
    return replace(record, moves=tuple(moves))


def participants(record: Record) -> list[Pupil]:
    """Every player, team member and latecomer. Blanking one moves no other in the list."""
    return [
        *(Pupil(player.name, player.id) for player in record.players),
        *(member for player in record.players for member in player.members),
        *(Pupil(move.name, move.id) for move in record.moves if isinstance(move, Join | JoinTeam)),
    ]


def typed_names(record: Record) -> list[Pupil]:
    """Every name in a game, with the id that was saved beside it."""
    renamed = [Pupil(move.name, move.id) for move in record.moves if isinstance(move, Rename)]
    return participants(record) + renamed


def names_by_id(record: Record) -> dict[str, str]:
    """The name of each pupil in a game."""
    return {each.id: each.name for each in typed_names(record) if each.id and each.id != UNSURE}
