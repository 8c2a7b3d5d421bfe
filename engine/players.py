"""Who plays, and what a name may be."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from engine.errors import Cause, Refusal

MOST_PLAYERS = 1000
LONGEST_NAME = 100
NOBODY = "?"
"""What a deleted pupil is called in their games."""
UNSURE = "?"
"""In place of an id: the name fits more than one pupil, and the game cannot tell which."""


class Level(StrEnum):
    """Who does a player's sums: the program, the player or the class."""

    SHOW = "show"
    PAPER = "paper"
    HEAD = "head"
    TOGETHER = "together"
    """The class works each step out aloud, and the teacher reveals it."""


class Skill(StrEnum):
    """How well a computer plays."""

    EASY = "easy"
    NORMAL = "normal"
    PERFECT = "perfect"


def troll_look(skill: Skill, twin: int = 0) -> int:
    """The look of a computer's troll, which is below zero.

    `twin` counts the earlier computers of the same skill.
    """
    return -1 - list(Skill).index(skill) - twin * len(Skill)


def troll_of(look: int) -> tuple[Skill, int] | None:
    """The skill and twin that `troll_look` was given, or None if the look is an animal."""
    twin, skill = divmod(-1 - look, len(Skill))
    return (list(Skill)[skill], twin) if look < 0 else None


@dataclass(frozen=True)
class Pupil:
    """A member of a team."""

    name: str
    id: str | None = None
    level: Level | None = None
    """A team member's own level. Without one, the team's level applies."""


@dataclass(frozen=True)
class Player:
    """One column of the protocol: a person, a team or a computer."""

    name: str
    id: str | None = None
    look: int | None = None
    """Which animal; without one, the seat's number decides. A computer is a troll."""
    level: Level = Level.SHOW
    computer: Skill | None = None
    members: tuple[Pupil, ...] = ()


def look_of(players: Sequence[Player], seat: int) -> int:
    """The number of the animal or troll that a seat is drawn as."""
    player = players[seat]
    if skill := player.computer:
        return troll_look(skill, sum(each.computer is skill for each in players[:seat]))
    # A record may hold any number for a look; SQLite may not.
    return seat if player.look is None else player.look % 2**31


class BadName(Cause):
    EMPTY = "a name is empty"
    TOO_LONG = "a name has more than {most} characters"
    NOT_UNICODE = "a name is not valid Unicode"
    CONTROL = "a name holds a line break or another control character"


def checked_name(name: str) -> str:
    """Returns the name without the space round it. Raises Refusal if it cannot be a name."""
    name = name.strip()
    if not name:
        raise Refusal(BadName.EMPTY)
    if len(name) > LONGEST_NAME:
        raise Refusal(BadName.TOO_LONG, most=LONGEST_NAME)
    kinds = set(map(unicodedata.category, name))
    if "Cs" in kinds or "\ufffe" in name or "\uffff" in name:
        raise Refusal(BadName.NOT_UNICODE)
    if kinds & {"Cc", "Zl", "Zp"}:
        raise Refusal(BadName.CONTROL)
    return name


def told_apart(names: Iterable[str]) -> list[str]:
    """The names with namesakes numbered: Emma 1, Bo, Emma 2."""
    names = list(names)
    counts, taken = Counter(names), set(names)
    numbered: Counter[str] = Counter()
    labels = []
    for name in names:
        label = name
        while counts[name] > 1 and label in taken:
            numbered[name] += 1
            label = f"{name} {numbered[name]}"
        taken.add(label)
        labels.append(label)
    return labels
