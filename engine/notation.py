"""Reading a move from its text, whatever the letter case and spacing."""

import re
from collections.abc import Callable

from engine import moves
from engine.dice import FACES, NO_FACE, PLACES
from engine.errors import Cause, MalformedMove, Refusal
from engine.moves import Move
from engine.players import Level, checked_name


class Malformed(Cause):
    UNKNOWN = "there is no such move"
    FACE = "a die shows 1 to 6, not {found}"
    FIVE_PLACES = "a throw lists five places, each a face or a dot"
    PLACE = "the places are 1 to 5, each named once"
    NUMBER = "a whole number is needed, not “{found}”"
    INCOMPLETE = "something is missing after “{verb}”"
    SURPLUS = "nothing may follow “{verb}”"
    LEVEL = "there is no level “{found}”"


def parse_move(text: str) -> Move:
    """The move that `text` spells. Raises MalformedMove; whether it is legal is not asked."""
    found = re.fullmatch(r"([A-Za-z]+)(.*)", text.strip(), re.DOTALL)
    if not found:
        raise MalformedMove(Malformed.UNKNOWN)
    verb, rest = found[1].lower(), found[2].strip()
    if verb in _BARE:
        if rest:
            raise MalformedMove(Malformed.SURPLUS, verb=verb)
        return _BARE[verb]
    if verb not in _READERS:
        raise MalformedMove(Malformed.UNKNOWN)
    if not rest:
        raise MalformedMove(Malformed.INCOMPLETE, verb=verb)
    try:
        return _READERS[verb](rest)
    except Refusal as refusal:
        raise MalformedMove(refusal.cause, **refusal.details) from None


def printable(text: str) -> str:
    """Fit to be quoted in a message: a terminal would obey a control character."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def _number(word: str) -> int:
    plain = word.replace("−", "-")
    if not re.fullmatch(r"-?[0-9]{1,9}", plain):
        raise Refusal(Malformed.NUMBER, found=printable(word[:20]))
    return int(plain)


def _face(word: str) -> int:
    face = _number(word)
    if face not in FACES:
        raise Refusal(Malformed.FACE, found=face)
    return face


def _throw(rest: str) -> Move:
    spaced = " ".join(rest.split()).replace("( ", "(").replace(" )", ")")
    words = spaced.replace(".", " . ").replace("(", " (").replace(")", ") ").split()
    if len(words) != len(PLACES):
        raise Refusal(Malformed.FIVE_PLACES)
    floor = tuple(place for place in PLACES if words[place][0] + words[place][-1] == "()")
    faces = tuple(
        NO_FACE if word == "." else _face(word[1:-1] if place in floor else word)
        for place, word in enumerate(words)
    )
    return moves.Throw(faces, floor)


def _aside(rest: str) -> Move:
    places = tuple(_number(word) - 1 for word in rest.split())
    if len(set(places)) != len(places) or not set(places) <= set(PLACES):
        raise Refusal(Malformed.PLACE)
    return moves.Aside(places)


def _final(rest: str) -> Move:
    words = rest.lower().split()
    spoiled = len(words) > 1 and words[-1] == "spoiled"
    return moves.Final(tuple(map(_face, words[:-1] if spoiled else words)), spoiled)


def _seat_and_text(rest: str) -> tuple[int, str]:
    number, *text = rest.split(maxsplit=1)
    return _number(number) - 1, "".join(text)


def _rename(rest: str) -> Move:
    seat, name = _seat_and_text(rest)
    return moves.Rename(seat, checked_name(name))


def _member(rest: str) -> Move:
    seat, name = _seat_and_text(rest)
    return moves.JoinTeam(seat, checked_name(name))


def _home(rest: str) -> Move:
    seat, member = _seat_and_text(rest)
    return moves.SendHome(seat, _number(member) - 1)


def _level(rest: str) -> Move:
    seat, level = _seat_and_text(rest.lower())
    if level not in tuple(Level):
        raise Refusal(Malformed.LEVEL, found=printable(level[:20]))
    return moves.SetLevel(seat, Level(level))


_BARE: dict[str, Move] = {
    "score": moves.Score(),
    "stop": moves.Stop(),
    "reveal": moves.Reveal(),
    "finish": moves.Finish(),
}
_READERS: dict[str, Callable[[str], Move]] = {
    "throw": _throw,
    "aside": _aside,
    "bid": lambda rest: moves.Bid(_number(rest)),
    "final": _final,
    "answer": lambda rest: moves.Answer(_number(rest)),
    "join": lambda rest: moves.Join(checked_name(rest)),
    "leave": lambda rest: moves.Leave(_number(rest) - 1),
    "rename": _rename,
    "order": lambda rest: moves.Order(tuple(_number(word) - 1 for word in rest.split())),
    "level": _level,
    "member": _member,
    "skip": lambda rest: moves.Skip(_number(rest) - 1),
    "home": _home,
}
