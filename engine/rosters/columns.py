"""Which columns hold the pupils' names: by their headings, or else by what is in them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from engine.rosters.cells import is_plain_name, name_in
from engine.rosters.headings import Heading, heading, says_pupil
from engine.rosters.lexicon import is_familiar, is_family, is_given
from engine.rosters.names import Form
from engine.rosters.sections import Section, cell

_SAMPLE = 200
_TELLING = 0.2
"""The lexicon is small, so this share of known names already says what a column is."""

Layout = dict[Heading, int]
"""The column of each part of one person's name."""


def layouts(section: Section) -> list[Layout]:
    """Every way to read the section that makes sense. More than one is a question for a person."""
    kinds = [heading(text) for text in section.header]
    if found := _by_headings(section, kinds):
        return found
    width = max(map(len, section.rows), default=0)
    free = [
        column
        for column in range(width)
        if column >= len(kinds) or (kind := kinds[column]) is None or kind.names
    ]
    return _by_content(section, free)


def _by_headings(section: Section, kinds: list[Heading | None]) -> list[Layout]:
    named = [
        (column, kind)
        for column, kind in enumerate(kinds)
        if kind and kind.names and _texts(section, column)
    ]
    people = _people([each for each in named if says_pupil(section.header[each[0]])])
    if not any(Heading.FULL in person or len(person) > 1 for person in people):
        people = _people(named)
    return [person for person in people if person.keys() - {Heading.FAMILY, Heading.MIDDLE}]


def _people(named: list[tuple[int, Heading]]) -> list[Layout]:
    """A heading that comes a second time begins another person."""
    people: list[Layout] = []
    for column, kind in named:
        if not people or kind in people[-1]:
            people.append({})
        people[-1][kind] = column
    return people


def _texts(section: Section, column: int) -> list[str]:
    return [name for row in section.rows[:_SAMPLE] if (name := name_in(cell(row, column)))]


def _share(test: Callable[[str], object], texts: Sequence[str]) -> float:
    return sum(bool(test(text)) for text in texts) / len(texts) if texts else 0


def form_of(texts: Sequence[str]) -> Form:
    if _is_family_first(texts):
        return Form.FAMILY_FIRST
    full = texts[1:] and _share(lambda text: " " in text, texts) > 0.7
    return Form.GIVEN_FIRST if full else Form.MOSTLY_GIVEN


def _is_family_first(texts: Sequence[str]) -> bool:
    """Whether these are written "Berg Emma"."""
    names = [text for text in texts if " " in text and "," not in text]
    forwards = _share(lambda name: is_given(name.split()[0]), names)
    backwards = _share(lambda name: is_given(name.split()[-1]), names)
    family_leads = _share(lambda name: is_family(name.split()[0]), names)
    return backwards > 3 * forwards and backwards + family_leads > (0.5 if names[2:] else 1)


@dataclass(frozen=True)
class _Column:
    number: int
    kind: Heading | None
    """None when it could be names, but none that we know."""


def _by_content(section: Section, free: list[int]) -> list[Layout]:
    used = [column for column in free if _share(lambda text: text, _cells(section, column)) >= 0.5]
    if len(used) == 1 and not any(row[1:] for row in section.rows):
        texts = _texts(section, 0)
        groups = len(texts) >= 3 * len(set(texts)) and not any(map(is_familiar, texts))
        return [] if groups else [{Heading.FULL: 0}]
    found = [each for column in used if (each := _judge(section, column))]
    people = _people_among(found)
    # Unknown words beside identity numbers may be passwords; beside row numbers they are names.
    worded = [column for column in used if _share(lambda text: text[4:], _cells(section, column))]
    if not people and len(found) == 1 and (found[0].kind or set(worded) <= {found[0].number}):
        return [{Heading.FULL: found[0].number}]
    return [_with_middle(person, section, free) for person in people]


def _cells(section: Section, column: int) -> list[str]:
    return [cell(row, column) for row in section.rows[:_SAMPLE]]


def _judge(section: Section, column: int) -> _Column | None:
    """What a column without a heading holds; None if it is not names."""
    filled = [text for text in _cells(section, column) if text]
    texts = [text for text in _texts(section, column) if is_plain_name(text)]
    if len(texts) < 0.6 * len(filled):
        return None
    given = _share(lambda text: is_given(text.split()[0]), texts)
    last_given = _share(lambda text: is_given(text.split()[-1]), texts)
    family = _share(lambda text: is_family(text.split()[-1]), texts)
    several = _share(lambda text: " " in text, texts) > 0.6
    repeats = len(texts) / len(set(texts))
    if _share(str.islower, texts) > 0.5 and _share(is_familiar, texts) < 0.5:
        return None  # User names and passwords.
    if several and (family or last_given < 0.5 or _is_family_first(texts) or "," in texts[0]):
        # The same few on every row are teachers, or the school.
        return _Column(number=column, kind=Heading.FULL) if repeats < 3 else None
    if len(set(texts)) == 1 and repeats > 2:
        return None
    if given >= _TELLING and given > 2 * family:
        return _Column(column, Heading.GIVEN)
    if family >= _TELLING and family > 2 * given:
        return _Column(column, Heading.FAMILY)
    return _Column(column, None) if repeats < 2 else None


def _people_among(columns: list[_Column]) -> list[Layout]:
    parts = [each for each in columns if each.kind is not Heading.FULL]
    people: list[Layout] = [{Heading.FULL: each.number} for each in columns if each not in parts]
    taken: set[_Column] = set()
    for left, right in pairwise(parts):
        if {left.kind, right.kind} == {Heading.GIVEN, Heading.FAMILY} and left not in taken:
            given, family = (left, right) if left.kind is Heading.GIVEN else (right, left)
            people.append({Heading.GIVEN: given.number, Heading.FAMILY: family.number})
            taken |= {left, right}
    rest = [each for each in parts if each not in taken]
    for left, right in pairwise(rest):
        for given, family in ((left, right), (right, left)):
            if given.kind is not Heading.FAMILY and family.kind is not Heading.GIVEN:
                people.append({Heading.GIVEN: given.number, Heading.FAMILY: family.number})
    people += [{Heading.GIVEN: each.number} for each in rest if each.kind is Heading.GIVEN]
    return sorted(people, key=lambda person: min(person.values()))


def _with_middle(person: Layout, section: Section, free: list[int]) -> Layout:
    """A half-empty column of names between the two others holds middle names."""
    between = sum(person.values()) // 2
    if len(person) == 2 and max(person.values()) - min(person.values()) == 2 and between in free:
        texts = [text for text in _cells(section, between) if text]
        if _share(is_familiar, texts) >= 0.5 and all(map(is_plain_name, texts)):
            return person | {Heading.MIDDLE: between}
    return person
