"""A game with pupils made anonymous: the same scores, but no name and no answers.

Answers go by id alone. A name also goes from wherever else it was typed, unless it is a
classmate's too.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from engine import referee
from engine.moves import Answer, Join, JoinTeam, Move, Rename, Reveal
from engine.players import NOBODY, UNSURE, Player, Pupil
from engine.questions import Question
from engine.record import Record
from engine.state import State
from engine.store import identity
from engine.store.class_rows import ClassPupil


def without_pupils(
    record: Record,
    gone: Collection[ClassPupil],
    others: Sequence[ClassPupil],
    aliases: Collection[str] = (),
) -> tuple[Record, State | None]:
    """The record, and its last state if it had to be replayed; Refusal if it cannot be.
    `others` stay in the class, and `aliases` are what other games call those who go."""
    record = identity.with_ids(record, [*gone, *others])
    eraser = _Eraser(record, gone, others, aliases)
    players = tuple(eraser.player(seat, player) for seat, player in enumerate(record.players))
    nameless, places = (
        replace(record, players=players, moves=tuple(eraser.moves())),
        eraser.places(),
    )
    return _unanswered(nameless, places) if places else (nameless, None)


def _unanswered(record: Record, places: set[tuple[int, int]]) -> tuple[Record, State]:
    """Each sum that was tried from one of these places is revealed instead."""
    state, moves = record.start(), []
    tried: dict[tuple[int, int], Question] = {}
    for move in record.moves:
        if isinstance(move, Answer) and state.question:
            asked = state.seats[state.seat].asked
            which = state.seat, len(asked)
            if which in tried or (state.seat, asked[-1]) in places:
                tried[which] = tried.get(which, state.question).apply(move)
                if tried[which].open:
                    continue
                move = Reveal()
        state = referee.apply(state, move)
        moves.append(move)
    return replace(record, moves=tuple(moves)), state


def aliases_in(record: Record, pupil_id: str) -> set[str]:
    """Every name that a pupil has had in a game."""
    own = (names for names in _columns(record) if names[-1][1] == pupil_id)
    arrived = {name for id_, name in identity.people_in(record) if id_ == pupil_id}
    return arrived | {name for names in own for name, _ in names}


def unsure_of(record: Record, pupil: ClassPupil) -> bool:
    """It has a column that may be this pupil's, or may be a namesake's."""
    return any(
        names[-1][1] == UNSURE and identity.fits(names[-1][0], pupil) for names in _columns(record)
    )


def _columns(record: Record) -> list[list[tuple[str, str | None]]]:
    """For each seat, its names and ids from first to last."""
    columns = [[(player.name, player.id)] for player in record.players]
    for move in record.moves:
        if isinstance(move, Join):
            columns.append([(move.name, move.id)])
        elif isinstance(move, Rename) and move.seat in range(len(columns)):
            columns[move.seat].append((move.name, move.id or columns[move.seat][-1][1]))
    return columns


class _Eraser:
    def __init__(
        self,
        record: Record,
        gone: Collection[ClassPupil],
        others: Sequence[ClassPupil],
        aliases: Collection[str],
    ) -> None:
        self._aliases = aliases
        self._record, self._ids = record, {pupil.id for pupil in gone}
        known, people = self._ids | {pupil.id for pupil in others}, identity.people_in(record)
        # Someone who has left the class is no less a namesake.
        former = (ClassPupil(id_, name, "") for id_, name in sorted(people) if id_ not in known)
        self._others = [*others, *former]
        spellings = [f"{pupil.given} {pupil.family}" for pupil in gone]
        spellings += [name for id_, name in people if id_ in self._ids]
        self._words = {
            word + ending
            for name in spellings
            for word in identity.words(name)
            for ending in ("", "s")
            if len(word) > 1 or len(name.strip()) == 1
        }
        self._seats = {
            seat
            for seat, names in enumerate(_columns(record))
            if any(id_ in self._ids for _, id_ in names) or self._theirs(*names[-1])
        }

    def _theirs(self, name: str, id_: str | None) -> bool:
        """Of namesakes who could not be told apart, the last to be deleted takes the column."""
        return id_ in self._ids or (id_ == UNSURE and self._tells(name))

    def _tells(self, name: str) -> bool:
        return (name in self._aliases or bool(identity.words(name) & self._words)) and not any(
            identity.fits(name, each) for each in self._others
        )

    def _person(self, name: str, id_: str | None, erased: bool) -> tuple[str, str | None]:
        if erased:
            return NOBODY, None
        if self._tells(name):
            return next((each.given for each in self._others if each.id == id_), NOBODY), id_
        return name, id_

    def player(self, seat: int, player: Player) -> Player:
        name, id_ = self._person(player.name, player.id, seat in self._seats)
        # A member's place stays, so that the others keep their rounds.
        members = tuple(
            Pupil(*self._person(each.name, each.id, self._theirs(each.name, each.id)))
            for each in player.members
        )
        return replace(player, name=name, id=id_, members=members)

    def moves(self) -> Iterator[Move]:
        seats = len(self._record.players)
        for move in self._record.moves:
            if isinstance(move, Join | JoinTeam):
                own = isinstance(move, Join)
                erased = seats in self._seats if own else self._theirs(move.name, move.id)
                name, id_ = self._person(move.name, move.id, erased)
                seats += own
                yield replace(move, name=name, id=id_)
            elif not (
                isinstance(move, Rename) and (move.seat in self._seats or self._tells(move.name))
            ):
                yield move

    def places(self) -> set[tuple[int, int]]:
        """Their seats, each with the number of the team member; 0 for a column of their own."""
        teams = {seat: list(player.members) for seat, player in enumerate(self._record.players)}
        for move in self._record.moves:
            if isinstance(move, JoinTeam):
                teams.setdefault(move.seat, []).append(Pupil(move.name, move.id))
        return {(seat, 0) for seat in self._seats} | {
            (seat, number)
            for seat, members in teams.items()
            for number, member in enumerate(members)
            if self._theirs(member.name, member.id)
        }
