"""What comes of a list: its readings, the answers that tell them apart, or a refusal."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine.errors import Cause
from engine.rosters.names import Name


class BadList(Cause):
    """Why a list is refused."""

    NO_NAMES = "no pupils’ names were found; put one name on each line, or under the heading “Name”"
    TOO_MANY = "the list has more than {most} names"
    TOO_LONG = "the list is far too large for a class of at most {most} names"
    DAMAGED = "the file is damaged"
    LOCKED = "this is a password-protected or old Office file; save it as .xlsx or .docx, unlocked"
    OTHER_KIND = "this kind of file is not a class list; copy the names from it, and paste them"


class Doubt(Cause):
    """What can be unclear about a list."""

    SHEET = "more than one sheet has names"
    HIDDEN = "some rows are hidden"
    COLUMNS = "more than one column could hold the pupils’ names"
    ORDER = "it is not clear which name comes first"
    SEVERAL = "a line could hold one pupil or several"
    TWICE = "a name stands on several rows, with different guardians"
    ADULTS = "some names have a word for an adult beside them"
    EDGES = "the first or last lines may not be pupils"
    CLASSES = "the list has more than one class"
    LOST = (
        "some letters were lost when the list was saved, and stand as “?”; to keep them, save the "
        "original again as .xlsx or “CSV UTF-8”"
    )


class Option(Cause):
    """The possible answers to a doubt."""

    SHEET = "the sheet “{detail}”"
    SHOWN = "only the rows that are shown"
    HIDDEN_TOO = "the hidden rows too"
    COLUMNS = "column {detail}"
    BLOCKS = "all of the columns {detail}"
    GIVEN_FIRST = "given name first"
    FAMILY_FIRST = "family name first"
    ONE = "one pupil on the line"
    EACH = "several pupils on the line"
    PAIRS = "two words for each pupil"
    SAME = "the same pupil"
    NAMESAKES = "different pupils"
    KEEP = "they are pupils"
    DROP = "leave them out"
    CLASS = "class {detail}"
    ALL_CLASSES = "all the classes"
    AS_THEY_ARE = "take the names as they are"


class LeftOut(Cause):
    """Why a line is not taken as a pupil."""

    LABEL = "a heading or a label"
    APART = "apart from the list"
    LOST = "letters are missing"
    ADULT = "not a pupil"
    HIDDEN = "a hidden row"
    AGAIN = "already on the list"
    NO_NAME = "no name"


@dataclass(frozen=True)
class Answer:
    """One way to settle a doubt."""

    doubt: Doubt
    option: Option
    detail: str = ""
    """A sheet's or a class's title, or the numbers of columns; nothing about a pupil."""


Ask = Callable[[Sequence[Answer]], int]
"""Picks one of the answers, by its index. The list is read once for each pick."""


def choose_option(ask: Ask, doubt: Doubt, *options: Option) -> Option:
    """The option that holds. Nothing is asked if there is only one."""
    if len(options) == 1:
        return options[0]
    return options[ask([Answer(doubt, option) for option in options])]


@dataclass(frozen=True)
class Entry:
    """A line of the preview: a pupil, or something that was left out."""

    line: int
    """The line's number, from 1."""
    name: Name | None
    """None if the line has no name that is safe to show."""
    left_out: LeftOut | None = None


@dataclass(frozen=True)
class Reading:
    """One way to read a list. A clear list has exactly one."""

    entries: tuple[Entry, ...]
    columns: str = ""
    """As in "3 + 2": from 1, the given name's first. Empty if the list has no columns."""
    unproven: bool = False
    """A column has neither a heading nor common names, so it could be passwords."""
    answers: tuple[Answer, ...] = ()

    @property
    def names(self) -> tuple[Name, ...]:
        return tuple(each.name for each in self.entries if each.name and not each.left_out)
