"""Reads and writes the `.omkast` file, a Record as JSON. Every value that is read is checked."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

from engine import files
from engine.errors import Cause, MalformedMove, Refusal, printable
from engine.games import GAMES
from engine.moves import Move, Naming
from engine.notation import parse_move
from engine.players import MOST_PLAYERS, Level, Player, Pupil, Skill, checked_name
from engine.record import Lesson, Record, RecordError, bad_move
from engine.rules import Rules

FORMAT = "omkast"
VERSION = 1
MOST_MEGABYTES = 32
_STOP_NUMBERS = range(1, 100)

T = TypeVar("T")


class Unreadable(Cause):
    NOT_A_RECORD = "this is not an Omkast record"
    NOT_JSON = "the record is damaged at line {line}, column {column}"
    TOO_DEEP = "the record is nested too deeply"
    HUGE_NUMBER = "a number in the record is far too long"
    NEWER = "the record is from a newer Omkast (format version {version})"
    MISSING = "“{key}” is missing"
    WRONG_TYPE = "“{key}” has the wrong type of value"
    BAD_VALUE = "“{key}” cannot be {found}"
    NOT_A_CHOICE = "“{key}” cannot be {found}; it takes {choices}"
    UNKNOWN_RULE = "this game has no house rule {found}"
    NO_PLAYERS = "the record has no players"
    TOO_MANY_PLAYERS = "a game has at most {most} players"
    NOT_FOR_EVERYONE = "“everyone” needs a game that allows it, and just one player: the class"
    MOVE_NOT_TEXT = "a move must be text"


def read_record(path: Path) -> Record:
    """The record in a file. Its moves are well-formed; `replay` says whether they are legal."""
    return loads(files.decode(files.read_bytes(path, MOST_MEGABYTES)))


def write_record(record: Record, path: Path) -> None:
    files.write_whole(path, dumps(record).encode())


def dumps(record: Record) -> str:
    return json.dumps(to_json(record), ensure_ascii=False, indent=1) + "\n"


def loads(text: str) -> Record:
    """Reads a record from its text. Raises Refusal if it is not a sound one."""
    if not text.lstrip().startswith(("{", "[")):
        raise RecordError(Unreadable.NOT_A_RECORD)
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        trimmed = text.rstrip()
        ends_too_soon = error.pos >= len(trimmed) or not trimmed.endswith(("}", "]"))
        if ends_too_soon:
            raise RecordError(files.FileProblem.CUT_SHORT) from None
        raise RecordError(Unreadable.NOT_JSON, line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise RecordError(Unreadable.TOO_DEEP) from None
    except ValueError:
        raise RecordError(Unreadable.HUGE_NUMBER) from None
    return from_json(data)


def content_id(record: Record) -> str:
    """An id for a record that has none, worked out from its content."""
    import hashlib  # It loads OpenSSL, which start-up can do without.

    return hashlib.sha256(dumps(replace(record, id=None)).encode()).hexdigest()[:32]


def to_json(record: Record) -> dict[str, Any]:
    lesson = record.lesson
    ids = {
        str(number): move.id
        for number, move in enumerate(record.moves, 1)
        if isinstance(move, Naming) and move.id
    }
    optional = _without_unset(
        id=record.id,
        date=record.date,
        seed=record.seed,
        real_dice=record.real_dice,
        own_totals=record.own_totals,
        lesson=lesson and _without_unset(**vars(lesson)),
        rewound=record.rewound,
        ids=ids or None,
    )
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": record.rules.game,
        **optional,
        "rules": record.rules.changed,
        "players": [_player_json(player) for player in record.players],
        "moves": [str(move) for move in record.moves],
    }


def _player_json(player: Player) -> dict[str, Any]:
    return _without_unset(
        name=player.name,
        id=player.id,
        look=player.look,
        level=None if player.level is Level.SHOW else player.level.value,
        computer=player.computer and player.computer.value,
        members=[_member_json(member) for member in player.members] or None,
    )


def _member_json(member: Pupil) -> dict[str, Any]:
    return _without_unset(name=member.name, id=member.id, level=member.level and member.level.value)


def _without_unset(**values: object) -> dict[str, Any]:
    """Drops the values that are None or False, which a record leaves out."""
    return {key: value for key, value in values.items() if value is not None and value is not False}


def from_json(data: object) -> Record:
    """Reads a record from parsed JSON. Raises Refusal if it is not a sound one."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise RecordError(Unreadable.NOT_A_RECORD)
    version = _required(data, "version", int)
    if version > VERSION:
        raise RecordError(Unreadable.NEWER, version=_quoted(version))
    _one_of("version", version, (VERSION,))
    game = _one_of("game", _required(data, "game", str), tuple(GAMES))
    rules = rules_from_json(game, _optional(data, "rules", dict) or {})
    lesson = _optional(data, "lesson", dict)
    own_totals = bool(_optional(data, "own_totals", bool))
    if own_totals and not rules.asks_sums:
        raise RecordError(Unreadable.BAD_VALUE, key="own_totals", found="true")
    players = _players(_required(data, "players", list))
    return Record(
        rules,
        players,
        _with_ids(parse_moves(_required(data, "moves", list)), _optional(data, "ids", dict)),
        id=_id(data, "id"),
        seed=_optional(data, "seed", int),
        date=_date(data),
        real_dice=bool(_optional(data, "real_dice", bool)),
        own_totals=own_totals,
        lesson=None if lesson is None else _lesson(lesson, rules, players),
        rewound=bool(_optional(data, "rewound", bool)),
    )


