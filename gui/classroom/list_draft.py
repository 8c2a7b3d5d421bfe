"""A class list that is being entered: what was read, and the teacher's answers and ticks."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from engine.errors import Refusal
from engine.rosters import Answer, Doubt, Entry, Name, Reading, match_pupils, read_text
from engine.store.class_rows import ClassPupil
from gui.kit.i18n import explain


@dataclass(eq=False)
class Source:
    """One file, one paste, or what is typed. Of what it held, only the names are here."""

    title: str
    readings: list[Reading]
    answers: list[Answer] = field(default_factory=list)
    swapped: bool = False
    flipped: set[tuple[int, Entry]] = field(default_factory=set)
    """The entries, with their places, whose ticks the teacher has changed."""

    @property
    def possible(self) -> list[Reading]:
        """The readings that agree with the teacher's answers so far."""
        return [each for each in self.readings if set(self.answers) <= set(each.answers)]

    @property
    def reading(self) -> Reading | None:
        """The one reading that is left, or None while there is a question to answer."""
        return self.possible[0] if len(self.possible) == 1 else None

    @property
    def question(self) -> dict[Answer, Reading]:
        """The answers to the first doubt that is left, each with a reading that it leads to."""
        possible = self.possible
        for answers in zip(*(each.answers for each in possible), strict=False):
            if len(set(answers)) > 1:
                return {answer: possible[answers.index(answer)] for answer in answers}
        return {}

    @property
    def entries(self) -> list[tuple[int, Entry]]:
        return list(enumerate(self.reading.entries)) if self.reading else []

    def name(self, entry: Entry) -> Name | None:
        return entry.name.swapped() if entry.name and self.swapped else entry.name

    def is_ticked(self, place: int, entry: Entry) -> bool:
        return (entry.left_out is None) != ((place, entry) in self.flipped)


@dataclass
class Draft:
    """All that has been typed, pasted and opened on the class list page."""

    text: str = ""
    """What stands in the box."""
    problem: str = ""
    """Why that text cannot be read, if so."""
    lists: list[Source] = field(default_factory=list)
    typed: Source = field(default_factory=lambda: Source("", []))

    @property
    def sources(self) -> list[Source]:
        return [each for each in (*self.lists, self.typed) if each.readings]

    @property
    def names(self) -> list[Name]:
        return [
            name
            for source in self.sources
            for place, entry in source.entries
            if source.is_ticked(place, entry) and (name := source.name(entry))
        ]

    @property
    def is_ready(self) -> bool:
        return bool(self.names) and all(each.reading for each in self.sources)

    def add(self, title: str, readings: list[Reading]) -> None:
        """Add a pasted or opened list, unless the same one is already there."""
        if all(each.readings != readings for each in self.lists):
            self.lists.append(Source(title, readings))

    def type(self, text: str) -> None:
        """Read the text in the box afresh."""
        self.text, self.problem, readings = text, "", []
        try:
            readings = read_text(text) if text.strip() else []
        except Refusal as refusal:
            self.problem = explain(refusal)
        # Whoever types a name knows which way round it is, and can swap it.
        turned = {a for each in readings[1:] for a in each.answers if a.doubt is Doubt.ORDER}
        turned -= set(readings[0].answers if readings else ())
        self.typed.readings = [each for each in readings if turned.isdisjoint(each.answers)]
        if not self.typed.possible:
            self.typed.answers.clear()


@dataclass(frozen=True)
class Changes:
    """What a list would do to a class."""

    listed: list[ClassPupil]
    """Everyone on the new list. Those who stay have their old ids."""
    new: list[ClassPupil]
    respelt: list[tuple[ClassPupil, ClassPupil]]
    gone: list[ClassPupil]

    @staticmethod
    def between(pupils: Sequence[ClassPupil], names: Sequence[Name]) -> "Changes":
        """Compare a class's pupils with a new list of names."""
        found = match_pupils([full_name(each) for each in pupils], names)
        listed = [
            replace(pupils[found[at]], given=name.given, family=name.family)
            if at in found
            else ClassPupil(uuid.uuid4().hex, name.given, name.family)
            for at, name in enumerate(names)
        ]
        pairs = [(pupils[old], listed[new]) for new, old in sorted(found.items())]
        return Changes(
            listed,
            new=[each for at, each in enumerate(listed) if at not in found],
            respelt=[
                (old, new) for old, new in pairs if str(full_name(old)) != str(full_name(new))
            ],
            gone=[each for at, each in enumerate(pupils) if at not in found.values()],
        )


def full_name(pupil: ClassPupil) -> Name:
    return Name(pupil.given, pupil.family)
