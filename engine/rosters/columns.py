"""Which columns hold the pupils' names: by their headings, or else by what is in them."""

from itertools import pairwise

from engine.rosters.cells import is_plain_name, name_in
from engine.rosters.headings import NAMES, Kind, Table, heading, says_pupil
from engine.rosters.results import Answer, Ask, Doubt, Option
from engine.rosters.words import is_familiar, is_family, is_given, is_just, leaning, share

Layout = dict[Kind, int]
"""The column of each part of one person's name."""

_SAMPLE = 200
_TELLING = 0.2
"""The lists of common names are short, so this share of them already says what a column is."""


def layouts(table: Table, ask: Ask) -> list[Layout]:
    """One layout; one for each block, where the class stands in blocks side by side; or none."""
    people = _by_headings(table) or _by_content(table)
    if not people[1:]:
        return people
    options = [[person] for person in people]
    answers = [Answer(Doubt.COLUMNS, Option.COLUMNS, in_words(each)) for each in options]
    for size in {len(person) for person in people}:
        blocks = [person for person in people if len(person) == size]
        used = numbers(blocks)
        if blocks[1:] and len(set(used)) == len(used):
            options.append(blocks)
            answers.append(Answer(Doubt.COLUMNS, Option.BLOCKS, in_words(blocks)))
    return options[ask(answers)]


def numbers(blocks: list[Layout]) -> tuple[int, ...]:
    return tuple(each[kind] + 1 for each in blocks for kind in Kind if kind in each)


def in_words(blocks: list[Layout]) -> str:
    return ", ".join(" + ".join(map(str, numbers([each]))) for each in blocks)


def is_unproven(table: Table, column: int) -> bool:
    known = column in table.columns(*NAMES)
    return not known and share(is_familiar, _names(table, column)) < _TELLING


def _names(table: Table, column: int) -> list[str]:
    return [name_in(text) for text in table.texts(column)[:_SAMPLE] if name_in(text)]


def _by_headings(table: Table) -> list[Layout]:
    named = [column for column in table.columns(*NAMES) if _names(table, column)]
    people = _people(table, [each for each in named if says_pupil(table.headings[each])])
    if not any(Kind.FULL in person or len(person) > 1 for person in people):
        people = _people(table, named)
    return [person for person in people if person.keys() - {Kind.FAMILY, Kind.MIDDLE}]


def _people(table: Table, columns: list[int]) -> list[Layout]:
    """A heading that comes a second time begins another person."""
    people: list[Layout] = []
    for column in columns:
        kind = heading(table.headings[column]) or Kind.FULL
        if not people or kind in people[-1]:
            people.append({})
        people[-1][kind] = column
    return people


def _by_content(table: Table) -> list[Layout]:
    closed = table.columns(*(set(Kind) - {*NAMES, Kind.GROUP}))
    width = max((len(row.cells) for row in table.rows), default=0)
    used = [column for column in range(width) if table.texts(column)]
    free = [column for column in used if column not in closed]
    if len(used) == len(free) == 1:
        names = _names(table, free[0])
        groups = len(names) >= 3 * len(set(names)) and not any(map(is_familiar, names))
        return [] if groups else [{Kind.FULL: free[0]}]
    kinds = {each: kind for each in free if (kind := _content(table, each)) is not Kind.OTHER}
    people: list[Layout] = [{Kind.FULL: each} for each in kinds if kinds[each] is Kind.FULL]
    rest = [each for each in kinds if kinds[each] is not Kind.FULL]
    for left, right in pairwise(list(rest)):
        if {kinds[left], kinds[right]} == {Kind.GIVEN, Kind.FAMILY} and left in rest:
            people.append({kinds[each] or Kind.FULL: each for each in (left, right)})
            rest = [each for each in rest if each not in (left, right)]
            if right - left == 2 and share(is_familiar, _names(table, left + 1)) >= 0.5:
                people[-1] |= {Kind.MIDDLE: left + 1} if left + 1 in set(free) - set(kinds) else {}
            elif left - 1 in rest and kinds[left - 1] is kinds[left] is Kind.GIVEN:
                people.append({Kind.GIVEN: left - 1, Kind.MIDDLE: left, Kind.FAMILY: right})
    # The rest may be names that are not common here, or passwords: every way is offered.
    given = [each for each in rest if kinds[each] is Kind.GIVEN]
    unknown = [each for each in rest if kinds[each] is None]
    for left, right in pairwise(rest):
        for first, last in ((left, right), (right, left)):
            if first in (given or unknown):
                people.append({Kind.GIVEN: first, Kind.FAMILY: last})
    beside_words = any(
        share(lambda text: text[4:], table.texts(each)) > 0.5
        for each in free
        if each not in kinds and len(set(table.texts(each))) > 2
    )
    alone = len(unknown) == len(kinds) and (unknown[1:] or not beside_words)
    people += [{Kind.GIVEN: each} for each in given or (unknown if alone else [])]
    return sorted(people, key=lambda person: min(person.values()))


def _content(table: Table, column: int) -> Kind | None:
    """What a column without a heading holds; None if it could be names, but none that we know."""
    texts = table.texts(column)[:_SAMPLE]
    names = [name_in(text) for text in texts if is_plain_name(text)]
    sparse = len(texts) * 3 < min(len(table.rows), _SAMPLE)
    if sparse or len(names) < 0.6 * len(texts) or share(_is_no_name, names) > 0.5:
        return Kind.OTHER
    given = share(lambda name: is_given(name.split()[0]), names)
    family = share(lambda name: is_family(name.split()[-1]), names)
    repeats = len(names) / len(set(names))
    if share(lambda name: " " in name, names) > 0.6 and (leaning(names) or not (given or family)):
        # The same few on every row are teachers, or the school.
        return Kind.FULL if repeats < 3 else Kind.OTHER
    if len(set(names)) == 1 and repeats > 2:
        return Kind.OTHER
    if max(given, family) >= _TELLING and max(given, family) > 2 * min(given, family):
        return Kind.GIVEN if given > family else Kind.FAMILY
    if share(lambda name: " " in name, names) > 0.6:
        return Kind.FULL
    return None if repeats < 2 else Kind.OTHER


def _is_no_name(text: str) -> bool:
    """User names and notes are in small letters."""
    role = is_just(text, "adult", "pupil", "group", "title", "remark")
    return (text.split()[-1].islower() or role) and not is_familiar(text)
