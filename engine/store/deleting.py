"""Taking a pupil or a class out of the tables. A pupil goes by id; no name is guessed at."""

import contextlib
from collections.abc import Collection, Iterator
from dataclasses import replace
from sqlite3 import Connection

from engine import referee
from engine.errors import Refusal
from engine.moves import Answer, Join, JoinTeam, Leave, Move, Rename, Reveal, SendHome
from engine.players import NOBODY, Player
from engine.progress import Progress, with_progress
from engine.questions import Question
from engine.record import Record
from engine.state import State
from engine.store import checksums, class_rows, game_rows, pupil_ids
from engine.store.checksums import Kind, Traces
from engine.store.class_rows import ClassPupil
from engine.store.saved import SavedGame
from engine.store.summaries import summarise


def delete_pupil(
    connection: Connection, class_id: str, pupil_id: str, progress: Progress
) -> list[str]:
    """Take a pupil out of a class's list and games. Returns the ids of the games that changed."""
    lessons = [
        game_rows.with_moves(connection, head) for head in game_rows.of_class(connection, class_id)
    ]
    names, changed = _names_typed_for(pupil_id, lessons), []
    for saved, part in with_progress(lessons, progress):
        try:
            before = saved.record()
            record = without_pupils(_with_lost_id(before, pupil_id, names), {pupil_id})
            if record == before:
                continue
            record, state = _with_nameless_sent_home(record, record.replay(part))
        except Refusal:  # Nobody can say which answers in a damaged game are the pupil's.
            if pupil_id in saved.setup + saved.lines:
                game_rows.delete(connection, saved.id)
                changed.append(saved.id)
            continue
        changed.append(saved.id)
        blanked = SavedGame.of(record, state, saved.activity.played, saved.activity.recency)
        summarise(record, state).put(connection, game_rows.put(connection, blanked))
    checksums.mark_deleted(connection, Kind.PUPIL, pupil_id)
    checksums.mark_traces(connection, Traces.OF_A_PUPIL)
    school_class, choices = class_rows.read_all(connection)[class_id]
    others = tuple(each for each in school_class.pupils if each.id != pupil_id)
    class_rows.put(connection, replace(school_class, pupils=others), choices)
    return changed


def _with_nameless_sent_home(record: Record, state: State) -> tuple[Record, State]:
    """Let the deleted leave a game that is not finished, so that nobody calls up a “?”."""
    while not state.finished:
        move = next((each for each in _departures(state) if referee.is_legal(state, each)), None)
        if move is None:
            break
        record, state = replace(record, moves=(*record.moves, move)), referee.apply(state, move)
    return record, state


def _departures(state: State) -> Iterator[Move]:
    """The moves that would take a nameless player or member out. A last member takes the team."""
    for number in state.playing:
        seat = state.seats[number]
        members = seat.player.members
        nameless = [each for each in seat.present if members[each].name == NOBODY]
        if seat.player.name == NOBODY or (nameless and nameless == seat.present):
            yield Leave(number)
        yield from (SendHome(number, each) for each in nameless)


def _names_typed_for(pupil_id: str, lessons: list[SavedGame]) -> set[str]:
    names = set()
    for saved in lessons:
        with contextlib.suppress(Refusal):
            record = saved.record()
            seats = _seats_of(record, {pupil_id})
            names |= {each.name for each in pupil_ids.typed_names(record) if each.id == pupil_id}
            names |= {m.name for m in record.moves if isinstance(m, Rename) and m.seat in seats}
    return names


def _lacks_id(player: Player) -> bool:
    return player.id is None and not player.members and not player.computer


def _with_lost_id(record: Record, pupil_id: str, names: set[str]) -> Record:
    """Give the pupil's id to a player who has none, but has exactly a name typed for that id.

    In version 1, Play again carried a latecomer's name into the next game without an id."""
    if pupil_id in pupil_ids.names_by_id(record):
        return record
    players = (
        replace(each, id=pupil_id) if each.name in names and _lacks_id(each) else each
        for each in record.players
    )
    return replace(record, players=tuple(players))


