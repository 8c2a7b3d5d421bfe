"""A game with one pupil made anonymous: the same scores, but no name and no answers."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from engine.moves import Answer, Join, Move, Rename, Reveal
from engine.players import Player, Pupil
from engine.record import Record
from engine.store.summaries import folded

NOBODY = "?"


def without_pupil(record: Record, pupil_id: str, names: Collection[str]) -> Record:
    """A latecomer has no id, and is known by one of the folded `names` instead."""
    seats = {seat for seat, player in enumerate(record.players) if player.id == pupil_id}
    seats = seats or set(_seats_named(record, names))
    players = tuple(
        replace(player, name=NOBODY, id=None) if seat in seats else _team_without(player, pupil_id)
        for seat, player in enumerate(record.players)
    )
    return replace(record, players=players, moves=tuple(_moves(record, pupil_id, seats)))


def _team_without(team: Player, pupil_id: str) -> Player:
    # The place stays, so that the others keep their rounds.
    members = tuple(Pupil(NOBODY) if each.id == pupil_id else each for each in team.members)
    return replace(team, members=members)


def _seats_named(record: Record, names: Collection[str]) -> Iterator[int]:
    for before, move, after in record.steps():
        if isinstance(move, Join | Rename) and folded(move.name) in names:
            seat = move.seat if isinstance(move, Rename) else len(before.seats)
            if after.seats[seat].player.id is None:
                yield seat


def _moves(record: Record, pupil_id: str, seats: Collection[int]) -> Iterator[Move]:
    for before, move, _ in record.steps():
        member = before.member
        theirs = before.seat in seats or (member is not None and member.id == pupil_id)
        if isinstance(move, Answer) and theirs and before.question:
            if not before.question.apply(move).open:
                yield Reveal()
        elif isinstance(move, Join) and len(before.seats) in seats:
            yield Join(NOBODY)
        elif not (isinstance(move, Rename) and move.seat in seats):
            yield move