def rules_from_json(game: str, data: Mapping[str, Any]) -> Rules:
    choices = GAMES[game].choices()
    for key, value in data.items():
        if key not in choices:
            raise RecordError(Unreadable.UNKNOWN_RULE, found=_quoted(key))
        _one_of(key, value, choices[key])
    return GAMES[game](**data)


def parse_moves(
    texts: Sequence[object], parse: Callable[[str], Move] = parse_move
) -> tuple[Move, ...]:
    """Reads a record's moves. Raises RecordError, with the move's number, at a bad one."""
    known: dict[str, Move] = {}  # A long record says the same few things over and over.
    moves = []
    for number, text in enumerate(texts, 1):
        if not isinstance(text, str):
            raise bad_move(number, _quoted(text), Refusal(Unreadable.MOVE_NOT_TEXT))
        if text not in known:
            try:
                known[text] = parse(text)
            except MalformedMove as reason:
                raise bad_move(number, text, reason) from None
        moves.append(known[text])
    return tuple(moves)


def _with_ids(moves: tuple[Move, ...], ids: dict[str, Any] | None) -> tuple[Move, ...]:
    """Gives each move that names a pupil the id that the record keeps beside it."""
    if not ids:
        return moves
    named = {str(n): move for n, move in enumerate(moves, 1) if isinstance(move, Naming)}
    known = list(moves)
    for number, id_ in ids.items():
        if number not in named:
            raise RecordError(Unreadable.BAD_VALUE, key="ids", found=_quoted(number))
        known[int(number) - 1] = replace(named[number], id=_id({"ids": id_}, "ids"))
    return tuple(known)


def _players(entries: list[object]) -> tuple[Player, ...]:
    if not entries:
        raise RecordError(Unreadable.NO_PLAYERS)
    return tuple(map(_player, _list_of_people(entries, "players")))


def _list_of_people(entries: list[object], key: str) -> list[dict[str, Any]]:
    if len(entries) > MOST_PLAYERS:
        raise RecordError(Unreadable.TOO_MANY_PLAYERS, most=MOST_PLAYERS)
    people = [entry for entry in entries if isinstance(entry, dict)]
    if len(people) < len(entries):
        raise RecordError(Unreadable.WRONG_TYPE, key=key)
    return people


def _player(data: dict[str, Any]) -> Player:
    skill = _optional(data, "computer", str)
    members = _list_of_people(_optional(data, "members", list) or [], "members")
    return Player(
        _name(data),
        _id(data, "id"),
        _optional(data, "look", int),
        _level(data) or Level.SHOW,
        None if skill is None else Skill(_one_of("computer", skill, [*map(str, Skill)])),
        tuple(Pupil(_name(member), _id(member, "id"), _level(member)) for member in members),
    )


def _level(data: dict[str, Any]) -> Level | None:
    level = _optional(data, "level", str)
    return None if level is None else Level(_one_of("level", level, [*map(str, Level)]))


def _name(data: dict[str, Any]) -> str:
    return checked_name(_required(data, "name", str))


def _lesson(data: dict[str, Any], rules: Rules, players: Sequence[Player]) -> Lesson:
    hide_ranking, everyone, group = (
        bool(_optional(data, key, bool)) for key in ("hide_ranking", "everyone", "group")
    )
    if everyone and not (rules.for_everyone and len(players) == 1):
        raise RecordError(Unreadable.NOT_FOR_EVERYONE)
    if (stop := _optional(data, "stop", int)) is not None:
        _one_of("stop", stop, _STOP_NUMBERS)
    return Lesson(_id(data, "class_id"), hide_ranking, everyone, stop, group)


def _id(data: dict[str, Any], key: str) -> str | None:
    value = _optional(data, key, str)
    if value is not None and not (0 < len(value) <= 100 and value.isprintable()):
        raise RecordError(Unreadable.BAD_VALUE, key=key, found=_quoted(value))
    return value


def _date(data: dict[str, Any]) -> str | None:
    value = _optional(data, "date", str)
    if value is None:
        return None
    try:
        return datetime.fromisoformat(value).isoformat(timespec="seconds")
    except ValueError:
        raise RecordError(Unreadable.BAD_VALUE, key="date", found=_quoted(value)) from None


def _optional(data: dict[str, Any], key: str, kind: type[T]) -> T | None:
    value = data.get(key)
    # Not isinstance: to Python, true is a number.
    if value is not None and type(value) is not kind:
        raise RecordError(Unreadable.WRONG_TYPE, key=key)
    return value


def _required(data: dict[str, Any], key: str, kind: type[T]) -> T:
    value = _optional(data, key, kind)
    if value is None:
        raise RecordError(Unreadable.MISSING, key=key)
    return value


def _one_of(key: str, value: T, choices: Sequence[object]) -> T:
    """Returns `value` if it is among `choices`, and otherwise refuses it."""
    if type(value) in (int, str) and value in choices:
        return value
    numbers = [each for each in choices if isinstance(each, int)]
    listed = [_quoted(each) for each in choices]
    if len(numbers) > 2:  # So many are a range, and come last.
        listed[-len(numbers) :] = [f"{numbers[0]}–{numbers[-1]}"]
    found = _quoted(value)
    raise RecordError(Unreadable.NOT_A_CHOICE, key=key, found=found, choices=", ".join(listed))


def _quoted(value: object) -> str:
    """A JSON value, made short and safe enough to stand in a message."""
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    return printable(json.dumps(value, ensure_ascii=False)[:40])