def delete_class(connection: Connection, class_id: str) -> list[str]:
    """Delete a class with its pupils and its games. Returns the ids of the games."""
    pupils = {each.id for each in class_rows.pupils_of(connection, class_id)}
    heads = game_rows.of_class(connection, class_id)
    for head in heads:
        with contextlib.suppress(Refusal):  # Its former pupils go too.
            pupils.update(pupil_ids.names_by_id(game_rows.with_moves(connection, head).record()))
        game_rows.delete(connection, head.id)
    for id_ in pupils:
        checksums.mark_deleted(connection, Kind.PUPIL, id_)
    class_rows.remove(connection, class_id)
    checksums.mark_deleted(connection, Kind.CLASS, class_id)
    checksums.mark_traces(connection, Traces.OF_A_PUPIL)
    return [head.id for head in heads]


def has_name_like(record: Record, pupil: ClassPupil, classmates: Collection[ClassPupil]) -> bool:
    """Whether a game holds a name that may be this pupil's, other than a classmate's own."""
    by_id, given = {each.id: each for each in classmates}, pupil_ids.words(pupil.given)
    for typed in pupil_ids.typed_names(record):
        if typed.id in by_id and pupil_ids.fits(typed.name, by_id[typed.id]):
            continue
        words = pupil_ids.words(typed.name)
        words |= {word.removesuffix("s") for word in words}  # As in “Torvalds lag”.
        if given <= words or pupil_ids.fits(typed.name, pupil):
            return True
    return False


def without_pupils(record: Record, ids: Collection[str]) -> Record:
    """The game with the same scores, but without these pupils' names and answers."""
    if not any(id_ in ids for id_ in pupil_ids.names_by_id(record)):
        return record
    seats = _seats_of(record, ids)
    record = _without_answers(record, seats, ids)
    players = []
    for seat, player in enumerate(record.players):
        # A member's place stays, so that the others keep their rounds.
        members = tuple(
            replace(each, name=NOBODY, id=None) if each.id in ids else each
            for each in player.members
        )
        blanked = replace(player, name=NOBODY, id=None) if seat in seats else player
        players.append(replace(blanked, members=members))
    moves: list[Move] = []
    next_seat = len(record.players)
    for move in record.moves:
        if isinstance(move, Join):
            moves.append(replace(move, name=NOBODY, id=None) if next_seat in seats else move)
            next_seat += 1
        elif isinstance(move, JoinTeam) and move.id in ids:
            moves.append(replace(move, name=NOBODY, id=None))
        elif not (isinstance(move, Rename) and move.seat in seats):
            moves.append(move)
    return replace(record, players=tuple(players), moves=tuple(moves))


def _seats_of(record: Record, ids: Collection[str]) -> set[int]:
    """The seats that are these pupils' own columns. A renaming may be what says so."""
    owners = [player.id for player in record.players]
    owners += [move.id for move in record.moves if isinstance(move, Join)]
    renamed = {move.seat for move in record.moves if isinstance(move, Rename) and move.id in ids}
    return {seat for seat, id_ in enumerate(owners) if id_ in ids} | renamed


def _without_answers(record: Record, seats: set[int], ids: Collection[str]) -> Record:
    """Reveal, instead, each sum that was answered from these seats or by these team members."""
    state = record.start()
    moves: list[Move] = []
    tried: dict[tuple[int, int], Question] = {}
    for move in record.moves:
        if isinstance(move, Answer) and state.question:
            seat = state.seats[state.seat]
            members = seat.player.members
            by_member = bool(members) and members[seat.asked[-1]].id in ids
            which = state.seat, len(seat.asked)
            if state.seat in seats or by_member or which in tried:
                tried[which] = tried.get(which, state.question).apply(move)
                if tried[which].open:  # A wrong try, with another to come.
                    continue
                move = Reveal()
        state = referee.apply(state, move)
        moves.append(move)
    return replace(record, moves=tuple(moves))
