"""Reads a move from its text, whatever the letter case and spacing."""

import re
from collections.abc import Callable, Iterator

from engine import moves
from engine.errors import MalformedMove, Refusal, printable
from engine.games import GAMES
from engine.move_text import (
    Malformed,
    read_face,
    read_face_or_dot,
    read_index,
    read_number,
    split_places,
)
from engine.moves import Move
from engine.players import Level, checked_name

Reader = Callable[[str], Move | None]
"""Turns the text after a verb into a move. None leaves the text to the verb's next reader."""


def parse_move(text: str) -> Move:
    """The move that `text` spells, in any game and whether legal or not. Raises MalformedMove."""
    found = re.fullmatch(r"([A-Za-z]+)(.*)", text.strip(), re.DOTALL)
    if not found:
        raise MalformedMove(Malformed.UNKNOWN)
    verb, rest = found[1].lower(), found[2].strip()
    if verb in _ONE_WORD_MOVES:
        if rest:
            raise MalformedMove(Malformed.SURPLUS, verb=verb)
        return _ONE_WORD_MOVES[verb]
    for read in _readers_of(verb):
        if not rest:
            raise MalformedMove(Malformed.INCOMPLETE, verb=verb)
        try:
            move = read(rest)
        except Refusal as refusal:
            raise MalformedMove(refusal.cause, **refusal.details) from None
        if move is not None:
            return move
    raise MalformedMove(Malformed.UNKNOWN)


def _readers_of(verb: str) -> Iterator[Reader]:
    """The games' own readers come first, since a game may have a variant of a shared move."""
    for game in GAMES.values():
        for kind in game.own_moves:
            if kind.verb == verb:
                yield kind.read
    if verb in _SHARED_READERS:
        yield _SHARED_READERS[verb]


def _seat_and_rest(text: str) -> tuple[int, str]:
    number, *rest = text.split(maxsplit=1)
    return read_index(number), "".join(rest)


def _read_rename(text: str) -> Move:
    seat, name = _seat_and_rest(text)
    return moves.Rename(seat, checked_name(name))


def _read_member(text: str) -> Move:
    seat, name = _seat_and_rest(text)
    return moves.JoinTeam(seat, checked_name(name))


def _read_home(text: str) -> Move:
    seat, member = _seat_and_rest(text)
    return moves.SendHome(seat, read_index(member))


def _read_lineup(text: str) -> Move:
    seat, *members = map(read_index, text.split())
    return moves.OrderMembers(seat, tuple(members))


def _read_level(text: str) -> Move:
    seat, rest = _seat_and_rest(text.lower())
    level, _, member = " ".join(rest.split()).partition(" ")
    if level not in tuple(Level):
        raise Refusal(Malformed.LEVEL, found=printable(level[:20]))
    return moves.SetLevel(seat, Level(level), read_index(member) if member else None)


_ONE_WORD_MOVES: dict[str, Move] = {
    "score": moves.Score(),
    "stop": moves.Stop(),
    "reveal": moves.Reveal(),
    "finish": moves.Finish(),
}
_SHARED_READERS: dict[str, Reader] = {
    "throw": lambda text: moves.Throw(tuple(map(read_face_or_dot, split_places(text)))),
    "final": lambda text: moves.Final(tuple(map(read_face, text.lower().split()))),
    "answer": lambda text: moves.Answer(read_number(text)),
    "join": lambda text: moves.Join(checked_name(text)),
    "leave": lambda text: moves.Leave(read_index(text)),
    "rename": _read_rename,
    "order": lambda text: moves.Order(tuple(map(read_index, text.split()))),
    "level": _read_level,
    "member": _read_member,
    "skip": lambda text: moves.Skip(read_index(text)),
    "home": _read_home,
    "lineup": _read_lineup,
}
